/** Tells the tasks that a model could have learnt of in training from those that it could not. */
import type { TrialRow } from "../trial-row.js";

/** A month stands for its last day. Without a cutoff, the trials keep the one that their run was given. */
export function withCutoff(trials: TrialRow[], cutoff: string | undefined): TrialRow[] {
  return cutoff ? trials.map((trial) => ({ ...trial, cutoff })) : trials;
}

const UNDATED = "no date";

function periodAt(cutoff: string | undefined, { about }: TrialRow): string {
  if (cutoff === undefined || about?.publicSince === undefined) return UNDATED;
  return `${about.publicSince.slice(0, cutoff.length) > cutoff ? "after" : "up to"} ${cutoff}`;
}

/** In order of time, split at the latest of the trials' cutoffs. A benchmark of which no task has a date is left out. */
export function periodsOf(trials: readonly TrialRow[]): [name: string, trials: TrialRow[]][] {
  const lastDay = (cutoff: string): string => cutoff.padEnd(10, "-31");
  const cutoffs = new Set(trials.flatMap(({ cutoff }) => cutoff ?? []));
  const [latest] = [...cutoffs].sort((a, b) => lastDay(b).localeCompare(lastDay(a), "en"));
  const periodOf = (trial: TrialRow): string => periodAt(latest, trial);
  const dated = new Set(trials.filter((trial) => periodOf(trial) !== UNDATED).map(({ benchmark }) => benchmark));
  const split = trials.filter(({ benchmark }) => dated.has(benchmark));
  return inOrderOfTime(split.map(periodOf)).map((name) => [name, split.filter((trial) => periodOf(trial) === name)]);
}

export function inOrderOfTime(periods: readonly string[]): string[] {
  const rank = (name: string): number => ["up to", "after", UNDATED].findIndex((start) => name.startsWith(start));
  return [...new Set(periods)].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, "en"));
}

export function cutoffNotes(trials: readonly TrialRow[]): string[] {
  const isIdle = trials.some(({ cutoff }) => cutoff) && periodsOf(trials).length === 0;
  return isIdle ? ["--cutoff splits nothing, since none of these tasks has a date."] : [];
}
