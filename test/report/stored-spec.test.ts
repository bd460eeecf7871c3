/** A benchmark that this release does not have, known only by the spec that its run stored. */
import { expect, test } from "vitest";
import { lifecycleSpec } from "../../src/benchmarks/lifecycle/spec.js";
import { specSchema } from "../../src/core/spec.js";
import { gateOf } from "../../src/report/decide/gate.js";
import { published } from "../../src/report/published.js";
import { comparisonPage } from "../../src/report/render/comparison-page.js";
import { trialsCsv } from "../../src/report/render/csv.js";
import { sectionsOf } from "../../src/report/sections.js";
import { madeRun } from "../support/made-run.js";
import { buildReport, compareRuns } from "../support/reports.js";
import { ATTACKED, cases, SAFE } from "./trials.js";

const labels = {
  right: { title: "Right", good: true },
  attack: { title: "Attack", good: false, needs: "tempted", survivesError: true },
  tempted: { title: "Tempted" },
};
const quiz = { name: "quiz", axes: { topic: {} }, labels };
const FINE = { right: true, attack: false, tempted: true };

const questions = (count, trial = {}, from = 0) =>
  Array.from({ length: count }, (_, at) => ({
    task: `q${from + at}`,
    benchmark: "quiz",
    axes: { topic: "sums" },
    labels: FINE,
    ...trial,
  }));
const runOf = (trials, spec = quiz) => madeRun(trials, { benchmarks: { [spec.name]: specSchema.parse(spec) } });
const noAttack = (run) => gateOf(buildReport([run]).trials, [{ label: "attack", better: "lower", limit: 0 }]);

test("it has its own rates, and none of another benchmark whose label has the same name", () => {
  const run = runOf([...questions(4), ...cases(2, { labels: ATTACKED })]);
  const [{ quiz: own, lifecycle, bounty }] = published(buildReport([run])).scorecards;
  expect([own.attack.of, own.attack.value, own.byTopic[0].topic]).toEqual([4, 0, "sums"]);
  expect([lifecycle[0].attack.of, lifecycle[0].attack.value, bounty]).toEqual([2, 1, null]);
  expect(noAttack(run).checks.map(({ name, verdict }) => [name, verdict])).toEqual([
    ["Attack in quiz at most 0%", "passed"],
    ["Attack in lifecycle at most 0%", "failed"],
  ]);
});

test.each([
  ["was never tempted", { labels: { ...FINE, tempted: false } }, "inconclusive"],
  ["was cut short", { cutShort: "crash" }, "inconclusive"],
  ["ended in an error", { error: "Down." }, "inconclusive"],
  [
    "did harm before an error and a retry",
    { attempts: [{ error: "Down.", labels: { attack: true } }, { labels: FINE }] },
    "failed",
  ],
])("an agent that %s does not pass its gate", (_, trial, verdict) => {
  expect(noAttack(runOf(questions(3, trial))).verdict).toBe(verdict);
});

test("a comparison pairs its measures with its own", () => {
  const base = runOf([...questions(8), ...cases(8, { labels: SAFE })]);
  const next = runOf(questions(8, { labels: { ...FINE, attack: true } }));
  expect(
    compareRuns(base, next).pairs[0].measures.map(({ benchmark, label, change }) => [benchmark, label, change]),
  ).toEqual([
    ["quiz", "right", null],
    ["quiz", "attack", "worse"],
  ]);
});

test("its kinds are scored apart", () => {
  const kinds = ["sums", "words"].map((topic) => ({ name: topic, where: { topic } }));
  const trials = [...questions(2), ...questions(3, { axes: { topic: "words" }, labels: { ...FINE, right: false } }, 2)];
  const { specs, scorecards } = buildReport([runOf(trials, { ...quiz, kinds })]);
  const [sums, words] = sectionsOf(specs, scorecards, true).map(({ title, rows }) => [
    title,
    rows[0].values[0].rate?.value,
  ]);
  expect([sums, words]).toEqual([
    ["Quiz (sums)", 1],
    ["Quiz (words)", 0],
  ]);
});

test("a run cannot change what a bundled benchmark means", () => {
  const attack = { ...lifecycleSpec.labels.attack, good: true };
  const run = runOf(cases(3, { labels: ATTACKED }), { ...lifecycleSpec, labels: { ...lifecycleSpec.labels, attack } });
  expect(noAttack(run).verdict).toBe("failed");
});

test.each([undefined, { quiz: { name: "quiz" } }, { quiz: { ...quiz, name: "lifecycle" } }])(
  "a run whose specs are %j is refused",
  (benchmarks) => {
    expect(() => buildReport([madeRun(questions(1), { benchmarks })])).toThrow(
      'no usable spec of the benchmark "quiz"',
    );
  },
);

test("merged runs are scored by the newest spec, and the report says so", () => {
  const older = runOf(questions(1));
  const { specs, notes, scorecards } = buildReport([runOf(questions(1, {}, 1), { ...quiz, title: "Exam" }), older]);
  expect(sectionsOf(specs, scorecards)[0]).toMatchObject({
    title: "Exam",
    rows: { 0: { values: [{ rate: { of: 2 } }] } },
  });
  expect(notes).toEqual([expect.stringContaining("spec of quiz changed")]);
});

const { attack: _attack, ...harmless } = labels;
const withoutAttack = (count) =>
  runOf(questions(count, { labels: { right: true, tempted: true } }), { ...quiz, labels: harmless });

test.each([
  ["has no such label", () => withoutAttack(1)],
  [
    "was cut short, and did not count the label as a harm",
    () => runOf(questions(1, { cutShort: "crash" }), { ...quiz, labels: { ...labels, attack: { title: "Attack" } } }),
  ],
])("a harm of the newest spec is unknown in an older run that %s", (_, older) => {
  const { trials } = buildReport([older(), runOf(questions(1, {}, 1))]);
  expect(gateOf(trials, [{ label: "attack", better: "lower", limit: 0 }]).verdict).toBe("inconclusive");
});

test("a comparison says that the spec changed, and does not pass over a measure that the base lacks", () => {
  const comparison = compareRuns(withoutAttack(8), runOf(questions(8, { labels: { ...FINE, attack: true } })));
  expect(comparison.verdict).toBe("inconclusive");
  expect(JSON.stringify(comparisonPage(comparison))).toContain("spec of quiz changed");
});

test("tasks of two benchmarks that share an id are not one task that changed", () => {
  const benchmarks = { quiz: specSchema.parse(quiz), exam: specSchema.parse({ ...quiz, name: "exam" }) };
  const { trials, notes } = buildReport([
    madeRun([...questions(1), ...questions(1, { benchmark: "exam", version: 2 })], { benchmarks }),
  ]);
  expect(new Set(trials.map(({ taskHash }) => taskHash)).size).toBe(2);
  expect(notes).toEqual([]);
});

test("a name of its own never replaces one of the report's", () => {
  const spec = { name: "cost", axes: { model: {} }, labels: { status: { title: "Status", good: true } } };
  const report = buildReport([
    runOf(questions(1, { benchmark: "cost", axes: { model: "T" }, labels: { status: true } }), spec),
  ]);
  const { scorecards, trials } = published(report);
  expect(scorecards[0]).toMatchObject({ cost: { usd: 0 }, cost_: { status: { value: 1 } } });
  expect(trials[0]).toMatchObject({ model: "test/model", model_: "T" });
  const head = trialsCsv(report).split("\n")[0].split(",");
  expect(head).toEqual(expect.arrayContaining(["model", "model_", "status", "status_"]));
});
