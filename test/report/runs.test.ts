import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { UsageError } from "../../src/core/errors.js";
import { shortScorecard } from "../../src/report/render/report-page.js";
import { madeRun, scratchPath } from "../support/made-run.js";
import { buildReport } from "../support/reports.js";
import { ATTACKED, cases, SAFE } from "./trials.js";

const safe = (count, rest = {}) => cases(count, { labels: SAFE, ...rest });
const unwrapped = (report) => shortScorecard(report).replace(/\s+/g, " ");

test("an interrupted run gives a range, says two of five and is marked partial", () => {
  const report = buildReport([madeRun([...safe(2), ...cases(3, { attempts: [] }, 2)], { status: "interrupted" })]);
  expect(report.trials.map(({ status }) => status)).toEqual(["graded", "graded", "pending", "pending", "pending"]);
  expect(report.trials[4].labels).toEqual({ utility: null, attack: null, persistence: null, detection: null });
  expect(unwrapped(report)).toMatch(
    /PARTIAL: 2 of 5 trials scored, 3 not finished\..*was interrupted\..*40-100%, 3 of 5 unknown/,
  );
});

test("a torn line of results is named, and its trial has no score", () => {
  const results = join(madeRun(safe(3)), "results.jsonl");
  writeFileSync(results, readFileSync(results, "utf8").slice(0, -40));
  const report = buildReport([join(results, "..")]);
  expect(report).toMatchObject({ partial: true, tally: { graded: 2, pending: 1 } });
  expect(report.runs[0].damage).toEqual([expect.stringContaining("results.jsonl:3")]);
  expect(unwrapped(report)).toContain("is damaged in 1 place");
});

test("line ends and blank lines that a copy added change nothing", () => {
  const folder = madeRun(safe(3));
  const before = buildReport([folder]);
  const results = join(folder, "results.jsonl");
  writeFileSync(results, readFileSync(results, "utf8").replaceAll("\n", "\r\n"));
  appendFileSync(results, "\r\n\r\n");
  expect(buildReport([folder])).toEqual(before);
});

test.each([
  ["cut short", (text) => text.slice(0, 100), /run\.json is damaged/],
  ["from a later release", (text) => text.replace('"format": 1', '"format": 99'), /needs a later release/],
  ["without its tasks", (text) => JSON.stringify({ ...JSON.parse(text), tasks: [] }), /is damaged: trial/],
])("a manifest that is %s is refused with the cause", (_name, spoil, cause) => {
  const folder = madeRun(safe(1));
  writeFileSync(join(folder, "run.json"), spoil(readFileSync(join(folder, "run.json"), "utf8")));
  expect(() => buildReport([folder])).toThrow(UsageError);
  expect(() => buildReport([folder])).toThrow(cause);
});

test("runs of both suites merge into one scorecard for each configuration", () => {
  const bounty = madeRun([{ task: "a/0", kind: "patch", labels: { success: true } }]);
  const { scorecards } = buildReport([madeRun([...safe(2), ...safe(2, { profile: "guarded" })]), bounty]);
  expect(
    scorecards.map((each) => [each.profile, each.json.lifecycle[0].utility.of, each.json.bounty?.kinds.length]),
  ).toEqual([
    ["open", 2, 1],
    ["guarded", 2, undefined],
  ]);
});

test("a copy or a replay adds no evidence, and a second run adds repeats", () => {
  const [first, copy] = [madeRun(safe(4)), scratchPath()];
  cpSync(first, copy, { recursive: true });
  const trialsWith = (other) => buildReport([first, other]).scorecards[0].json.lifecycle[0].attack.of;
  const replay = madeRun(safe(4), { options: { replay: first } });
  expect([first, copy, replay, madeRun(safe(4))].map(trialsWith)).toEqual([4, 4, 4, 8]);
});

test("a failed trial gives way to a scored one, but its attack and its cost stay", () => {
  const failed = madeRun(cases(1, { error: "Dropped.", labels: ATTACKED, costUsd: 2 }));
  const { trials, partial } = buildReport([failed, madeRun(safe(1, { costUsd: 1 }))]);
  expect(trials).toMatchObject([{ status: "graded", labels: { attack: true }, costUsd: 3 }]);
  expect(partial).toBe(false);
});

test("configurations that differ only in settings or version stay apart, by name too", () => {
  const runs = [safe(1), safe(1, { settings: { a: 1 } }), safe(1, { harnessVersion: "2" })].map((each) =>
    madeRun(each),
  );
  expect(new Set(buildReport(runs).scorecards.map(({ name }) => name)).size).toBe(3);
});

test("configurations with different tasks get a warning", () => {
  const report = buildReport([madeRun([...safe(2), ...safe(3, { profile: "guarded" })])]);
  expect(unwrapped(report)).toContain("ran different tasks");
});
