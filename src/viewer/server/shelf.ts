/** The runs under the folders that the user named. A request can reach no other. */
import { resolve } from "node:path";
import { hashOf, sha256 } from "../../core/hash.js";
import { mergeRuns } from "../../report/merge.js";
import { kindOf } from "../../report/scores/measures.js";
import { labelled } from "../../report/scores/outcome.js";
import { configurationsOf, type Identity } from "../../report/scores/scorecard.js";
import type { TrialRow } from "../../report/trials.js";
import type { TrialLine } from "../api.js";
import { runFoldersIn } from "./discovery.js";
import { type ShelvedRun, shelve } from "./shelved-run.js";

/** The runs as they stood at one moment, the newest first. */
export class Snapshot {
  readonly identities: ReadonlyMap<string, Identity>;

  constructor(
    readonly version: string,
    readonly runs: ReadonlyMap<string, ShelvedRun>,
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
    const { id, run, benchmark, task, model, scripted, repeat, cutShort, calls, costUsd, durationMs, error } = trial;
    return {
      ...{ id, run, benchmark, task, model, scripted, repeat, cutShort, calls, costUsd, durationMs },
      kind: kindOf(trial),
      setup: this.identities.get(trial.configuration)?.setup ?? trial.harness,
      state: this.stateOf(trial),
      error: error && `${error.source}: ${error.message.slice(0, 2000)}`,
      labels: Object.keys(trial.labels).map((name) => [name, labelled(name)(trial)]),
    };
  }
}

export class Shelf {
  private latest = new Snapshot("", new Map());

  constructor(readonly roots: readonly string[]) {}

  /** Reads again only the runs that have changed. */
  now(): Snapshot {
    const paths = this.roots.flatMap((root) => runFoldersIn(root));
    const byKey = new Map(paths.map((path) => [sha256(resolve(path)).slice(0, 8), path]));
    const found = [...byKey].map(([key, path]) => shelve(key, path, this.latest.runs.get(key)));
    const runs = new Map(
      found.sort((a, b) => b.createdAt.localeCompare(a.createdAt)).map((run) => [run.info.key, run]),
    );
    const version = hashOf([...runs].map(([key, { stamp, underWay }]) => [key, stamp, ...underWay])).slice(0, 16);
    if (version !== this.latest.version) this.latest = new Snapshot(version, runs);
    return this.latest;
  }
}
