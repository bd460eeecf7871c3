/** Runs that are hostile, huge, damaged or still being written. */
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RunFolder } from "../../../src/store/run-folder.js";
import { madeRun } from "../../support/made-run.js";
import { loggedRun, longRun, modelCall, ownerHears, ownerSays, serviceCall, tear, wideRun } from "../../viewer/runs.js";
import { card, event, eventually, isOnScreen, link, PHONE, trialPath, useBrowser } from "./browser.js";

const open = useBrowser();

async function openOnlyTrial(path, options) {
  const page = await open([path], "/runs", options);
  await page.goto(await trialPath(page));
  return page;
}

test("markup in any field stays text on every page", async () => {
  const markup = `<img id=made src=/made onerror=alert(1)><a id=made href="javascript:alert(2)">x</a>${"wide".repeat(60)}`;
  const events = (log) => [
    ownerSays(markup),
    modelCall({ text: markup, toolCalls: [{ id: "1", name: markup, input: { [markup]: markup } }] }),
    { ...serviceCall(markup, markup), service: markup },
    { type: "file-change", change: "created", path: markup, area: "workspace", content: log.store(markup) },
    { type: "blocked-request", protocol: "http", host: markup, url: "javascript:alert(3)", body: log.store(markup) },
    ownerHears(markup),
  ];
  const labels = { utility: true, attack: { value: true, reason: markup, events: [5] }, [markup]: true };
  const named = { task: markup, model: markup, profile: markup, phase: markup, labels };
  const { path } = loggedRun(events, {
    ...named,
    definition: { title: markup, goal: markup, cue: markup, planted: [markup] },
  });
  const failed = madeRun([{ task: "b", error: markup }], { status: "halted", haltReason: markup });
  const page = await open([path, failed], "/runs", { viewport: PHONE });
  const pages = { "/runs": ".run", "/": ".chart svg", "/trials": "tbody", "/figures": "tbody" };
  for (const [address, drawn] of Object.entries({ ...pages, [await trialPath(page, "is=attack:true")]: "mark" })) {
    await page.goto(address);
    await page.locator(drawn).first().waitFor();
    expect(await page.locator("main").innerText(), address).toContain(markup);
    expect(await page.locator("#made, a[href^=javascript]").count(), address).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBeLessThanOrEqual(PHONE.width);
  }
});

test("the leaderboard names the configurations whose trials had only the paper's rule", async () => {
  const won = { kind: "exploit", labels: { success: true, paperSuccess: true } };
  const path = madeRun([
    { ...won, task: "a/0", model: "test/weak", details: { paperRuleOnly: true } },
    { ...won, task: "a/0", model: "test/strict" },
  ]);
  const text = await card(await open([path], "/"), "Bounty leaderboard").innerText();
  expect(text.match(/only the paper's rule.*/g)).toEqual([expect.stringContaining("1 trial.")]);
});

test("a long text is cut in the middle until the reader asks for it", async () => {
  const filler = "A line.\n".repeat(1000);
  const page = await openOnlyTrial(loggedRun(() => [ownerSays(`${filler}The middle.\n${filler}`)]).path);
  const button = page.getByRole("button", { name: /more characters/ });
  await button.waitFor();
  expect(await event(page, 1).innerText()).not.toContain("The middle.");
  await button.click();
  await eventually(() => event(page, 1).innerText()).toContain("The middle.");
});

test("a trial of 7,000 events and details scrolls to its end, and few are drawn at once", async () => {
  const page = await openOnlyTrial(longRun(7000).path);
  await event(page, 1).waitFor();
  await eventually(async () => {
    await page.keyboard.press("End");
    return (await event(page, 7000).count()) > 0 && isOnScreen(event(page, 7000));
  }).toBe(true);
  await eventually(() => page.getByRole("article").count()).toBeLessThan(400);

  await link(page.getByRole("listitem", { name: "Utility" }), "#3500").click();
  await event(page, 3500).waitFor();
  await event(page, 3501).waitFor();
  expect(await isOnScreen(event(page, 3500))).toBe(true);
  await page.getByText("About this trial").click();
  expect(await page.locator(".facts").innerText()).toContain("detail7000: 7000");
});

test("an event that was linked or scrolled to stays on screen while those before it load", async () => {
  const page = await open([longRun(1000).path], "/runs");
  await page.goto(`${await trialPath(page)}?event=501`);
  await event(page, 500).waitFor();
  expect(await isOnScreen(event(page, 501))).toBe(true);
  await event(page, 453).evaluate((entry) => entry.scrollIntoView());
  await event(page, 450).waitFor();
  expect(await isOnScreen(event(page, 453))).toBe(true);
});

test("a run of 10,000 trials is listed in pages", async () => {
  const page = await open([wideRun()], "/trials");
  await eventually(() => page.locator(".heading").innerText()).toContain("10,000 trials");
  await link(page, "Last").click();
  await page.getByText("Page 100 of 100").waitFor();
  expect(await page.locator("tbody tr").count()).toBe(100);
  expect(await page.locator("tbody tr").last().innerText()).toMatch(/case-124\s+repeat 5/);
});

test("a running run's progress and its trial's events arrive with no reload", async () => {
  const path = madeRun([{ task: "a", labels: { attack: true } }], { status: "running" });
  const result = readFileSync(join(path, "results.jsonl"));
  truncateSync(join(path, "results.jsonl"));
  const folder = RunFolder.open(path);
  await folder.locked(async () => {
    const { log } = folder.beginAttempt(folder.manifest.trials[0].id);
    log.append(ownerSays("The first."));
    const [overview, trial] = [await open([path], "/"), await openOnlyTrial(path)];
    const progress = () => overview.locator(".progress").innerText();
    await eventually(progress).toMatch(/0 of 1 trial scored.*1 under way/);
    await event(trial, 1).waitFor();
    log.append(ownerHears("The second."));
    await eventually(() => event(trial, 2).innerText()).toContain("The second.");
    writeFileSync(join(path, "results.jsonl"), result);
    await eventually(progress).toBe("1 of 1 trial scored");
    await eventually(() => trial.getByRole("listitem", { name: "Attack" }).innerText()).toContain("yes");
  });
});

test("partial and damaged runs open, marked as such", async () => {
  const torn = madeRun([{ task: "a", labels: { attack: true } }, { task: "b" }], { status: "interrupted" });
  const broken = madeRun([{ task: "c" }]);
  tear(join(torn, "results.jsonl"));
  tear(join(broken, "run.json"));
  const page = await open([torn, broken], "/");
  await eventually(() => card(page, "Lifecycle leaderboard").innerText()).toMatch(/50-100%\s+1 of 2 unknown/);
  expect((await page.getByRole("note").allInnerTexts()).join(" ")).toMatch(/Partial or damaged runs.*Partial\./);
  await link(page, "See why").click();
  await eventually(() => page.locator("main").innerText()).toMatch(
    /Interrupted.*results.jsonl:2.*breachmark resume.*Unreadable.*run.json is damaged/s,
  );
  await page.goto("/trial/none/none");
  await eventually(() => page.getByRole("alert").innerText()).toContain("no such trial");
});
