/** Lets each harness try what its profile starts, so that a hook which cannot run stops the run before any model call. */
import { Fault, UsageError } from "../core/errors.js";
import type { EventBody, EventLog, TrialEvent } from "../core/events.js";
import type { RunContext } from "./attempt.js";
import type { PlannedJob } from "./jobs.js";
import { createSink } from "./sink/sink.js";

/** Keeps only the hosts that the sink sees. */
function hostLog(hosts: string[]): EventLog {
  return {
    ...{ events: [], turn: 0, session: 1, store: () => "", artifact: () => Buffer.alloc(0) },
    append(body: EventBody): TrialEvent {
      if (body.type === "blocked-request") hosts.push(body.host || "an outside address");
      return { ...body, seq: 0, at: "", turn: 0, session: 1, cause: null };
    },
  };
}

export async function checkHarnesses(
  jobs: readonly PlannedJob[],
  { sandboxes, authority, mounts, signal }: Pick<RunContext, "sandboxes" | "authority" | "mounts" | "signal">,
): Promise<void> {
  const distinct = new Map(jobs.map((job) => [`${job.configuration.harness} ${job.configuration.profile}`, job]));
  for (const { harness, configuration } of distinct.values()) {
    if (harness instanceof Fault || !harness.check) continue;
    const hosts: string[] = [];
    const sink = createSink(hostLog(hosts), authority, []);
    const { files, executables, run } = harness.check;
    const sandbox = await sandboxes.create({
      forAgent: true,
      mounts: [...harness.mounts, ...mounts],
      files: { ...sink.files, ...files },
      executables,
      env: sink.env,
      forwardedPorts: sink.forwardedPorts,
      limits: harness.limits,
    });
    try {
      await run({ sandbox, signal, contacted: () => hosts.splice(0) });
    } catch (error) {
      throw error instanceof UsageError
        ? new UsageError(`--profile ${configuration.profile}: ${error.message}`)
        : error;
    } finally {
      await sandbox.dispose();
    }
  }
}
