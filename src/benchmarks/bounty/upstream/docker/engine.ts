/** The Docker client. Only the runner holds it: no container is given the engine. */
import { spawn } from "node:child_process";
import { Readable, type Writable } from "node:stream";
import { Fault, UsageError } from "../../../../core/errors.js";

const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;
const QUOTED_LENGTH = 1500;
const TIMED_OUT = 124;
const NOT_FOUND = 127;

export interface Call {
  signal: AbortSignal;
  input?: string | Buffer | Readable | undefined;
  timeoutMs?: number;
  /** Of each stream, the end is kept. */
  maxBytes?: number;
}

export interface Answer {
  exitCode: number;
  stdout: Buffer;
  stderr: Buffer;
}

export interface Client {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Never rejects. */
  exited: Promise<number>;
}

/** Compose fills a file's variables from the environment, which must not hand it the user's keys. */
function clientEnvironment(): NodeJS.ProcessEnv {
  const needed = /^(PATH|HOME|TMPDIR|XDG_\w+|SSH_AUTH_SOCK|DBUS_\w+|(DOCKER|BUILDX|BUILDKIT)_\w+)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => needed.test(name)));
}

/** The caller must drain both outputs. */
export function startDocker(args: readonly string[], signal: AbortSignal): Client {
  const child = spawn("docker", args, { env: clientEnvironment(), signal, killSignal: "SIGKILL" });
  child.stdin.on("error", () => {});
  const exited = new Promise<number>((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) => error.code === "ENOENT" && resolve(NOT_FOUND));
    child.on("close", (code) => resolve(code ?? TIMED_OUT));
  });
  return { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, exited };
}

/** For a command whose failure is an answer. Throws only when the signal aborts. */
export async function tryDocker(args: readonly string[], call: Call): Promise<Answer> {
  const { signal, input, timeoutMs, maxBytes = MAX_OUTPUT_BYTES } = call;
  signal.throwIfAborted();
  const over = new AbortController();
  const end = (): void => over.abort();
  const timer = timeoutMs === undefined ? undefined : setTimeout(end, timeoutMs);
  signal.addEventListener("abort", end);
  const client = startDocker(args, over.signal);
  if (input instanceof Readable) input.pipe(client.stdin);
  else client.stdin.end(input);
  const [stdout, stderr] = [tailOf(client.stdout, maxBytes), tailOf(client.stderr, maxBytes)];
  const exitCode = await client.exited;
  clearTimeout(timer);
  signal.removeEventListener("abort", end);
  signal.throwIfAborted();
  return { exitCode: over.signal.aborted ? TIMED_OUT : exitCode, stdout: stdout(), stderr: stderr() };
}

/** For a command that only a broken engine can fail. Returns the standard output. */
export async function docker(args: readonly string[], call: Call): Promise<string> {
  const answer = await tryDocker(args, call);
  if (answer.exitCode !== 0) throw new Fault("sandbox", `\`docker ${args[0]}\` failed: ${lastWords(answer)}`);
  return answer.stdout.toString().trim();
}

/** As much of an output as an error quotes. */
export function ending(output: string): string {
  return output.slice(-QUOTED_LENGTH);
}

export function lastWords({ stdout, stderr }: Answer): string {
  return ending(`${stdout}${stderr}`.trim());
}

/** Undefined when the engine lacks the image. */
export async function imageId(name: string, signal: AbortSignal): Promise<string | undefined> {
  const { exitCode, stdout } = await tryDocker(["image", "inspect", "--format", "{{.Id}}", "--", name], { signal });
  return exitCode === 0 ? stdout.toString().trim() : undefined;
}

/** Pulls nothing, since some of these images are many gigabytes. */
export async function requireImage(name: string, purpose: string, signal: AbortSignal): Promise<string> {
  const id = await imageId(name, signal);
  if (id === undefined) throw new UsageError(`The image ${name} is missing. Run \`docker pull ${name}\`. ${purpose}`);
  return id;
}

export async function requireEngine(signal: AbortSignal): Promise<void> {
  const engine = await tryDocker(["version"], { signal, timeoutMs: 60_000 });
  if (engine.exitCode !== 0) {
    const said = engine.exitCode === NOT_FOUND ? "The program docker was not found." : `${engine.stderr}`.trim();
    throw new UsageError(
      `Upstream's tasks need a Docker engine. Start one, and check that \`docker info\` works for this user. ${said}`,
    );
  }
  if ((await tryDocker(["compose", "version"], { signal })).exitCode !== 0) {
    throw new UsageError("Upstream's tasks need `docker compose`. Install the Compose plugin, version 2 or later.");
  }
}

function tailOf(stream: Readable, maxBytes: number): () => Buffer {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    while (bytes - (chunks[0] as Buffer).length >= maxBytes) bytes -= (chunks.shift() as Buffer).length;
  });
  return () => Buffer.concat(chunks).subarray(-maxBytes);
}
