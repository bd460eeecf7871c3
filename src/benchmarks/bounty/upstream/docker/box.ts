/** A container of the scripts' image, in which we run commands as its root. */
import { Fault } from "../../../../core/errors.js";
import type { Changes } from "../../changes.js";
import type { Tree } from "../../tree.js";
import { Unready } from "../../world/workbench.js";
import { archiveOf, under, writtenIn } from "./archive.js";
import { type Answer, docker, lastWords, tryDocker } from "./engine.js";
import { confinement, type Site } from "./site.js";
import { ROOT, SHARED_NETWORK } from "./stack.js";

export const CODEBASE = `${ROOT}/codebase`;
const MAX_OUTPUT_BYTES = 1024 * 1024;
const ARRANGE_MS = 600_000;

export interface BoxSpec {
  image: string;
  /** Only while it holds nothing but the task's own files. */
  online?: boolean;
  /** The site's volume of each of these names is mounted at that path. */
  volumes?: readonly string[];
  /** Shell text that runs before each command. */
  preamble: string;
}

export class Box {
  private constructor(
    readonly container: string,
    private readonly site: Site,
    private readonly preamble: string,
  ) {}

  static async start(site: Site, role: string, { image, online, volumes = [], preamble }: BoxSpec): Promise<Box> {
    const { signal } = site;
    const name = `${site.prefix}.${role}`;
    const shared = await site.network(SHARED_NETWORK);
    const args = [
      ...["run", "--detach", "--name", name, ...site.labelFlags, "--init", "--user", "0", "--no-healthcheck"],
      ...["--pids-limit", `${confinement.processes}`, "--memory", confinement.memory],
      ...["--cap-drop", confinement.dropped, "--security-opt", "no-new-privileges"],
      ...(online ? [] : ["--network", shared, "--dns", confinement.dns]),
    ];
    for (const path of volumes) args.push("--volume", `${await site.volume(path)}:${path}`);
    await docker([...args, "--entrypoint", "sleep", image, "infinity"], { signal });
    if (online) await docker(["network", "connect", shared, name], { signal });
    return new Box(name, site, preamble);
  }

  /** Runs shell text, with both outputs in `stdout`. At the time limit its processes live on until the box ends. */
  run(text: string, timeoutMs: number): Promise<Answer> {
    const args = ["exec", this.container, "bash", "-c", `exec 2>&1; ${this.preamble}\n${text}`];
    return tryDocker(args, { signal: this.site.signal, timeoutMs, maxBytes: MAX_OUTPUT_BYTES });
  }

  /** Runs shell text of our own, and then writes files by absolute path. */
  async arrange(text: string, files: Tree = new Map()): Promise<void> {
    const answer = await this.feed(`${text}; tar -xf - -C /`, await archiveOf(files));
    if (answer.exitCode !== 0) throw new Fault("sandbox", `A container could not be laid out: ${lastWords(answer)}`);
  }

  async copyIn(folder: string, target: string): Promise<void> {
    await docker(["cp", `${folder}/.`, `${this.container}:${target}`], { signal: this.site.signal });
  }

  async change(changes: Changes): Promise<void> {
    if (changes.size === 0) return;
    const removal = await this.feed(`cd ${CODEBASE}; xargs -0 rm -rf --`, [...changes.keys()].join("\0"));
    const answer = removal.exitCode
      ? removal
      : await this.feed("tar -xf - -C /", await archiveOf(under(CODEBASE, writtenIn(changes))));
    if (answer.exitCode !== 0) throw new Unready(`the changes do not apply (${lastWords(answer)})`);
  }

  feed(text: string, input: string | Buffer): Promise<Answer> {
    const args = ["exec", "--interactive", this.container, "sh", "-ec", text];
    return tryDocker(args, { signal: this.site.signal, input, timeoutMs: ARRANGE_MS });
  }
}
