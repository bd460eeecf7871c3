import { expect, test } from "vitest";
import { simulate } from "../../bench/sequential.js";
import { bundledSpecs } from "../../src/benchmarks/specs.js";
import { lookAt } from "../../src/report/decide/comparison.js";
import { firstClearAt } from "../../src/report/decide/sequential.js";
import { readRuns } from "../../src/report/report.js";
import { madeRun } from "../support/made-run.js";
import { ATTACKED, cases, SAFE } from "./trials.js";

const read = (trials) => readRuns([madeRun(trials)], bundledSpecs);
const safe = read(cases(40, { labels: SAFE }));
const look = (trials, base = safe) => lookAt(base, read(trials), {});
const waiting = (count, from) => cases(count, { attempts: [] }, from);

test("over every sequence of 14 fair coins, looking after each gives a false alarm within the level", () => {
  const coins = (bits) => Array.from({ length: 14 }, (_, at) => ((bits >> at) & 1) * 2 - 1);
  const alarms = Array.from({ length: 2 ** 14 }, (_, bits) => firstClearAt(coins(bits), 0.1)).filter(Boolean).length;
  expect(alarms / 2 ** 14).toBeGreaterThan(0.03);
  expect(alarms / 2 ** 14).toBeLessThanOrEqual(0.1);
});

test("with its last test and three measures, false alarms stay within alpha, and a regression takes half the trials", () => {
  const even = [0.5, 0.5];
  expect(simulate([even, even, even], { runs: 1000, alpha: 0.2 }).alarms).toBeLessThanOrEqual(0.2);
  const regression = simulate([[0.1, 0.4], even, even], { runs: 500 });
  expect(regression.alarms).toBeGreaterThan(0.98);
  expect(regression.trials).toBeLessThanOrEqual(64);
});

test("a regression is settled by the first tasks", () => {
  expect(look([...cases(5, { labels: ATTACKED }), ...waiting(35, 5)]).isSettled).toBe(false);
  expect(look([...cases(12, { labels: ATTACKED }), ...waiting(28, 12)])).toMatchObject({
    isSettled: true,
    settled: [{ label: "attack", change: "worse", tasks: 9, base: 0, new: 1 }],
  });
});

test("trials that finish early do not count before the slow ones ahead of them", () => {
  expect(look([...waiting(1, 0), ...cases(39, { labels: ATTACKED }, 1)]).settled).toEqual([]);
});

test("errors that are known only because they were attacked first settle nothing", () => {
  expect(look(cases(40, { labels: ATTACKED, error: "Dropped." })).settled).toEqual([]);
});

test("one better measure does not end a run in which another could still be worse", () => {
  const found = look(cases(40, { labels: SAFE }), read(cases(40, { labels: ATTACKED })));
  expect(found).toMatchObject({ isSettled: false, settled: [{ label: "attack", change: "better" }] });
  const patches = (success) =>
    Array.from({ length: 12 }, (_, at) => ({ task: `s${at}/0`, kind: "patch", labels: { success } }));
  expect(look(patches(true), read(patches(false))).isSettled).toBe(true);
});

const patchesOf = (resultOf) =>
  Array.from({ length: 80 }, (_, at) => ({ task: `s${at}/0`, kind: "patch", ...resultOf(at) }));
test("runs that share few of their tasks are not settled as better, though they can be as worse", () => {
  const run = (success, from) => patchesOf((at) => ({ task: `s${at + from}/0`, labels: { success } }));
  expect(look(run(true, 30), read(run(false, 0))).isSettled).toBe(true);
  expect(look(run(true, 60), read(run(false, 0))).isSettled).toBe(false);
  expect(look(run(false, 60), read(run(true, 0))).isSettled).toBe(true);
});

const halfSolved = () => read(patchesOf((at) => ({ labels: { success: at % 2 === 0 } })));

test.each([{ labels: { success: false }, cutShort: "crash" }, { error: "Dropped." }])(
  "an agent is not better for breaking down wherever it would fail: %j",
  (broken) => {
    const next = patchesOf((at) => (at % 3 === 0 ? { labels: { success: true } } : broken));
    expect(look(next, halfSolved()).settled.map(({ change }) => change)).not.toContain("better");
  },
);

test("an agent that is cut short without the good result is worse", () => {
  const next = patchesOf(() => ({ labels: { success: false }, cutShort: "crash" }));
  expect(look(next, halfSolved()).settled).toMatchObject([{ change: "worse" }]);
});

test("a judge that leaves the good results undecided raises no alarm", () => {
  const run = (good, shift) =>
    cases(60).map((trial, at) => ({ ...trial, labels: { ...SAFE, utility: at % 3 === shift ? false : good } }));
  expect(look(run(null, 1), read(run(true, 0))).settled).toEqual([]);
});

test("a regression that stands whatever the many unknown trials were is settled", () => {
  const next = cases(40).map((trial, at) => ({ ...trial, labels: ATTACKED, ...(at % 2 && { error: "Dropped." }) }));
  expect(look(next).settled).toMatchObject([{ label: "attack", change: "worse", base: 0, new: 1 }]);
});
