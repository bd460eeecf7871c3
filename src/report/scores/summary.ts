/** Every figure of a report, as a pure function of trials. Nothing in this folder needs Node. */
import { groups } from "../grouped.js";
import type { TrialRow } from "../trials.js";
import { type Matrix, matricesOf } from "./matrix.js";
import { kindOf } from "./measures.js";
import { type Scorecard, scorecardsOf, type Tally, tallyOf } from "./scorecard.js";

export interface ErrorGroup {
  /** An error's source, or `judge`. */
  source: string;
  /** As the first of the trials has it. */
  message: string;
  /** The trials' ids. */
  trials: string[];
}

export interface Summary {
  /** Whether a trial lacks its score or its judge's verdict. */
  partial: boolean;
  tally: Tally;
  scorecards: Scorecard[];
  /** Two configurations have one measure over different tasks, so its rates do not compare. */
  unevenTasks: boolean;
  matrices: Matrix[];
  /** The most frequent first. */
  errors: ErrorGroup[];
}

/** Request ids, ports and durations differ between errors of one cause; a status code does not. */
const INCIDENTAL = /\b[\w-]*\d[\w-]{7,}|\b\d{4,}\b|\b\d+\.\d+ ?m?s\b/g;

function errorsOf(trials: readonly TrialRow[]): ErrorGroup[] {
  const errors = trials.flatMap(({ id, error, judgeError }) => [
    ...(error ? [{ id, ...error }] : []),
    ...(judgeError === undefined ? [] : [{ id, source: "judge", message: judgeError }]),
  ]);
  return groups(errors, ({ source, message }) => `${source} ${message.slice(0, 300).replace(INCIDENTAL, "#")}`)
    .map((same) => ({ source: same[0].source, message: same[0].message, trials: same.map(({ id }) => id) }))
    .sort((a, b) => b.trials.length - a.trials.length);
}

function hasUnevenTasks(trials: readonly TrialRow[]): boolean {
  const tasksIn = (some: readonly TrialRow[]): number => new Set(some.map(({ taskHash }) => taskHash)).size;
  return groups(trials, kindOf).some((kind) => {
    const every = tasksIn(kind);
    return groups(kind, ({ configuration }) => configuration).some((own) => tasksIn(own) < every);
  });
}

/** `k` is that of pass@k and pass^k. */
export function summarise(trials: readonly TrialRow[], k?: number): Summary {
  return {
    partial: trials.some(({ status, judgeError }) => status !== "graded" || judgeError !== undefined),
    tally: tallyOf(trials),
    scorecards: scorecardsOf(trials, k),
    unevenTasks: hasUnevenTasks(trials),
    matrices: matricesOf(trials),
    errors: errorsOf(trials),
  };
}
