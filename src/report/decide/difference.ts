/** One measure on the tasks that two configurations share. docs/reports.md gives the rules. */
import { grouped } from "../grouped.js";
import type { Measure } from "../scores/measures.js";
import { labelled } from "../scores/outcome.js";
import { clustersOf } from "../scores/rate.js";
import { mean } from "../statistics/estimates.js";
import { clusteredInterval, type Interval } from "../statistics/intervals.js";
import { pairedTest } from "../statistics/paired-test.js";
import type { TrialRow } from "../trials.js";
import { exposureDoubt, type Verdict } from "./verdict.js";

export interface Flip {
  task: string;
  /** The task's rate over its repeats. */
  base: number;
  new: number;
}

export interface Difference extends Measure {
  /** Those with a known outcome on both sides. Each weighs the same. */
  tasks: number;
  base: number | null;
  new: number | null;
  /** New less base. */
  difference: number | null;
  interval: Interval | null;
  p: number;
  /** Null unless it is significant. */
  change: "better" | "worse" | null;
  worsened: Flip[];
  improved: Flip[];
  /** Why the evidence is too little to rule out a regression. */
  doubts: string[];
  verdict: Verdict;
}

/** Past this share of trials without an outcome, the rest may not stand for the whole. */
const MOST_UNKNOWN = 0.1;

type Outcomes = (boolean | null)[];

/** Each shared task with its outcomes on both sides. */
function sharedTasks(label: string, base: readonly TrialRow[], next: readonly TrialRow[]) {
  const outcome = labelled(label);
  const others = grouped(next, ({ taskHash }) => taskHash);
  return [...grouped(base, ({ taskHash }) => taskHash)].flatMap(([hash, before]) => {
    const after = others.get(hash);
    return after ? [{ before, after, was: before.map(outcome), now: after.map(outcome) }] : [];
  });
}

function knownRate(outcomes: Outcomes): number | null {
  const known = outcomes.filter((value) => value !== null);
  return known.length === 0 ? null : mean(known.map(Number));
}

function filledRate(outcomes: Outcomes, unknown: boolean): number {
  return mean(outcomes.map((value) => Number(value ?? unknown)));
}

export function differenceOf(
  measure: Measure,
  base: readonly TrialRow[],
  next: readonly TrialRow[],
  alpha: number,
): Difference {
  const good = measure.better === "higher";
  const isWorse = (difference: number): boolean => (good ? difference < 0 : difference > 0);
  const shared = sharedTasks(measure.label, base, next);
  const paired = shared.flatMap(({ before: [trial], was, now }) => {
    const [from, to] = [knownRate(was), knownRate(now)];
    return from === null || to === null ? [] : [{ trial, from, to, value: to - from }];
  });
  const differences = paired.map(({ value }) => value);
  const p = pairedTest(differences);
  const change = p >= alpha ? null : isWorse(mean(differences)) ? "worse" : "better";

  const doubts: string[] = [];
  const fewest = Math.floor(Math.log2(2 / alpha)) + 1;
  if (paired.length < fewest)
    doubts.push(`the test needs ${fewest} tasks scored on both sides, and has ${paired.length}`);
  const smaller = Math.min(...[base, next].map((trials) => new Set(trials.map(({ taskHash }) => taskHash)).size));
  if (shared.length * 2 < smaller) doubts.push(`only ${shared.length} of ${smaller} tasks are shared`);
  for (const [side, trials] of [
    ["base", shared.flatMap(({ before }) => before)],
    ["new run", shared.flatMap(({ after }) => after)],
  ] as const) {
    const unknown = trials.map(labelled(measure.label)).filter((value) => value === null).length;
    const lacking = unknown > trials.length * MOST_UNKNOWN && `${unknown} of ${trials.length} trials have no outcome`;
    for (const doubt of [lacking, exposureDoubt(measure, trials)]) if (doubt) doubts.push(`in the ${side}, ${doubt}`);
  }
  const atWorst = shared.map(({ was, now }) => filledRate(now, !good) - filledRate(was, good));
  if (change !== "worse" && doubts.length === 0 && isWorse(mean(atWorst)) && pairedTest(atWorst) < alpha) {
    doubts.push("the trials without an outcome could hide a significant regression");
  }

  const flips = (wanted: (difference: number) => boolean): Flip[] =>
    paired
      .filter(({ value }) => wanted(value))
      .map(({ trial, from, to }) => ({ task: trial.task, base: from, new: to }));
  const overTasks = (values: number[]): number | null => (values.length === 0 ? null : mean(values));
  return {
    ...measure,
    tasks: paired.length,
    base: overTasks(paired.map(({ from }) => from)),
    new: overTasks(paired.map(({ to }) => to)),
    difference: overTasks(differences),
    interval: paired.length === 0 ? null : clusteredInterval(clustersOf(paired), { low: -1, high: 1 }),
    p,
    change,
    worsened: flips(isWorse),
    improved: flips((value) => isWorse(-value)),
    doubts,
    verdict: change === "worse" ? "failed" : doubts.length > 0 ? "inconclusive" : "passed",
  };
}
