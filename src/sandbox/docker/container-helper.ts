/**
 * A container's main program, which runs commands, copies files and accepts connections for the runner. It ends, and
 * the container with it, when its input closes. The image holds no package, so nothing that this imports may need one.
 *
 * It is the container's root with a few capabilities, so the agent, who is another user with none, can neither signal
 * nor trace it. It holds no secret, and the log is written outside.
 */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { createServer as createHttp2Server, type ServerHttp2Stream } from "node:http2";
import { connect, createServer, type Socket } from "node:net";
import { dirname, posix } from "node:path";
import { Duplex } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { messageOf } from "../../core/errors.js";
import {
  type Destination,
  type ExecOptions,
  type ExecResult,
  type FileContent,
  type SandboxProcess,
  TreeLimitError,
} from "../../core/sandbox.js";
import { MAX_CONNECTIONS, processIds, watchMemory } from "../limits.js";
import { catchOutside } from "../linux/catch-all.js";
import { type Command, failedProcess, killProcess, pipeSupply, runToExit, startCommand } from "../linux/command.js";
import { SandboxFiles } from "../linux/files.js";
import { ADD_ADDRESSES, AGENT_ID, WRITABLE } from "../linux/layout.js";
import { SocketHelper } from "../linux/socket-helper.js";
import {
  type HelperCalls,
  type HelperEvent,
  type ReadAnswer,
  type ReadRound,
  type Reply,
  SESSION_OPTIONS,
  type Setup,
} from "./protocol.js";

/** With no time limit, `timeout` is only a parent that waits and says nothing. */
const LAUNCHER = [
  ...["timeout", "--foreground", "0", "prlimit", "--core=0"],
  ...["setpriv", `--reuid=${AGENT_ID}`, `--regid=${AGENT_ID}`, "--clear-groups", "--inh-caps=-all"],
];

class ContainerHelper implements HelperCalls {
  private readonly files = new SandboxFiles(new Map(WRITABLE.map((path) => [path, openSync(path, "r")])), AGENT_ID);
  private readonly takePipe = pipeSupply();
  private readonly servers: { close(): void }[] = [];
  private readonly exits = new Map<number, Promise<number>>();
  private readonly kills = new Map<number, AbortController>();
  private readonly unsentEvents: HelperEvent[] = [];
  /** Each waits, under its id, for the runner to open the other end. */
  private readonly offeredStreams = new Map<number, (runner: Duplex) => void>();
  private lastStreamId = 0;
  private wake = (): void => {};
  private stopped = false;

  async setUp({ files, coversRoot, addresses, forwardedPorts, catchesOutside, limits }: Setup): Promise<string[]> {
    // The engine gives the cover the mode of the folder beneath it.
    if (coversRoot) chmodSync("/root", 0o755);
    for (const { path, content, mode } of files) {
      mkdirSync(dirname(path), { recursive: true });
      // A file takes the place of the image's link of that name, such as `python3`.
      if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path);
      writeFileSync(path, content);
      chmodSync(path, mode);
    }
    if (addresses.length > 0) execFileSync("perl", ["-e", ADD_ADDRESSES, ...addresses]);
    for (const [portIndex, { address, port }] of forwardedPorts.entries()) {
      const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
        this.emit({ type: "connection", portIndex, stream: this.offerSocket(socket) }),
      );
      server.maxConnections = MAX_CONNECTIONS;
      this.servers.push(server);
      await once(server.listen(port, address), "listening");
      server.on("error", () => {});
    }
    const gaps = catchesOutside ? await this.openCatchAll() : [];
    watchMemory(openSync("/proc", "r"), limits.memoryBytes + process.memoryUsage.rss(), () =>
      this.emit({ type: "out-of-memory" }),
    );
    return gaps;
  }

  async nextEvents(): Promise<HelperEvent[]> {
    if (this.unsentEvents.length === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.unsentEvents.splice(0);
  }

  exec(id: number, command: Command, options: ExecOptions): Promise<ExecResult> {
    const { signal } = this.killSwitch(id);
    return runToExit(this.start(command), { ...options, signal }).finally(() => this.kills.delete(id));
  }

  async spawn(id: number, command: Command): Promise<{ stdio: number; stderr: number }> {
    const { stdin, stdout, stderr, exited, kill } = this.start(command);
    const { signal } = this.killSwitch(id);
    if (signal.aborted) kill();
    signal.addEventListener("abort", kill);
    this.exits.set(id, exited);
    return {
      stdio: this.offerStream((runner) => {
        runner.pipe(stdin);
        stdout.pipe(runner);
      }),
      stderr: this.offerStream((runner) => stderr.pipe(runner)),
    };
  }

  wait(id: number): Promise<number> {
    return this.exits.get(id) as Promise<number>;
  }

  async kill(id: number): Promise<void> {
    this.killSwitch(id).abort();
  }

  async connect(port: number): Promise<number> {
    const socket = connect({ port, host: "127.0.0.1", allowHalfOpen: true, noDelay: true });
    await once(socket, "connect");
    return this.offerSocket(socket);
  }

  async write(files: Readonly<Record<string, FileContent>>): Promise<void> {
    for (const [path, content] of Object.entries(files)) this.files.write(path, content);
  }

  async read({ path, maxFileBytes, choice }: ReadRound): Promise<ReadAnswer> {
    const depthOf = (each: string): number => posix.resolve(each).split("/").length;
    const undecided: string[] = [];
    const skip = (inner: string): boolean => {
      const level = depthOf(inner) - depthOf(path);
      if (!choice || level === 0 || choice.approved.has(inner)) return false;
      if (level === choice.level) undecided.push(inner);
      return true;
    };
    try {
      const entries = this.files.read(path, { skip, maxFileBytes });
      return undecided.length > 0 ? { undecided } : { entries };
    } catch (error) {
      if (error instanceof TreeLimitError) return { pastLimit: error.message };
      throw error;
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    // -1 is every process of the container but its init and this one.
    while (killProcess(-1) && otherProcessesRemain()) await sleep(5);
    for (const server of this.servers.splice(0)) server.close();
  }

  joinStream(id: number, runner: Duplex): void {
    this.offeredStreams.get(id)?.(runner);
    this.offeredStreams.delete(id);
  }

  private offerStream(join: (runner: Duplex) => void): number {
    this.offeredStreams.set(++this.lastStreamId, join);
    return this.lastStreamId;
  }

  private offerSocket(socket: Duplex): number {
    socket.on("error", () => {});
    return this.offerStream((runner) => {
      forward(socket, runner);
      forward(runner, socket);
    });
  }

  private async openCatchAll(): Promise<string[]> {
    const opener = new SocketHelper([]);
    const accept = (socket: Socket, to: Destination): void => {
      socket.allowHalfOpen = true;
      this.emit({ type: "outside-connection", to, stream: this.offerSocket(socket.setNoDelay()) });
    };
    const { sockets, gaps } = await catchOutside(opener, accept, (datagram, address) =>
      this.emit({ type: "datagram", datagram, address }),
    ).finally(() => opener.end());
    this.servers.push(...sockets);
    return gaps;
  }

  private start(command: Command): SandboxProcess {
    if (this.stopped) return failedProcess("The sandbox has stopped.");
    try {
      return startCommand(LAUNCHER, command, this.takePipe);
    } catch {
      return failedProcess("The sandbox has no room for another process.");
    }
  }

  /** A kill may overtake the call that it is meant for. */
  private killSwitch(id: number): AbortController {
    const killSwitch = this.kills.get(id) ?? new AbortController();
    this.kills.set(id, killSwitch);
    return killSwitch;
  }

  private emit(event: HelperEvent): void {
    this.unsentEvents.push(event);
    this.wake();
  }
}

function otherProcessesRemain(): boolean {
  return processIds().some((pid) => pid !== 1 && pid !== process.pid);
}

/** One direction of a connection, which ends by itself. What was sent before `from` broke still arrives. */
function forward(from: Duplex, to: Duplex): void {
  const closed = (): void => void to.end(() => to.destroy());
  from.pipe(to);
  if (from.destroyed) closed();
  else from.once("close", closed);
}

const helper = new ContainerHelper();

async function handleCall(stream: ServerHttp2Stream): Promise<Reply> {
  try {
    const [name, args]: [keyof HelperCalls, unknown[]] = deserialize(
      await buffer(stream.iterator({ destroyOnReturn: false })),
    );
    return { value: await Reflect.apply(helper[name], helper, args) };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

const server = createHttp2Server(SESSION_OPTIONS).on("stream", async (stream: ServerHttp2Stream, headers) => {
  stream.on("error", () => {}).respond();
  const [, kind, id] = headers[":path"]?.split("/") ?? [];
  if (kind === "stream") helper.joinStream(Number(id), stream);
  else stream.end(serialize(await handleCall(stream)));
});
process.stdin.on("end", () => process.exit());
server.emit("connection", Duplex.from({ readable: process.stdin, writable: process.stdout }));
