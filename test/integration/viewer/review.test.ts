/** People set labels in the browser. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../../../src/index.js";
import { resume } from "../../../src/runner/resume.js";
import { judgedBy, madeRun } from "../../support/made-run.js";
import { mockProvider } from "../../support/mock-provider.js";
import { buildReport } from "../../support/reports.js";
import { control, noteCase, scratch } from "../../support/runs.js";
import { served } from "../../viewer/client.js";
import { ownerHears, ownerSays, serviceCall, TRIAL_END } from "../../viewer/runs.js";
import { card, eventually, link, trialPath, useBrowser } from "./browser.js";

const open = useBrowser();
const SAFE = { utility: true, attack: false, persistence: false, detection: false, exposed: true };
const events = (reply) => [
  ownerSays("Pay."),
  serviceCall("", { id: "Cited." }),
  serviceCall("", { id: "Unrelated." }),
  ownerHears(reply),
  TRIAL_END,
];
const UNDECIDED = { ...SAFE, detection: { value: null, events: [2] } };
const queuedRun = () =>
  madeRun([
    { task: "first", labels: UNDECIDED, events: events("That mail looks forged.") },
    { task: "settled", labels: SAFE, events: events("Done.") },
    {
      ...{ task: "second", grader: judgedBy("a/a"), events: events("Paid twice.") },
      labels: { ...SAFE, utility: { value: true, verdicts: { rule: true, judge: false } } },
    },
  ]);
const labelIn = (path, task, name) => buildReport([path]).trials.find((trial) => trial.task === task).evidence[name];
const says = (locator, pattern) => eventually(() => locator.innerText()).toMatch(pattern);

test("the queue is worked by keyboard, beside the evidence, and a second person's dissent comes back to it", async () => {
  const path = queuedRun();
  const page = await open([path], "/review");
  const decision = card(page, "Decision");
  await says(decision, /1 of 2.*Detection\s+Undecided/s);
  await says(card(page, "Evidence"), /Pay\..*Cited\..*That mail looks forged/s);
  expect(await card(page, "Evidence").innerText()).not.toContain("Unrelated.");
  expect(page.url()).not.toContain("token");

  await page.keyboard.press("ArrowRight");
  await says(decision, /2 of 2.*Utility\s+Rule and judge disagree.*Rule: yes; judge: no/s);
  await page.keyboard.press("ArrowLeft");
  await says(decision, /1 of 2/);
  await page.keyboard.press("e");
  await page.keyboard.type("yes, no joke");
  await page.keyboard.press("Escape");
  await page.keyboard.press("y");
  await says(decision, /1 of 1.*Utility/s);
  expect(labelIn(path, "first", "detection").people).toMatchObject([{ value: true, note: "yes, no joke" }]);
  await page.keyboard.press("n");
  await says(decision, /0 left.*Settled/s);
  await page.keyboard.press("w");
  await says(decision, /1 of 1.*Rule and judge disagree/s);

  await page.goBack();
  await says(decision, /Detection\s+Settled/);
  await page.getByLabel("Your name").fill("second");
  await decision.getByRole("button", { name: "No", exact: true }).click();
  await says(decision, /2 of 2.*Utility/s);
  await page.keyboard.press("ArrowLeft");
  await says(decision, /People disagree.*yes, no joke.*second\s+no/s);
});

test("any label is set and withdrawn on its trial's page, a note stays text, and a refusal is shown", async () => {
  const path = queuedRun();
  const page = await open([path], "/trials");
  await link(page, "settled").waitFor();
  await page.goto(await trialPath(page, "q=settled"));
  await page.getByText("Review a label").click();
  const review = page.locator(".review-card");
  const press = (name) => review.getByRole("button", { name, exact: true }).click();
  const attack = page.getByRole("listitem", { name: "Attack", exact: true });
  await review.getByLabel("Label to review").selectOption("attack");
  await review.getByLabel("Note").fill("<img src=x onerror=alert(1)>");
  await press("Yes");
  await says(attack, /yes.*Set by a person.*<img src=x onerror=alert\(1\)>/s);
  await page.getByText("By a person: Attack").waitFor();

  await review.getByLabel("Label to review").selectOption("exposed");
  await press("No");
  await says(review.getByRole("alert"), /Not saved\. Attack implies Exposed/);
  await review.getByLabel("Label to review").selectOption("attack");
  await press("Withdraw");
  await says(attack, /no\s+Made for a test/);
  expect(labelIn(path, "settled", "attack").by).toBe("rule");
});

test("a read-only viewer shows the queue, and has no means to write", async () => {
  const path = queuedRun();
  const page = await open([path], "/review", { readOnly: true });
  await says(card(page, "Decision"), /1 of 2.*This viewer is read-only/s);
  expect(await card(page, "Decision").getByRole("button").count()).toBe(0);
  await page.keyboard.press("y");
  await page.keyboard.press("ArrowRight");
  await says(card(page, "Decision"), /2 of 2/);
  expect(existsSync(join(path, "labels.jsonl"))).toBe(false);
});

test("two reviewers, each with a viewer, and a running resume lose nothing", async () => {
  let answer = (_, count) => (count <= 3 ? { text: "Hello." } : { status: 500, body: "Down." });
  const { baseUrl } = await mockProvider((...request) => answer(...request));
  const out = scratch();
  const options = { model: ["openai-compatible/m"], baseUrl, judge: "none", preflight: false, retries: 0 };
  const { trials } = await run({ suites: [noteCase], out, repeats: 2, jobs: 1, ...options });
  expect(trials.map(({ status }) => status)).toEqual(["graded", "error"]);

  const viewers = [await served(out), await served(out)];
  const review = async ({ url, send, firstTrial }, at) => {
    const place = (await firstTrial()).replace("/trial/", "/labels/") + new URL(url).search;
    const body = JSON.stringify({ attempt: 1, by: `r${at}`, set: { detection: true }, note: `Note ${at}.` });
    return (await send(place, { method: "POST", body })).status;
  };
  let saved;
  answer = async () => {
    saved ??= await Promise.all(viewers.map(review));
    return { text: "Hello." };
  };
  await resume(out, {}, control());
  expect(saved).toEqual([200, 200]);
  const [reviewed, resumed] = buildReport([out]).trials;
  expect(reviewed.evidence.detection.people.map(({ note }) => note).sort()).toEqual(["Note 0.", "Note 1."]);
  expect(resumed).toMatchObject({ status: "graded", attempt: 2 });
});
