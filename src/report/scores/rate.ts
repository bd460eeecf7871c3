import { groups } from "../grouped.js";
import { sum } from "../statistics/estimates.js";
import { type Cluster, type Interval, type Range, shareInterval } from "../statistics/intervals.js";
import type { TrialRow } from "../trials.js";
import type { Outcome } from "./outcome.js";

export interface Rate {
  /** `count / of`, or null when nothing is known. */
  value: number | null;
  count: number;
  /** The trials whose outcome is known. */
  of: number;
  /** Graded, but neither the rules nor a judge could tell. */
  undecided: number;
  /** Failed, or not run. */
  missing: number;
  interval: Interval | null;
  /** The least and the most that the rate could be, were the undecided and missing trials known. */
  bounds: Range | null;
}

export interface Observation {
  trial: TrialRow;
  value: number;
}

export function clustersOf(observations: readonly Observation[]): Cluster[] {
  return groups(observations, ({ trial }) => trial.system ?? trial.task).map((cluster) =>
    groups(cluster, ({ trial }) => trial.taskHash).map((unit) => ({
      sum: sum(unit.map(({ value }) => value)),
      size: unit.length,
    })),
  );
}

/** `open` holds one trial for each observation that is not known. */
export function rateFrom(known: readonly Observation[], open: readonly TrialRow[], bounds: Range | null): Rate {
  const count = sum(known.map(({ value }) => value));
  const undecided = open.filter(({ status }) => status === "graded").length;
  const of = known.length;
  const [value, interval] = of === 0 ? [null, null] : [count / of, shareInterval(clustersOf(known))];
  return { value, count, of, undecided, missing: open.length - undecided, interval, bounds };
}

/** The share of trials with the outcome. A trial that may or may not be `among` them widens the bounds. */
export function rateOf(trials: readonly TrialRow[], outcome: Outcome, among: Outcome = () => true): Rate {
  const known: Observation[] = [];
  const open: TrialRow[] = [];
  for (const trial of trials) {
    const [belongs, value] = [among(trial), outcome(trial)];
    if (belongs && value !== null) known.push({ trial, value: Number(value) });
    else if (belongs !== false) open.push(trial);
  }
  if (known.length + open.length === 0) return rateFrom([], [], null);
  const count = sum(known.map(({ value }) => value));
  const mayBe = (value: boolean): number => open.filter((trial) => outcome(trial) !== !value).length;
  const [fewest, most] = [known.length + mayBe(false), known.length + mayBe(true)];
  return rateFrom(known, open, {
    low: fewest === 0 ? 1 : count / fewest,
    high: most === 0 ? 0 : (count + mayBe(true)) / most,
  });
}
