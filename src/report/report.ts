import type { Manifest } from "../store/format.js";
import { RunFolder } from "../store/run-folder.js";
import { mergeRuns } from "./merge.js";
import { type Summary, summarise } from "./scores/summary.js";
import { type TrialRow, trialsOf } from "./trials.js";

export interface RunSummary {
  path: string;
  createdAt: string;
  status: Manifest["status"];
  haltReason?: string;
  /** Its model calls were answered from a recorded run. */
  replay: boolean;
  /** What could not be read. */
  damage: string[];
}

export interface Merged {
  runs: RunSummary[];
  /** What merging the runs left out or joined. */
  notes: string[];
  trials: TrialRow[];
}

export interface Report extends Merged, Summary {}

export function readRuns(paths: readonly string[]): Merged {
  const read = paths.map((path) => {
    const folder = RunFolder.open(path);
    const { createdAt, status, haltReason, options } = folder.manifest;
    return { path, createdAt, status, haltReason, replay: options.replay !== undefined, ...trialsOf(folder) };
  });
  return { runs: read.map(({ trials: _trials, ...run }) => run), ...mergeRuns(read) };
}

/** `k` is that of pass@k and pass^k. */
export function buildReport(paths: readonly string[], k?: number): Report {
  const { runs, notes, trials } = readRuns(paths);
  return { runs, notes, ...summarise(trials, k), trials };
}
