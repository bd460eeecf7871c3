/**
 * Sandboxes made of Linux namespaces. The writable folders live in memory and every process ends with the runner, so
 * nothing is left behind, even by a runner that is killed. The kernel is shared: its own flaws are out of scope.
 */
import type { Socket } from "node:net";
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
import { defaultLimits, MAX_CONNECTIONS, watchMemory } from "../limits.js";
import { catchOutside } from "../linux/catch-all.js";
import { commandLine, failedProcess, type Pipe, pipeSupply, runToExit } from "../linux/command.js";
import { SandboxFiles } from "../linux/files.js";
import { envOf, splitPorts, WRITABLE } from "../linux/layout.js";
import { SocketHelper } from "../linux/socket-helper.js";
import { adviceFor, becomeAgent, fileOwner, type Namespaces, startNamespaces } from "./namespaces.js";
import { startThroughStarter } from "./starter.js";
import { toolchainArguments } from "./toolchain.js";

export function bubblewrap(hidden: readonly string[]): SandboxProvider {
  if (process.platform !== "linux") throw new Fault("sandbox", adviceFor(process.platform));
  const toolchain = toolchainArguments(hidden);
  const takePipe = pipeSupply();
  // Trials that all start in one instant stay in step, and then wait for each other at every command.
  const starting = new PQueue({ concurrency: availableParallelism() + 1 });
  return { name: "bubblewrap", create: (spec) => starting.add(() => create(spec, toolchain, takePipe)) };
}

async function create(spec: SandboxSpec, toolchain: readonly string[], takePipe: () => Pipe): Promise<Sandbox> {
  const limits = { ...defaultLimits, ...spec.limits };
  const namespaces = await startNamespaces(spec, toolchain, limits, takePipe());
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
    ...["nsenter", ...Object.entries(namespaces.paths).map(([name, path]) => `--${name}=${path}`), ...becomeAgent],
    ...["setpriv", "--no-new-privs", "prlimit", `--nproc=${limits.processes}`, "--core=0"],
  ];
  const start = (argv: readonly string[], options: SpawnOptions, hasInput: boolean): SandboxProcess => {
    if (stopped) return failedProcess("The sandbox has stopped.");
    const env = { ...envOf(spec), ...options.env };
    const command = { argv, cwd: options.cwd ?? WORKSPACE, env, hasInput };
    const started = startThroughStarter(commandLine(launcher, command), hasInput, takePipe);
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
    await network.open(spec);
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

/**
 * Sockets in a sandbox's network, owned by the runner. A helper that joins only that network opens them and passes
 * them back, so traffic is not relayed and the agent can neither see nor stop the helper.
 */
class Network {
  private readonly servers: { close(): void }[] = [];
  private readonly connections = new Set<Socket>();
  private startedHelper: SocketHelper | undefined;
  private closed = false;

  constructor(private readonly namespaces: Namespaces) {}

  async open(spec: SandboxSpec): Promise<void> {
    const { fixed, catchAll } = splitPorts(spec);
    if (catchAll) {
      const { sockets, gaps } = await catchOutside(
        this.helper(),
        (socket, to) => catchAll.acceptOutside(this.track(socket), to),
        catchAll.receive,
      );
      this.servers.push(...sockets);
      if (gaps.length > 0) catchAll.onGaps(gaps);
    }
    for (const forwarded of fixed) {
      const server = await this.helper().listen(forwarded.address ?? "127.0.0.1", forwarded.port);
      server.maxConnections = MAX_CONNECTIONS;
      this.servers.push(
        server.on("connection", (socket) => forwarded.accept(this.track(socket))).on("error", () => {}),
      );
    }
  }

  async connect(port: number): Promise<Socket> {
    if (this.closed) throw new Error("The sandbox has stopped.");
    return this.track(await this.helper().connect(port));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.startedHelper?.end();
    for (const server of this.servers.splice(0)) server.close();
    for (const socket of this.connections) socket.destroy();
  }

  private helper(): SocketHelper {
    const { user, net } = this.namespaces.paths;
    this.startedHelper ??= new SocketHelper([user, net]);
    return this.startedHelper;
  }

  private track(socket: Socket): Socket {
    this.connections.add(socket);
    socket.allowHalfOpen = true;
    return socket
      .setNoDelay()
      .on("error", () => {})
      .on("close", () => this.connections.delete(socket));
  }
}
