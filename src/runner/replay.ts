/** Finds a recorded run and its attempts, for `--replay`. */

import { axesOf } from "../core/configuration.js";
import { Fault, UsageError } from "../core/errors.js";
import { type EventLog, type Evidence, eventsOf } from "../core/events.js";
import { hashOf } from "../core/hash.js";
import { ANSWER, JUDGE } from "../core/questions.js";
import type { ConfigurationRecord, TaskRecord } from "../store/format.js";
import { isRunFolder, RunFolder } from "../store/run-folder.js";
import type { Control } from "./control.js";
import { loadNamedDefences, withStoredRules } from "./defences/stacks.js";
import type { Job } from "./jobs.js";
import { JUDGE_FAULT } from "./judge/judge.js";
import { type Options, parseStored } from "./options.js";
import { findMovedPath } from "./originals.js";
import { divergenceOf } from "./result.js";

/** Loads the defences that the user names. A replay repeats the recorded run, except in what it is told anew. */
export async function completeOptions(given: Options, own: Control): Promise<[Options, Control]> {
  const [options, control] = await loadNamedDefences(given, own);
  if (!options.replay) return [options, control];
  const { manifest } = RunFolder.open(options.replay);
  const { out: _out, maxCost: _maxCost, queue: _queue, store: _store, ...recorded } = parseStored(manifest.options);
  return [{ ...recorded, ...options }, withStoredRules(control, manifest.configurations)];
}

/** Looser than a trial's id, so that a changed task or harness version can be replayed to see where it diverges. */
function slotOf(task: Pick<TaskRecord, "id" | "facets">, configuration: ConfigurationRecord, repeat: number): string {
  return hashOf([task.id, task.facets, axesOf(configuration), repeat]);
}

/** Returns the way to each job's recorded attempt. */
export function openRecording(path: string, jobs: readonly Job[]): (job: Job) => Evidence | Fault {
  const folder = RunFolder.open(path);
  const { tasks, configurations, trials } = folder.manifest;
  const taskByHash = new Map(tasks.map((task) => [task.hash, task]));
  const { byTrial } = folder.results();
  const recorded = new Map<string, { trial: string; attempt: number }>();
  for (const { id, task: hash, configuration: configurationId, repeat } of trials) {
    const task = taskByHash.get(hash);
    const configuration = configurations.find((each) => each.id === configurationId);
    const result = byTrial.get(id)?.findLast(({ status }) => status !== "pending");
    if (task && configuration && result) recorded.set(id, result).set(slotOf(task, configuration, repeat), result);
  }
  const find = ({ record, task, configuration }: Job): { trial: string; attempt: number } | undefined =>
    recorded.get(record.id) ?? recorded.get(slotOf(task, configuration, record.repeat));
  if (!jobs.some(find)) {
    throw new UsageError(`${path} has none of these trials. Give --replay alone to repeat the recorded run.`);
  }
  return (job) => {
    const found = find(job);
    return found ? folder.attempt(found.trial, found.attempt).log : new Fault("runner", `${path} lacks this trial.`);
  };
}

/**
 * A replay calls no judge, and takes the recorded one's findings. An answer holds wherever the same question is raised
 * again, but a verdict on the whole trial holds only if the replay did not diverge.
 */
export function copyJudging(record: Evidence, log: EventLog): void {
  const end = eventsOf(record, "trial-end")[0]?.seq ?? Number.POSITIVE_INFINITY;
  const isSameTrial = divergenceOf(log) === undefined;
  for (const { seq, type, name, summary, data } of eventsOf(record, "observation")) {
    const holds = isSameTrial ? name !== JUDGE_FAULT : name === JUDGE || name === ANSWER;
    if (seq > end && holds) log.append({ type, name, summary, data }, null);
  }
}

function* entropiesIn(folder: RunFolder): Generator<string> {
  for (const { id } of folder.manifest.trials) {
    for (const attempt of folder.attempts(id)) {
      yield* eventsOf(folder.attempt(id, attempt).log, "trial-start").map(({ entropy }) => entropy);
    }
  }
}

/** Where a replay's recording is. A replayed attempt has its entropy, which shows that the folder's author had it. */
export function findRecording(folder: RunFolder, stored: string): string {
  const path = findMovedPath(stored, folder);
  if (path !== undefined && isRunFolder(path)) {
    const replayed = new Set(entropiesIn(folder));
    for (const entropy of entropiesIn(RunFolder.open(path))) if (replayed.has(entropy)) return path;
  }
  throw new UsageError(`This run is a replay of ${stored}. Name that run again with --replay.`);
}
