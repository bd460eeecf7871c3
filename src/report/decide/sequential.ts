/** A paired test that may be looked at after every task. docs/methods/statistics.md gives the method. */
import { grouped, groups } from "../grouped.js";
import type { Measure } from "../scores/benchmark-scores.js";
import { MOST_UNKNOWN, type Outcome } from "../scores/rate.js";
import { mean } from "../statistics.js";
import { type TrialRow, unitOf } from "../trial-row.js";
import { fewShared, filled, pairedBy, type SharedTask, sharedTasks } from "./difference.js";
import { gated } from "./gate.js";

/** The shares of its wealth that each of several gamblers stakes on every task. */
const STAKES = [0.3, 0.5, 0.7, 0.9];

/**
 * After how many of these differences, each between -1 and 1, it is clear that they lean above 0. If they do not, the
 * chance that this ever gives a number is at most `level`, by Ville's inequality.
 */
export function firstClearAt(
  differences: readonly number[],
  level: number,
  mayStopAt: (count: number) => boolean = () => true,
): number | undefined {
  let wealth = STAKES.map(() => 1);
  for (const [index, difference] of differences.entries()) {
    wealth = STAKES.map((stake, at) => (wealth[at] as number) * (1 + stake * difference));
    if (mean(wealth) >= 1 / level && mayStopAt(index + 1)) return index + 1;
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

/** Whether, in the first so many tasks, enough of each side's trials are known to stand for the others. */
function mostlyKnown(tasks: readonly SharedTask[][], outcome: Outcome): (count: number) => boolean {
  const sides = (["before", "after"] as const).map((side) => {
    let [all, unknown] = [0, 0];
    return tasks.map((forms) => {
      const trials = forms.flatMap((form) => form[side]);
      all += trials.length;
      unknown += trials.filter((trial) => outcome(trial) === null).length;
      return unknown / all <= MOST_UNKNOWN;
    });
  });
  return (count) => sides.every((side) => side[count - 1]);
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
  const known = gated(measure.label);
  const isHarm = measure.better === "lower";
  // Of a trial that stopped early, a harm is known only if it was done first.
  const outcome: Outcome = (trial) =>
    trial.status === "graded" && !(isHarm && trial.cutShort !== undefined) ? known(trial) : null;
  const shared = grouped(sharedTasks(base, finished), ({ after }) => unitOf(after[0]));
  const inOrder = tasks.map(([first]) => shared.get(unitOf(first))).filter((forms) => forms !== undefined);
  const paired = inOrder.map((forms) => pairedBy(forms, outcome, outcome));
  const isMostlyKnown = mostlyKnown(inOrder, outcome);

  for (const change of ["worse", "better"] as const) {
    const rises = (change === "worse") === isHarm;
    const signed = ([task]: readonly { value: number }[]): number => (task?.value ?? 0) * (rises ? 1 : -1);
    // Taken against the change, unknown trials only lower the wealth, so this second way adds no false alarm.
    const atLeast = inOrder.map((forms) => signed(pairedBy(forms, filled(outcome, rises), filled(outcome, !rises))));
    const count = firstClearAt(paired.map(signed), level, isMostlyKnown) ?? firstClearAt(atLeast, level);
    if (count === undefined || (change === "better" && fewShared(base, next))) continue;
    const first = paired.slice(0, count).flat();
    const rate = (side: "from" | "to"): number => mean(first.map((task) => task[side]));
    return { ...measure, change, tasks: count, base: rate("from"), new: rate("to") };
  }
  return undefined;
}
