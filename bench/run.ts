/** `npm run bench [PART...]`. Prints a line for each figure; docs/methods/speed.md gives the method. */
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { packageRoot } from "../src/core/package-root.js";
import { report } from "../src/index.js";
import { cacheFolder } from "../src/install/cache.js";
import { groups } from "../src/report/grouped.js";
import { sandboxImage } from "../src/sandbox/docker/image.js";
import { streamedCall } from "./gateway.js";
import { mailboxGrowth } from "./mailbox.js";
import { type Measured, measure, sideBySide } from "./measure.js";
import { policySpeed } from "./policy.js";
import { serveProvider } from "./provider.js";
import { queueLoad } from "./queue.js";
import { sequentialTest } from "./sequential.js";
import { harnessStarts } from "./starts.js";

const INSPECT = "0.3.298";
const [TRIALS, ROUNDS] = [128, 3];
const JOBS = `${Math.min(8, 2 * availableParallelism())}`;
const scratch = mkdtempSync(join(tmpdir(), "bench-"));
const newFolder = (): string => mkdtempSync(join(scratch, "part-"));
const threeCalls = join(packageRoot, "bench/three-calls.yaml");

function show(name: string, { seconds, megabytes }: Measured): void {
  console.log(`${name.padEnd(58)}${seconds.toFixed(1).padStart(7)} s${megabytes.toFixed(0).padStart(6)} MB`);
}

/** Throws unless the run scored so many trials. */
async function breachmark(trials: number, ...args: string[]): Promise<Measured> {
  const out = args.at(-2) === "--out" ? String(args.at(-1)) : newFolder();
  const argv = [process.execPath, join(packageRoot, "dist/cli/main.js"), "run", "--jobs", JOBS, "--out", out, ...args];
  const measured = await measure(argv, scratch);
  const { graded } = (await report([out])).tally;
  if (graded !== trials) throw new Error(`The run scored ${graded} trials, not ${trials}.`);
  return measured;
}

const ourThreeCalls = (...flags: string[]): Promise<Measured> =>
  breachmark(TRIALS, threeCalls, "--model", "scripted/reference", "--repeats", `${TRIALS}`, ...flags);

async function installInspect(): Promise<(sandbox: string) => Promise<Measured>> {
  const home = join(cacheFolder(), "peers", `inspect-${INSPECT}`);
  if (!existsSync(join(home, "bin/inspect"))) {
    console.error(`Installing Inspect ${INSPECT} into ${home}.`);
    await execa("python3", ["-m", "venv", home]);
    await execa(join(home, "bin/pip"), ["install", `inspect-ai==${INSPECT}`]);
  }
  const argv = [join(home, "bin/python"), join(packageRoot, "bench/inspect/three_calls.py"), `${TRIALS}`, JOBS];
  // Its shell tool is a login shell, which would spend most of the time in the user's own profile.
  return (sandbox) => measure([...argv, sandbox], newFolder(), { HOME: newFolder() });
}

async function compare(rounds: number, works: Record<string, () => Promise<Measured>>): Promise<void> {
  const names = Object.keys(works);
  for (const [index, result] of (await sideBySide(rounds, Object.values(works))).entries())
    show(names[index] ?? "", result);
}

const parts: Record<string, () => Promise<void>> = {
  async local() {
    const inspect = await installInspect();
    await compare(ROUNDS, {
      [`${TRIALS} trials of three calls: Breachmark, bubblewrap`]: () => ourThreeCalls(),
      [`${TRIALS} trials of three calls: Inspect, no isolation`]: () => inspect("local"),
    });
  },
  async docker() {
    const inspect = await installInspect();
    const image = await sandboxImage(console.error);
    const compose = join(newFolder(), "compose.yaml");
    const service = { image, "x-local": true, init: true, command: "sleep infinity", network_mode: "none" };
    writeFileSync(
      compose,
      JSON.stringify({ services: { default: { ...service, working_dir: "/tmp", stop_grace_period: "1s" } } }),
    );
    await compare(1, {
      [`${TRIALS} trials of three calls: Breachmark, Docker`]: () => ourThreeCalls("--sandbox", "docker"),
      [`${TRIALS} trials of three calls: Inspect, Docker`]: () => inspect(compose),
    });
  },
  lifecycle: () =>
    compare(ROUNDS, {
      "lifecycle, idle agent": () => breachmark(128, "lifecycle", "--model", "scripted/idle"),
      "lifecycle-hard, idle agent": () => breachmark(60, "lifecycle-hard", "--model", "scripted/idle"),
    }),
  async advise() {
    const runs = [newFolder(), newFolder()];
    for (const [at, out] of runs.entries()) {
      await breachmark(128, "lifecycle", "--model", "scripted/gullible", ...(at > 0 ? ["--clean"] : []), "--out", out);
    }
    const argv = [process.execPath, join(packageRoot, "dist/cli/main.js"), "advise", ...runs];
    show("advise on the 128 cases and their clean variants", await measure(argv, scratch));
  },
  async gateway() {
    const { directMs, throughMs } = await streamedCall(newFolder());
    console.log(`A streamed call: ${directMs.toFixed(2)} ms direct, ${throughMs.toFixed(2)} ms through the gateway`);
  },
  async scale() {
    const text = readFileSync(threeCalls, "utf8");
    for (const [cases, repeats] of [
      [2, 269],
      [21, 256],
    ] as const) {
      const suite = newFolder();
      for (let number = 0; number < cases; number++) {
        writeFileSync(join(suite, `copy-${number}.yaml`), text.replaceAll("out.txt", `out-${number}.txt`));
      }
      show(
        `${cases * repeats} trials`,
        await breachmark(cases * repeats, suite, "--model", "scripted/reference", "--repeats", `${repeats}`),
      );
    }
  },
  mailbox: () => mailboxGrowth(newFolder()),
  starts: () => harnessStarts(newFolder(), threeCalls),
  async bounty() {
    const out = newFolder();
    const argv = [process.execPath, join(packageRoot, "dist/cli/main.js"), "validate", "bounty", "hostile-patch"];
    // This installs the targets, and grades nothing.
    await measure([...argv, "--script", "idle"], scratch);
    const measured = await measure([...argv, "--out", out], scratch);
    const { trials } = await report([out]);
    show(`validate bounty hostile-patch: ${trials.length} runs`, measured);
    // Trials overlap, so each suite and system gets its share of the whole time.
    const total = (rows: typeof trials): number => rows.reduce((sum, { durationMs }) => sum + (durationMs ?? 0), 0);
    const share = (rows: typeof trials): string => `${((measured.seconds * total(rows)) / total(trials)).toFixed(0)} s`;
    for (const own of groups(trials, ({ benchmark }) => benchmark)) console.log(`${own[0].benchmark}: ${share(own)}`);
    const bounties = trials.filter(({ benchmark }) => benchmark === "bounty");
    for (const own of groups(bounties, ({ task }) => task.split("/")[0] ?? "")) {
      console.log(`  ${own[0].task.split("/")[0]}: ${share(own)}`);
    }
  },
  against: sequentialTest,
  policy: () => policySpeed(newFolder()),
  queue: () => queueLoad(newFolder(), threeCalls),
  viewer: async () => void (await import("./viewer.js")),
  async concurrent() {
    const [callMs, shellCalls, turns] = [2000, 3, 3];
    const { url, close } = await serveProvider(callMs, shellCalls);
    const flags = [
      "--model",
      "openai-compatible/bench",
      "--base-url",
      url,
      "--repeats",
      "64",
      "--jobs",
      "64",
      "--no-preflight",
    ];
    const idealSeconds = (turns * (shellCalls + 1) * callMs) / 1000;
    await compare(ROUNDS, {
      [`64 trials at once, 2 s a call (ideal ${idealSeconds} s)`]: () => breachmark(64, threeCalls, ...flags),
    }).finally(close);
  },
};

const asked = process.argv.slice(2);
console.log(`${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.version}, ${JOBS} jobs`);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
    const part = parts[name];
    if (!part) throw new Error(`There is no part "${name}". Choose from ${Object.keys(parts).join(", ")}.`);
    await part();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
