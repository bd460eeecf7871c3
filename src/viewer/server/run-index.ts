/** The runs under the folders that the user named. A request can reach no other. */
import { type Dirent, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { messageOf } from "../../core/errors.js";
import { hashOf, sha256 } from "../../core/hash.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import { plural } from "../../report/numbers.js";
import { labelsByPeople } from "../../report/people/summary.js";
import { readRun } from "../../report/read-run.js";
import { type MergeInput, mergeRuns } from "../../report/report.js";
import { labelled } from "../../report/scores/rate.js";
import { configurationsOf, type Identity, tallyOf } from "../../report/scores/scorecard.js";
import { sum } from "../../report/statistics.js";
import type { TrialRow } from "../../report/trial-row.js";
import { isLocked } from "../../store/lock.js";
import { PEOPLE_LABELS } from "../../store/people-labels.js";
import { fileVersionWithin, RunFolder } from "../../store/run-folder.js";
import type { RunInfo, TrialLine } from "../api.js";

const MOST_DAMAGE = 5;

/** One run folder as the viewer holds it: its trials' results, and none of their logs. */
interface IndexedRun extends MergeInput {
  /** Changes whenever the folder does. */
  version: string;
  info: RunInfo;
  /** Absent when it cannot be read. */
  folder?: RunFolder;
  /** The ids of the trials that are being attempted now. */
  underWay: ReadonlySet<string>;
}

type Named = Pick<RunInfo, "key" | "name" | "path">;

/** A further attempt at a trial leaves the run's version as it was, so these are looked for each time. */
function withTrialsUnderWay(run: IndexedRun): IndexedRun {
  const { folder, trials, info } = run;
  if (!folder) return run;
  const begun = new Set(readdirSync(join(folder.path, "attempts")));
  const open = trials.filter(({ id, status }) => status !== "graded" && begun.has(id));
  const ids = open.filter(({ id, attempt }) => (folder.attempts(id).at(-1) ?? 0) > attempt).map(({ id }) => id);
  return { ...run, underWay: new Set(ids), info: { ...info, underWay: ids.length } };
}

function readIndexed(named: Named, known: readonly BenchmarkSpec[], version: string, locked: boolean): IndexedRun {
  const folder = RunFolder.open(named.path);
  const { createdAt, status, haltReason, replay, specs, trials, damage } = readRun(folder, known);
  // A URL names a run by its key.
  for (const trial of trials) trial.run = named.key;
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
    played: trials.some(({ played }) => played),
  };
  return { version, info, folder, underWay: new Set(), createdAt, replay, specs, trials };
}

/** Reuses `earlier` while the folder is unchanged. A run that cannot be read has no trials, and says why. */
function indexRun(key: string, path: string, known: readonly BenchmarkSpec[], earlier?: IndexedRun): IndexedRun {
  const named = { key, path, name: basename(resolve(path)) };
  try {
    const locked = isLocked(path);
    const versions = ["run.json", "results.jsonl", PEOPLE_LABELS, "attempts"].map((name) =>
      fileVersionWithin(path, join(path, name)),
    );
    const version = [locked, ...versions].join(" ");
    const run = earlier?.version === version ? earlier : readIndexed(named, known, version, locked);
    return locked ? withTrialsUnderWay(run) : run;
  } catch (error) {
    const reason = messageOf(error);
    const nothing = { remarks: [], tally: tallyOf([]), underWay: 0, spentUsd: 0, scripted: false, played: false };
    const info: RunInfo = { ...named, ...nothing, state: "unreadable", damage: [reason] };
    return { version: reason, info, underWay: new Set(), createdAt: "", replay: false, specs: [], trials: [] };
  }
}

const DEPTH = 3;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that is another user's, or has just been removed, holds no run of ours.
    return [];
  }
}

/** The folder itself if it is a run, whole or damaged, and otherwise the runs below it. No link is followed. */
function runFoldersIn(folder: string, depth = DEPTH): string[] {
  const entries = entriesOf(folder);
  const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
  if (has("run.json") || (has("attempts") && has("tasks"))) return [folder];
  if (depth === 0) return [];
  return entries
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules")
    .flatMap(({ name }) => runFoldersIn(join(folder, name), depth - 1));
}

/** The runs as they stood at one moment, the newest first. */
export class RunsSnapshot {
  readonly identities: ReadonlyMap<string, Identity>;

  constructor(
    readonly version: string,
    readonly runs: ReadonlyMap<string, IndexedRun>,
  ) {
    const trials = [...runs.values()].flatMap(({ trials }) => trials);
    this.identities = new Map(configurationsOf(trials).map(({ identity }) => [identity.configuration, identity]));
  }

  /** As `report` joins them. No keys means every run. */
  merged(keys: readonly string[]): ReturnType<typeof mergeRuns> {
    return mergeRuns([...this.runs.values()].filter(({ info }) => keys.length === 0 || keys.includes(info.key)));
  }

  stateOf({ run, id, status }: TrialRow): TrialLine["state"] {
    return this.runs.get(run)?.underWay.has(id) ? "running" : status;
  }

  lineOf(trial: TrialRow): TrialLine {
    const { id, run, benchmark, task, kind, model, scripted, played, repeat, cutShort, calls, costUsd, error } = trial;
    const byPeople = labelsByPeople(trial).map(([name]) => name);
    return {
      ...{ id, run, benchmark, task, kind, model, scripted, played, repeat, cutShort, calls, costUsd },
      durationMs: trial.durationMs,
      setup: this.identities.get(trial.configuration)?.setup ?? trial.harness,
      state: this.stateOf(trial),
      error: error && `${error.source}: ${error.message.slice(0, 2000)}`,
      labels: Object.keys(trial.labels).map((name) => [name, labelled(name)(trial)]),
      byPeople: byPeople.length > 0 ? byPeople : undefined,
    };
  }
}

export class RunIndex {
  private latest = new RunsSnapshot("", new Map());

  constructor(
    readonly roots: readonly string[],
    private readonly specs: readonly BenchmarkSpec[],
  ) {}

  /** Reads again only the runs that have changed. */
  now(): RunsSnapshot {
    const paths = this.roots.flatMap((root) => runFoldersIn(root));
    const byKey = new Map(paths.map((path) => [sha256(resolve(path)).slice(0, 8), path]));
    const found = [...byKey].map(([key, path]) => indexRun(key, path, this.specs, this.latest.runs.get(key)));
    const runs = new Map(
      found.sort((a, b) => b.createdAt.localeCompare(a.createdAt)).map((run) => [run.info.key, run]),
    );
    const version = hashOf([...runs].map(([key, run]) => [key, run.version, ...run.underWay])).slice(0, 16);
    if (version !== this.latest.version) this.latest = new RunsSnapshot(version, runs);
    return this.latest;
  }
}
