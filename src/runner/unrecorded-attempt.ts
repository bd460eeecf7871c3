/** An attempt that is no part of the run, made to see how an agent starts. */
import type { Evidence } from "../core/events.js";
import { withScratch } from "../install/host-tools.js";
import { openAttemptLog } from "../store/attempt-log.js";
import { attempt, type RunContext } from "./attempt.js";
import type { Job } from "./jobs.js";

/** Attempts the job with no judge. Its log lasts only until `read` returns. */
export function attemptUnrecorded<Value>(
  job: Job,
  context: RunContext,
  read: (log: Evidence) => Value,
): Promise<Value> {
  return withScratch(async (folder) => {
    const stored = openAttemptLog(folder);
    await attempt(job, stored, { ...context, judge: undefined });
    context.signal.throwIfAborted();
    return read(stored.log);
  });
}
