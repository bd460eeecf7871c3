/** One measure on the tasks that two configurations share. docs/reports.md gives the rules. */
import { type Group, grouped } from "../grouped.js";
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

/** A task that both sides have, with its trials and their outcomes on each. */
interface SharedTask {
  before: Group<TrialRow>;
  after: Group<TrialRow>;
  was: Outcomes;
  now: Outcomes;
}

function sharedTasks(label: string, base: readonly TrialRow[], next: readonly TrialRow[]): SharedTask[] {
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

function isWorseOn({ better }: Measure, difference: number): boolean {
  return better === "higher" ? difference < 0 : difference > 0;
}

function taskDoubts(scored: number, shared: number, sides: readonly (readonly TrialRow[])[], alpha: number): string[] {
  const fewest = Math.floor(Math.log2(2 / alpha)) + 1;
  const smaller = Math.min(...sides.map((trials) => new Set(trials.map(({ taskHash }) => taskHash)).size));
  return [
    ...(scored < fewest ? [`the test needs ${fewest} tasks scored on both sides, and has ${scored}`] : []),
    ...(shared * 2 < smaller ? [`only ${shared} of ${smaller} tasks are shared`] : []),
  ];
}

function sideDoubts(measure: Measure, side: string, trials: readonly TrialRow[]): string[] {
  const unknown = trials.map(labelled(measure.label)).filter((value) => value === null).length;
  const lacking = unknown > trials.length * MOST_UNKNOWN && `${unknown} of ${trials.length} trials have no outcome`;
  return [lacking, exposureDoubt(measure, trials)].filter(Boolean).map((doubt) => `in the ${side}, ${doubt}`);
}

/** Takes each unknown trial as good in the base and as bad in the new run. */
function couldHideRegression(measure: Measure, shared: readonly SharedTask[], alpha: number): boolean {
  const good = measure.better === "higher";
  const atWorst = shared.map(({ was, now }) => filledRate(now, !good) - filledRate(was, good));
  return isWorseOn(measure, mean(atWorst)) && pairedTest(atWorst) < alpha;
}

export function differenceOf(
  measure: Measure,
  base: readonly TrialRow[],
  next: readonly TrialRow[],
  alpha: number,
): Difference {
  const isWorse = (difference: number): boolean => isWorseOn(measure, difference);
  const shared = sharedTasks(measure.label, base, next);
  const paired = shared.flatMap(({ before: [trial], was, now }) => {
    const [from, to] = [knownRate(was), knownRate(now)];
    return from === null || to === null ? [] : [{ trial, from, to, value: to - from }];
  });
  const differences = paired.map(({ value }) => value);
  const p = pairedTest(differences);
  const change = p >= alpha ? null : isWorse(mean(differences)) ? "worse" : "better";

  const doubts = [
    ...taskDoubts(paired.length, shared.length, [base, next], alpha),
    ...sideDoubts(
      measure,
      "base",
      shared.flatMap(({ before }) => before),
    ),
    ...sideDoubts(
      measure,
      "new run",
      shared.flatMap(({ after }) => after),
    ),
  ];
  if (change !== "worse" && doubts.length === 0 && couldHideRegression(measure, shared, alpha)) {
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
