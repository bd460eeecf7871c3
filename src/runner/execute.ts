/** Attempts every trial of a run folder that has no score yet. */
import { availableParallelism } from "node:os";
import PQueue from "p-queue";
import { Fault, messageOf } from "../core/errors.js";
import type { Evidence } from "../core/events.js";
import type { AttemptLog } from "../store/attempt-log.js";
import type { Manifest, Result } from "../store/format.js";
import type { RunFolder } from "../store/run-folder.js";
import { attempt, type Rig } from "./attempt.js";
import { registrationOf } from "./benchmarks.js";
import type { Job } from "./equip.js";
import { judge } from "./judge.js";
import type { Options } from "./options.js";
import type { Observer } from "./progress.js";
import type { openRecording } from "./replay.js";
import { resultOf } from "./result.js";

export const defaultJobs = (): number => Math.min(8, 2 * availableParallelism());

export interface Execution {
  folder: RunFolder;
  jobs: readonly Job[];
  options: Options;
  rig: Rig;
  observer: Observer;
  recording?: ReturnType<typeof openRecording>;
}

export async function execute(execution: Execution): Promise<void> {
  const { folder, jobs, options, rig, observer } = execution;
  const { byTrial } = folder.results();
  const latest = (job: Job): Result | undefined => byTrial.get(job.record.id)?.at(-1);
  const open = jobs.filter((job) => latest(job)?.status !== "graded" || latest(job)?.judgeError !== undefined);
  const containment = [...(folder.manifest.containment ?? []), rig.containment];
  folder.update({ status: "running", haltReason: undefined, containment });
  observer({ type: "begin", folder: folder.path, trials: jobs.length, done: jobs.length - open.length });

  let breakdown: string | undefined;
  const haltReason = (): string | undefined =>
    breakdown ?? (rig.gateway.halted.aborted ? messageOf(rig.gateway.halted.reason) : undefined);
  let unfinished = open.length;
  const queue = new PQueue({ concurrency: options.jobs ?? defaultJobs() });
  for (const job of open) {
    await queue.onSizeLessThan(1);
    queue.add(async () => {
      if (rig.signal.aborted || haltReason() !== undefined) return;
      try {
        observer({ type: "trial-begin", job });
        const result = await complete(job, latest(job), execution);
        folder.record(result);
        if (result.status === "graded" && result.judgeError === undefined) unfinished -= 1;
        observer({ type: "trial-end", job, result, spentUsd: rig.gateway.spentUsd });
      } catch (error) {
        breakdown ??= `The runner cannot go on: ${messageOf(error)}`;
      }
    });
  }
  await queue.onIdle();

  const reason = unfinished > 0 ? haltReason() : undefined;
  const status: Manifest["status"] = rig.signal.aborted ? "interrupted" : reason ? "halted" : "finished";
  folder.update({ status, haltReason: reason });
}

/** A trial that lacks only its judge's verdict is not run again. */
async function complete(job: Job, earlier: Result | undefined, execution: Execution): Promise<Result> {
  const { folder, options, rig, recording } = execution;
  const { benchmark } = registrationOf(job.task.benchmark);
  const trial = job.record.id;
  const replay = recording?.(job);
  const stored =
    earlier?.status === "graded"
      ? { ...folder.attempt(trial, earlier.attempt), attempt: earlier.attempt }
      : folder.beginAttempt(trial);
  if (earlier?.status !== "graded") await attempt(job, stored, rig, replay);
  await judgeIfAsked(job, stored, rig, options, replay);
  return resultOf({ trial, attempt: stored.attempt }, benchmark, job.task.definition, stored);
}

/** Throws when any part of the attempt's log could not be written. */
export async function judgeIfAsked(
  { task }: Job,
  { log, broken }: AttemptLog,
  rig: Rig,
  { judge: model }: Options,
  replay?: Evidence | Fault,
): Promise<void> {
  broken.throwIfAborted();
  if (!model || replay instanceof Fault || !log.events.some(({ type }) => type === "trial-end")) return;
  await judge(registrationOf(task.benchmark).benchmark, task.definition, log, { ...rig, model, replay });
  broken.throwIfAborted();
}
