/** What a run on many machines costs its dispatcher and its queue. It needs `valkey-server` and `weed` on the PATH. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { packageRoot } from "../src/core/package-root.js";
import { Channel, connect, HEARTBEAT_MS, offeredRuns } from "../src/queue/channel.js";
import { RunFolder } from "../src/store/run-folder.js";
import { startStore, startValkey } from "../test/support/queue-servers.js";
import { processorSeconds } from "./measure.js";

const [WORKERS, JOBS, SECONDS, TRIALS] = [100, 32, 10, 200];

export async function queueLoad(folder: string, task: string): Promise<void> {
  const [valkey, store] = await Promise.all([startValkey(folder), startStore(folder)]);
  const redis = await connect(valkey.url);
  const start = (...args: string[]) =>
    execa(process.execPath, [join(packageRoot, "dist/cli/main.js"), ...args, "--queue", valkey.url], {
      env: store.env,
      stdio: "ignore",
      reject: false,
    });
  const out = join(folder, "run");
  const models = "scripted/reference,scripted/gullible,scripted/idle";
  const dispatcher = start(
    "run",
    task,
    "--model",
    models,
    "--profile",
    "open,guarded",
    "--repeats",
    "896",
    "--store",
    store.url,
    "--out",
    out,
  );
  const children = [dispatcher];
  const untilScored = async (count: number): Promise<number> => {
    while (RunFolder.open(out).results().byTrial.size < count) await sleep(1000);
    return RunFolder.open(out).results().byTrial.size;
  };
  try {
    while ((await offeredRuns(redis)).length === 0) await sleep(HEARTBEAT_MS);
    const worker = start("worker");
    children.push(worker);
    const [first, before] = [await untilScored(20), processorSeconds(dispatcher.pid)];
    const trials = (await untilScored(first + TRIALS)) - first;
    console.log(
      `The dispatcher's processor time for each trial: ${((1000 * (processorSeconds(dispatcher.pid) - before)) / trials).toFixed(1)} ms`,
    );
    worker.kill();
    await worker;

    // Stand-ins that report and listen as workers do, and take no trial.
    const channel = new Channel(redis, (await offeredRuns(redis))[0] ?? "");
    const session = (await channel.status())?.session ?? "";
    const active = Array.from({ length: JOBS }, (_, index) => `${index}`.padStart(16, "0"));
    const budgetState = { spentUsd: 1.2345, reservedUsd: 0.5, pausedUntil: { "provider/model": Date.now() } };
    const reading = async (): Promise<number[]> => {
      const info = await redis.info();
      const field = (name: string): number => Number(new RegExp(`^${name}:([\\d.]+)`, "m").exec(info)?.[1]);
      return [
        processorSeconds(dispatcher.pid),
        field("used_cpu_user") + field("used_cpu_sys"),
        field("total_net_output_bytes") / 1e6,
        performance.now() / 1000,
      ];
    };
    const began = await reading();
    await Promise.all(
      Array.from({ length: WORKERS }, async (_, number) => {
        for (let beat = 1; beat <= (1000 * SECONDS) / HEARTBEAT_MS; beat++) {
          await channel.report(`stand-in-${number}`, { session, beat, capacity: JOBS, active, budgetState });
          await Promise.all([channel.status(), sleep(HEARTBEAT_MS)]);
        }
      }),
    );
    const [ours = 0, server = 0, megabytes = 0, seconds = 1] = (await reading()).map(
      (value, index) => value - (began[index] ?? 0),
    );
    const share = (time: number): string => `${((100 * time) / seconds).toFixed(0)}% of a core`;
    console.log(
      `${WORKERS} workers of ${JOBS} jobs: the dispatcher ${share(ours)}, the queue ${share(server)} and ${(megabytes / seconds).toFixed(1)} MB/s`,
    );
  } finally {
    for (const child of children) child.kill("SIGKILL");
    redis.disconnect();
    await Promise.all([valkey.stop(), store.stop(), ...children]);
  }
}
