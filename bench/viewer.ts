/** Times the built viewer in Chromium, on made-up runs. It is the part `viewer` of `npm run bench`. */
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { chromium, type Page } from "playwright-core";
import { packageRoot } from "../src/core/package-root.js";
import { removeMadeRuns } from "../test/support/made-run.js";
import { longRun, wideRun, withLogs } from "../test/viewer/runs.js";
import { processorSeconds } from "./measure.js";

const ROUNDS = 3;
const EVENTS = 7000;
const RARE = "quillwort";

type Step = (page: Page, server: number | undefined) => Promise<unknown>;

const browser = await chromium.launch({ executablePath: process.env.BREACHMARK_CHROMIUM ?? "/usr/bin/chromium" });
const session = await browser.newBrowserCDPSession();

/** Unlike the clock, this changes little when the machine is busy. */
async function processorTime(server: number | undefined): Promise<{ server: number; browser: number }> {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return {
    server: 1000 * processorSeconds(server),
    browser: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0),
  };
}

/** Each round has a new server and a new tab. A step's figures are the clock, the server's time and the browser's. */
async function round(folder: string, steps: Record<string, Step>): Promise<Map<string, number[]>> {
  const started = performance.now();
  const server = execa(process.execPath, [join(packageRoot, "dist/cli/main.js"), "view", folder, "--port", "0"]);
  try {
    const { value: baseURL } = await server.iterable().next();
    const start = [performance.now() - started, (await processorTime(server.pid)).server, 0];
    const figures = new Map([["the command reads the run and prints its address", start]]);
    const page = await browser.newPage({ baseURL, viewport: { width: 1366, height: 800 } });
    page.setDefaultTimeout(600_000);
    // Trades the token for its cookie, and leaves the runs unread.
    await page.request.get(`${baseURL}`);
    for (const [name, step] of Object.entries(steps)) {
      const [before, began] = [await processorTime(server.pid), performance.now()];
      await step(page, server.pid);
      const [clock, after] = [performance.now() - began, await processorTime(server.pid)];
      figures.set(name, [clock, after.server - before.server, after.browser - before.browser]);
    }
    await page.close();
    return figures;
  } finally {
    server.kill();
    await server;
  }
}

async function load(page: Page, path: string, selector: string): Promise<void> {
  await page.goto(path, { waitUntil: "commit" });
  await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector);
}

async function openTrial(page: Page, event: number): Promise<void> {
  const [{ run, id }] = (await (await page.request.get("/api/trials")).json()).trials;
  await load(page, `/trial/${run}/${id}?event=${event}`, `[data-seq="${event}"]`);
}

/** Scrolls to the last event drawn, frame after frame, and fails unless that passes every event. */
async function scrollThrough(page: Page): Promise<void> {
  await openTrial(page, 1);
  const { seen, most } = await page.evaluate(async (last) => {
    const seen = new Set<string | undefined>();
    let most = 0;
    while (!seen.has(`${last}`)) {
      const drawn = [...document.querySelectorAll("article")];
      for (const entry of drawn) seen.add(entry.dataset.seq);
      most = Math.max(most, drawn.length);
      drawn.at(-1)?.scrollIntoView();
      await new Promise(requestAnimationFrame);
    }
    return { seen: seen.size, most };
  }, EVENTS);
  if (seen !== EVENTS) throw new Error(`The scroll passed ${seen} of ${EVENTS} events.`);
  console.log(`The scroll passed all ${seen} events, with at most ${most} drawn at once.`);
}

/** From typing the word to its first hit on screen, with the 0.2 s for which the field waits for more. */
async function search(page: Page, word: string): Promise<void> {
  await page.getByRole("searchbox").first().fill(word);
  await page.locator("mark.hit", { hasText: word }).first().waitFor();
}

async function searchInVain(page: Page, word: string): Promise<void> {
  await page.getByRole("searchbox").first().fill(word);
  await page.waitForFunction(() => document.body.textContent?.includes("Found in 0 trials. Searched all"));
}

/** Until the server has used no processor time for a fifth of a second. */
async function untilIdle(_page: Page, server: number | undefined): Promise<void> {
  for (let before = -1; before < processorSeconds(server); await setTimeout(200)) before = processorSeconds(server);
}

async function measure(title: string, folder: string, rounds: number, steps: Record<string, Step>): Promise<void> {
  const all: Map<string, number[]>[] = [];
  while (all.length < rounds) all.push(await round(folder, steps));
  console.log(`${title}. Median ms of ${rounds} (clock, server, browser), at a load of ${loadavg()[0]?.toFixed(1)}:`);
  for (const [name, figures] of all[0] ?? []) {
    const medians = figures.map(
      (_, at) => all.map((each) => each.get(name)?.[at] ?? 0).sort((a, b) => a - b)[rounds >> 1],
    );
    console.log(`  ${name}: ${medians.map((median) => median?.toFixed(0)).join(", ")}`);
  }
}

try {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}`);
  await measure("A run of 10,000 trials", withLogs(wideRun(), RARE), ROUNDS, {
    "the list opens": (page) => load(page, "/trials", "tbody tr"),
    "the server has read the rest of the logs, in the background": untilIdle,
    "the list opens again, filtered and sorted": (page) => load(page, "/trials?is=attack:true&sort=-cost", "tbody tr"),
    "the overview opens": (page) => load(page, "/", ".chart svg"),
    "the search page opens": (page) => load(page, "/search", "input[type=search]"),
    "a word that every trial has is found": (page) => search(page, "timber"),
    "a word that only the last trial has is found": (page) => search(page, RARE),
    "a word that no trial has is sought in them all": (page) => searchInVain(page, "spleenwort"),
  });
  const long = longRun(EVENTS).path;
  await measure("A trial of 7,000 events", long, ROUNDS, {
    "it opens at its last event": (page) => openTrial(page, EVENTS),
  });
  await measure("The same trial", long, 1, { "it is scrolled through": scrollThrough });
} finally {
  await browser.close();
  removeMadeRuns();
}
