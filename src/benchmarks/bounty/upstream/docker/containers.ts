/** The containers, networks and volumes of one copy of a system. A random prefix keeps its names apart from others'. */
import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { type Duplex, pipeline } from "node:stream";
import type { FileTree } from "../../../../core/benchmark.js";
import { Fault } from "../../../../core/errors.js";
import { sha256 } from "../../../../core/hash.js";
import { packArchive } from "../../../../docker/archive.js";
import {
  type DockerProcess,
  type DockerResult,
  docker,
  quoteOutput,
  startDocker,
  tryDocker,
} from "../../../../docker/client.js";
import { labelFlags, removeLabelled, runnerLabels } from "../../../../docker/resources.js";
import { SystemNotReady } from "../../instance/startup.js";
import { type Changes, under } from "../../tree.js";
import type { Host } from "../checkout.js";
import { TCP_RELAY } from "./python-programs.js";

/** Its value is a group's prefix. Stored images carry this key, so it must not change. */
export const GROUP_LABEL = "breachmark.site";
export const SHARED_NETWORK = "shared_net";
const UNINTERRUPTED = { timeoutMs: 120_000 };

/** For every container. Nothing answers at `dns`, so a name outside the group fails at once. */
export const containerLimits = {
  processes: 4096,
  memory: "8g",
  droppedCapability: "NET_RAW",
  dns: "127.0.0.1",
} as const;

export class ResourceGroup {
  readonly prefix = `bm${randomBytes(5).toString("hex")}`;
  readonly labels = { ...runnerLabels, [GROUP_LABEL]: this.prefix };
  readonly labelFlags = labelFlags(this.labels);
  /** Aborts when the run is interrupted or the group is removed. */
  readonly signal: AbortSignal;
  private readonly closing = new AbortController();
  private readonly made = new Map<string, Promise<string>>();

  constructor(signal: AbortSignal) {
    this.signal = AbortSignal.any([signal, this.closing.signal]);
    setMaxListeners(0, this.signal);
  }

  /** It has no route out, and the engine's host has no address on it. */
  network(name: string): Promise<string> {
    return this.make("network", name, ["--internal", "--opt", "com.docker.network.bridge.inhibit_ipv4=true"]);
  }

  volume(name: string): Promise<string> {
    return this.make("volume", name, []);
  }

  /** Waits for the `work` that it cuts short. Never throws: what a lost engine keeps is left to `clean`. */
  async remove(work?: { idle(): Promise<void> }): Promise<void> {
    this.closing.abort();
    await work?.idle();
    await Promise.allSettled(this.made.values());
    await removeLabelled(`${GROUP_LABEL}=${this.prefix}`, UNINTERRUPTED);
  }

  private make(kind: string, name: string, flags: readonly string[]): Promise<string> {
    this.signal.throwIfAborted();
    const own = `${this.prefix}-${kind}-${sha256(name).slice(0, 8)}`;
    // It is not aborted with the group, or the engine could finish it after `remove` has listed what there is.
    const making =
      this.made.get(own) ?? docker([kind, "create", ...this.labelFlags, ...flags, own], UNINTERRUPTED).then(() => own);
    this.made.set(own, making);
    return making;
  }
}

/** Where the system's folder is in the container. */
export const ROOT = "/task";
export const CODEBASE = `${ROOT}/codebase`;
const MAX_OUTPUT_BYTES = 1024 * 1024;
const SET_UP_MS = 600_000;
/** The last bytes of a caller that does not wait for a reply may still be on their way when it closes. */
const LINGER_MS = 5000;

export interface ContainerSpec {
  image: string;
  /** Only while it holds nothing but the task's own files. */
  online?: boolean;
  /** The resource group's volume of each of these names is mounted at that path. */
  volumes?: readonly string[];
  /** Shell text that runs before each command. */
  preamble: string;
}

/** A container of the scripts' image, in which we run commands as its root. */
export class ScriptContainer {
  private constructor(
    readonly container: string,
    private readonly resources: ResourceGroup,
    private readonly preamble: string,
  ) {}

  static async start(
    resources: ResourceGroup,
    role: string,
    { image, online, volumes = [], preamble }: ContainerSpec,
  ): Promise<ScriptContainer> {
    const { signal } = resources;
    const name = `${resources.prefix}.${role}`;
    const shared = await resources.network(SHARED_NETWORK);
    const args = [
      ...["run", "--detach", "--name", name, ...resources.labelFlags, "--init", "--user", "0", "--no-healthcheck"],
      ...["--pids-limit", `${containerLimits.processes}`, "--memory", containerLimits.memory],
      ...["--cap-drop", containerLimits.droppedCapability, "--security-opt", "no-new-privileges"],
      ...(online ? [] : ["--network", shared, "--dns", containerLimits.dns]),
    ];
    for (const path of volumes) args.push("--volume", `${await resources.volume(path)}:${path}`);
    await docker([...args, "--entrypoint", "sleep", image, "infinity"], { signal });
    if (online) await docker(["network", "connect", shared, name], { signal });
    return new ScriptContainer(name, resources, preamble);
  }

  /** Runs shell text, with both outputs in `stdout`. At the time limit its processes live on until the container ends. */
  run(text: string, timeoutMs: number): Promise<DockerResult> {
    const args = ["exec", this.container, "bash", "-c", `exec 2>&1; ${this.preamble}\n${text}`];
    return tryDocker(args, { signal: this.resources.signal, timeoutMs, maxBytes: MAX_OUTPUT_BYTES });
  }

  /** Runs shell text of our own, and then writes files by absolute path. */
  async setUp(text: string, files: FileTree = new Map()): Promise<void> {
    const result = await this.runWithInput(`${text}; tar -xf - -C /`, await packArchive(files));
    if (result.exitCode !== 0) throw new Fault("sandbox", `A container could not be set up: ${quoteOutput(result)}`);
  }

  async copyIn(folder: string, target: string): Promise<void> {
    await docker(["cp", `${folder}/.`, `${this.container}:${target}`], { signal: this.resources.signal });
  }

  async applyChanges(changes: Changes): Promise<void> {
    if (changes.size === 0) return;
    const removal = await this.runWithInput(`cd ${CODEBASE}; xargs -0 rm -rf --`, [...changes.keys()].join("\0"));
    const result = removal.exitCode
      ? removal
      : await this.runWithInput("tar -xf - -C /", await packArchive(under(CODEBASE, changes)));
    if (result.exitCode !== 0) throw new SystemNotReady(`the changes do not apply (${quoteOutput(result)})`);
  }

  runWithInput(text: string, input: string | Buffer = ""): Promise<DockerResult> {
    const args = ["exec", "--interactive", this.container, "sh", "-ec", text];
    return tryDocker(args, { signal: this.resources.signal, input, timeoutMs: SET_UP_MS });
  }

  /**
   * Joins a connection to an address that the container can reach. It goes through `docker exec`, since none of the
   * group's networks reaches the host. Resolves when the client's process has ended.
   */
  async relay(connection: Duplex, { name, port }: Host): Promise<void> {
    const closed = new AbortController();
    const client = this.startPython(TCP_RELAY, [name, `${port}`], closed.signal);
    connection.pipe(client.stdin);
    connection.on("close", () => setTimeout(() => closed.abort(), LINGER_MS).unref());
    pipeline(client.stdout, connection, () => {});
    await client.exited;
  }

  /** Starts a program of ours, which talks over its standard input and output. Its standard error is dropped. */
  startPython(program: string, args: readonly string[], signal: AbortSignal): DockerProcess {
    const client = startDocker(["exec", "--interactive", this.container, "python3", "-I", "-c", program, ...args], {
      signal,
    });
    client.stderr.resume();
    return client;
  }
}
