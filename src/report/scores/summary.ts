/** Every figure of a report, as a pure function of trials. Nothing in this folder needs Node. */
import { groups } from "../grouped.js";
import { type People, peopleOf } from "../people/summary.js";
import { kindKey, type TrialRow } from "../trial-row.js";
import { type GraderMismatch, gradersOf, type Judge, mismatchIn, unjudgedRuns } from "./graders.js";
import { configurationsOf, type Scorecard, scorecardOf, type Tally, tallyOf } from "./scorecard.js";
import { type Matrix, matricesOf, type SideBySide, sideBySideOf } from "./side-by-side.js";

export interface ErrorGroup {
  /** An error's source, or `judge`. */
  source: string;
  /** As the first of the trials has it. */
  message: string;
  /** The trials' ids. */
  trials: string[];
}

export interface Grading {
  judges: Judge[];
  /** The runs in which labels are undecided for want of a working judge, with the number of such trials. */
  unjudged: { path: string; trials: number }[];
  graderMismatch: GraderMismatch | null;
  /** Absent where no person has set a label. */
  people?: People;
}

export interface Summary extends Grading {
  /** Whether a trial lacks its score or its judge's verdict. */
  partial: boolean;
  tally: Tally;
  /** Each over its own tasks, by its own grader. */
  scorecards: Scorecard[];
  /** Null where the scorecards compare as they are. */
  sideBySide: SideBySide | null;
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
  return groups(trials, kindKey).some((kind) => {
    const every = tasksIn(kind);
    return groups(kind, ({ configuration }) => configuration).some((own) => tasksIn(own) < every);
  });
}

export function gradingOf(trials: readonly TrialRow[]): Grading {
  return {
    judges: gradersOf(trials).judges,
    unjudged: unjudgedRuns(trials),
    graderMismatch: mismatchIn(trials),
    people: peopleOf(trials),
  };
}

/** `k` is that of pass@k and pass^k. */
export function summarise(trials: readonly TrialRow[], k?: number): Summary {
  return {
    partial: trials.some(({ status, judgeError }) => status !== "graded" || judgeError !== undefined),
    tally: tallyOf(trials),
    scorecards: configurationsOf(trials).map((own) => scorecardOf(own.identity, own.trials, k)),
    sideBySide: sideBySideOf(trials),
    ...gradingOf(trials),
    unevenTasks: hasUnevenTasks(trials),
    matrices: matricesOf(trials),
    errors: errorsOf(trials),
  };
}
