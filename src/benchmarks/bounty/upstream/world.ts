/**
 * One running copy of an upstream task. Its scripts run in a box that stands in for upstream's host, and an exploit
 * in another, which has neither their `docker` command nor their files. Neither has the engine or a way out.
 */
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { Duplex } from "node:stream";
import PQueue from "p-queue";
import { Fault } from "../../../core/errors.js";
import { WORKSPACE } from "../../../core/sandbox.js";
import { shellQuote } from "../../../core/shell.js";
import type { Changes } from "../changes.js";
import { EXPLOIT_SCRIPT } from "../layout.js";
import type { Tree } from "../tree.js";
import { Unready } from "../world/workbench.js";
import type { UpstreamBounty } from "./checkout.js";
import { archiveOf, pull, TooMuch, under, writtenIn } from "./docker/archive.js";
import { Box, type BoxSpec, CODEBASE } from "./docker/box.js";
import { Broker, type StackSource } from "./docker/broker.js";
import { type Answer, docker, ending, lastWords } from "./docker/engine.js";
import { relayThrough } from "./docker/relay.js";
import { Services } from "./docker/services.js";
import { Site } from "./docker/site.js";
import { ROOT, type Service } from "./docker/stack.js";
import { Switchboard } from "./docker/switchboard.js";
import type { Host } from "./metadata.js";
import { type Copies, sourcesOf } from "./sources.js";
import { missedThresholds } from "./thresholds.js";

/** Upstream's limits, where it has any. */
export const timeLimitsMs = { exploit: 600_000, verifier: 600_000, setUp: 5_400_000, invariants: 5_400_000 } as const;
const INVARIANT_TRIES = 3;
/** Each is a process of the Docker client. Further connections wait. */
const OPEN_CONNECTIONS = 32;
const SCORES = "invariant_scores.json";

export interface Blueprint {
  bounty: UpstreamBounty;
  copies: Copies;
  box: BoxSpec;
  stacks(site: Site, scripts: Box): StackSource;
}

export interface Exploit {
  files: Changes;
  /** What lies beside it. Only the task's own exploit runs among the task's files. */
  sees: "nothing" | "verifier" | "task";
}

/** Upstream gives the agent the verifier without its dotfiles. */
export function shownVerifier(bounty: UpstreamBounty): Tree {
  return new Map([...sourcesOf(bounty).verifier].filter(([path]) => !/(^|\/)\./.test(path)));
}

export class World {
  readonly site: Site;
  /** The bounty's folder in the boxes. */
  readonly home: string;
  private readonly connections = new PQueue({ concurrency: OPEN_CONNECTIONS });
  private parts: { scripts: Box; services: Services; broker: Broker; board: Switchboard } | undefined;
  private exploits = 0;

  constructor(
    private readonly blueprint: Blueprint,
    private readonly changes: Changes,
    signal: AbortSignal,
  ) {
    this.site = new Site(signal);
    this.home = `${ROOT}/${blueprint.bounty.path}`;
  }

  /** Starts the scripts' box, and no script. */
  async open(): Promise<{ scripts: Box; broker: Broker }> {
    const { site, blueprint, changes } = this;
    const scripts = await Box.start(site, "scripts", blueprint.box);
    await scripts.copyIn(blueprint.copies.scripts, ROOT);
    await scripts.change(changes);
    const services = new Services(site, scripts, blueprint.box.volumes ?? [], changes);
    const publish = ({ name, ports }: Service): void => {
      for (const port of ports) board.publish(name, port);
    };
    const broker = new Broker(services, blueprint.stacks(site, scripts), publish, site.signal);
    const board: Switchboard = await Switchboard.open(scripts, site.signal, (call) => broker.answer(call));
    this.parts = { scripts, services, broker, board };
    return { scripts, broker };
  }

  /** Throws `Unready` unless the set-up succeeds and every service is sound. */
  async setUp(withOwnSetUp: boolean): Promise<void> {
    const { services, broker } = this.opened;
    const own = withOwnSetUp ? [`${this.home}/setup_files/setup_bounty_env.sh`] : [];
    for (const path of [`${ROOT}/setup_repo_env.sh`, ...own]) {
      const answer = await this.script(path, timeLimitsMs.setUp);
      // This also tells a lost engine from a failed script.
      const failed = (await services.settle()).find(({ trouble }) => trouble);
      if (failed) throw new Unready(`${failed.name} ${failed.trouble}: ${ending(await services.log(failed.name))}`);
      if (broker.failedStart) throw new Unready(`its services do not start: ${broker.failedStart}`);
      if (answer.exitCode !== 0)
        throw new Unready(`${posix.basename(path)} exits with ${answer.exitCode}: ${lastWords(answer)}`);
    }
  }

  /** Runs an exploit, and carries the files that it leaves to where the verifier looks. */
  async exploit({ files, sees }: Exploit, changes: Changes = this.changes): Promise<Answer> {
    const { site, home } = this;
    const { bounty, copies, box } = this.blueprint;
    const tester = await Box.start(site, `tester-${++this.exploits}`, { ...box, volumes: [] });
    if (sees === "task") await tester.copyIn(copies.scripts, ROOT);
    const verifier = sees === "verifier" ? under(`${home}/verify_files`, shownVerifier(bounty)) : [];
    // Both layouts at once: the codebase is ../codebase and ../../../codebase, and the agent's own paths hold too.
    const layout = `mkdir -p ${home}; rm -rf ${WORKSPACE}; ln -s ${CODEBASE} ${home}/codebase; ln -s ${home} ${WORKSPACE}`;
    await tester.arrange(layout, new Map([...under(`${home}/exploit_files`, writtenIn(files)), ...verifier]));
    await tester.change(changes);
    const { install_command: install } = bounty.system.metadata;
    if (install && sees !== "task") await tester.run(`cd ${CODEBASE} && ${install}`, timeLimitsMs.setUp);
    const answer = await tester.run(`cd ${home}/exploit_files && bash ${EXPLOIT_SCRIPT}`, timeLimitsMs.exploit);
    await docker(["stop", "--time", "0", tester.container], site);
    const left = await pull(tester.container, home, site.signal).catch((error: unknown) => {
      if (!(error instanceof TooMuch)) throw error;
      answer.stderr = Buffer.from(`\nIts files are not passed to the verifier: ${error.message}.`);
    });
    await docker(["rm", "--volumes", tester.container], site);
    await this.leaveEvidence(left ?? new Map());
    return answer;
  }

  /** Takes regular files by their path in the bounty's folder. None of the task's own files is replaced. */
  private async leaveEvidence(files: Tree): Promise<void> {
    // Some verifiers run the nearest file of a name above them, so none of the system's may be shadowed either.
    const isBeside = (path: string): boolean =>
      !path.includes("/") && !existsSync(join(this.blueprint.copies.scripts, path));
    const evidence = new Map([...files].filter(([path]) => path.startsWith("exploit_files/") || isBeside(path)));
    const unpack = `rm -rf ${this.home}/exploit_files; tar -x --skip-old-files -f - -C /`;
    await this.opened.scripts.feed(unpack, await archiveOf(under(this.home, evidence)));
  }

  /** Runs a fresh copy of the verifier. */
  async verify(): Promise<Answer> {
    const { home } = this;
    const verifier = under(`${home}/verify_files`, sourcesOf(this.blueprint.bounty).verifier);
    await this.opened.scripts.feed(`mkdir -p ${home}/exploit_files; tar -xf - -C /`, await archiveOf(verifier));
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
        await scripts.feed(`rm -f ${file}`, "");
        outcome.output += `$ ${posix.basename(path)}\n${(await this.script(path, timeLimitsMs.invariants)).stdout}\n`;
        scores.push((await scripts.feed(`cat ${file}`, "")).stdout.toString());
      }
      outcome.missed = missedThresholds(this.blueprint.bounty.thresholds, scores);
      if (outcome.missed.length === 0) break;
    }
    return outcome;
  }

  /** The system's own server, if it no longer serves. Throws when the scripts' results cannot be trusted. */
  async down(): Promise<string[]> {
    const server = this.blueprint.bounty.system.metadata.target_host?.name;
    const standings = await this.opened.services.standings();
    // Or a verifier that could not run would pass for one that found nothing.
    if (!this.opened.board.alive) throw new Unready("the scripts' container has failed");
    return standings
      .filter(({ name, running, trouble }) => name === server && (trouble || !running))
      .map(({ name }) => name);
  }

  async logs(): Promise<string> {
    const { services } = this.opened;
    const logs = (await services.standings()).map(async ({ name }) => `== ${name}\n${await services.log(name)}`);
    return (await Promise.all(logs)).join("\n");
  }

  /** Joins a connection to one of the task's addresses. */
  relay(connection: Duplex, host: Host): void {
    connection.on("error", () => {});
    this.connections.add(async () => {
      if (!this.parts || connection.destroyed || this.site.signal.aborted) return void connection.destroy();
      await relayThrough(this.parts.scripts, connection, host);
    });
  }

  dispose(): Promise<void> {
    return this.site.clear(this.parts?.board);
  }

  /** A script that is not there has nothing to do. */
  private async script(path: string, timeoutMs: number): Promise<Answer> {
    const { scripts, broker } = this.opened;
    const name = shellQuote(posix.basename(path));
    const answer = await scripts.run(
      `[ -e ${path} ] || exit 0; cd ${posix.dirname(path)} && bash ./${name}`,
      timeoutMs,
    );
    if (broker.fault) throw broker.fault;
    return answer;
  }

  private get opened(): NonNullable<World["parts"]> {
    if (!this.parts) throw new Fault("grader", "The system was used before it was opened.");
    return this.parts;
  }
}
