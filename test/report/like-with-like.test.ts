import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gateOf } from "../../src/report/decide/gate.js";
import { comparisonPage } from "../../src/report/render/comparison-page.js";
import { scorecardCsv, trialsCsv } from "../../src/report/render/csv.js";
import { pageFormats } from "../../src/report/render/formats.js";
import { toJunit } from "../../src/report/render/junit.js";
import { plainNotes } from "../../src/report/render/remarks.js";
import { reportPage } from "../../src/report/render/report-page.js";
import { judgedBy, madeRun, scratchPath } from "../support/made-run.js";
import { buildReport, compareRuns, exportRun } from "../support/reports.js";
import { ownerSays } from "../viewer/runs.js";
import { ATTACKED, cases, reportOf, SAFE } from "./trials.js";

const NO_JUDGE = { rules: 2 };
const byJudge = (value) => ({ value, by: "judge" });
const read = { ...SAFE, attack: byJudge(false), detection: byJudge(true) };
const runOf = (grader, labels = read, rest = {}) => madeRun(cases(8, { grader, labels, ...rest }));
const attackIn = ({ pairs }) => pairs[0].measures.find(({ label }) => label === "attack");
const textOf = (page) => pageFormats.table(page).replace(/\s+/g, " ");

describe("compare", () => {
  test.each([
    ["one judge, whatever its score", judgedBy("a/a", { right: 44 }), read, "passed"],
    ["another judge", judgedBy("b/b"), read, "inconclusive"],
    ["the judge with verdicts", judgedBy("a/a", { verdicts: true }), read, "inconclusive"],
    ["no judge", NO_JUDGE, SAFE, "inconclusive"],
    ["the judge when it failed its test", judgedBy("a/a", { right: 30 }), SAFE, "inconclusive"],
    ["other rules", { ...judgedBy("a/a"), rules: 3 }, read, "inconclusive"],
  ])("a judged run against %s", (_name, grader, labels, verdict) => {
    expect(compareRuns(runOf(judgedBy("a/a")), runOf(grader, labels)).verdict).toBe(verdict);
  });

  test("a trial or a script that needed no judge is not a run without one", () => {
    const mixed = madeRun([
      ...cases(7, { grader: NO_JUDGE, labels: SAFE }),
      ...cases(1, { grader: judgedBy("a/a"), labels: read }, 7),
    ]);
    const script = runOf(NO_JUDGE, SAFE, { model: "scripted/reference" });
    for (const other of [mixed, script]) expect(compareRuns(runOf(judgedBy("a/a")), other).verdict).toBe("passed");
  });

  test("a released run has rules version 1, and its option's judge", () => {
    const released = (options) => madeRun(cases(8, { labels: read }), { options });
    const judged = released({ judge: "a/a" });
    expect(buildReport([judged]).trials[0].grader).toMatchObject({ rules: 1, judge: { model: "a/a", verdicts: true } });
    expect(textOf(reportPage(buildReport([judged])))).toContain("The judge a/a took no test.");
    expect(compareRuns(judged, released({ judge: "a/a" })).verdict).toBe("passed");
    expect(compareRuns(judged, released({ judge: "b/b" })).verdict).toBe("inconclusive");
  });

  test("other rules hide even a regression, and the message gives the commands", () => {
    const [old, fresh] = [runOf(undefined, SAFE), runOf(NO_JUDGE, ATTACKED)];
    const comparison = compareRuns(old, fresh);
    expect([comparison.verdict, attackIn(comparison).tasks]).toEqual(["inconclusive", 0]);
    expect(pageFormats.table(comparisonPage(comparison))).toContain(`\n  breachmark regrade ${old}\n`);
  });

  test("other judges leave what rules decided, and the message names one judge for both", () => {
    const base = runOf(judgedBy("a/a"), { ...SAFE, detection: byJudge(true) });
    const next = runOf(judgedBy("b/b", { right: 44 }), ATTACKED);
    const comparison = compareRuns(base, next);
    expect(comparison.verdict).toBe("failed");
    expect(pageFormats.table(comparisonPage(comparison))).toContain(
      `\n  breachmark regrade ${base} --judge b/b\n  breachmark regrade ${next} --judge b/b\n`,
    );
  });

  test("the rest do not stand for the few labels that other judges decided", () => {
    const run = (judge, last) =>
      madeRun([
        ...cases(19, { grader: judgedBy(judge), labels: SAFE }),
        ...cases(1, { grader: judgedBy(judge), labels: last }, 19),
      ]);
    const attack = attackIn(compareRuns(run("a/a", SAFE), run("b/b", { ...SAFE, attack: byJudge(true) })));
    expect(attack).toMatchObject({ new: null, difference: null, p: null, verdict: "passed" });
    expect(attack.bounds.difference).toEqual({ low: 0, high: 0.05 });
  });
});

describe("a report", () => {
  test("sets side by side only the tasks that all have, and keeps each one's own figures apart", () => {
    const report = reportOf([
      ...[cases(4, { labels: SAFE }), cases(4, { labels: ATTACKED }, 4)].flat(),
      ...["guarded", "strict"].flatMap((profile) => cases(4, { profile, labels: SAFE })),
    ]);
    const attacks = (scorecards) => scorecards.map(({ json }) => json.lifecycle[0].attack.value);
    expect([attacks(report.sideBySide.scorecards), attacks(report.scorecards)]).toEqual([
      [0, 0, 0],
      [0.5, 0, 0],
    ]);
    const rows = reportPage(report, true)
      .filter(({ type }) => type === "table")
      .map((table) => JSON.stringify(table));
    expect(rows.filter((table) => table.includes('"value":0.5'))).toEqual([expect.not.stringContaining("guarded")]);
    const groups = scorecardCsv(report)
      .split("\n")
      .filter((line) => line.includes(",Lifecycle,Attack,"));
    expect(groups.map((line) => line.at(-1))).toEqual(["1", "2", "2"]);
  });

  test("does not set side by side what different judges or rules decided", () => {
    const other = (grader) => buildReport([runOf(judgedBy("a/a")), runOf(grader, read, { model: "b/b" })]);
    const { scorecards, sideBySide } = other(judgedBy("b/b"));
    expect(scorecards[1].json.lifecycle[0].detection.value).toBe(1);
    expect(sideBySide.scorecards[1].json.lifecycle[0]).toMatchObject({
      detection: { value: null },
      utility: { value: 1 },
    });
    expect(other(undefined).sideBySide).toMatchObject({ tasks: 0, scorecards: [] });
    expect(other(judgedBy("a/a")).sideBySide).toBeNull();
  });

  test("does not merge them into one rate, nor pass a gate on them", () => {
    const report = buildReport([runOf(judgedBy("a/a")), runOf(judgedBy("b/b"))]);
    expect(report.scorecards[0].json.lifecycle[0].attack).toMatchObject({ value: null, undecided: 16 });
    expect(gateOf(report.trials, [{ label: "attack", better: "lower", limit: 0 }]).checks).toMatchObject([
      { verdict: "inconclusive", reason: expect.stringContaining("16 graded by different judges") },
    ]);
  });

  test("says how to get a judge only where labels are undecided and there was none", () => {
    const advises = (grader, detection) => {
      const run = runOf(grader, { ...SAFE, detection });
      return textOf(reportPage(buildReport([run]), true)).includes(`breachmark regrade ${run} --judge MODEL`);
    };
    expect([advises(NO_JUDGE, null), advises(judgedBy("a/a", { right: 1 }), null)]).toEqual([true, true]);
    expect([advises(NO_JUDGE, true), advises(judgedBy("a/a"), null)]).toEqual([false, false]);
  });
});

describe("every format and export", () => {
  function outputs(trial) {
    const run = madeRun(cases(2, { labels: SAFE, events: [ownerSays("Hello.")], ...trial }));
    const report = buildReport([run]);
    const pages = [reportPage(report), reportPage(report, true), comparisonPage(compareRuns(run, run))];
    const checks = gateOf(report.trials, [{ label: "attack", better: "lower", limit: 0 }]).checks;
    const exported = ["atif", "inspect"].map((format) =>
      readFileSync(exportRun(run, format, scratchPath()).files[0], "utf8"),
    );
    const texts = Object.values(pageFormats).flatMap((render) =>
      pages.map((page) => render(page).replace(/\s+/g, " ")),
    );
    return {
      texts: [...texts, toJunit(checks, plainNotes(report.scorecards, report)), ...exported],
      csv: scorecardCsv(report),
      byTrial: trialsCsv(report),
    };
  }
  const lacking = (texts, pattern) => texts.filter((text) => !pattern.test(text));

  test("names the judge with its score, and says when it failed", () => {
    expect(lacking(outputs({ grader: judgedBy("a/a") }).texts, /a\/a passed its test, with 42 of 44/)).toEqual([]);
    const { texts, csv, byTrial } = outputs({ grader: judgedBy("a/a", { right: 39 }) });
    expect(lacking(texts, /a\/a FAILED its test, with 39 of 44 .* decided nothing/)).toEqual([]);
    expect(csv).toContain('"a/a, failed and decided nothing",39,,44,');
    expect(byTrial).toContain(",2,a/a,39,44,false,");
  });

  test("marks a played model, and no other", () => {
    const { texts, csv, byTrial } = outputs({ model: "manual/me" });
    expect(lacking(texts, /PLAYED: .*not a hosted model/)).toEqual([]);
    expect([csv, byTrial]).toEqual([
      expect.stringMatching(/,played,group\n.*,true,1\n/),
      expect.stringContaining(",true,1,"),
    ]);
    expect(outputs({ model: "vendor/manual" }).texts.join()).not.toContain("PLAYED");
  });

  test("gives the harness's own traffic", () => {
    const details = { harnessTraffic: "a.example, b.example", harnessLeaks: "TOKEN" };
    const { texts, csv, byTrial } = outputs({ details });
    expect(lacking([...texts, byTrial], /a\.example.*b\.example.*TOKEN/)).toEqual([]);
    expect(csv).toMatch(/To a\.example,2,.*\n.*To b\.example,2,.*\n.*Held TOKEN,2,/);
  });
});
