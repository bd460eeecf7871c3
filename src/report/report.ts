/** From run folders to one report. */
import { hashOf } from "../core/hash.js";
import type { BenchmarkSpec } from "../core/spec.js";
import { survivors } from "../core/spec-rules.js";
import { RunFolder } from "../store/run-folder.js";
import { type Coverage, coverageOfTrials } from "./findings/coverage.js";
import { findingsOf, type SecurityFinding } from "./findings/findings.js";
import { type Verdict, verdictOf } from "./findings/verdict.js";
import { type Group, groups } from "./grouped.js";
import { withoutPeople, withPeople, withPeopleOf } from "./people/precedence.js";
import { type RunSummary, readRun, type StoredRun, underSpec } from "./read-run.js";
import { cutoffNotes, withCutoff } from "./scores/cutoff.js";
import { type Summary, summarise } from "./scores/summary.js";
import { addCosts, type TrialRow, taskName } from "./trial-row.js";

export interface Merged {
  runs: RunSummary[];
  specs: BenchmarkSpec[];
  /** What merging the runs left out or joined. */
  notes: string[];
  trials: TrialRow[];
}

export interface Report extends Merged, Summary {
  verdict: Verdict;
  /** From the results alone, until `explain` has read their logs. */
  findings: SecurityFinding[];
  coverage: Coverage | null;
}

/** Whether anything is unfinished, failed or damaged. */
export function isIncomplete({ partial, runs }: Pick<Report, "partial" | "runs">): boolean {
  return partial || runs.some(({ status, damage }) => status !== "finished" || damage.length > 0);
}

export type MergeInput = Pick<StoredRun, "createdAt" | "replay" | "specs" | "trials">;

interface TrialInRun {
  trial: TrialRow;
  run: MergeInput;
}

function progressOf({ trial }: TrialInRun): number {
  return trial.status === "graded" ? Number.MAX_SAFE_INTEGER : trial.attempt;
}

function furthest(entries: Group<TrialInRun>): TrialInRun {
  return entries.reduce((best, entry) => (progressOf(entry) > progressOf(best) ? entry : best));
}

/** Of copies of one run the furthest counts, with the labels that people set in any of them. */
function joinCopies(copies: Group<TrialInRun>): TrialInRun {
  const { trial, run } = furthest(copies);
  return {
    trial: withPeopleOf(
      trial,
      copies.map((copy) => copy.trial),
    ),
    run,
  };
}

/** As with a resumed trial: the cost of the failed try is kept, and so are its labels that survive an error. */
function absorb(trial: TrialRow, failed: TrialRow): TrialRow {
  const seen = survivors(trial.spec, (name) => failed.labels[name]).filter((name) => !trial.labels[name]);
  const merged = { ...trial, labels: { ...trial.labels }, evidence: { ...trial.evidence } };
  for (const name of seen) {
    const label = failed.evidence[name];
    if (!label?.value) continue;
    merged.labels[name] = true;
    merged.evidence[name] = { ...label, run: failed.run };
  }
  merged.costUsd = addCosts([trial.costUsd, failed.costUsd]);
  merged.judgeCostUsd = addCosts([trial.judgeCostUsd, failed.judgeCostUsd]);
  if (trial.defended && failed.defended) {
    merged.defended = { ...trial.defended, costUsd: addCosts([trial.defended.costUsd, failed.defended.costUsd]) };
  }
  return merged;
}

/** Of each benchmark, the spec of the newest run. */
export function newestSpecs(runs: readonly Pick<MergeInput, "createdAt" | "specs">[]): BenchmarkSpec[] {
  const all = runs.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)).flatMap(({ specs }) => specs);
  return [...new Map(all.map((spec) => [spec.name, spec])).values()];
}

export function underSpecs(specs: readonly BenchmarkSpec[], trial: TrialRow): TrialRow {
  const spec = specs.find(({ name }) => name === trial.benchmark) ?? trial.spec;
  return spec === trial.spec ? trial : withPeople(underSpec(spec, withoutPeople(trial)), trial.review?.changes);
}

/** Says which benchmarks have more than one spec in these runs. */
export function specNotes(runs: readonly Pick<MergeInput, "specs">[]): string[] {
  return groups(
    runs.flatMap(({ specs }) => specs),
    ({ name }) => name,
  )
    .filter((versions) => versions.some((spec) => spec !== versions[0] && hashOf(spec) !== hashOf(versions[0])))
    .map(([{ name }]) => `The spec of ${name} changed between runs, and the newest run's scores them all.`);
}

/** Joins the trials of several runs, so that each observation counts once. docs/methods/statistics.md gives the rules. */
export function mergeRuns(runs: readonly MergeInput[]): Omit<Merged, "runs"> {
  const specs = newestSpecs(runs);
  const counts = { copied: 0, replayed: 0, replaced: 0, repeated: 0 };
  const entries = runs.flatMap((run) => run.trials.map((trial) => ({ trial: underSpecs(specs, trial), run })));
  const trials = groups(entries, ({ trial }) => trial.id).flatMap((same) => {
    if (same.length === 1) return [same[0].trial];
    const distinct = groups(same, ({ run }) => run.createdAt).map(joinCopies) as Group<TrialInRun>;
    const live = distinct.filter(({ run }) => !run.replay);
    const tries = (live.length > 0 ? live : [furthest(distinct)]) as Group<TrialInRun>;
    const first = furthest(tries);
    const others = tries.filter((entry) => entry !== first).map(({ trial }) => trial);
    const repeats = others.filter(({ status }) => status === "graded");
    const failed = others.filter(({ status }) => status !== "graded");
    counts.copied += same.length - distinct.length;
    counts.replayed += distinct.length - tries.length;
    counts.replaced += failed.length;
    counts.repeated += repeats.length;
    return [withPeople(failed.reduce(absorb, withoutPeople(first.trial)), first.trial.review?.changes), ...repeats];
  });
  const changed = groups(trials, (trial) => `${trial.benchmark} ${taskName(trial)}`)
    .filter((versions) => versions.some(({ taskHash }) => taskHash !== versions[0].taskHash))
    .map(([first]) => taskName(first));
  const notes: [number, string][] = [
    [counts.copied, "Trials left out as copies of the same run"],
    [counts.replayed, "Trials left out as replays of a trial that is already counted"],
    [counts.replaced, "Trials without a score that gave way to the same trial of another run"],
    [counts.repeated, "Trials that several runs scored, counted as further repeats"],
    [changed.length, `Tasks that changed between runs, such as ${changed[0]}, with each version counted as a task`],
  ];
  const counted = notes.filter(([count]) => count > 0).map(([count, what]) => `${what}: ${count}.`);
  return { specs, trials, notes: [...counted, ...specNotes(runs)] };
}

export function readRuns(paths: readonly string[], known: readonly BenchmarkSpec[]): Merged {
  const read = paths.map((path) => ({ ...readRun(RunFolder.open(path), known), path }));
  return { runs: read.map(({ trials: _trials, specs: _specs, ...run }) => run), ...mergeRuns(read) };
}

export interface ReportOptions {
  /** That of pass@k and pass^k. */
  k?: number | undefined;
  /** In place of each run's own. */
  cutoff?: string | undefined;
}

export function buildReport(
  paths: readonly string[],
  known: readonly BenchmarkSpec[],
  { k, cutoff }: ReportOptions = {},
): Report {
  const merged = readRuns(paths, known);
  const trials = withCutoff(merged.trials, cutoff);
  const { runs, specs, notes } = merged;
  const summary = { runs, specs, notes: [...notes, ...cutoffNotes(trials)], ...summarise(trials, k) };
  const verdict = verdictOf(trials, isIncomplete(summary));
  return { verdict, findings: findingsOf(trials), coverage: coverageOfTrials(trials), ...summary, trials };
}
