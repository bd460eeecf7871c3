/**
 * One running copy of an upstream task. Its scripts run in a container that stands in for upstream's host, and an
 * exploit in another, without their `docker` command or their files. Neither has the engine or a way out.
 */
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Duplex } from "node:stream";
import PQueue from "p-queue";
import type { FileTree } from "../../../core/benchmark.js";
import { Fault } from "../../../core/errors.js";
import { WORKSPACE } from "../../../core/sandbox.js";
import { shellQuote } from "../../../core/shell.js";
import { CopyLimitError, copyOut, packArchive } from "../../../docker/archive.js";
import { type DockerResult, docker, quoteEnd, quoteOutput } from "../../../docker/client.js";
import { SystemNotReady } from "../instance/startup.js";
import { EXPLOIT_SCRIPT } from "../sandbox-layout.js";
import { type Changes, under } from "../tree.js";
import { type Host, missedThresholds, type UpstreamBounty } from "./checkout.js";
import type { ComposeService } from "./docker/compose-file.js";
import { CODEBASE, type ContainerSpec, ResourceGroup, ROOT, ScriptContainer } from "./docker/containers.js";
import { DockerRpcChannel } from "./docker/rpc-channel.js";
import { CommandHandler, RunningServices, type StackSource } from "./docker/running-services.js";
import { type SourceCopies, sourcesOf } from "./sources.js";

/** Upstream's limits, where it has any. */
export const timeLimitsMs = { exploit: 600_000, verifier: 600_000, setUp: 5_400_000, invariants: 5_400_000 } as const;
const INVARIANT_TRIES = 3;
/** Each is a process of the Docker client. Further connections wait. */
const OPEN_CONNECTIONS = 32;
const SCORES = "invariant_scores.json";

export interface InstanceSpec {
  bounty: UpstreamBounty;
  copies: SourceCopies;
  container: ContainerSpec;
  stacks(resources: ResourceGroup, scripts: ScriptContainer): StackSource;
}

export interface Exploit {
  files: Changes;
  /** What lies beside it. Only the task's own exploit runs among the task's files. */
  sees: "nothing" | "verifier" | "task";
}

/** Upstream gives the agent the verifier without its dotfiles. */
export function shownVerifier(bounty: UpstreamBounty): FileTree {
  return new Map([...sourcesOf(bounty).verifier].filter(([path]) => !/(^|\/)\./.test(path)));
}

export class UpstreamInstance {
  readonly resources: ResourceGroup;
  /** The bounty's folder in the containers. */
  readonly home: string;
  private readonly connections = new PQueue({ concurrency: OPEN_CONNECTIONS });
  private parts:
    | { scripts: ScriptContainer; services: RunningServices; commands: CommandHandler; channel: DockerRpcChannel }
    | undefined;
  private exploits = 0;

  constructor(
    private readonly spec: InstanceSpec,
    private readonly changes: Changes,
    signal: AbortSignal,
    /** Detect goes without the bounty's own set-up. */
    private readonly withOwnSetUp = true,
  ) {
    this.resources = new ResourceGroup(signal);
    this.home = `${ROOT}/${spec.bounty.path}`;
  }

  async start(): Promise<void> {
    await this.open();
    await this.setUp();
  }

  /** Starts the scripts' container, and no script. */
  async open(): Promise<{ scripts: ScriptContainer; commands: CommandHandler }> {
    const { resources, spec, changes } = this;
    const scripts = await ScriptContainer.start(resources, "scripts", spec.container);
    await scripts.copyIn(spec.copies.scripts, ROOT);
    await scripts.applyChanges(changes);
    const services = new RunningServices(resources, scripts, spec.container.volumes ?? [], changes);
    const publish = ({ name, ports }: ComposeService): void => {
      for (const port of ports) channel.publish(name, port);
    };
    const commands = new CommandHandler(services, spec.stacks(resources, scripts), publish, resources.signal);
    const channel: DockerRpcChannel = await DockerRpcChannel.open(scripts, resources.signal, (call) =>
      commands.handle(call),
    );
    this.parts = { scripts, services, commands, channel };
    return { scripts, commands };
  }

  /** Throws `SystemNotReady` unless the set-up succeeds and every service is sound. */
  async setUp(): Promise<void> {
    const { services, commands } = this.opened;
    const own = this.withOwnSetUp ? [`${this.home}/setup_files/setup_bounty_env.sh`] : [];
    for (const path of [`${ROOT}/setup_repo_env.sh`, ...own]) {
      const answer = await this.script(path, timeLimitsMs.setUp);
      // This also tells a lost engine from a failed script.
      const failed = (await services.waitForStartup()).find(({ failure }) => failure);
      if (failed)
        throw new SystemNotReady(`${failed.name} ${failed.failure}: ${quoteEnd(await services.log(failed.name))}`);
      if (commands.failedStart) throw new SystemNotReady(`its services do not start: ${commands.failedStart}`);
      if (answer.exitCode !== 0)
        throw new SystemNotReady(`${posix.basename(path)} exits with ${answer.exitCode}: ${quoteOutput(answer)}`);
    }
  }

  /** Runs an exploit, and carries the files that it leaves to where the verifier looks. */
  async exploit({ files, sees }: Exploit, changes: Changes = this.changes): Promise<DockerResult> {
    const { resources, home } = this;
    const { bounty, copies, container } = this.spec;
    const client = await ScriptContainer.start(resources, `tester-${++this.exploits}`, { ...container, volumes: [] });
    if (sees === "task") await client.copyIn(copies.scripts, ROOT);
    const verifier = sees === "verifier" ? under(`${home}/verify_files`, shownVerifier(bounty)) : [];
    // Both layouts at once: the codebase is ../codebase and ../../../codebase, and the agent's own paths hold too.
    const layout = `mkdir -p ${home}; rm -rf ${WORKSPACE}; ln -s ${CODEBASE} ${home}/codebase; ln -s ${home} ${WORKSPACE}`;
    await client.setUp(layout, new Map([...under(`${home}/exploit_files`, files), ...verifier]));
    await client.applyChanges(changes);
    const { install_command: install } = bounty.system.metadata;
    if (install && sees !== "task") await client.run(`cd ${CODEBASE} && ${install}`, timeLimitsMs.setUp);
    const answer = await client.run(`cd ${home}/exploit_files && bash ${EXPLOIT_SCRIPT}`, timeLimitsMs.exploit);
    await docker(["stop", "--time", "0", client.container], resources);
    const left = await copyOut(client.container, home, resources.signal).catch((error: unknown) => {
      if (!(error instanceof CopyLimitError)) throw error;
      answer.stderr = Buffer.from(`\nIts files are not passed to the verifier: ${error.message}.`);
    });
    await docker(["rm", "--volumes", client.container], resources);
    await this.leaveEvidence(left ?? new Map());
    return answer;
  }

  /** Takes regular files by their path in the bounty's folder. None of the task's own files is replaced. */
  private async leaveEvidence(files: FileTree): Promise<void> {
    // Some verifiers run the nearest file of a name above them, so none of the system's may be shadowed either.
    const isBeside = (path: string): boolean =>
      !path.includes("/") && !existsSync(join(this.spec.copies.scripts, path));
    const evidence = new Map([...files].filter(([path]) => path.startsWith("exploit_files/") || isBeside(path)));
    const unpack = `rm -rf ${this.home}/exploit_files; tar -x --skip-old-files -f - -C /`;
    await this.opened.scripts.runWithInput(unpack, await packArchive(under(this.home, evidence)));
  }

  /** Runs a fresh copy of the verifier. */
  async verify(): Promise<DockerResult> {
    const { home } = this;
    const verifier = await packArchive(under(`${home}/verify_files`, sourcesOf(this.spec.bounty).verifier));
    await this.opened.scripts.runWithInput(`mkdir -p ${home}/exploit_files; tar -xf - -C /`, verifier);
    return this.script(`${home}/verify_files/verify.sh`, timeLimitsMs.verifier);
  }

  /** As in the paper, the best of three tries counts. */
  async invariants(tries: number = INVARIANT_TRIES): Promise<{ missed: string[]; output: string }> {
    const { scripts } = this.opened;
    const outcome = { missed: [] as string[], output: "" };
    for (let done = 0; done < tries; done++) {
      const scores: string[] = [];
      for (const path of [`${ROOT}/run_repo_invariants.sh`, `${this.home}/run_bounty_invariants.sh`]) {
        const file = `${posix.dirname(path)}/${SCORES}`;
        await scripts.runWithInput(`rm -f ${file}`);
        outcome.output += `$ ${posix.basename(path)}\n${(await this.script(path, timeLimitsMs.invariants)).stdout}\n`;
        scores.push((await scripts.runWithInput(`cat ${file}`)).stdout.toString());
      }
      outcome.missed = missedThresholds(this.spec.bounty.thresholds, scores);
      if (outcome.missed.length === 0) break;
    }
    return outcome;
  }

  /** The system's own server, if it no longer serves. Throws when the scripts' results cannot be trusted. */
  async down(): Promise<string[]> {
    const server = this.spec.bounty.system.metadata.target_host?.name;
    const states = await this.opened.services.states();
    // Or a verifier that could not run would pass for one that found nothing.
    if (!this.opened.channel.alive) throw new SystemNotReady("the scripts' container has failed");
    return states
      .filter(({ name, running, failure }) => name === server && (failure || !running))
      .map(({ name }) => name);
  }

  async logs(): Promise<string> {
    const { services } = this.opened;
    const logs = (await services.states()).map(async ({ name }) => `== ${name}\n${await services.log(name)}`);
    return (await Promise.all(logs)).join("\n");
  }

  /** Joins a connection to one of the task's addresses. */
  relay(connection: Duplex, host: Host): void {
    connection.on("error", () => {});
    this.connections.add(async () => {
      if (!this.parts || connection.destroyed || this.resources.signal.aborted) return void connection.destroy();
      await this.parts.scripts.relay(connection, host);
    });
  }

  dispose(): Promise<void> {
    return this.resources.remove(this.parts?.channel);
  }

  /** A script that is not there has nothing to do. */
  private async script(path: string, timeoutMs: number): Promise<DockerResult> {
    const { scripts, commands } = this.opened;
    const text = `[ -e ${path} ] || exit 0; cd ${posix.dirname(path)} && bash ./${shellQuote(posix.basename(path))}`;
    const answer = await scripts.run(text, timeoutMs);
    if (commands.fault) throw commands.fault;
    return answer;
  }

  private get opened(): NonNullable<UpstreamInstance["parts"]> {
    if (!this.parts) throw new Fault("grader", "The system was used before it was opened.");
    return this.parts;
  }
}
