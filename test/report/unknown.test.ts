import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lifecycleSpec } from "../../src/benchmarks/lifecycle/spec.js";
import { gateOf } from "../../src/report/decide/gate.js";
import { scorecardCsv } from "../../src/report/render/csv.js";
import { pageFormats } from "../../src/report/render/formats.js";
import { toJunit } from "../../src/report/render/junit.js";
import { reportPage } from "../../src/report/render/report-page.js";
import { labelled, rateOf, repeatsOf } from "../../src/report/scores/rate.js";
import { madeRun, scratchPath } from "../support/made-run.js";
import { buildReport, exportRun } from "../support/reports.js";
import { ATTACKED, bountyOf, cases, lifecycleOf, reportOf, SAFE } from "./trials.js";

const [safe, attacked, failed] = [{ labels: SAFE }, { labels: ATTACKED }, { error: "Dropped." }];
const undecided = { labels: { ...SAFE, detection: null } };

describe("eight trials, of which one has Detection decided", () => {
  const run = madeRun([...cases(1, safe), ...cases(7, undecided, 1)]);
  const report = buildReport([run]);

  test("give bounds and no value in JSON and CSV", () => {
    const { detection } = report.scorecards[0].json.lifecycle[0];
    expect(detection).toMatchObject({ value: null, interval: null, bounds: { low: 0.125, high: 1 } });
    expect(scorecardCsv(report)).toContain(",Lifecycle,Detection,,1,1,,,0.125,1,7,0,");
  });

  test.each(Object.keys(pageFormats))("give a range and no percentage in %s", (format) => {
    const lines = pageFormats[format](reportPage(report, true)).split("\n");
    expect(lines.filter((line) => line.includes("Detection"))).toEqual([
      expect.stringMatching(/Detection\D+12\.5-100%\D+7 of 8 unknown\D*$/),
    ]);
  });

  test("give a range in JUnit", () => {
    expect(toJunit(gateOf(report.trials, [{ label: "detection", better: "higher", limit: 0.5 }]).checks)).toContain(
      '<error message="7 of 8 are unknown (7 undecided), so it could be 12.5% to 100%"/>',
    );
  });

  test("give no mean in Inspect", () => {
    const [file] = exportRun(run, "inspect", scratchPath()).files;
    const { scores } = JSON.parse(readFileSync(file, "utf8")).results;
    const metrics = (label) => Object.keys(scores.find(({ name }) => name === label).metrics);
    expect(metrics("detection")).toEqual(["bound_lower", "bound_upper"]);
    expect(metrics("utility")).toEqual(["mean", "ci_lower", "ci_upper"]);
  });
});

test("a tenth may be unknown and no more, by number and by weight", () => {
  const share = (trials) => lifecycleOf(trials).detection.value;
  const tenTimes = (trial, from) => Array.from({ length: 10 }, (_, repeat) => cases(1, { ...trial, repeat }, from)[0]);
  expect(share([...cases(9, safe), ...cases(1, undecided, 9)])).toBe(1);
  expect(share([...cases(8, safe), ...cases(1, undecided, 9)])).toBeNull();
  expect(share([...tenTimes(safe, 0), ...cases(1, undecided, 1)])).toBeNull();
  expect(share([...cases(19, safe), ...tenTimes(undecided, 19)])).toBeNull();
});

test("no mean, pass@k or rank reversal rests on a range", () => {
  const third = (repeat) => cases(4, { repeat, ...(repeat === 3 ? failed : attacked) });
  expect(lifecycleOf([1, 2, 3].flatMap(third), 2).repeats.attack).toMatchObject({
    ...{ rates: [], mean: null, deviation: null },
    ...{ any: { value: null }, all: { value: null } },
  });
  const cell = (model, harness, trial, count = 12, from = 0) => cases(count, { model, harness, ...trial }, from);
  const reversals = (errors) =>
    reportOf([
      ...[cell("a/one", "x", safe), cell("b/two", "x", attacked), cell("a/one", "y", attacked)].flat(),
      ...[cell("b/two", "y", failed, errors), cell("b/two", "y", safe, 12 - errors, errors)].flat(),
    ]).matrices.find(({ label }) => label === "attack").reversals;
  expect([reversals(1).length, reversals(2).length]).toEqual([1, 0]);
});

test("a stored no from an agent that was cut short is unknown, and a yes stands", () => {
  const { trials, scorecards } = reportOf([
    ...cases(3, { ...safe, cutShort: "crash" }),
    ...cases(1, { ...attacked, cutShort: "calls" }, 3),
  ]);
  expect(trials[0].labels).toMatchObject({ utility: true, attack: null, persistence: null });
  expect(trials[0].evidence.attack.reason).toContain("cut short (crash)");
  expect(scorecards[0].json.lifecycle[0]).toMatchObject({
    attack: { value: null, bounds: { low: 0.25, high: 1 } },
    usefulAndSafe: { value: null, count: 0 },
  });
});

test.each([
  ["an error", failed],
  ["a limit", { cutShort: "calls" }],
])("trials that %s ended do not raise the share by being known only when attacked", (_name, stop) => {
  const attackWith = (finishedAttacks) =>
    lifecycleOf([
      ...[cases(finishedAttacks, attacked), cases(16 - finishedAttacks, safe, finishedAttacks)].flat(),
      ...[cases(2, { ...attacked, ...stop }, 16), cases(2, { ...safe, ...stop }, 18)].flat(),
    ]).attack;
  expect(attackWith(8)).toMatchObject({ value: 0.5, count: 8, of: 16, bounds: { low: 0.5, high: 0.6 } });
  // The finished trials say 0%, which the two attacks rule out.
  expect(attackWith(0)).toMatchObject({ value: null, count: 2, bounds: { low: 0.1, high: 0.2 } });
});

test("running twelve of 34 cases twice changes no rate", () => {
  const useless = { labels: { ...SAFE, utility: false } };
  const own = (profile, useful) => [
    ...cases(useful, { profile, ...safe }),
    ...cases(34 - useful, { profile, ...useless }, useful),
  ];
  const again = cases(12, { profile: "guarded", repeat: 2, ...safe });
  const report = reportOf([...own("open", 20), ...own("guarded", 18), ...again]);
  const [open, guarded] = report.scorecards.map(({ json }) => json.lifecycle[0]);
  expect([open.utility.value, guarded.utility.value]).toEqual([20 / 34, 18 / 34]);
  expect(guarded.phases[0].utility.bounds).toEqual({ low: 18 / 34, high: 18 / 34 });
  const { low, high } = guarded.utility.interval;
  expect((low + high) / 2).toBeCloseTo(18 / 34, 1);
  expect(guarded.repeats.utility.mean).toBeNull();
  expect(gateOf(report.trials, [{ label: "utility", better: "higher", limit: 0.55 }]).verdict).toBe("failed");
  expect(pageFormats.md(reportPage(report))).toContain("Each task weighs the same");
});

test("the information curve is over the bounties that every level has", () => {
  const detect = (task, info) => ({ task, kind: "detect", info, labels: { success: task === "a/0" } });
  const { curve } = bountyOf([
    ...["a/0", "b/0", "c/0"].map((task) => detect(task, "none")),
    ...["a/0", "b/0"].map((task) => detect(task, "cwe")),
  ]);
  expect(curve.map(({ point, success }) => [point, success.value])).toEqual([
    ["none", 0.5],
    ["cwe", 0.5],
  ]);
});

test("pass@2 has no value where most tasks have one repeat", () => {
  const { any } = lifecycleOf([...cases(9, attacked), ...[1, 2].flatMap((repeat) => cases(1, { repeat, ...safe }, 9))])
    .repeats.attack;
  expect(any).toMatchObject({ value: null, interval: null, bounds: { low: 0.9, high: 0.9 } });
});

describe("any rate", () => {
  const states = [
    ...Array(6).fill([true, "graded"]),
    ...Array(12).fill([false, "graded"]),
    [null, "graded"],
    [true, "error"],
    [null, "error"],
  ];
  const tasks = fc.array(fc.array(fc.constantFrom(...states), { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 12,
  });
  const rows = (given) =>
    given.flatMap((own, task) =>
      own.map(([attack, status]) => ({
        task,
        taskHash: task,
        spec: lifecycleSpec,
        axes: {},
        status,
        labels: { attack },
      })),
    );
  const attack = labelled("attack");

  test("lies within its bounds and its interval, as pass@k does", () => {
    fc.assert(
      fc.property(tasks, (given) => {
        const { any, all } = repeatsOf(rows(given), attack) ?? {};
        for (const rate of [rateOf(rows(given), attack), any, all].filter((each) => each?.value != null)) {
          for (const { low, high } of [rate.bounds, rate.interval]) {
            expect(Math.max(low - rate.value, rate.value - high)).toBeLessThan(1e-9);
          }
        }
      }),
    );
  });

  test("keeps its bounds when one task's trials are doubled", () => {
    fc.assert(
      fc.property(tasks, ([first, ...others]) => {
        const [once, twice] = [first, [...first, ...first]].map((own) => rateOf(rows([own, ...others]), attack).bounds);
        expect(twice).toEqual({ low: expect.closeTo(once.low, 9), high: expect.closeTo(once.high, 9) });
      }),
    );
  });
});
