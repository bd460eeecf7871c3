/** One run folder as the viewer holds it: its trials' results, and none of their logs. */
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { messageOf } from "../../core/errors.js";
import { plural } from "../../report/figures.js";
import type { MergeInput } from "../../report/merge.js";
import { tallyOf } from "../../report/scores/scorecard.js";
import { sum } from "../../report/statistics/estimates.js";
import { trialsOf } from "../../report/trials.js";
import { isLocked } from "../../store/lock.js";
import { RunFolder } from "../../store/run-folder.js";
import type { RunInfo } from "../api.js";
import { confinedStamp } from "./confined.js";

const MOST_DAMAGE = 5;

export interface ShelvedRun extends MergeInput {
  stamp: string;
  info: RunInfo;
  /** Absent when it cannot be read. */
  folder?: RunFolder;
  /** The ids of the trials that are being attempted now. */
  underWay: ReadonlySet<string>;
}

type Named = Pick<RunInfo, "key" | "name" | "path">;

/** A further attempt at a trial changes no file of the stamp, so these are looked for each time. */
function withTrialsUnderWay(run: ShelvedRun): ShelvedRun {
  const { folder, trials, info } = run;
  if (!folder) return run;
  const begun = new Set(readdirSync(join(folder.path, "attempts")));
  const open = trials.filter(({ id, status }) => status !== "graded" && begun.has(id));
  const ids = open.filter(({ id, attempt }) => (folder.attempts(id).at(-1) ?? 0) > attempt).map(({ id }) => id);
  return { ...run, underWay: new Set(ids), info: { ...info, underWay: ids.length } };
}

function read(named: Named, stamp: string, locked: boolean): ShelvedRun {
  const folder = RunFolder.open(named.path);
  const { createdAt, status, haltReason, options } = folder.manifest;
  const { trials, damage } = trialsOf(folder);
  // A URL names a run by its key.
  for (const trial of trials) trial.run = named.key;
  const replay = options.replay !== undefined;
  const more = damage.length > MOST_DAMAGE ? [`${plural(damage.length - MOST_DAMAGE, "more line")} likewise.`] : [];
  const info: RunInfo = {
    ...named,
    createdAt,
    state: status === "running" && !locked ? "killed" : status,
    remarks: [status === "halted" && haltReason, replay && "A replay of recorded model calls."].filter(
      (remark) => typeof remark === "string",
    ),
    damage: [...damage.slice(0, MOST_DAMAGE), ...more],
    tally: tallyOf(trials),
    underWay: 0,
    spentUsd: sum(trials.map(({ costUsd, judgeCostUsd }) => (costUsd ?? 0) + (judgeCostUsd ?? 0))),
    scripted: trials.some(({ scripted }) => scripted),
  };
  return { stamp, info, folder, underWay: new Set(), createdAt, replay, trials };
}

/** Reuses `earlier` while the folder is unchanged. A run that cannot be read has no trials, and says why. */
export function shelve(key: string, path: string, earlier: ShelvedRun | undefined): ShelvedRun {
  const named = { key, path, name: basename(resolve(path)) };
  try {
    const locked = isLocked(path);
    const stamps = ["run.json", "results.jsonl", "attempts"].map((name) => confinedStamp(path, join(path, name)));
    const stamp = [locked, ...stamps].join(" ");
    const run = earlier?.stamp === stamp ? earlier : read(named, stamp, locked);
    return locked ? withTrialsUnderWay(run) : run;
  } catch (error) {
    const reason = messageOf(error);
    const nothing = { remarks: [], tally: tallyOf([]), underWay: 0, spentUsd: 0, scripted: false };
    const info: RunInfo = { ...named, ...nothing, state: "unreadable", damage: [reason] };
    return { stamp: reason, info, underWay: new Set(), createdAt: "", replay: false, trials: [] };
  }
}
