/**
 * Sandboxes made of Linux namespaces. The writable folders live in memory and every process hangs on the runner, so
 * nothing is left behind, even by a runner that is killed. The kernel is shared: its own flaws are out of scope.
 */
import { availableParallelism } from "node:os";
import PQueue from "p-queue";
import { Fault, messageOf } from "../../core/errors.js";
import {
  type Sandbox,
  type SandboxProcess,
  type SandboxProvider,
  type SandboxSpec,
  type SpawnOptions,
  WORKSPACE,
} from "../../core/sandbox.js";
import { runToExit } from "../exec.js";
import { defaultLimits } from "../limits.js";
import { BASE_ENV, WRITABLE } from "../linux/account.js";
import { refused, startCommand } from "../linux/command.js";
import { SandboxFiles } from "../linux/files.js";
import { watchMemory } from "../linux/memory-watch.js";
import { type Pipe, pipeSupply } from "../linux/pipes.js";
import { cureFor } from "./cure.js";
import { becomeAgent, fileOwner } from "./identity.js";
import { launch } from "./launch.js";
import { Network } from "./sockets.js";
import { toolchainArguments } from "./toolchain.js";

export function bubblewrap(hidden: readonly string[]): SandboxProvider {
  if (process.platform !== "linux") throw new Fault("sandbox", cureFor(process.platform));
  const toolchain = toolchainArguments(hidden);
  const takePipe = pipeSupply();
  // Trials that all start in one instant stay in step, and then wait for each other at every command.
  const starting = new PQueue({ concurrency: availableParallelism() + 1 });
  return { name: "bubblewrap", create: (spec) => starting.add(() => create(spec, toolchain, takePipe)) };
}

async function create(spec: SandboxSpec, toolchain: readonly string[], takePipe: () => Pipe): Promise<Sandbox> {
  const limits = { ...defaultLimits, ...spec.limits };
  const namespaces = await launch(spec, toolchain, limits, takePipe());
  const network = new Network(namespaces);
  const running = new Set<SandboxProcess>();
  let stopWatching = (): void => {};
  let stopped: Promise<void> | undefined;
  let files: SandboxFiles | undefined;

  const stop = (): Promise<void> => {
    stopped ??= (async () => {
      stopWatching();
      const killed = namespaces.kill();
      for (const each of running) each.kill();
      await Promise.all([killed, ...[...running].map((each) => each.exited)]);
      await network.close();
    })();
    return stopped;
  };
  const dispose = async (): Promise<void> => {
    await stop();
    files = undefined;
    namespaces.release();
  };
  const openFiles = (): SandboxFiles => {
    if (!files) throw new Error("The sandbox has been disposed of.");
    return files;
  };
  // No supervisor lives inside, so there is none for an agent to subvert.
  const launcher = [
    ...["nsenter", ...Object.values(namespaces.enter), ...becomeAgent],
    ...["setpriv", "--no-new-privs", "prlimit", `--nproc=${limits.processes}`, "--core=0"],
  ];
  const start = (argv: readonly string[], options: SpawnOptions, hasInput: boolean): SandboxProcess => {
    if (stopped) return refused("The sandbox has stopped.");
    const env = { ...BASE_ENV, ...spec.env, ...options.env };
    const command = { argv, cwd: options.cwd ?? WORKSPACE, env, hasInput };
    const started = startCommand(launcher, command, takePipe);
    running.add(started);
    started.exited.then(() => running.delete(started));
    return started;
  };

  try {
    files = new SandboxFiles(new Map(WRITABLE.map((path) => [path, namespaces.hold(path)])), fileOwner);
    stopWatching = watchMemory(namespaces.hold("/proc"), limits.memoryBytes, () => {
      spec.onOutOfMemory?.();
      stop();
    });
    await network.open(spec.doors ?? []);
  } catch (error) {
    await dispose();
    throw new Fault("sandbox", messageOf(error), { cause: error });
  }

  return {
    exec: (argv, options = {}) => runToExit(start(argv, options, options.stdin !== undefined), options),
    spawn: (argv, options = {}) => start(argv, options, true),
    connect: (port) => network.connect(port),
    async write(contents) {
      for (const [path, content] of Object.entries(contents)) openFiles().write(path, content);
    },
    read: async (path, options = {}) => openFiles().read(path, options),
    stop,
    dispose,
  };
}
