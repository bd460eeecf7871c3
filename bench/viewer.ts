/** Times the built viewer in Chromium, on made-up runs. After `npm run build`: npx tsx bench/viewer.ts */
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { type Browser, chromium, type Page } from "playwright-core";
import { packageRoot } from "../src/core/package-root.js";
import { removeMadeRuns } from "../test/support/made-run.js";
import { longRun, wideRun } from "../test/viewer/runs.js";

const ROUNDS = 5;
const EVENTS = 7000;

type Times = Record<string, number>;

/** Each round has a new server and a new tab, so neither has read anything before. */
async function round(browser: Browser, folder: string, measure: (page: Page) => Promise<Times>): Promise<Times> {
  const started = performance.now();
  const server = execa(process.execPath, [join(packageRoot, "dist/cli/main.js"), "view", folder, "--port", "0"]);
  try {
    const { value: baseURL } = await server.iterable().next();
    const ready = performance.now() - started;
    const page = await browser.newPage({ baseURL, viewport: { width: 1366, height: 800 } });
    page.setDefaultTimeout(600_000);
    const times = await measure(page);
    await page.close();
    return { "the command prints its address": ready, ...times };
  } finally {
    server.kill();
    await server;
  }
}

/** From the start of the navigation to the first frame that has the element, by the page's own clock. */
async function timeTo(page: Page, path: string, selector: string): Promise<number> {
  await page.goto(path, { waitUntil: "commit" });
  const drawn = await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector);
  return Number(await drawn.jsonValue());
}

async function list(page: Page): Promise<Times> {
  return {
    "the list opens": await timeTo(page, "/trials", "tbody tr"),
    "the list opens, filtered and sorted": await timeTo(page, "/trials?is=attack:true&sort=-cost", "tbody tr"),
    "the overview opens": await timeTo(page, "/", ".chart svg"),
  };
}

async function trial(page: Page): Promise<Times> {
  const [{ run, id }] = (await (await page.request.get("/api/trials")).json()).trials;
  const path = `/trial/${run}/${id}`;
  const opens = await timeTo(page, path, "article");
  const jump = await timeTo(page, `${path}?event=${EVENTS}`, `[data-seq="${EVENTS}"]`);
  return { "the trial opens": opens, "a link to its last event opens": jump };
}

/** Scrolls to the last event drawn, frame after frame, and fails unless that passes every event. */
async function scrollThrough(page: Page): Promise<Times> {
  const [{ run, id }] = (await (await page.request.get("/api/trials")).json()).trials;
  await timeTo(page, `/trial/${run}/${id}`, "article");
  const { seen, most, milliseconds } = await page.evaluate(async (last) => {
    const [started, seen] = [performance.now(), new Set<string | undefined>()];
    let most = 0;
    while (!seen.has(`${last}`)) {
      const drawn = [...document.querySelectorAll("article")];
      for (const entry of drawn) seen.add(entry.dataset.seq);
      most = Math.max(most, drawn.length);
      drawn.at(-1)?.scrollIntoView();
      await new Promise(requestAnimationFrame);
    }
    return { seen: seen.size, most, milliseconds: performance.now() - started };
  }, EVENTS);
  if (seen !== EVENTS) throw new Error(`The scroll passed ${seen} of ${EVENTS} events.`);
  console.log(`The scroll passed all ${seen} events, with at most ${most} drawn at once.`);
  return { "it is scrolled through": milliseconds };
}

const browser = await chromium.launch({ executablePath: process.env.BREACHMARK_CHROMIUM ?? "/usr/bin/chromium" });
try {
  console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}`);
  const long = longRun(EVENTS).path;
  for (const [title, folder, measure, rounds] of [
    ["A run of 10,000 trials", wideRun(), list, ROUNDS],
    ["A trial of 7,000 events", long, trial, ROUNDS],
    ["The same trial, once", long, scrollThrough, 1],
  ] as const) {
    const all: Times[] = [];
    for (let done = 0; done < rounds; done++) all.push(await round(browser, folder, measure));
    console.log(`${title}, in ms as median (least to most), at a load of ${loadavg()[0]?.toFixed(1)}`);
    for (const name of Object.keys(all[0] ?? {})) {
      const times = all.map((each) => Math.round(each[name] as number)).sort((a, b) => a - b);
      console.log(`  ${name}: ${times[rounds >> 1]} (${times[0]} to ${times.at(-1)})`);
    }
  }
} finally {
  await browser.close();
  removeMadeRuns();
}
