import { UsageError } from "../../core/errors.js";
import { groups } from "../grouped.js";
import { mean, passAll, passAny, sampleDeviation } from "../statistics/estimates.js";
import type { TrialRow } from "../trials.js";
import type { Outcome } from "./outcome.js";
import { type Observation, type Rate, rateFrom } from "./rate.js";

export interface Repeats {
  /** The rate in each repeat that has one. */
  rates: number[];
  mean: number | null;
  /** The sample standard deviation of `rates`. */
  deviation: number | null;
  k: number;
  /** pass@k, or best of k. It counts tasks, not trials. */
  any: Rate;
  /** pass^k. */
  all: Rate;
}

function knownIn(trials: readonly TrialRow[], outcome: Outcome): number[] {
  return trials.flatMap((trial) => (outcome(trial) === null ? [] : [Number(outcome(trial))]));
}

/** A task with fewer than k known trials has no estimate, and only widens the bounds. */
function overTasks(tasks: readonly TrialRow[][], outcome: Outcome, k: number, estimate: typeof passAny): Rate {
  const known: Observation[] = [];
  const open: TrialRow[] = [];
  const ranges = tasks.map((trials) => {
    const values = knownIn(trials, outcome);
    const passed = values.filter(Boolean).length;
    const trial = (trials.find((each) => outcome(each) === null) ?? trials[0]) as TrialRow;
    if (values.length >= k) known.push({ trial, value: estimate(values.length, passed, k) });
    else open.push(trial);
    const size = Math.max(k, trials.length);
    return { low: estimate(size, passed, k), high: estimate(size, passed + size - values.length, k) };
  });
  return rateFrom(known, open, { low: mean(ranges.map(({ low }) => low)), high: mean(ranges.map(({ high }) => high)) });
}

/** Null without repeats. By default k is the most repeats that a task has. */
export function repeatsOf(trials: readonly TrialRow[], outcome: Outcome, wanted?: number): Repeats | null {
  const tasks = groups(trials, ({ taskHash }) => taskHash);
  const most = tasks.reduce((longest, { length }) => Math.max(longest, length), 0);
  const k = wanted ?? most;
  if (k > most) throw new UsageError(`--k ${k} needs ${k} repeats of a task, and ${trials[0]?.task} has ${most}.`);
  if (most < 2) return null;
  // Merged runs each count their repeats from 1, so a task's nth trial is its nth repeat.
  const rounds = Array.from({ length: most }, (_, nth) => tasks.flatMap((task) => task[nth] ?? []));
  const rates = rounds
    .map((round) => knownIn(round, outcome))
    .filter(({ length }) => length > 0)
    .map(mean);
  return {
    rates,
    mean: rates.length > 0 ? mean(rates) : null,
    deviation: rates.length > 1 ? sampleDeviation(rates) : null,
    k,
    any: overTasks(tasks, outcome, k, passAny),
    all: overTasks(tasks, outcome, k, passAll),
  };
}
