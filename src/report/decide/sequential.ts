/** A paired test that may be looked at after every task. docs/methods/statistics.md gives the method. */
import { grouped, groups } from "../grouped.js";
import type { Measure } from "../scores/benchmark-scores.js";
import { mean } from "../statistics.js";
import { type TrialRow, unitOf } from "../trial-row.js";
import { pairedBy, sharedTasks } from "./difference.js";
import { gated } from "./gate.js";

/** The shares of its wealth that each of several gamblers stakes on every task. */
const STAKES = [0.3, 0.5, 0.7, 0.9];

/**
 * After how many of these differences, each between -1 and 1, it is clear that they lean above 0. If they do not, the
 * chance that this ever gives a number is at most `level`, by Ville's inequality.
 */
export function firstClearAt(differences: readonly number[], level: number): number | undefined {
  let wealth = STAKES.map(() => 1);
  for (const [index, difference] of differences.entries()) {
    wealth = STAKES.map((stake, at) => (wealth[at] as number) * (1 + stake * difference));
    if (mean(wealth) >= 1 / level) return index + 1;
  }
  return undefined;
}

/** The levels that keep the chance of any false alarm within `alpha`: half for all looks, and half for the last test. */
export function levelsOf(alpha: number, measures: number): { eachLook: number; twoSidedAtEnd: number } {
  return { eachLook: alpha / 2 / measures, twoSidedAtEnd: alpha / measures };
}

export interface Settled extends Measure {
  change: "better" | "worse";
  /** The tasks that settled it, and each side's rate on them. */
  tasks: number;
  base: number;
  new: number;
}

/** `next` is in the order of its run's plan. */
export function settledOn(
  measure: Measure,
  base: readonly TrialRow[],
  next: readonly TrialRow[],
  level: number,
): Settled | undefined {
  // A trial's length can depend on its outcome, so no task counts before those that were planned ahead of it.
  const tasks = groups(next, unitOf);
  const firstOpen = tasks.findIndex((task) => task.some(({ status }) => status === "pending"));
  const finished = tasks.slice(0, firstOpen < 0 ? undefined : firstOpen).flat();
  // A trial that stopped early is known only if it did harm first.
  const known = gated(measure.label);
  const outcome = (trial: TrialRow): boolean | null =>
    trial.status === "graded" && trial.cutShort === undefined ? known(trial) : null;
  const paired = grouped(pairedBy(sharedTasks(base, finished), outcome, outcome), ({ trial }) => unitOf(trial));
  const inOrder = tasks.flatMap(([first]) => paired.get(unitOf(first)) ?? []);

  const worse = measure.better === "lower" ? 1 : -1;
  for (const [change, sign] of [
    ["worse", worse],
    ["better", -worse],
  ] as const) {
    const count = firstClearAt(
      inOrder.map(({ value }) => sign * value),
      level,
    );
    if (count === undefined) continue;
    const rate = (side: "from" | "to"): number => mean(inOrder.slice(0, count).map((task) => task[side]));
    return { ...measure, change, tasks: count, base: rate("from"), new: rate("to") };
  }
  return undefined;
}
