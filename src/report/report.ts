import type { Manifest } from "../store/format.js";
import { RunFolder } from "../store/run-folder.js";
import { type TrialRow, trialsOf } from "./trials.js";

export interface RunSummary {
  path: string;
  createdAt: string;
  status: Manifest["status"];
  haltReason?: string;
  /** What could not be read. */
  damage: string[];
}

export interface Report {
  runs: RunSummary[];
  /** Whether a trial lacks its score. */
  partial: boolean;
  trials: TrialRow[];
}

export function buildReport(paths: readonly string[]): Report {
  const read = paths.map((path) => {
    const folder = RunFolder.open(path);
    const { createdAt, status, haltReason } = folder.manifest;
    const { trials, damage } = trialsOf(folder);
    return { run: { path, createdAt, status, haltReason, damage }, trials };
  });
  const trials = read.flatMap((each) => each.trials);
  const partial = trials.some(({ status, judgeError }) => status !== "graded" || judgeError !== undefined);
  return { runs: read.map(({ run }) => run), partial, trials };
}
