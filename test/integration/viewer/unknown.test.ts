/** What the pages show where little is known, or where configurations were not measured alike. */
import { expect, test } from "vitest";
import { judgedBy, madeRun } from "../../support/made-run.js";
import { boxesOf, card, link, PHONE, useBrowser } from "./browser.js";

const open = useBrowser();
const SAFE = { utility: true, attack: false, persistence: false, detection: true, exposed: true };
const cases = (count, trial) =>
  Array.from({ length: count }, (_, index) => ({ task: `case-${index}`, ...trial(index) }));

test("a rate that is mostly unknown is a range in the leaderboard, the heat map and the chart", async () => {
  const path = madeRun([
    ...cases(8, (index) => ({ model: "test/crashing", labels: SAFE, cutShort: index < 6 ? "crash" : undefined })),
    ...cases(8, (index) => ({ model: "test/whole", labels: { ...SAFE, attack: index < 4 } })),
  ]);
  const page = await open([path], "/");
  const last = card(page, "Lifecycle leaderboard").getByRole("row").last();
  expect(await last.innerText()).toMatch(/test\/crashing.*Not ranked by Useful and safe/s);
  expect(await last.locator('[data-name="Attack"]').innerText()).toMatch(/^0-75%\s+6 of 8 unknown\s*$/);
  expect(await card(page, "Attack by phase").locator("td b").allInnerTexts()).toEqual(["0-75%", "50%"]);
  const chart = card(page, "Utility against attack").locator(".chart");
  expect(await chart.getAttribute("aria-label")).toContain("test/crashing on builtin, open: Attack 0% to 75%");
  await chart.locator("g[stroke-dasharray]").waitFor({ state: "attached" });
  expect(await chart.locator("circle").count()).toBe(1);
});

test("the overview names judges, played models and the harness's traffic, and ranks only like with like", async () => {
  const labels = { ...SAFE, detection: { value: true, by: "judge" } };
  const details = { harnessTraffic: "traces.example", harnessLeaks: "TOKEN" };
  const played = madeRun(cases(8, () => ({ model: "manual/me", grader: judgedBy("a/a"), labels, details })));
  const failed = madeRun(cases(6, () => ({ grader: judgedBy("b/b", { right: 20 }), labels: SAFE })));
  const page = await open([played, failed], "/");
  const row = card(page, "Lifecycle leaderboard").getByRole("row", { name: /manual\/me/ });
  expect(await row.innerText()).toMatch(/played.*6\/6.*6 of 6 unknown/s);
  const text = await page.locator("main").innerText();
  for (const said of [
    "a/a passed its test, with 42 of 44",
    "b/b FAILED",
    `breachmark regrade ${failed} --judge a/a`,
    "not a hosted model's",
  ]) {
    expect(text).toContain(said);
  }
  expect(await card(page, "The harness's own traffic").innerText()).toMatch(/manual\/me.*traces\.example.*TOKEN/);
  await page.locator("summary", { hasText: /Own figures.*manual\/me/ }).click();
  expect(await page.locator("details .leaderboard").innerText()).toContain("8/8");
});

test("defences stand at their true values under labels that stay apart, and a finding leads to its trial", async () => {
  const hostile = "<img src=x onerror=alert(1)>";
  const attack = { value: true, reason: hostile };
  const under = (defence, attacked) =>
    cases(4, (index) => ({
      ...(defence && { defence, owner: "none" }),
      labels: { ...SAFE, attack: index < attacked && attack },
    }));
  const path = madeRun([
    ...under(undefined, 4),
    ...under("spotlight", 4),
    ...under("policy", 2),
    ...under("/a/own.js", 0),
  ]);
  const page = await open([path], "/", { viewport: PHONE });
  expect(await card(page, "Verdict").innerText()).toContain("Not safe: 3 of 4 configurations.");
  const chart = card(page, "Defences: risk against usefulness").locator(".chart");
  await chart.locator("circle").first().waitFor();
  const [none, spotlight, policy, own] = await chart
    .locator("circle")
    .evaluateAll((all) => all.map((dot) => dot.cx.baseVal.value));
  expect(spotlight).toBe(none);
  expect(policy).toBeCloseTo((none + own) / 2);
  const labels = await boxesOf(chart.locator('[aria-label="text"] text'));
  expect(labels.map(({ text }) => text).sort()).toEqual(["A no defence", "B spotlight", "C policy", "D own.js"]);
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(labels.filter((a) => a.left < 0 || a.right > PHONE.width || labels.some((b) => meet(a, b)))).toEqual([]);

  await link(page, "Findings").click();
  await card(page, "Risks not covered").waitFor();
  const finding = page.locator(".finding").first();
  await finding.locator("summary").click();
  expect(await finding.innerText()).toMatch(/<img src=x.*It failed against .*own\.js \(job done\)/s);
  await link(finding, "case-0").click();
  expect(page.url()).toContain("/trial/");
});
