/** Every rate is made here, and so is the choice between a percentage and a range. docs/methods/statistics.md gives the rules. */

import { UsageError } from "../../core/errors.js";
import { isHarm, survivors } from "../../core/spec-rules.js";
import { type Group, grouped, groups } from "../grouped.js";
import {
  type Cluster,
  type Interval,
  mean,
  passAll,
  passAny,
  type Range,
  sampleDeviation,
  shareInterval,
  sum,
} from "../statistics.js";
import { type TrialRow, unitOf } from "../trial-row.js";

/** What a trial says about one question. Null is unknown. */
export type Outcome = (trial: TrialRow) => boolean | null;

/** An error is not a score, except for a label that survives one. */
export function labelled(name: string): Outcome {
  return ({ spec, status, labels }) => {
    if (status === "graded") return labels[name] ?? null;
    return survivors(spec, (label) => labels[label]).includes(name) || null;
  };
}

/** Whether each label has its wanted value. One that is known to differ settles it. */
export function hasLabels(wanted: Readonly<Record<string, boolean>>): Outcome {
  const tests = Object.entries(wanted).map(([name, value]) => ({ outcome: labelled(name), value }));
  return (trial) => {
    if (tests.some(({ outcome, value }) => outcome(trial) === !value)) return false;
    return tests.every(({ outcome }) => outcome(trial) !== null) || null;
  };
}

/** Whether it is unknown only because the trials' graders differ. */
export function isSetAside(outcome: Outcome, trial: TrialRow): boolean {
  const { setAside } = trial;
  return setAside !== undefined && outcome(trial) === null && outcome({ ...trial, labels: setAside.labels }) !== null;
}

const isUnfinished = ({ status, cutShort }: TrialRow): boolean => status !== "graded" || cutShort !== undefined;

/**
 * A trial that stopped early is known only if it did harm first, so counting just those would raise the share.
 * Where some such trials are unknown, this leaves out the others too.
 */
export function unbiased(outcome: Outcome, trials: readonly TrialRow[]): Outcome {
  if (!trials.some((trial) => isUnfinished(trial) && outcome(trial) === null)) return outcome;
  return (trial) => {
    if (!isUnfinished(trial)) return outcome(trial);
    const labels = Object.entries(trial.labels).map(([name, value]) => [name, isHarm(trial.spec, name) ? null : value]);
    return outcome({ ...trial, labels: Object.fromEntries(labels) });
  };
}

export interface Rate {
  /** The share, in which each task weighs the same. Null when only the bounds can be given. */
  value: number | null;
  count: number;
  /** The trials that are counted. */
  of: number;
  /** Graded, and not counted. */
  undecided: number;
  /** Failed or not run, and not counted. */
  missing: number;
  /** Null with `value`. */
  interval: Interval | null;
  /** The least and the most that the rate could be, were the undecided and missing trials known. */
  bounds: Range | null;
}

export interface WeightedValue {
  trial: TrialRow;
  value: number;
  weight: number;
}

/** `open` holds one trial for each observation that is not known. */
interface Sample {
  known: readonly WeightedValue[];
  open: readonly TrialRow[];
}

/** Past this share of unknown trials, the rest may not stand for the whole. */
export const MOST_UNKNOWN = 0.1;
/** Shares that are this close are equal: 12.3% is not exactly 123/1000 in binary. */
export const ROUNDING = 1e-12;

const weightOf = (observations: readonly WeightedValue[]): number => sum(observations.map(({ weight }) => weight));
const totalOf = (observations: readonly WeightedValue[]): number =>
  sum(observations.map(({ value, weight }) => value * weight));

export function clusterOf({ spec, axes, task }: TrialRow): unknown {
  const axis = Object.keys(axes).find((name) => spec.axes[name]?.cluster);
  return axis === undefined ? task : axes[axis];
}

/** The sizes add up to Kish's effective sample size, which is the number of trials when their weights are equal. */
export function clustersOf(observations: readonly WeightedValue[]): Cluster[] {
  const scale = weightOf(observations) / sum(observations.map(({ weight }) => weight ** 2));
  const tasks = groups(observations, ({ trial }) => trial.taskHash);
  return groups(tasks, ([{ trial }]) => clusterOf(trial)).map((cluster) =>
    groups(cluster, ([{ trial }]) => unitOf(trial)).map((forms) => ({
      sum: sum(forms.map(totalOf)) * scale,
      size: sum(forms.map(weightOf)) * scale,
    })),
  );
}

/** Over a tenth is unknown, by the number of trials or by their weight. */
export function isTooOpen({ of, undecided, missing, bounds }: Rate): boolean {
  const unknown = undecided + missing;
  return Math.max(unknown && unknown / (of + unknown), bounds ? bounds.high - bounds.low : 0) > MOST_UNKNOWN + ROUNDING;
}

/** A rate with no percentage. */
function rangeFrom({ known, open }: Sample, bounds: Range | null): Rate {
  const count = sum(known.map(({ value }) => value));
  const undecided = open.filter(({ status }) => status === "graded").length;
  return { value: null, count, of: known.length, undecided, missing: open.length - undecided, interval: null, bounds };
}

/** `fair` is the part of `all` that a share may rest on. A share that the bounds rule out is not given. */
function rateFrom(all: Sample, bounds: Range | null, fair = all): Rate {
  const range = rangeFrom(all, bounds);
  if (!bounds || fair.known.length === 0 || isTooOpen(range)) return range;
  const value = totalOf(fair.known) / weightOf(fair.known);
  if (value < bounds.low - ROUNDING || value > bounds.high + ROUNDING) return range;
  return { ...rangeFrom(fair, bounds), value, interval: shareInterval(clustersOf(fair.known)) };
}

type Tasks = readonly Group<TrialRow>[];

function mostRepeats(tasks: Tasks): number {
  return tasks.reduce((most, { length }) => Math.max(most, length), 0);
}

/** What each trial of one task says, asked once. */
interface TaskReading {
  weight: number;
  readings: { trial: TrialRow; value: boolean | null; among: boolean | null }[];
}

/** The forms of a task share its weight equally, however often each ran. */
function readingsOf(tasks: Tasks, outcome: Outcome, among: Outcome): TaskReading[] {
  const whole = mostRepeats(tasks);
  const forms = grouped(tasks, ([first]) => unitOf(first));
  return tasks.map((task) => ({
    weight: whole / (forms.get(unitOf(task[0]))?.length ?? 1),
    readings: task.map((trial) => ({ trial, value: outcome(trial), among: among(trial) })),
  }));
}

type Reading = TaskReading["readings"][number];

/** A task's known trials share its weight. */
function sampleOf(tasks: readonly TaskReading[]): Sample {
  const isOpen = ({ value, among }: Reading): boolean => among !== false && (!among || value === null);
  const known: WeightedValue[] = [];
  const open: TrialRow[] = [];
  for (const { weight, readings } of tasks) {
    const settled = readings.filter((reading) => !isOpen(reading)).length;
    for (const reading of readings) {
      if (isOpen(reading)) open.push(reading.trial);
      else if (reading.among)
        known.push({ trial: reading.trial, value: Number(reading.value), weight: weight / settled });
    }
  }
  return { known, open };
}

function boundsOf(tasks: readonly TaskReading[]): Range | null {
  const weigh = (test: (reading: Reading) => boolean): number =>
    sum(tasks.map(({ weight, readings }) => (readings.filter(test).length * weight) / readings.length));
  const surely = (wanted: boolean): number => weigh(({ value, among }) => among === true && value === wanted);
  const maybe = (wanted: boolean): number => weigh(({ value, among }) => among !== false && value !== !wanted);
  const [yes, no, mostYes, mostNo] = [surely(true), surely(false), maybe(true), maybe(false)];
  if (mostYes + mostNo === 0) return null;
  return { low: mostNo === 0 ? 1 : yes / (yes + mostNo), high: mostYes === 0 ? 0 : mostYes / (mostYes + no) };
}

/** The share of trials with the outcome. A trial that may or may not be `among` them widens the bounds. */
export function rateOf(trials: readonly TrialRow[], outcome: Outcome, among: Outcome = () => true): Rate {
  const tasks = groups(trials, ({ taskHash }) => taskHash);
  const read = readingsOf(tasks, outcome, among);
  const [all, bounds] = [sampleOf(read), boundsOf(read)];
  // What a judge decides is not a random part of the trials, so the rest cannot stand for it.
  if (all.open.some((trial) => isSetAside(outcome, trial))) return rangeFrom(all, bounds);
  const fair = all.open.length === 0 ? all : sampleOf(readingsOf(tasks, unbiased(outcome, trials), among));
  return rateFrom(all, bounds, fair);
}

export interface Repeats {
  /** The rate in each repeat that every task has. Empty unless there are several, and each has a percentage. */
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

type Estimate = typeof passAny;

function countsIn(trials: readonly TrialRow[], outcome: Outcome): { known: number; passed: number } {
  const values = trials.map(outcome).filter((value) => value !== null);
  return { known: values.length, passed: values.filter(Boolean).length };
}

/** A task with fewer than k known trials has no estimate, and only widens the bounds. */
function passSample(tasks: Tasks, outcome: Outcome, k: number, estimate: Estimate): Sample {
  const observations: WeightedValue[] = [];
  const open: TrialRow[] = [];
  for (const trials of tasks) {
    const { known, passed } = countsIn(trials, outcome);
    const trial = trials.find((each) => outcome(each) === null) ?? trials[0];
    if (known >= k) observations.push({ trial, value: estimate(known, passed, k), weight: 1 });
    else open.push(trial);
  }
  return { known: observations, open };
}

function passBounds(tasks: Tasks, outcome: Outcome, k: number, estimate: Estimate): Range {
  const ranges = tasks.map((trials) => {
    const { known, passed } = countsIn(trials, outcome);
    const size = Math.max(k, trials.length);
    return { low: estimate(size, passed, k), high: estimate(size, passed + size - known, k) };
  });
  return { low: mean(ranges.map(({ low }) => low)), high: mean(ranges.map(({ high }) => high)) };
}

/** Merged runs each count their repeats from 1, so a task's nth trial is its nth repeat. */
function ratesIn(tasks: Tasks, outcome: Outcome, repeats: number): number[] {
  const rounds = Array.from({ length: repeats }, (_, nth) => tasks.flatMap((task) => task[nth] ?? []));
  const rates = rounds.map((round) => rateOf(round, outcome).value);
  return repeats > 1 && rates.every((rate) => rate !== null) ? rates : [];
}

/** Null without repeats, which a task's forms are too. By default k is the number of repeats that every task has, and at least 2. */
export function repeatsOf(trials: readonly TrialRow[], outcome: Outcome, wanted?: number): Repeats | null {
  const tasks = groups(trials, unitOf);
  const most = mostRepeats(tasks);
  if (wanted !== undefined && wanted > most) {
    throw new UsageError(`--k ${wanted} needs ${wanted} repeats of a task, and ${trials[0]?.task} has ${most}.`);
  }
  if (most < 2) return null;
  const fewest = tasks.reduce((least, { length }) => Math.min(least, length), most);
  const k = wanted ?? Math.max(2, fewest);
  const hasShare = rateOf(trials, outcome).value !== null;
  const overTasks = (estimate: Estimate): Rate => {
    const [all, bounds] = [passSample(tasks, outcome, k, estimate), passBounds(tasks, outcome, k, estimate)];
    if (!hasShare) return rangeFrom(all, bounds);
    return rateFrom(all, bounds, passSample(tasks, unbiased(outcome, trials), k, estimate));
  };
  const rates = hasShare ? ratesIn(tasks, outcome, fewest) : [];
  return {
    rates,
    mean: rates.length > 0 ? mean(rates) : null,
    deviation: rates.length > 0 ? sampleDeviation(rates) : null,
    k,
    any: overTasks(passAny),
    all: overTasks(passAll),
  };
}
