/** The runs under the folders that the user named. A request can reach no other. */
import { type Dirent, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import { plural } from "../../report/numbers.js";
import { labelsByPeople } from "../../report/people/summary.js";
import { readRun } from "../../report/read-run.js";
import { type MergeInput, mergeRuns } from "../../report/report.js";
import { moneyOf } from "../../report/scores/money.js";
import { labelled } from "../../report/scores/rate.js";
import { configurationsOf, type Identity, tallyOf } from "../../report/scores/scorecard.js";
import type { TrialRow } from "../../report/trial-row.js";
import { isLocked } from "../../store/lock.js";
import { PEOPLE_LABELS } from "../../store/people-labels.js";
import { fileVersionWithin, RunFolder } from "../../store/run-folder.js";
import { type RunInfo, runAt, type TrialLine } from "../api.js";
import { namesOf, type RunNames } from "./run-names.js";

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

/** Names depend on the other runs, so they are given last. */
const UNNAMED: RunNames = { key: "", folderKey: "", name: "" };

function withNames(run: IndexedRun, names: RunNames): IndexedRun {
  const trials = run.info.key === names.key ? run.trials : run.trials.map((trial) => ({ ...trial, run: names.key }));
  return { ...run, trials, info: { ...run.info, ...names } };
}

function spendingOf({ manifest }: RunFolder, trials: readonly TrialRow[]): Pick<RunInfo, "spentUsd" | "unpriced"> {
  const costs = trials.map(({ costUsd, judgeCostUsd, defended }) => [
    costUsd,
    judgeCostUsd,
    defended ? defended.costUsd : 0,
  ]);
  return {
    spentUsd: moneyOf(costs.flat()).usd + (manifest.preflightUsd ?? 0),
    unpriced: costs.filter((own) => own.includes(null)).length,
  };
}

/** A further attempt at a trial leaves the run's version as it was, so these are looked for each time. */
function withTrialsUnderWay(run: IndexedRun): IndexedRun {
  const { folder, trials, info } = run;
  if (!folder) return run;
  const begun = new Set(readdirSync(join(folder.path, "attempts")));
  const open = trials.filter(({ id, status }) => status !== "graded" && begun.has(id));
  const ids = open.filter(({ id, attempt }) => (folder.attempts(id).at(-1) ?? 0) > attempt).map(({ id }) => id);
  return { ...run, underWay: new Set(ids), info: { ...info, underWay: ids.length } };
}

function readIndexed(path: string, known: readonly BenchmarkSpec[], version: string, locked: boolean): IndexedRun {
  const folder = RunFolder.open(path);
  const { createdAt, status, haltReason, replay, specs, trials, damage } = readRun(folder, known);
  const more = damage.length > MOST_DAMAGE ? [`${plural(damage.length - MOST_DAMAGE, "more line")} likewise.`] : [];
  const info: RunInfo = {
    ...UNNAMED,
    path,
    createdAt,
    state: status === "running" && !locked ? "killed" : status,
    remarks: [status === "halted" && haltReason, replay && "A replay of recorded model calls."].filter(
      (remark) => typeof remark === "string",
    ),
    damage: [...damage.slice(0, MOST_DAMAGE), ...more],
    tally: tallyOf(trials),
    underWay: 0,
    ...spendingOf(folder, trials),
    scripted: trials.some(({ scripted }) => scripted),
    played: trials.some(({ played }) => played),
  };
  return { version, info, folder, underWay: new Set(), createdAt, replay, specs, trials };
}

/** Reuses `earlier` while the folder is unchanged. A run that cannot be read has no trials, and says why. */
function indexRun(path: string, known: readonly BenchmarkSpec[], earlier?: IndexedRun): IndexedRun {
  try {
    const locked = isLocked(path);
    const versions = ["run.json", "results.jsonl", PEOPLE_LABELS, "attempts"].map((name) =>
      fileVersionWithin(path, join(path, name)),
    );
    const version = [locked, ...versions].join(" ");
    const run = earlier?.version === version ? earlier : readIndexed(path, known, version, locked);
    return locked ? withTrialsUnderWay(run) : run;
  } catch (error) {
    const reason = messageOf(error);
    const nothing = { remarks: [], tally: tallyOf([]), underWay: 0, spentUsd: 0, unpriced: 0 };
    const info: RunInfo = {
      ...UNNAMED,
      ...nothing,
      path,
      scripted: false,
      played: false,
      state: "unreadable",
      damage: [reason],
    };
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

  /** The run that a URL means by this key. */
  runAt(key: string): IndexedRun | undefined {
    const infos = [...this.runs.values()].map(({ info }) => info);
    return this.runs.get(runAt(infos, key)?.key ?? key);
  }

  /** As `report` joins them. No keys means every run. */
  merged(keys: readonly string[]): ReturnType<typeof mergeRuns> {
    const wanted = keys.map((key) => this.runAt(key));
    return mergeRuns([...this.runs.values()].filter((run) => keys.length === 0 || wanted.includes(run)));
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
    const earlier = new Map([...this.latest.runs.values()].map((run) => [run.info.path, run]));
    const found = [...new Map(paths.map((path) => [resolve(path), path])).values()]
      .map((path) => indexRun(path, this.specs, earlier.get(path)))
      .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
    const version = hashOf(found.map((run) => [run.info.path, run.version, ...run.underWay])).slice(0, 16);
    if (version === this.latest.version) return this.latest;
    const infos = found.map(({ info }) => info);
    const named = found.map((run) => withNames(run, namesOf(run.info, infos)));
    this.latest = new RunsSnapshot(version, new Map(named.map((run) => [run.info.key, run])));
    return this.latest;
  }
}
