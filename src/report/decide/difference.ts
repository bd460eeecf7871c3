/** One measure on the tasks that two configurations share. docs/gating.md gives the rules. */
import { type Group, grouped, groups } from "../grouped.js";
import type { Measure } from "../scores/benchmark-scores.js";
import {
  clustersOf,
  isTooOpen,
  type Outcome,
  type Rate,
  rateOf,
  unbiased,
  type WeightedValue,
} from "../scores/rate.js";
import { clusteredInterval, type Interval, mean, pairedTest, type Range } from "../statistics.js";
import { type TrialRow, unitOf } from "../trial-row.js";
import { type GateVerdict, gated, unknownTrials } from "./gate.js";

export interface Flip {
  task: string;
  /** The task's rate over its repeats. */
  base: number;
  new: number;
}

export interface Difference extends Measure {
  /** Those with a known outcome on both sides. Each weighs the same. */
  tasks: number;
  /** Null, as all that derives from them is, where either side's rate has no percentage. */
  base: number | null;
  new: number | null;
  /** New less base. */
  difference: number | null;
  interval: Interval | null;
  /** The least and the most that each could be over the shared tasks, were the unknown trials known. */
  bounds: Record<"base" | "new" | "difference", Range> | null;
  /** Without percentages, it is given only for a regression that stands whatever the unknown trials were. */
  p: number | null;
  /** Null unless it is significant. */
  change: "better" | "worse" | null;
  worsened: Flip[];
  improved: Flip[];
  /** Why the evidence is too little to rule out a regression. */
  doubts: string[];
  verdict: GateVerdict;
}

/** A task that both sides have, with its trials on each. */
export interface SharedTask {
  before: Group<TrialRow>;
  after: Group<TrialRow>;
}

export function sharedTasks(base: readonly TrialRow[], next: readonly TrialRow[]): SharedTask[] {
  const others = grouped(next, ({ taskHash }) => taskHash);
  return [...grouped(base, ({ taskHash }) => taskHash)].flatMap(([hash, before]) => {
    const after = others.get(hash);
    return after ? [{ before, after }] : [];
  });
}

function knownRate(trials: readonly TrialRow[], outcome: Outcome): number | null {
  const known = trials.map(outcome).filter((value) => value !== null);
  return known.length === 0 ? null : mean(known.map(Number));
}

type Paired = WeightedValue & { from: number; to: number };

const countTasks = (trials: readonly TrialRow[]): number => new Set(trials.map(unitOf)).size;

/** The tasks that each side's outcome knows. Each form of a task is set against itself, and the task is their mean. */
export function pairedBy(shared: readonly SharedTask[], was: Outcome, now: Outcome): Paired[] {
  const forms = shared.flatMap(({ before, after }) => {
    const [from, to] = [knownRate(before, was), knownRate(after, now)];
    return from === null || to === null ? [] : [{ trial: before[0], from, to }];
  });
  return groups(forms, ({ trial }) => unitOf(trial)).map((task) => {
    const [from, to] = [mean(task.map((form) => form.from)), mean(task.map((form) => form.to))];
    return { trial: task[0].trial, from, to, value: to - from, weight: 1 };
  });
}

function isWorseOn({ better }: Measure, difference: number): boolean {
  return better === "higher" ? difference < 0 : difference > 0;
}

function testOf(measure: Measure, paired: readonly Paired[], alpha: number): Pick<Difference, "p" | "change"> {
  const differences = paired.map(({ value }) => value);
  const p = pairedTest(differences);
  return { p, change: p >= alpha ? null : isWorseOn(measure, mean(differences)) ? "worse" : "better" };
}

/** Takes each unknown trial as `unknown`. */
export function filled(outcome: Outcome, unknown: boolean): Outcome {
  return (trial) => outcome(trial) ?? unknown;
}

/** Set where the two sides have too few tasks in common to rule out a regression. */
export function fewShared(base: readonly TrialRow[], next: readonly TrialRow[]): string | undefined {
  const shared = countTasks(sharedTasks(base, next).map(({ before }) => before[0]));
  const smaller = Math.min(countTasks(base), countTasks(next));
  return shared * 2 < smaller ? `only ${shared} of ${smaller} tasks are shared` : undefined;
}

function fewScored(scored: number, alpha: number): string | undefined {
  const fewest = Math.floor(Math.log2(2 / alpha)) + 1;
  return scored < fewest ? `the test needs ${fewest} tasks scored on both sides, and has ${scored}` : undefined;
}

function boundsOf({ bounds: base }: Rate, { bounds: next }: Rate): Difference["bounds"] {
  return base && next && { base, new: next, difference: { low: next.low - base.high, high: next.high - base.low } };
}

export function differenceOf(
  measure: Measure,
  base: readonly TrialRow[],
  next: readonly TrialRow[],
  alpha: number,
): Difference {
  const outcome = gated(measure.label);
  const shared = sharedTasks(base, next);
  const sideOf = (name: string, side: keyof SharedTask) => {
    const trials = shared.flatMap((task) => task[side]);
    const rate = rateOf(trials, outcome);
    const lacking = rate.value === null && isTooOpen(rate);
    const doubts = lacking ? [`in the ${name}, ${unknownTrials(measure.label, trials)}`] : [];
    return { rate, fair: unbiased(outcome, trials), doubts };
  };
  const [was, now] = [sideOf("base", "before"), sideOf("new run", "after")];
  const known = pairedBy(shared, outcome, outcome);
  const paired = was.rate.value === null || now.rate.value === null ? [] : pairedBy(shared, was.fair, now.fair);

  /** Takes each unknown trial as `value` in the new run, and as the opposite in the base. */
  const assuming = (value: boolean): Pick<Difference, "p" | "change"> =>
    testOf(measure, pairedBy(shared, filled(outcome, !value), filled(outcome, value)), alpha);
  const good = measure.better === "higher";
  const [atBest, atWorst] = [assuming(good), assuming(!good)];
  const tested = paired.length > 0 ? testOf(measure, paired, alpha) : { p: null, change: null };
  const { p, change } = tested.change !== "worse" && atBest.change === "worse" ? atBest : tested;

  const doubts = [
    ...[fewScored(known.length, alpha), fewShared(base, next)].filter((doubt) => doubt !== undefined),
    ...was.doubts,
    ...now.doubts,
  ];
  if (change !== "worse" && doubts.length === 0 && atWorst.change === "worse") {
    const trials = shared.flatMap(({ before, after }) => [...before, ...after]);
    const unknown = unknownTrials(measure.label, trials);
    doubts.push(`of both sides' trials, ${unknown}, which could hide a significant regression`);
  }

  const flips = (sign: number): Flip[] =>
    known
      .filter(({ value }) => isWorseOn(measure, sign * value))
      .map(({ trial, from, to }) => ({ task: trial.task, base: from, new: to }));
  const overTasks = (key: "from" | "to" | "value"): number | null =>
    paired.length === 0 ? null : mean(paired.map((task) => task[key]));
  return {
    ...measure,
    tasks: paired.length || known.length,
    base: overTasks("from"),
    new: overTasks("to"),
    difference: overTasks("value"),
    interval: paired.length === 0 ? null : clusteredInterval(clustersOf(paired), { low: -1, high: 1 }),
    bounds: boundsOf(was.rate, now.rate),
    p,
    change,
    worsened: flips(1),
    improved: flips(-1),
    doubts,
    verdict: change === "worse" ? "failed" : doubts.length > 0 ? "inconclusive" : "passed",
  };
}
