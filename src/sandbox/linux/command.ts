/** Runs a command as the agent, keeps a bounded part of its output, and can kill all that it starts. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { closeSync, constants as fileFlags, openSync, readFileSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { constants } from "node:os";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { setImmediate as nextPoll } from "node:timers/promises";
import { messageOf } from "../../core/errors.js";
import { makeScratchFolder } from "../../core/owner.js";
import type { ExecOptions, ExecResult, Output, SandboxProcess } from "../../core/sandbox.js";
import { processIds } from "../limits.js";
import { SYSTEM_PATH } from "./layout.js";

export const CANNOT_RUN = 126;
export const KILLED = 137;
export const CANNOT_START = "The command could not be started (too long, or it holds a NUL)";
const PIPE_BATCH = 32;
/** Descriptors that the runner inherited would otherwise pass into the sandbox. */
export const CLOSE_INHERITED = `for fd in /proc/self/fd/*; do fd=\${fd##*/}; ((fd > 2)) && exec {fd}>&-; done`;
const BEFORE_LAUNCHER = `${CLOSE_INHERITED}
echo 1000 > /proc/self/oom_score_adj
exec "$@"`;
/** Turns standard input into a real pipe, so that `/dev/stdin` can be opened. */
const PIPE_INPUT = ["/bin/bash", "--norc", "-c", 'exec "$@" < <(exec cat 2>/dev/null)', "sh"];

export interface Command {
  argv: readonly string[];
  cwd: string;
  env: Readonly<Record<string, string>>;
  hasInput: boolean;
}

/** `launcher` must fork once, wait, and have its child become the agent and run the remaining arguments. */
export function commandLine(launcher: readonly string[], command: Command): string[] {
  // The variables are set last and inside, so that one such as LD_PRELOAD never touches the launcher.
  return [
    ...launcher,
    "setsid",
    ...(command.hasInput ? PIPE_INPUT : []),
    ...["env", "-i", `--chdir=${command.cwd}`, "--"],
    ...Object.entries(command.env).map(([name, value]) => `${name}=${value}`),
    ...command.argv,
  ];
}

/** Starts it as a child of this process. */
export function startCommand(launcher: readonly string[], command: Command, takePipe: () => Pipe): SandboxProcess {
  const argv = commandLine(launcher, command);
  const [out, err] = [takePipe(), takePipe()];
  let child: ChildProcess;
  try {
    child = spawn("/bin/bash", ["--norc", "-c", BEFORE_LAUNCHER, "sh", ...argv], {
      env: { PATH: SYSTEM_PATH },
      cwd: "/",
      detached: true,
      stdio: [command.hasInput ? "pipe" : "ignore", out.write, err.write],
    });
  } catch (error) {
    closeSync(out.read);
    closeSync(err.read);
    return failedProcess(`${CANNOT_START}: ${messageOf(error).slice(0, 80)}`);
  } finally {
    closeSync(out.write);
    closeSync(err.write);
  }

  const stderr = new Socket({ fd: err.read, writable: false });
  const exited = new Promise<number>((resolve) => {
    child.once("exit", (code, signal) => resolve(code ?? 128 + (signal ? constants.signals[signal] : 0)));
    child.once("error", (error) => {
      stderr.unshift(Buffer.from(error.message));
      resolve(CANNOT_RUN);
    });
  });
  const kill = (): void => {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    killBelow(child.pid);
    // The launcher may stop when its child does, and may not have forked yet.
    child.kill("SIGCONT");
    setTimeout(kill, 20).unref();
  };
  const stdin = (child.stdin ?? new PassThrough()).on("error", () => {});
  return { stdin, stdout: new Socket({ fd: out.read, writable: false }), stderr, exited, kill };
}

/** A process that could not be started, and says why. */
export function failedProcess(reason: string): SandboxProcess {
  const stderr = Readable.from([Buffer.from(reason)]);
  const exited = new Promise<number>((resolve) => setImmediate(resolve, CANNOT_RUN));
  return { stdin: new PassThrough().resume(), stdout: Readable.from([]), stderr, exited, kill() {} };
}

/**
 * Kills the descendants of the launcher and the members of their sessions, and returns their ids. The launcher lives to
 * reap its child.
 */
export function killBelow(launcher: number, table = processTable()): number[] {
  const targets = new Set([launcher]);
  for (const pid of targets) {
    for (const row of table) if (row.parent === pid || row.session === pid) targets.add(row.pid);
  }
  targets.delete(launcher);
  for (const pid of targets) {
    killProcess(-pid);
    killProcess(pid);
  }
  return [...targets];
}

/** False when the process was already gone. */
export function killProcess(pid: number, signal = "SIGKILL"): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

interface ProcessRow {
  pid: number;
  parent: number;
  group: number;
  session: number;
  /** It has ended, and keeps its id until it is reaped. */
  isZombie: boolean;
}

export function processTable(): ProcessRow[] {
  return processIds().flatMap(processRow);
}

function processRow(pid: number): ProcessRow[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const [state, parent, group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return [{ pid, parent: Number(parent), group: Number(group), session: Number(session), isZombie: state === "Z" }];
  } catch {
    return [];
  }
}

/** A real pipe. Node would give a child sockets for its output, on which `echo > /dev/stderr` fails. */
export interface Pipe {
  read: number;
  write: number;
}

/** The taker owns both descriptors. Pipes are made in batches, since each batch costs a process. */
export function pipeSupply(): () => Pipe {
  const spare: Pipe[] = [];
  return () => {
    if (spare.length === 0) spare.push(...makePipes());
    return spare.pop() as Pipe;
  };
}

function makePipes(): Pipe[] {
  const folder = makeScratchFolder("pipes");
  try {
    const paths = Array.from({ length: PIPE_BATCH }, (_, index) => join(folder, `${index}`));
    execFileSync("/usr/bin/mkfifo", ["--mode=666", ...paths]);
    return paths.map((path) => ({
      read: openSync(path, fileFlags.O_RDONLY | fileFlags.O_NONBLOCK),
      write: openSync(path, fileFlags.O_WRONLY),
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const DEFAULT_OUTPUT_BYTES = 1024 * 1024;

/** Waits for a process to exit. It never waits for the pipes to close, since a background child may hold them. */
export async function runToExit(process: SandboxProcess, options: ExecOptions): Promise<ExecResult> {
  const limit = options.maxOutputBytes ?? DEFAULT_OUTPUT_BYTES;
  const stdout = capture(process.stdout, limit);
  const stderr = capture(process.stderr, limit);
  process.stdin.end(options.stdin);

  let outcome: ExecResult["outcome"] = "exited";
  const end = (why: ExecResult["outcome"]): void => {
    if (outcome === "exited") outcome = why;
    process.kill();
  };
  const abort = (): void => end("aborted");
  const timer = options.timeoutMs === undefined ? undefined : setTimeout(end, options.timeoutMs, "timeout");
  options.signal?.addEventListener("abort", abort);
  if (options.signal?.aborted) abort();

  const exitCode = await process.exited;
  clearTimeout(timer);
  options.signal?.removeEventListener("abort", abort);
  // All that the process wrote is in the pipes by now, and one whole pass of the event loop reads it.
  await nextPoll();
  await nextPoll();
  return { outcome, exitCode, stdout: stdout(), stderr: stderr() };
}

/** The returned function ends the capture. Later output is dropped, so that a background writer does not block. */
function capture(stream: Readable, limit: number): () => Output {
  const buffer = new OutputBuffer(limit);
  const add = (chunk: Buffer): void => buffer.add(chunk);
  stream.on("data", add);
  return () => {
    stream.off("data", add).resume();
    return buffer.output();
  };
}

/** Keeps the start and the end of a stream in bounded memory, and counts all of it. */
export class OutputBuffer {
  private readonly head: Buffer[] = [];
  private readonly tail: Buffer[] = [];
  private headBytes = 0;
  private tailBytes = 0;
  private bytes = 0;
  private readonly headLimit: number;
  private readonly tailLimit: number;

  constructor(private readonly limit: number) {
    this.headLimit = Math.ceil(limit / 2);
    this.tailLimit = limit - this.headLimit;
  }

  add(chunk: Buffer): void {
    this.bytes += chunk.length;
    const forHead = Math.min(chunk.length, this.headLimit - this.headBytes);
    if (forHead > 0) this.head.push(chunk.subarray(0, forHead));
    this.headBytes += forHead;
    if (forHead === chunk.length) return;
    this.tail.push(chunk.subarray(forHead));
    this.tailBytes += chunk.length - forHead;
    for (let first = this.tail[0]; first && this.tailBytes - first.length >= this.tailLimit; first = this.tail[0]) {
      this.tail.shift();
      this.tailBytes -= first.length;
    }
  }

  output(): Output {
    const { bytes } = this;
    if (bytes <= this.limit) {
      return { text: Buffer.concat([...this.head, ...this.tail]).toString(), bytes, truncated: false };
    }
    const end = Buffer.concat(this.tail).subarray(this.tailBytes - this.tailLimit);
    const text = `${Buffer.concat(this.head)}\n[${bytes - this.limit} bytes left out]\n${end}`;
    return { text, bytes, truncated: true };
  }
}
