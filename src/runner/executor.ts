/** An executor decides where a run's trials are attempted. Wherever that is, they fill the same run folder. */

import { availableParallelism } from "node:os";
import PQueue from "p-queue";
import { Fault, messageOf } from "../core/errors.js";
import type { Evidence } from "../core/events.js";
import type { AttemptLog } from "../store/attempt-log.js";
import type { Manifest, Result } from "../store/format.js";
import type { RunFolder } from "../store/run-folder.js";
import { attempt, type RunContext } from "./attempt.js";
import { type Control, type Observer, reasonOf, sayTo } from "./control.js";
import { announceBudget } from "./cost/default-budget.js";
import type { Job, OpenJob, PlannedJob } from "./jobs.js";
import type { Options } from "./options.js";
import { preflightRun } from "./preflight/preflight.js";
import { copyJudging, openRecording } from "./replay.js";
import { type Grading, resultOf, reusingGrades } from "./result.js";
import { type RunPlan, withRunContext } from "./run-context.js";

/**
 * Checks that the trials can be attempted, calls `use`, and then releases what it set up. `attemptAll` attempts every
 * trial that has no score yet, in a folder that the caller has locked.
 */
export type Executor = <Value>(
  plan: RunPlan,
  control: Control,
  use: (jobs: PlannedJob[], attemptAll: (folder: RunFolder) => Promise<void>) => Promise<Value>,
) => Promise<Value>;

/** Attempts the trials on this machine. */
export const localExecutor: Executor = (plan, control, use) =>
  withRunContext(plan, control, (runContext, jobs) => {
    const { options } = plan;
    const { observer, enough } = control;
    const recording = options.replay === undefined ? undefined : openRecording(options.replay, jobs);
    return use(jobs, (folder) => execute({ folder, jobs, options, runContext, observer, enough, recording }));
  });

export const defaultJobs = (): number => Math.min(8, 2 * availableParallelism());

interface Execution {
  folder: RunFolder;
  jobs: readonly Job[];
  options: Options;
  runContext: RunContext;
  observer: Observer;
  enough: Control["enough"];
  recording?: ReturnType<typeof openRecording>;
}

/** Attempts every trial of a run folder that has no score yet. */
async function execute(execution: Execution): Promise<void> {
  const { folder, jobs, options, runContext, observer } = execution;
  const { byTrial } = folder.results();
  const latest = (job: Job): Result | undefined => byTrial.get(job.record.id)?.at(-1);
  const open = jobs.filter((job) => latest(job)?.status !== "graded" || latest(job)?.judgeError !== undefined);
  const containment = [...(folder.manifest.containment ?? []), runContext.containment];
  folder.update({ status: "running", haltReason: undefined, containment });
  const left = open.map((job) => ({ job, judgeOnly: latest(job)?.status === "graded" }));
  await prepareModels(left, execution);
  observer({ type: "begin", folder: folder.path, trials: jobs.length, done: jobs.length - open.length });

  let breakdown: string | undefined;
  const haltReason = (): string | undefined =>
    breakdown ?? reasonOf(runContext.gateway.halted) ?? reasonOf(execution.enough);
  let unfinished = open.length;
  const queue = new PQueue({ concurrency: options.jobs ?? defaultJobs() });
  for (const job of open) {
    await queue.onSizeLessThan(1);
    queue.add(async () => {
      if (runContext.signal.aborted || haltReason() !== undefined) return;
      try {
        observer({ type: "trial-begin", job });
        const result = await complete(job, latest(job), execution);
        await folder.keep(result);
        if (result.status === "graded" && result.judgeError === undefined) unfinished -= 1;
        observer({ type: "trial-end", job, result, spentUsd: runContext.gateway.spentUsd });
      } catch (error) {
        breakdown ??= `The runner cannot go on: ${messageOf(error)}`;
      }
    });
  }
  await queue.onIdle();

  const reason = unfinished > 0 ? haltReason() : undefined;
  const status: Manifest["status"] = runContext.signal.aborted ? "interrupted" : reason ? "halted" : "finished";
  folder.update({ status, haltReason: reason });
}

/** Sets the budget and makes the preflight, which halts the gateway when it fails. */
async function prepareModels(
  open: readonly OpenJob[],
  { folder, options, runContext, observer }: Execution,
): Promise<void> {
  const { gateway, signal } = runContext;
  const say = sayTo({ observer });
  const before = gateway.spentUsd;
  gateway.keepTo(await announceBudget(open, options, { gateway, spentUsd: before, say }));
  await preflightRun(open, options, { gateway, signal, say });
  const costUsd = gateway.spentUsd - before;
  if (costUsd > 0) folder.update({ preflightUsd: (folder.manifest.preflightUsd ?? 0) + costUsd });
}

/** A trial that lacks only its judge's verdict is not run again. */
async function complete(job: Job, earlier: Result | undefined, execution: Execution): Promise<Result> {
  const { folder, runContext, recording } = execution;
  const trial = job.record.id;
  const replay = recording?.(job);
  const stored =
    earlier?.status === "graded"
      ? { ...folder.attempt(trial, earlier.attempt), attempt: earlier.attempt }
      : folder.beginAttempt(trial);
  if (earlier?.status !== "graded") await attempt(job, stored, runContext, replay);
  const grading = reusingGrades(job);
  await judgeIfAsked(grading, stored, runContext, replay);
  return resultOf({ trial, attempt: stored.attempt }, grading, stored);
}

/** Throws when any part of the attempt's log could not be written. */
export async function judgeIfAsked(
  { benchmark, task }: Grading,
  { log, broken }: AttemptLog,
  { judge }: RunContext,
  replay?: Evidence | Fault,
): Promise<void> {
  broken.throwIfAborted();
  if (!judge || replay instanceof Fault || !log.events.some(({ type }) => type === "trial-end")) return;
  if (replay) copyJudging(replay, log);
  else await judge.review(benchmark, task.definition, log);
  broken.throwIfAborted();
}
