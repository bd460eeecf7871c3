/** The Compose services of one copy of a system, under names and on networks that are its own. */
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { Fault } from "../../../../core/errors.js";
import type { Changes } from "../../changes.js";
import type { Tree } from "../../tree.js";
import { archiveOf, pull, under } from "./archive.js";
import type { Box } from "./box.js";
import { composeFile, SERVICE_LABEL } from "./compose-file.js";
import { overlayOf } from "./copies.js";
import { type Answer, docker, lastWords, tryDocker } from "./engine.js";
import type { Scope } from "./requests.js";
import type { Site } from "./site.js";
import { type Service, SHARED_NETWORK } from "./stack.js";

const HEALTHY_WITHIN_MS = 300_000;
const POLL_MS = 300;

const stateSchema = z.object({
  Id: z.string(),
  Name: z.string(),
  State: z.object({ Status: z.string(), ExitCode: z.number(), Health: z.object({ Status: z.string() }).nullish() }),
});

export interface Standing {
  name: string;
  running: boolean;
  starting: boolean;
  /** How it has failed. A service that has finished with 0 has not. */
  trouble: string | undefined;
}

export class Services implements Scope {
  readonly filter: string;
  /** By the path of the Compose file. */
  private readonly projects = new Map<string, { name: string; file: string; services: readonly Service[] }>();
  private readonly joined = new Set([SHARED_NETWORK]);
  private ids: string[] = [];

  /** `shared` lists the bind sources that are volumes of the scripts' box. The others are copied from it. */
  constructor(
    private readonly site: Site,
    private readonly scripts: Box,
    private readonly shared: readonly string[],
    private readonly changes: Changes,
  ) {
    this.filter = `label=${SERVICE_LABEL}=${site.prefix}`;
  }

  container(name: string): string {
    const byId = /^[0-9a-f]{12,64}$/.test(name) ? this.ids.find((id) => id.startsWith(name)) : undefined;
    return byId ?? `${this.site.prefix}-${name.replace(/[^\w.-]/g, "_")}`;
  }

  /** Puts the names that scripts know in place of ours. */
  plain(output: Buffer): Buffer {
    return Buffer.from(output.toString().replaceAll(`${this.site.prefix}-`, ""));
  }

  has(path: string): boolean {
    return this.projects.has(path);
  }

  /** Returns once no service is still starting. */
  async up(path: string, services: readonly Service[], recreate: boolean): Promise<Answer> {
    const name = this.projects.get(path)?.name ?? `${this.site.prefix}-${this.projects.size}`;
    this.projects.set(path, {
      name,
      file: await composeFile(this.site, services, (own) => this.container(own)),
      services,
    });
    const created = await this.compose(path, ["create", ...(recreate ? ["--force-recreate"] : [])]);
    if (created.exitCode !== 0) throw new Fault("sandbox", `Compose could not create ${path}: ${lastWords(created)}`);
    for (const service of services) {
      const filled = await this.fill(service);
      if (filled && filled.exitCode !== 0) return filled;
    }
    for (const network of services.flatMap(({ networks }) => Object.keys(networks))) {
      if (this.joined.has(network)) continue;
      this.joined.add(network);
      await docker(["network", "connect", await this.site.network(network), this.scripts.container], this.site);
    }
    const started = await this.compose(path, ["up", "--detach", "--no-recreate"]);
    if (started.exitCode === 0) await this.settle();
    return started;
  }

  compose(path: string, args: readonly string[]): Promise<Answer> {
    const { name = "", file } = this.projects.get(path) ?? {};
    const call = { signal: this.site.signal, input: file, timeoutMs: 2 * HEALTHY_WITHIN_MS };
    return tryDocker(["compose", "--project-name", name, "--env-file", "/dev/null", "--file", "-", ...args], call);
  }

  async settle(): Promise<Standing[]> {
    for (const deadline = Date.now() + HEALTHY_WITHIN_MS; ; await sleep(POLL_MS, null, this.site)) {
      const standings = await this.standings();
      if (Date.now() > deadline || !standings.some(({ starting }) => starting)) return standings;
    }
  }

  async standings(): Promise<Standing[]> {
    const listed = await docker(["ps", "--all", "--quiet", "--no-trunc", "--filter", this.filter], this.site);
    this.ids = listed.split("\n").filter(Boolean);
    if (this.ids.length === 0) return [];
    const states = z.array(stateSchema).parse(JSON.parse(await docker(["inspect", ...this.ids], this.site)));
    return states.map(({ Name, State: { Status, ExitCode, Health } }) => {
      const running = Status === "running";
      const unwell = Health && Health.Status !== "healthy" ? "is not healthy" : undefined;
      const stopped = Status === "exited" && ExitCode === 0 ? undefined : `is ${Status}, with code ${ExitCode}`;
      const name = Name.slice(`/${this.site.prefix}-`.length);
      return { name, running, starting: running && Health?.Status === "starting", trouble: running ? unwell : stopped };
    });
  }

  async log(name: string): Promise<string> {
    const call = { signal: this.site.signal, maxBytes: 64 * 1024 };
    const { stdout, stderr } = await tryDocker(["logs", "--tail", "200", this.container(name)], call);
    return `${stdout}${stderr}`.trim();
  }

  private async fill({ name, binds, copies }: Service): Promise<Answer | undefined> {
    const { signal } = this.site;
    const trees: Tree[] = [overlayOf(copies, this.changes)];
    for (const { source, target } of binds.filter((bind) => !this.shared.includes(bind.source))) {
      trees.push(under(target, (await pull(this.scripts.container, source, signal)) ?? new Map()));
    }
    const files = new Map(trees.flatMap((tree) => [...tree]));
    if (files.size === 0) return undefined;
    return tryDocker(["cp", "-", `${this.container(name)}:/`], { signal, input: await archiveOf(files) });
  }
}
