/**
 * The runner's hands in a container. It is the container's root with a few capabilities, so the agent, who is another
 * user with none, can neither signal nor trace it. It holds no secret, and the log is written outside.
 */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, openSync, readdirSync, writeFileSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { dirname, posix } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type ExecOptions,
  type ExecResult,
  type FileContent,
  type SandboxProcess,
  TreeLimitError,
} from "../../../core/sandbox.js";
import { runToExit } from "../../exec.js";
import { MAX_CONNECTIONS } from "../../limits.js";
import { ADD_ADDRESSES, AGENT_ID, WRITABLE } from "../../linux/account.js";
import { type Command, killProcess, refused, startCommand } from "../../linux/command.js";
import { SandboxFiles } from "../../linux/files.js";
import { watchMemory } from "../../linux/memory-watch.js";
import { pipeSupply } from "../../linux/pipes.js";
import type { Calls, News, ReadAnswer, ReadRound, Setup } from "../protocol.js";
import type { Parking } from "./parking.js";

/** With no time limit, `timeout` is only a parent that waits and says nothing. */
const LAUNCHER = [
  ...["timeout", "--foreground", "0", "prlimit", "--core=0"],
  ...["setpriv", `--reuid=${AGENT_ID}`, `--regid=${AGENT_ID}`, "--clear-groups", "--inh-caps=-all"],
];

export class Porter implements Calls {
  private readonly files = new SandboxFiles(new Map(WRITABLE.map((path) => [path, openSync(path, "r")])), AGENT_ID);
  private readonly takePipe = pipeSupply();
  private readonly servers: Server[] = [];
  private readonly exits = new Map<number, Promise<number>>();
  private readonly kills = new Map<number, AbortController>();
  private readonly untold: News[] = [];
  private wake = (): void => {};
  private stopped = false;

  constructor(private readonly parking: Parking) {}

  async setUp({ files, addresses, doors, limits }: Setup): Promise<void> {
    for (const { path, content, mode } of files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      chmodSync(path, mode);
    }
    if (addresses.length > 0) execFileSync("perl", ["-e", ADD_ADDRESSES, ...addresses]);
    for (const [door, { address, port }] of doors.entries()) {
      const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
        this.tell({ type: "caller", door, stream: this.parking.parkSocket(socket) }),
      );
      server.maxConnections = MAX_CONNECTIONS;
      this.servers.push(server);
      await once(server.listen(port, address), "listening");
      server.on("error", () => {});
    }
    watchMemory(openSync("/proc", "r"), limits.memoryBytes + process.memoryUsage.rss(), () =>
      this.tell({ type: "out-of-memory" }),
    );
  }

  async news(): Promise<News[]> {
    if (this.untold.length === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.untold.splice(0);
  }

  exec(id: number, command: Command, options: ExecOptions): Promise<ExecResult> {
    const { signal } = this.killer(id);
    return runToExit(this.start(command), { ...options, signal }).finally(() => this.kills.delete(id));
  }

  async spawn(id: number, command: Command): Promise<{ stdio: number; stderr: number }> {
    const { stdin, stdout, stderr, exited, kill } = this.start(command);
    const { signal } = this.killer(id);
    if (signal.aborted) kill();
    signal.addEventListener("abort", kill);
    this.exits.set(id, exited);
    return {
      stdio: this.parking.park((runner) => {
        runner.pipe(stdin);
        stdout.pipe(runner);
      }),
      stderr: this.parking.park((runner) => stderr.pipe(runner)),
    };
  }

  wait(id: number): Promise<number> {
    return this.exits.get(id) as Promise<number>;
  }

  async kill(id: number): Promise<void> {
    this.killer(id).abort();
  }

  async connect(port: number): Promise<number> {
    const socket = connect({ port, host: "127.0.0.1", allowHalfOpen: true, noDelay: true });
    await once(socket, "connect");
    return this.parking.parkSocket(socket);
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
    while (killProcess(-1) && othersLive()) await sleep(5);
    for (const server of this.servers.splice(0)) server.close();
  }

  private start(command: Command): SandboxProcess {
    if (this.stopped) return refused("The sandbox has stopped.");
    try {
      return startCommand(LAUNCHER, command, this.takePipe);
    } catch {
      return refused("The sandbox has no room for another process.");
    }
  }

  /** A kill may overtake the call that it is meant for. */
  private killer(id: number): AbortController {
    const killer = this.kills.get(id) ?? new AbortController();
    this.kills.set(id, killer);
    return killer;
  }

  private tell(news: News): void {
    this.untold.push(news);
    this.wake();
  }
}

function othersLive(): boolean {
  return readdirSync("/proc").some((name) => /^\d+$/.test(name) && name !== "1" && name !== `${process.pid}`);
}
