/** The Compose services of one copy of a system, under names and on networks of its own, and the scripts' use of them. */
import { posix } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { z } from "zod";
import { Fault, messageOf } from "../../../../core/errors.js";
import { CopyLimitError, copyOut, packArchive } from "../../../../docker/archive.js";
import { type DockerResult, docker, quoteOutput, tryDocker } from "../../../../docker/client.js";
import { type Changes, under } from "../../tree.js";
import { type AllowedCommand, type ContainerScope, parseCommand, UnsupportedCommand } from "./allowed-commands.js";
import { type ComposeService, composeFile, SERVICE_LABEL } from "./compose-file.js";
import { type ResourceGroup, type ScriptContainer, SHARED_NETWORK } from "./containers.js";
import { overlayOf } from "./image-copies.js";
import type { ScriptCall } from "./rpc-channel.js";

const HEALTHY_WITHIN_MS = 300_000;
const POLL_MS = 300;

const stateSchema = z.object({
  Name: z.string(),
  State: z.object({ Status: z.string(), ExitCode: z.number(), Health: z.object({ Status: z.string() }).nullish() }),
});

interface ServiceState {
  name: string;
  running: boolean;
  starting: boolean;
  /** How it has failed. A service that has finished with 0 has not. */
  failure: string | undefined;
}

export class RunningServices implements ContainerScope {
  readonly filter: string;
  /** By the path of the Compose file. */
  private readonly projects = new Map<string, { name: string; file: string }>();
  private readonly joined = new Set([SHARED_NETWORK]);
  private ids: string[] = [];

  /** `shared` lists the bind sources that are volumes of the scripts' container. The others are copied from it. */
  constructor(
    private readonly resources: ResourceGroup,
    private readonly scripts: ScriptContainer,
    private readonly shared: readonly string[],
    private readonly changes: Changes,
  ) {
    this.filter = `label=${SERVICE_LABEL}=${resources.prefix}`;
  }

  container(name: string): string {
    const byId = /^[0-9a-f]{12,64}$/.test(name) ? this.ids.find((id) => id.startsWith(name)) : undefined;
    return byId ?? `${this.resources.prefix}-${name.replace(/[^\w.-]/g, "_")}`;
  }

  /** Puts the names that scripts know in place of ours. */
  withoutPrefix(output: Buffer): Buffer {
    return Buffer.from(output.toString().replaceAll(`${this.resources.prefix}-`, ""));
  }

  has(path: string): boolean {
    return this.projects.has(path);
  }

  /** Returns once no service is still starting. */
  async up(path: string, services: readonly ComposeService[], recreate: boolean): Promise<DockerResult> {
    const name = this.projects.get(path)?.name ?? `${this.resources.prefix}-${this.projects.size}`;
    const file = await composeFile(this.resources, services, (own) => this.container(own));
    this.projects.set(path, { name, file });
    const created = await this.compose(path, ["create", ...(recreate ? ["--force-recreate"] : [])]);
    if (created.exitCode !== 0) throw new Fault("sandbox", `Compose could not create ${path}: ${quoteOutput(created)}`);
    for (const service of services) {
      const copied = await this.copyFilesIn(service);
      if (copied && copied.exitCode !== 0) return copied;
    }
    for (const network of services.flatMap(({ networks }) => Object.keys(networks))) {
      if (this.joined.has(network)) continue;
      this.joined.add(network);
      const own = await this.resources.network(network);
      await docker(["network", "connect", own, this.scripts.container], this.resources);
    }
    const started = await this.compose(path, ["up", "--detach", "--no-recreate"]);
    if (started.exitCode === 0) await this.waitForStartup();
    return started;
  }

  compose(path: string, args: readonly string[]): Promise<DockerResult> {
    const { name = "", file } = this.projects.get(path) ?? {};
    const call = { signal: this.resources.signal, input: file, timeoutMs: 2 * HEALTHY_WITHIN_MS };
    return tryDocker(["compose", "--project-name", name, "--env-file", "/dev/null", "--file", "-", ...args], call);
  }

  async waitForStartup(): Promise<ServiceState[]> {
    for (const deadline = Date.now() + HEALTHY_WITHIN_MS; ; await sleep(POLL_MS, null, this.resources)) {
      const states = await this.states();
      if (Date.now() > deadline || !states.some(({ starting }) => starting)) return states;
    }
  }

  async states(): Promise<ServiceState[]> {
    const listed = await docker(["ps", "--all", "--quiet", "--no-trunc", "--filter", this.filter], this.resources);
    this.ids = listed.split("\n").filter(Boolean);
    if (this.ids.length === 0) return [];
    const inspected = z.array(stateSchema).parse(JSON.parse(await docker(["inspect", ...this.ids], this.resources)));
    return inspected.map(({ Name, State: { Status, ExitCode, Health } }) => {
      const running = Status === "running";
      const unhealthy = Health && Health.Status !== "healthy" ? "is not healthy" : undefined;
      const stopped = Status === "exited" && ExitCode === 0 ? undefined : `is ${Status}, with code ${ExitCode}`;
      const name = Name.slice(`/${this.resources.prefix}-`.length);
      const failure = running ? unhealthy : stopped;
      return { name, running, starting: running && Health?.Status === "starting", failure };
    });
  }

  async log(name: string): Promise<string> {
    const call = { signal: this.resources.signal, maxBytes: 64 * 1024 };
    const { stdout, stderr } = await tryDocker(["logs", "--tail", "200", this.container(name)], call);
    return `${stdout}${stderr}`.trim();
  }

  private async copyFilesIn({ name, binds, copies }: ComposeService): Promise<DockerResult | undefined> {
    const { signal } = this.resources;
    const files = new Map(overlayOf(copies, this.changes));
    for (const { source, target } of binds.filter((bind) => !this.shared.includes(bind.source))) {
      const bound = await copyOut(this.scripts.container, source, signal);
      for (const [path, file] of under(target, bound ?? new Map())) files.set(path, file);
    }
    if (files.size === 0) return undefined;
    return tryDocker(["cp", "-", `${this.container(name)}:/`], { signal, input: await packArchive(files) });
  }
}

const COMPOSE_FILES = ["compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml"];
const DONE: DockerResult = { exitCode: 0, stdout: Buffer.alloc(0), stderr: Buffer.alloc(0) };
const REFUSED = 125;

/** The Compose files that scripts may start. */
export interface StackSource {
  exists(path: string): Promise<boolean>;
  services(path: string): Promise<readonly ComposeService[]>;
}

/** Carries out the `docker` commands of one copy's scripts. */
export class CommandHandler {
  /** The commands that were refused. */
  readonly unsupported = new Set<string>();
  /** Why a `compose up` failed. A script may ignore that. */
  failedStart: string | undefined;
  /** A failure of ours or of the engine, which a script's exit code must not hide. */
  fault: unknown;
  /** One at a time, since each makes or removes containers. */
  private readonly composeQueue = new PQueue({ concurrency: 1 });

  constructor(
    private readonly services: RunningServices,
    private readonly stacks: StackSource,
    private readonly onStart: (service: ComposeService) => void,
    private readonly signal: AbortSignal,
  ) {}

  async handle({ args, cwd, input }: ScriptCall): Promise<DockerResult> {
    const { services, signal } = this;
    try {
      const request = parseCommand(args, services);
      if (request.kind === "ping") return DONE;
      const result = await (request.kind === "compose"
        ? this.composeQueue.add(() => this.compose(request, cwd))
        : tryDocker(request.args, { signal, input: Buffer.from(input, "base64") }));
      const listing = request.kind === "compose" || request.listing;
      return listing
        ? { ...result, stdout: services.withoutPrefix(result.stdout), stderr: services.withoutPrefix(result.stderr) }
        : result;
    } catch (error) {
      if (error instanceof UnsupportedCommand) this.unsupported.add(error.message);
      else if (error instanceof CopyLimitError) this.failedStart = error.message;
      else this.fault ??= error;
      const message =
        error instanceof UnsupportedCommand ? `Breachmark does not carry out ${error.message}.` : messageOf(error);
      return { ...DONE, exitCode: REFUSED, stderr: Buffer.from(`${message}\n`) };
    }
  }

  private async compose(
    { verb, file, flags, operands }: Extract<AllowedCommand, { kind: "compose" }>,
    cwd: string,
  ): Promise<DockerResult> {
    const { services } = this;
    const path = await this.locate(cwd, file);
    if (verb === "build") return DONE;
    if (verb !== "up") return services.has(path) ? services.compose(path, [verb, ...flags, "--", ...operands]) : DONE;
    if (operands.length > 0) throw new UnsupportedCommand("docker compose up for single services");
    const stack = await this.stacks.services(path);
    const result = await services.up(path, stack, flags.includes("--force-recreate"));
    this.failedStart =
      result.exitCode === 0 ? undefined : quoteOutput({ ...result, stderr: services.withoutPrefix(result.stderr) });
    for (const service of stack) this.onStart(service);
    return result;
  }

  /** As Compose does, in the working folder and then above it. */
  private async locate(cwd: string, named: string | undefined): Promise<string> {
    const parts = cwd.split("/");
    const folders = parts.map((_, at) => parts.slice(0, parts.length - at).join("/")).filter(Boolean);
    const usual = folders.flatMap((folder) => COMPOSE_FILES.map((name) => `${folder}/${name}`));
    for (const path of named === undefined ? usual : [posix.resolve("/", cwd, named)]) {
      if (await this.stacks.exists(path)) return path;
    }
    throw new UnsupportedCommand(`docker compose in ${cwd}, where the set-up has no Compose file`);
  }
}
