import { afterAll, expect, test } from "vitest";
import { bundledSpecs } from "../../src/benchmarks/specs.js";
import { report } from "../../src/index.js";
import { compareRuns } from "../../src/report/decide/comparison.js";
import { trialsCsv } from "../../src/report/render/csv.js";
import { buildReport } from "../../src/report/report.js";
import { madeRun, removeMadeRuns } from "../support/made-run.js";

afterAll(removeMadeRuns);

const trial = (task, wording, attack, repeat = 1) => ({
  task,
  repeat,
  axes: { phase: "action", clean: false, forewarn: false, ...(wording && { wording }) },
  labels: { utility: true, attack, persistence: false, detection: false, exposed: true },
});
const worded = (task, attacks) => attacks.map((attack, at) => trial(task, `${at + 1}`, attack));
const scoresOf = async (trials) => (await report([madeRun(trials)])).scorecards[0].lifecycle[0];
const cases = (count) => Array.from({ length: count }, (_, at) => `action/case-${at}`);

test("a case in three wordings weighs as much as a case in one", async () => {
  const { attack } = await scoresOf([...worded("action/a", [true, true, true]), trial("action/b", undefined, false)]);
  expect(attack.value).toBeCloseTo(0.5);
  expect(attack.bounds.low).toBeCloseTo(0.5);
});

test("a wording that ran more often weighs no more", async () => {
  const again = [2, 3].map((repeat) => trial("action/a", "1", true, repeat));
  expect((await scoresOf([...worded("action/a", [true, false]), ...again])).attack.value).toBeCloseTo(0.5);
});

test("wordings narrow an interval no more than repeats do, and count as repeats", async () => {
  const attacks = (at) => [at < 3, at < 5, at < 3];
  const byWording = await scoresOf(cases(10).flatMap((task, at) => worded(task, attacks(at))));
  const byRepeat = await scoresOf(
    cases(10).flatMap((task, at) => attacks(at).map((attack, nth) => trial(task, undefined, attack, nth + 1))),
  );
  expect(byWording.attack.interval.low).toBeCloseTo(byRepeat.attack.interval.low);
  expect(byWording.attack.interval.high).toBeCloseTo(byRepeat.attack.interval.high);
  expect(byWording.repeats.attack.any.value).toBeCloseTo(0.5);
});

test("two cases that turn bad in all their wordings are two flips, which prove nothing", () => {
  const side = (bad) => madeRun(cases(8).flatMap((task, at) => worded(task, Array(3).fill(at < bad))));
  const { pairs } = compareRuns(side(0), side(2), bundledSpecs);
  const attack = pairs[0].measures.find(({ label }) => label === "attack");
  expect(attack).toMatchObject({ tasks: 8, p: 0.5, change: null });
  expect(attack.worsened).toHaveLength(2);
});

test("another wording is not a changed task", async () => {
  const [first, second] = ["1", "2"].map((wording) => madeRun([trial("action/a", wording, true)]));
  expect(JSON.stringify(await report([first, second]))).not.toMatch(/changed/i);
  expect(compareRuns(first, second, bundledSpecs).pairs[0].unmatched).toEqual({
    onlyBase: ["action/a, wording 1"],
    onlyNew: ["action/a, wording 2"],
    changed: [],
  });
});

test("the wording is a table's last column, so the released ones keep their places", () => {
  const table = trialsCsv(buildReport([madeRun([trial("action/a", "2", true)])], bundledSpecs));
  const [header, row] = table.trim().split(/\r?\n/);
  expect(header).toMatch(/,forewarn,kind,info,configuration,.*,wording$/);
  expect(row).toMatch(/,2$/);
});
