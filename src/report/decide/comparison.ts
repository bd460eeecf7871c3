import { UsageError } from "../../core/errors.js";
import { type RunSummary, readRuns } from "../report.js";
import { byMeasure, taskName } from "../scores/measures.js";
import type { Identity } from "../scores/scorecard.js";
import type { TrialRow } from "../trials.js";
import { type Difference, differenceOf } from "./difference.js";
import { pairUp, type Side, sidesOf } from "./pairing.js";
import { type Verdict, verdictOver } from "./verdict.js";

export interface CompareOptions {
  /** Choose among each run's configurations; see `sidesOf`. */
  base?: string;
  new?: string;
  /** The level of each measure's test. */
  alpha?: number;
}

export interface Pair {
  base: Identity;
  new: Identity;
  verdict: Verdict;
  measures: Difference[];
  /** The tasks left out. A changed one is in both runs, in different versions. */
  unmatched: { onlyBase: string[]; onlyNew: string[]; changed: string[] };
}

export interface Comparison {
  verdict: Verdict;
  alpha: number;
  /** The base, then the new run. */
  runs: RunSummary[];
  pairs: Pair[];
  /** Configurations that have no counterpart. */
  unpaired: Identity[];
}

export const DEFAULT_ALPHA = 0.05;

function missingFrom(others: readonly TrialRow[], trials: readonly TrialRow[]): Set<string> {
  const hashes = new Set(others.map(({ taskHash }) => taskHash));
  return new Set(trials.filter(({ taskHash }) => !hashes.has(taskHash)).map(taskName));
}

function pairOf(base: Side, next: Side, alpha: number): Pair {
  const after = new Map(byMeasure(next.trials).map(({ name, trials }) => [name, trials]));
  const measures = byMeasure(base.trials).flatMap(({ trials, ...measure }) => {
    const others = after.get(measure.name);
    return others ? [differenceOf(measure, trials, others, alpha)] : [];
  });
  const [dropped, added] = [missingFrom(next.trials, base.trials), missingFrom(base.trials, next.trials)];
  return {
    base: base.identity,
    new: next.identity,
    verdict: verdictOver(measures),
    measures,
    unmatched: {
      onlyBase: [...dropped].filter((task) => !added.has(task)),
      onlyNew: [...added].filter((task) => !dropped.has(task)),
      changed: [...dropped].filter((task) => added.has(task)),
    },
  };
}

export function compareRuns(basePath: string, newPath: string, options: CompareOptions = {}): Comparison {
  const { alpha = DEFAULT_ALPHA } = options;
  if (!(alpha > 0 && alpha < 1)) throw new UsageError("--alpha must lie between 0 and 1, such as 0.05.");
  const [base, next] = [readRuns([basePath]), readRuns([newPath])];
  const sides = pairUp(sidesOf(base.trials, "--base", options.base), sidesOf(next.trials, "--new", options.new));
  const pairs = sides.pairs.map(([before, after]) => pairOf(before, after, alpha));
  return {
    verdict: verdictOver(pairs),
    alpha,
    runs: [...base.runs, ...next.runs],
    pairs,
    unpaired: sides.unpaired.map(({ identity }) => identity),
  };
}
