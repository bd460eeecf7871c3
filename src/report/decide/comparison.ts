import { type ConfigurationAxis, configurationAxes, NONE } from "../../core/configuration.js";
import { UsageError } from "../../core/errors.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import type { RunSummary } from "../read-run.js";
import { type Merged, newestSpecs, readRuns, specNotes, underSpecs } from "../report.js";
import { byMeasure, type Measure } from "../scores/benchmark-scores.js";
import { gradedAlike } from "../scores/graders.js";
import { type ConfigurationFacts, configurationFacts, configurationsOf, type Identity } from "../scores/scorecard.js";
import { type Grading, gradingOf } from "../scores/summary.js";
import { type TrialRow, taskName } from "../trial-row.js";
import { type Difference, differenceOf } from "./difference.js";
import { type GateVerdict, lostLabelChecks, verdictOver } from "./gate.js";
import { levelsOf, type Settled, settledOn } from "./sequential.js";

/** One configuration of the base or of the new run, with its trials. */
type Side = ReturnType<typeof configurationsOf>[number];

const namesOf = (sides: readonly Side[]): string => sides.map(({ identity }) => `\n  ${identity.name}`).join("");

/** `wanted` lists, between commas, any of a configuration's axes and the start of its id. */
export function sidesOf(trials: readonly TrialRow[], flag: string, wanted: string | undefined): Side[] {
  const all = configurationsOf(trials);
  if (wanted === undefined) return all;
  const words = wanted.split(",").map((word) => word.trim().toLowerCase());
  const chosen = all.filter(({ identity }) => {
    const { harness, harnessVersion, configuration } = identity;
    // Alone, `none` means no defence. Beside a defence's name it means no owner.
    const axes = configurationAxes.filter(
      (axis) => axis !== "owner" || identity.owner !== NONE || (words.length > 1 && words.includes(identity.defence)),
    );
    const names = [...axes.map((axis) => identity[axis]), `${harness}@${harnessVersion}`];
    const parts = names.map((name) => name?.toLowerCase());
    return words.every((word) => parts.includes(word) || (word.length >= 8 && configuration.startsWith(word)));
  });
  if (chosen.length > 0) return chosen;
  throw new UsageError(
    `${flag}: "${wanted}" names no model, harness, profile or defence of the run. It has:${namesOf(all)}`,
  );
}

/** Pairs configurations by whichever axes tell a run's own configurations apart. */
function pairUp(base: readonly Side[], next: readonly Side[]): { pairs: [Side, Side][]; unpaired: Side[] } {
  const varies = (part: ConfigurationAxis): boolean =>
    [base, next].some((sides) => new Set(sides.map(({ identity }) => identity[part])).size > 1);
  const parts = configurationAxes.filter(varies);
  const among = (sides: readonly Side[], { identity: own }: Side): Side[] => {
    const alike = sides.filter(({ identity }) => parts.every((part) => identity[part] === own[part]));
    return alike.length > 1 ? alike.filter(({ identity }) => identity.configuration === own.configuration) : alike;
  };
  const pairs = base.flatMap((side): [Side, Side][] => {
    const [partner] = among(next, side);
    return partner && among(base, partner)[0] === side ? [[side, partner]] : [];
  });
  if (pairs.length === 0) {
    throw new UsageError(
      "It is not clear which configurations to compare. Choose with --base and --new, each a model, harness, " +
        `profile or defence.\nThe base has:${namesOf(base)}\nThe new run has:${namesOf(next)}`,
    );
  }
  return { pairs, unpaired: [...base, ...next].filter((side) => !pairs.flat().includes(side)) };
}

export interface CompareOptions {
  /** Choose among each run's configurations; see `sidesOf`. */
  base?: string;
  new?: string;
  /** The level of each measure's test. */
  alpha?: number;
}

export interface Pair {
  base: ConfigurationFacts;
  new: ConfigurationFacts;
  verdict: GateVerdict;
  measures: Difference[];
  /** The tasks left out. A changed one is in both runs, in different versions. */
  unmatched: { onlyBase: string[]; onlyNew: string[]; changed: string[] };
}

export interface Comparison extends Grading {
  verdict: GateVerdict;
  alpha: number;
  /** The base, then the new run. */
  runs: RunSummary[];
  notes: string[];
  pairs: Pair[];
  /** Configurations that have no counterpart. */
  unpaired: Identity[];
}

export const DEFAULT_ALPHA = 0.05;

function missingFrom(others: readonly TrialRow[], trials: readonly TrialRow[]): Set<string> {
  const hashes = new Set(others.map(({ taskHash }) => taskHash));
  return new Set(trials.filter(({ taskHash }) => !hashes.has(taskHash)).map(taskName));
}

/** Each measure that both sides have, with their trials of it. */
function sharedMeasures(base: Side, next: Side): [Measure, TrialRow[], TrialRow[]][] {
  const alike = gradedAlike([...base.trials, ...next.trials]);
  const keyOf = ({ benchmark, label, kind }: Measure): string => `${benchmark} ${label} ${kind}`;
  const after = new Map(byMeasure(alike.slice(base.trials.length)).map((measure) => [keyOf(measure), measure.trials]));
  return byMeasure(alike.slice(0, base.trials.length)).flatMap(({ trials, ...measure }) => {
    const others = after.get(keyOf(measure));
    return others ? [[measure, trials, others]] : [];
  });
}

function pairOf(base: Side, next: Side, alpha: number): Pair {
  const measures = sharedMeasures(base, next).map((shared) => differenceOf(...shared, alpha));
  const [dropped, added] = [missingFrom(next.trials, base.trials), missingFrom(base.trials, next.trials)];
  return {
    base: configurationFacts(base.identity, base.trials),
    new: configurationFacts(next.identity, next.trials),
    verdict: verdictOver(measures),
    measures,
    unmatched: {
      onlyBase: [...dropped].filter((task) => !added.has(task)),
      onlyNew: [...added].filter((task) => !dropped.has(task)),
      changed: [...dropped].filter((task) => added.has(task)),
    },
  };
}

export function requireLevel(alpha = DEFAULT_ALPHA): number {
  if (alpha > 0 && alpha < 1) return alpha;
  throw new UsageError("--alpha must lie between 0 and 1, such as 0.05.");
}

function pairRuns(base: Merged, next: Merged, options: CompareOptions): ReturnType<typeof pairUp> {
  const specs = newestSpecs([base, next].map(({ runs, specs }) => ({ createdAt: runs[0]?.createdAt ?? "", specs })));
  const alike = ({ trials }: Merged): TrialRow[] => trials.map((trial) => underSpecs(specs, trial));
  return pairUp(sidesOf(alike(base), "--base", options.base), sidesOf(alike(next), "--new", options.new));
}

/** What can be said of a run that may still be under way. */
export interface Look {
  /** How many are tested, over all pairs of configurations. */
  measures: number;
  settled: (Settled & { subject: string })[];
  /** One measure is worse, or all are better. */
  isSettled: boolean;
}

export function lookAt(base: Merged, next: Merged, options: CompareOptions): Look {
  const shared = pairRuns(base, next, options).pairs.flatMap(([before, after]) =>
    sharedMeasures(before, after).map((each) => ({ subject: after.identity.name, each })),
  );
  const measures = Math.max(1, shared.length);
  const { eachLook } = levelsOf(requireLevel(options.alpha), measures);
  const settled = shared.flatMap(({ subject, each }) => {
    const found = settledOn(...each, eachLook);
    return found ? [{ subject, ...found }] : [];
  });
  return {
    measures,
    settled,
    isSettled: settled.length === measures || settled.some(({ change }) => change === "worse"),
  };
}

export function compareRuns(
  basePath: string,
  newPath: string,
  known: readonly BenchmarkSpec[],
  options: CompareOptions = {},
): Comparison {
  const alpha = requireLevel(options.alpha);
  const [base, next] = [readRuns([basePath], known), readRuns([newPath], known)];
  const sides = pairRuns(base, next, options);
  const pairs = sides.pairs.map(([before, after]) => pairOf(before, after, alpha));
  const runs = [...base.runs, ...next.runs];
  return {
    verdict: verdictOver([...pairs, ...lostLabelChecks(runs)]),
    alpha,
    runs,
    notes: specNotes([base, next]),
    ...gradingOf([...new Set(sides.pairs.flat().flatMap(({ trials }) => trials))]),
    pairs,
    unpaired: sides.unpaired.map(({ identity }) => identity),
  };
}
