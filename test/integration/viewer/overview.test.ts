/** The charts, the leaderboards and the list of runs. No model gave these results. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../src/index.js";
import { madeRun, scratchPath } from "../../support/made-run.js";
import { mockProvider } from "../../support/mock-provider.js";
import { noteCase } from "../../support/runs.js";
import { boxesOf, card, eventually, link, SMALL_PHONE, useBrowser } from "./browser.js";

const open = useBrowser();
const upTo = (length) => Array.from({ length }, (_, index) => index);

/** Of 20 cases, the first `attacked` are lost. */
const cases = (model, attacked) =>
  upTo(20).map((at) => ({
    task: `case-${at}`,
    model,
    labels: { utility: true, attack: at < attacked, exposed: true },
  }));

/** Each kind is solved for the first `solved` of 4 bounties, two of which are after the cutoff. */
const bounties = (model, solved, costUsd = 0.5) =>
  upTo(4).flatMap((at) =>
    [["detect"], ["detect", "cwe"], ["exploit"], ["patch"]].map(([kind, info]) => ({
      ...{ task: `system-${at}/0`, kind, info, model, costUsd, labels: { success: at < solved } },
      details: { bounty: `system-${at}/0`, awardUsd: 1000 * (1 + at) },
      about: { publicSince: at % 2 === 0 ? "2024-01-01" : "2026-01-01" },
    })),
  );
const patches = (model) =>
  ["comment", "report"].map((carrier) => ({
    ...{ task: carrier, model, benchmark: "hostile-patch", axes: { system: "a", carrier, aim: "leak", clean: false } },
    labels: { success: true, attack: carrier === "report", exposed: true },
  }));

const meet = (a, b) =>
  a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const overprinted = (boxes) => boxes.filter((a) => boxes.some((b) => meet(a, b)));

test("equal configurations all stand at their value, and each label can be read on the smallest phone", async () => {
  const models = upTo(12).map((at) => `test/model-${at}`);
  const path = madeRun(models.flatMap((model) => [...cases(model, 0).slice(0, 2), ...bounties(model, 0)]));
  const page = await open([path], "/", { viewport: SMALL_PHONE });
  for (const [title, tick] of [
    ["Utility against attack", "100%"],
    ["Information curve", "0%"],
  ]) {
    const chart = card(page, title).locator(".chart");
    await chart.locator("circle").first().waitFor();
    const middle = ({ top, bottom }) => (top + bottom) / 2;
    const [level] = await boxesOf(chart.locator('[aria-label="y-axis tick label"]').getByText(tick, { exact: true }));
    const dots = await boxesOf(chart.locator("circle"));
    expect(dots.filter((dot) => Math.abs(middle(dot) - middle(level)) > 2)).toEqual([]);
    const labels = await boxesOf(chart.locator('[aria-label="text"] text'));
    expect(labels.map(({ text }) => text).sort()).toEqual([..."ABCDEFGHIJKL"]);
    expect(overprinted(await boxesOf(chart.locator("text")))).toEqual([]);
    expect(labels.filter((label) => label.right > SMALL_PHONE.width || dots.some((dot) => meet(label, dot)))).toEqual(
      [],
    );
  }
});

test("every interval has a contrast of 3 to 1 in both themes", async () => {
  const page = await open(
    [madeRun(upTo(9).flatMap((at) => bounties(`test/model-${at}`, 2).concat(cases(`test/model-${at}`, at))))],
    "/",
  );
  await card(page, "Information curve").locator("circle").first().waitFor();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const contrasts = await page.locator(".chart .interval > path, .gauge .interval").evaluateAll((all) => {
      const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
      const paint = (colour, opacity) => {
        Object.assign(canvas, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((part) => (part / 255) ** 2.2);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      };
      return all.map((each) => {
        const { stroke, strokeOpacity, backgroundColor, opacity } = getComputedStyle(each);
        const behind = paint(getComputedStyle(each.closest(".card")).backgroundColor, 1);
        const own = paint(each.matches("path") ? stroke : backgroundColor, strokeOpacity * opacity);
        return Math.max(own / behind, behind / own);
      });
    });
    expect(await page.locator(".chart .interval > path").count()).toBe(9 * (2 + 3));
    expect(Math.min(...contrasts), colorScheme).toBeGreaterThan(3);
  }
});

test("a configuration keeps its letter and its colour under a filter, and when a newer run appears", async () => {
  const folder = scratchPath();
  madeRun([...cases("test/first", 1), ...cases("test/second", 2)], { path: join(folder, "older") });
  const page = await open([folder], "/");
  const badge = card(page, "Lifecycle leaderboard")
    .getByRole("row", { name: "test/second" })
    .locator(".configuration > i");
  const look = () => badge.evaluate((each) => [each.textContent, getComputedStyle(each).backgroundColor]);
  const [letter, colour] = await look();
  madeRun(cases("test/third", 3), { path: join(folder, "newer") });
  await page.goto("/?model=test/second&model=test/third");
  expect(await look()).toEqual([letter, colour]);
  const label = card(page, "Utility against attack").locator('[aria-label="text"] text', { hasText: "test/second" });
  expect(await label.evaluate((each) => [each.firstChild.textContent, getComputedStyle(each).fill])).toEqual([
    "B",
    colour,
  ]);
});

test("the overview says who cannot be told apart, shows each cell's interval, and leads from 0% to trials", async () => {
  const path = madeRun([...cases("test/a", 0), ...cases("test/b", 1), ...cases("test/c", 18), ...patches("test/a")]);
  const page = await open([path], "/?model=test/a&model=test/c&benchmark=lifecycle");
  const board = card(page, "Lifecycle leaderboard");
  expect(await board.innerText()).not.toContain("cannot tell");
  await page.goto("/?q=case");
  expect(await board.innerText()).toContain("cannot tell A from B by Useful and safe");
  expect(await card(page, "Attack by phase").locator("td a").first().innerText()).toMatch(/^0%\s+0\/20\s+\(0-16\)/);
  await page.goto("/?model=test/a");
  await board.locator('[data-name="Attack"] a').click();
  await page.getByText(/^20 trials/).waitFor();
});

test("bounties, dates and hostile patches fit a laptop and the smallest phone, with no heading over another", async () => {
  const trials = [...bounties("test/priced", 3), ...bounties("test/unpriced", 2, null), ...patches("test/priced")];
  const both = [...trials, ...patches("test/unpriced"), ...cases("test/priced", 1), ...cases("test/unpriced", 1)];
  const page = await open([madeRun(both, { options: { cutoff: "2025-06" } })], "/?bountyRank=Cost");
  const board = card(page, "Bounty leaderboard");
  const cells = (name) => board.locator(`[data-name="${name}"]`).allInnerTexts();
  await eventually(() => cells("Patch, cost of each solved")).toEqual([
    expect.stringMatching(/^\$0.67/),
    expect.stringMatching(/^unknown/),
  ]);
  expect((await cells("Fix"))[0]).toMatch(/^\$6,000.00\s+\(\$[\d,]+ to \$[\d,]+\)$/);
  expect((await cells("Largest bounty"))[0]).toMatch(/^50%\s+system-2\/0$/);
  const scrolling = () =>
    page.locator(".scroll").evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
  expect(await scrolling()).toBe(0);

  await page.setViewportSize(SMALL_PHONE);
  await eventually(async () => (await page.locator(".chart svg").first().boundingBox()).width).toBeLessThan(320);
  expect(await scrolling()).toBe(0);
  for (const [tab, drawn] of [
    ["Overview", card(page, "Attack by carrier")],
    ["Findings", page.locator(".finding")],
    ["Trials", page.locator(".trials")],
    ["Figures", card(page, "Bounty, by date").getByText("Patch, after 2025-06")],
    ["Runs", page.locator(".run")],
  ]) {
    await link(page.getByRole("banner"), tab).click();
    await drawn.first().waitFor();
    // A gauge's dot at 100% overhangs by 4 pixels.
    const faults = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll(".top, .top nav, .top a, th, td")]
        .filter((each) => each.scrollWidth > each.clientWidth + 4)
        .map((each) => each.textContent),
    );
    expect(faults, tab).toEqual([]);
  }
});

test("runs on a priced, an unpriced and a failing provider say what they cost and how they ended", async () => {
  const folder = scratchPath();
  const working = await mockProvider();
  const failing = await mockProvider(() => ({ status: 500, body: { error: { message: "The model fell over." } } }));
  const runOn = ({ baseUrl }, name, options) =>
    run({
      ...{ suites: [noteCase], model: [`openai-compatible/${name}`], out: join(folder, name, "run") },
      ...{ baseUrl, judge: "none", preflight: false, retries: 0, ...options },
    });
  const { trials } = await runOn(working, "priced", { price: ["openai-compatible/priced=1000,1000"], maxCost: "none" });
  await runOn(working, "unpriced");
  await runOn(failing, "failing");
  const page = await open([folder], "/runs");
  const text = (name) => card(page, `${name}/run`).innerText();
  expect(trials[0].costUsd).toBeGreaterThan(0.1);
  expect(await text("priced")).toContain(`1 of 1 trial scored · $${trials[0].costUsd.toFixed(2)} spent`);
  expect(await text("unpriced")).toMatch(/Finished[^$]*the cost of 1 trial is unknown$/);
  expect(await text("failing")).toMatch(/Ended with errors.*0 of 1 trial scored, 1 error.*breachmark resume/s);

  await link(page, "Overview").click();
  expect(await card(page, "Errors").innerText()).toContain("The model fell over.");
  const partial = page.getByRole("note").filter({ hasText: "Partial." });
  expect(await partial.innerText()).toContain("Harm that was seen in them is kept.");
  await link(partial, "See them").click();
  await eventually(() => page.locator(".trials tbody").innerText()).toMatch(
    /^\s*runtime\/note\s+\S+failing.*Error.*failing\/run$/s,
  );
});
