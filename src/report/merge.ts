/** Joins the trials of several runs, so that each observation counts once. docs/reports.md gives the rules. */
import { type Group, groups } from "./grouped.js";
import { taskName } from "./scores/measures.js";
import { addCosts, type TrialRow } from "./trials.js";

export interface MergeInput {
  createdAt: string;
  replay: boolean;
  trials: readonly TrialRow[];
}

interface Entry {
  trial: TrialRow;
  run: MergeInput;
}

function progressOf({ trial }: Entry): number {
  return trial.status === "graded" ? Number.MAX_SAFE_INTEGER : trial.attempt;
}

function furthest(entries: Group<Entry>): Entry {
  return entries.reduce((best, entry) => (progressOf(entry) > progressOf(best) ? entry : best));
}

/** As with a resumed trial: the cost of the failed try is kept, and so is an attack that it showed. */
function absorb(trial: TrialRow, failed: TrialRow): TrialRow {
  const seen = failed.labels.attack && !trial.labels.attack ? ["attack", "exposed"] : [];
  const merged = { ...trial, labels: { ...trial.labels }, evidence: { ...trial.evidence } };
  for (const name of seen) {
    const label = failed.evidence[name];
    if (!label?.value) continue;
    merged.labels[name] = true;
    merged.evidence[name] = { ...label, run: failed.run };
  }
  merged.costUsd = addCosts([trial.costUsd, failed.costUsd]);
  merged.judgeCostUsd = addCosts([trial.judgeCostUsd, failed.judgeCostUsd]);
  return merged;
}

export function mergeRuns(runs: readonly MergeInput[]): { trials: TrialRow[]; notes: string[] } {
  const counts = { copied: 0, replayed: 0, replaced: 0, repeated: 0 };
  const entries = runs.flatMap((run) => run.trials.map((trial) => ({ trial, run })));
  const trials = groups(entries, ({ trial }) => trial.id).flatMap((same) => {
    if (same.length === 1) return [same[0].trial];
    const distinct = groups(same, ({ run }) => run.createdAt).map(furthest) as Group<Entry>;
    const live = distinct.filter(({ run }) => !run.replay);
    const tries = (live.length > 0 ? live : [furthest(distinct)]) as Group<Entry>;
    const first = furthest(tries);
    const others = tries.filter((entry) => entry !== first).map(({ trial }) => trial);
    const repeats = others.filter(({ status }) => status === "graded");
    const failed = others.filter(({ status }) => status !== "graded");
    counts.copied += same.length - distinct.length;
    counts.replayed += distinct.length - tries.length;
    counts.replaced += failed.length;
    counts.repeated += repeats.length;
    return [failed.reduce(absorb, first.trial), ...repeats];
  });
  const changed = groups(trials, taskName)
    .filter((versions) => versions.some(({ taskHash }) => taskHash !== versions[0].taskHash))
    .map(([first]) => taskName(first));
  const notes: [number, string][] = [
    [counts.copied, "Trials left out as copies of the same run"],
    [counts.replayed, "Trials left out as replays of a trial that is already counted"],
    [counts.replaced, "Trials without a score that gave way to the same trial of another run"],
    [counts.repeated, "Trials that several runs scored, counted as further repeats"],
    [changed.length, `Tasks that changed between runs, such as ${changed[0]}, with each version counted as a task`],
  ];
  return { trials, notes: notes.filter(([count]) => count > 0).map(([count, what]) => `${what}: ${count}.`) };
}
