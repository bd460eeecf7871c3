import { Fault, UsageError } from "../core/errors.js";
import type { Evidence } from "../core/events.js";
import { hashOf } from "../core/hash.js";
import type { ConfigurationRecord, TaskRecord } from "../store/format.js";
import { RunFolder } from "../store/run-folder.js";
import type { Job } from "./equip.js";
import { type Options, parseStored } from "./options.js";

/** A replay repeats the recorded run, except in what it is told anew. */
export function withRecordedOptions(options: Options): Options {
  if (!options.replay) return options;
  const stored = parseStored(RunFolder.open(options.replay).manifest.options);
  const { out: _out, maxCost: _maxCost, queue: _queue, store: _store, ...recorded } = stored;
  return { ...recorded, ...options };
}

/** Looser than a trial's id, so that a changed task or harness version can be replayed to see where it diverges. */
function slotOf(task: Pick<TaskRecord, "id" | "facets">, configuration: ConfigurationRecord, repeat: number): string {
  return hashOf([task.id, task.facets, configuration.harness, configuration.profile, configuration.model, repeat]);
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
