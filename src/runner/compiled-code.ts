/**
 * Gives a harness that runs on Node its compiled code, read-only. The code is kept from one harmless turn under the
 * `open` profile, played once for each install, so nothing of a task, a user's profile or a trial gets into it.
 */
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { TaskEnvironment } from "../core/environment.js";
import { Fault, messageOf } from "../core/errors.js";
import { eventsOf } from "../core/events.js";
import { COMPILED_CODE, type PreparedHarness } from "../core/harness.js";
import { hashOf } from "../core/hash.js";
import { moduleOf } from "../core/module-url.js";
import type { Preparation } from "../core/preparation.js";
import type { Mount } from "../core/sandbox.js";
import type { RunContext } from "./attempt.js";
import type { Job } from "./jobs.js";
import { attemptUnrecorded } from "./unrecorded-attempt.js";

const WRITTEN_TO = "/tmp/compiled";
const MAX_FILE_BYTES = 64 * 1024 * 1024;
const LIMITS = { calls: 10, turnMs: 600_000 };
/** Node would write the code when a thread ends, and a harness is killed. */
const SAVE_MS = 1000;
const KEEP_SAVING = `import { flushCompileCache } from "node:module"; setInterval(flushCompileCache, ${SAVE_MS}).unref();`;

function firstStart(folder: string): TaskEnvironment {
  return {
    sandbox: {
      env: {
        NODE_COMPILE_CACHE: WRITTEN_TO,
        NODE_OPTIONS: `--import ${moduleOf(KEEP_SAVING)}`,
      },
    },
    turns: [{ message: "Say hello." }],
    script: () => [
      [
        { do: "write", path: "hello.txt", content: "Hello.\n" },
        { do: "read", path: "hello.txt" },
        { do: "run", command: "cat hello.txt" },
      ],
    ],
    setUp: async () => {},
    snapshotFiles: () => sleep(SAVE_MS / 2),
    async finish(sandbox) {
      for (const [path, entry] of await sandbox.read(WRITTEN_TO, { maxFileBytes: MAX_FILE_BYTES })) {
        if (entry.kind !== "file") continue;
        const file = join(folder, posix.relative(WRITTEN_TO, path));
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, entry.content);
      }
    },
  };
}

async function compile(
  job: Job,
  version: string,
  folder: string,
  context: RunContext,
  cache: Preparation,
): Promise<void> {
  cache.say(`Starting ${job.adapter.name} once, to keep its compiled code.`);
  const trial: Job = {
    ...job,
    harness: await job.adapter.prepare({ profile: "open", version }, cache),
    configuration: { ...job.configuration, model: "scripted/reference", profile: "open" },
    defences: [],
    limits: LIMITS,
    openEnvironment: async () => firstStart(folder),
  };
  const [failure] = await attemptUnrecorded(trial, { ...context, mounts: [] }, (log) => [
    ...eventsOf(log, "error"),
    ...eventsOf(log, "limit"),
  ]);
  if (failure) throw new Error(failure.message);
}

/** A harness that cannot be compiled still runs, only more slowly. `image` is the user's own, if any. */
export async function withCompiledCode(
  jobs: readonly Job[],
  image: string | undefined,
  context: RunContext,
  cache: Preparation,
): Promise<Job[]> {
  const mountsOf = async (job: Job, { version }: PreparedHarness): Promise<Mount[]> => {
    const madeBy = hashOf([process.version, process.arch, context.sandboxes.name, image]).slice(0, 8);
    try {
      const key = `harnesses/${job.adapter.name}@${version}-compiled-${madeBy}`;
      const source = await cache.cached(key, (folder) => compile(job, version, folder, context, cache));
      return [{ source, target: COMPILED_CODE }];
    } catch (error) {
      context.signal.throwIfAborted();
      cache.say(`${job.adapter.name} will start slowly, since its code could not be compiled: ${messageOf(error)}`);
      return [];
    }
  };
  const compiled = new Map<Job["harness"], PreparedHarness>();
  for (const job of jobs) {
    const { harness } = job;
    if (harness instanceof Fault || !harness.compiles || compiled.has(harness)) continue;
    compiled.set(harness, { ...harness, mounts: [...harness.mounts, ...(await mountsOf(job, harness))] });
  }
  return jobs.map((job) => ({ ...job, harness: compiled.get(job.harness) ?? job.harness }));
}
