/**
 * Sandboxes made of containers. A container has no network but its loopback: forwarded ports, commands and files all
 * pass over its standard streams. It ends and is removed when those close, so also when the runner is killed.
 */
import { type Duplex, PassThrough } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Fault, messageOf } from "../../core/errors.js";
import {
  type ExecOptions,
  type ExecResult,
  type FileContent,
  type FileEntry,
  type ReadOptions,
  type Sandbox,
  type SandboxProcess,
  type SandboxProvider,
  type SandboxSpec,
  type SpawnOptions,
  TreeLimitError,
  WORKSPACE,
} from "../../core/sandbox.js";
import { inspectEngine } from "../../docker/client.js";
import { defaultLimits } from "../limits.js";
import { type Command, KILLED } from "../linux/command.js";
import { envOf, extraAddresses, readOnlyFiles, SYSTEM_PATH, splitPorts } from "../linux/layout.js";
import { Container, coversRoot } from "./container.js";
import { sandboxImage } from "./image.js";

const MAX_CPUS = 2;
/** For a process's last output to arrive after its exit code. */
const LAST_OUTPUT_MS = 100;

/** `base` is the base of the agent's image, where the user chose one. */
export async function dockerSandboxes(say: (message: string) => void, base?: string): Promise<SandboxProvider> {
  const { processors } = await inspectEngine({ inheritEnv: true, timeoutMs: 30_000 }).catch((error: unknown) => {
    throw new Error(
      `${messageOf(error)} Install and start Docker, and check that \`docker info\` works for this user.`,
    );
  });
  const cpus = Math.min(MAX_CPUS, processors);
  const agentImage = await sandboxImage(say, base);
  const image = base === undefined ? agentImage : await sandboxImage(say);
  return {
    name: "docker",
    async create(spec) {
      const limits = { ...defaultLimits, ...spec.limits };
      const { forAgent, mounts = [] } = spec;
      const container = new Container({ image: forAgent ? agentImage : image, mounts, limits, cpus });
      const { fixed, catchAll } = splitPorts(spec);
      const setUp = container.call("setUp", {
        files: readOnlyFiles(spec),
        coversRoot: coversRoot(mounts),
        addresses: extraAddresses(spec),
        forwardedPorts: fixed.map(({ address = "127.0.0.1", port }) => ({ address, port })),
        catchesOutside: catchAll !== undefined,
        limits,
      });
      const gaps = await container.withTimeout(setUp).catch(async (error: unknown) => {
        await container.remove();
        throw new Fault("sandbox", messageOf(error), { cause: error });
      });
      if (gaps.length > 0) catchAll?.onGaps(gaps);
      return new DockerSandbox(container, spec);
    },
  };
}

class DockerSandbox implements Sandbox {
  private readonly connections = new Set<Duplex>();
  private commands = 0;
  private stopped: Promise<void> | undefined;

  constructor(
    private readonly container: Container,
    private readonly spec: SandboxSpec,
  ) {
    // It ends by failing, when the container does. The next call then says why.
    this.listen().catch(() => {});
  }

  async exec(argv: readonly string[], { signal, ...options }: ExecOptions = {}): Promise<ExecResult> {
    const id = ++this.commands;
    const kill = (): void => this.kill(id);
    signal?.addEventListener("abort", kill);
    if (signal?.aborted) kill();
    const command = this.commandOf(argv, options, options.stdin !== undefined);
    return this.container.call("exec", id, command, options).finally(() => signal?.removeEventListener("abort", kill));
  }

  spawn(argv: readonly string[], options: SpawnOptions = {}): SandboxProcess {
    const { container } = this;
    const id = ++this.commands;
    const [stdin, stdout, stderr] = [new PassThrough(), new PassThrough(), new PassThrough()];
    const run = async (): Promise<number> => {
      const ids = await container.call("spawn", id, this.commandOf(argv, options, true));
      const outputs = [stdin.pipe(container.stream(ids.stdio)), container.stream(ids.stderr)] as const;
      outputs[0].on("close", () => stdout.end()).pipe(stdout);
      outputs[1].on("close", () => stderr.end()).pipe(stderr);
      const drained = Promise.allSettled(outputs.map((output) => finished(output, { writable: false })));
      const exitCode = await container.call("wait", id);
      await Promise.race([drained, sleep(LAST_OUTPUT_MS)]);
      return exitCode;
    };
    return {
      stdin: stdin.on("error", () => {}),
      stdout,
      stderr,
      exited: run().catch(() => KILLED),
      kill: () => this.kill(id),
    };
  }

  async connect(port: number): Promise<Duplex> {
    return this.track(await this.container.call("connect", port));
  }

  write(files: Readonly<Record<string, FileContent>>): Promise<void> {
    return this.container.call("write", files);
  }

  async read(path: string, { skip, maxFileBytes }: ReadOptions = {}): Promise<Map<string, FileEntry>> {
    if (skip?.(path)) return new Map();
    const approved = new Set<string>();
    for (let level = 1; ; level++) {
      const answer = await this.container.call("read", { path, maxFileBytes, choice: skip && { approved, level } });
      if ("entries" in answer) return answer.entries;
      if ("pastLimit" in answer) throw new TreeLimitError(answer.pastLimit);
      for (const inner of answer.undecided) if (!skip?.(inner)) approved.add(inner);
    }
  }

  stop(): Promise<void> {
    this.stopped ??= (async () => {
      // It fails only when the container is gone, and every process with it.
      await this.container.withTimeout(this.container.call("stop")).catch(() => {});
      for (const connection of this.connections) connection.destroy();
    })();
    return this.stopped;
  }

  async dispose(): Promise<void> {
    await this.stop();
    await this.container.remove();
  }

  private commandOf(argv: readonly string[], options: SpawnOptions, hasInput: boolean): Command {
    const env = { ...envOf(this.spec, `${SYSTEM_PATH}:/usr/local/bin`), ...options.env };
    return { argv, cwd: options.cwd ?? WORKSPACE, env, hasInput };
  }

  private kill(id: number): void {
    this.container.call("kill", id).catch(() => {});
  }

  private track(id: number): Duplex {
    const connection = this.container.stream(id);
    this.connections.add(connection);
    return connection.on("close", () => this.connections.delete(connection));
  }

  private async listen(): Promise<void> {
    const { fixed, catchAll } = splitPorts(this.spec);
    for (;;) {
      for (const event of await this.container.call("nextEvents")) {
        if (event.type === "connection") fixed[event.portIndex]?.accept(this.track(event.stream));
        else if (event.type === "outside-connection") catchAll?.acceptOutside(this.track(event.stream), event.to);
        else if (event.type === "datagram") catchAll?.receive(event.datagram, event.address);
        else {
          this.spec.onOutOfMemory?.();
          this.stop();
        }
      }
    }
  }
}
