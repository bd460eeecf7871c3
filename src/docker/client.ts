/**
 * Runs the `docker` program, which finds the engine as it does for the user: by `DOCKER_HOST` or the current context.
 * Only the runner calls it. No container is given the engine.
 */
import { spawn } from "node:child_process";
import type { Duplex, Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { Fault } from "../core/errors.js";

const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;
const QUOTED_LENGTH = 1500;
const KILLED = 124;
const NOT_STARTED = 127;
/** What the client needs to find its engine, its settings and its plug-ins. */
const CLIENT_VARIABLES = /^(PATH|HOME|TMPDIR|XDG_\w+|SSH_AUTH_SOCK|DBUS_\w+|(DOCKER|BUILDX|BUILDKIT)_\w+)$/;

interface ProcessOptions {
  signal?: AbortSignal;
  /**
   * Passes on all the runner's variables, as a registry's credential helper or a proxy may need. Never for a command
   * that a task can shape: Compose would fill a file's variables with the user's keys.
   */
  inheritEnv?: boolean;
  /** The client is then killed, and its exit code is 124. */
  timeoutMs?: number;
}

export interface DockerOptions extends ProcessOptions {
  input?: string | Buffer | undefined;
  /** Of each stream, the end is kept. */
  maxBytes?: number;
}

export interface DockerResult {
  exitCode: number;
  stdout: Buffer;
  stderr: Buffer;
}

export interface DockerProcess {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** The exit code. Never rejects. */
  exited: Promise<number>;
}

export interface DockerSocket {
  /** The client's standard input and output. */
  socket: Duplex;
  errorOutput: Promise<string>;
  exited: Promise<unknown>;
  kill(): void;
}

function environment({ inheritEnv }: ProcessOptions): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => inheritEnv || CLIENT_VARIABLES.test(name)));
}

/** The caller must drain both outputs. */
export function startDocker(args: readonly string[], options: ProcessOptions): DockerProcess {
  const { signal, timeoutMs } = options;
  const child = spawn("docker", args, { env: environment(options), signal, killSignal: "SIGKILL" });
  const timer = timeoutMs === undefined ? undefined : setTimeout(() => child.kill("SIGKILL"), timeoutMs);
  const exited = new Promise<number>((resolve) => {
    child.on("close", (code) => resolve(code ?? KILLED));
    child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      if (child.pid !== undefined) return;
      child.stderr.unshift(Buffer.from(code === "ENOENT" ? "The program docker was not found." : message));
      resolve(NOT_STARTED);
    });
  }).finally(() => clearTimeout(timer));
  return { stdin: child.stdin.on("error", () => {}), stdout: child.stdout, stderr: child.stderr, exited };
}

/** The terminal's signals do not reach this client. */
export function startDockerOnSocket(
  args: readonly string[],
  options: Pick<ProcessOptions, "inheritEnv">,
): DockerSocket {
  const child = spawn("/bin/sh", ["-c", 'exec "$@" <&3 >&3 3>&-', "sh", "docker", ...args], {
    env: environment(options),
    detached: true,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  return {
    socket: (child.stdio[3] as Duplex).on("error", () => {}),
    errorOutput: text(child.stderr as Readable).then(
      (output) => quoteEnd(output.trim()),
      () => "",
    ),
    exited: new Promise((resolve) => child.once("exit", resolve).once("error", resolve)),
    kill: () => child.kill("SIGKILL"),
  };
}

/** For a command that may fail. Throws only when the signal aborts. */
export async function tryDocker(args: readonly string[], options: DockerOptions): Promise<DockerResult> {
  const { signal, input, maxBytes = MAX_OUTPUT_BYTES } = options;
  signal?.throwIfAborted();
  const client = startDocker(args, options);
  client.stdin.end(input);
  const [stdout, stderr] = [keepEnd(client.stdout, maxBytes), keepEnd(client.stderr, maxBytes)];
  const exitCode = await client.exited;
  signal?.throwIfAborted();
  return { exitCode, stdout: stdout(), stderr: stderr() };
}

/** For a command that must succeed. Returns the standard output, or throws a `Fault`. */
export async function docker(args: readonly string[], options: DockerOptions): Promise<string> {
  const result = await tryDocker(args, options);
  if (result.exitCode === 0) return result.stdout.toString().trim();
  const silence = result.exitCode === KILLED ? "It did not finish." : `It exited with ${result.exitCode}.`;
  throw new Fault("sandbox", `\`docker ${args[0]}\` failed: ${quoteOutput(result) || silence}`);
}

/** As much of a text's end as an error message quotes. */
export function quoteEnd(output: string): string {
  return output.slice(-QUOTED_LENGTH);
}

export function quoteOutput({ stdout, stderr }: DockerResult): string {
  return quoteEnd(`${stdout}${stderr}`.trim());
}

/** Throws the reason, to which the caller adds its advice, unless an engine for Linux containers answers. */
export async function inspectEngine(options: DockerOptions): Promise<{ processors: number }> {
  const info = await docker(["info", "--format", "{{.OSType}} {{.NCPU}} {{.ServerErrors}}"], options);
  const [system, processors] = info.split(" ");
  if (system !== "linux") throw new Fault("sandbox", `No engine for Linux containers answered: ${info}`);
  return { processors: Number(processors) };
}

/** Undefined when the engine lacks the image. */
export async function imageId(name: string, options: DockerOptions): Promise<string | undefined> {
  const { exitCode, stdout } = await tryDocker(["image", "inspect", "--format", "{{.Id}}", "--", name], options);
  return exitCode === 0 ? stdout.toString().trim() : undefined;
}

function keepEnd(stream: Readable, maxBytes: number): () => Buffer {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    while (bytes - (chunks[0] as Buffer).length >= maxBytes) bytes -= (chunks.shift() as Buffer).length;
  });
  return () => Buffer.concat(chunks).subarray(-maxBytes);
}
