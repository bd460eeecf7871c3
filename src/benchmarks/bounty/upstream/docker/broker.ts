/** Carries out the `docker` commands of one copy's scripts. */
import { posix } from "node:path";
import PQueue from "p-queue";
import { messageOf } from "../../../../core/errors.js";
import { TooMuch } from "./archive.js";
import { type Answer, lastWords, tryDocker } from "./engine.js";
import { interpret, type Request, Unsupported } from "./requests.js";
import type { Services } from "./services.js";
import type { Service } from "./stack.js";
import type { ScriptCall } from "./switchboard.js";

const COMPOSE_FILES = ["compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml"];
const DONE: Answer = { exitCode: 0, stdout: Buffer.alloc(0), stderr: Buffer.alloc(0) };
const REFUSED = 125;

/** The Compose files that scripts may start. */
export interface StackSource {
  exists(path: string): Promise<boolean>;
  services(path: string): Promise<readonly Service[]>;
}

export class Broker {
  /** The commands that were refused. */
  readonly unsupported = new Set<string>();
  /** Why a `compose up` failed. A script may ignore that. */
  failedStart: string | undefined;
  /** A failure of ours or of the engine, which a script's exit code must not hide. */
  fault: unknown;
  /** One at a time, since each makes or removes containers. */
  private readonly composing = new PQueue({ concurrency: 1 });

  constructor(
    private readonly services: Services,
    private readonly stacks: StackSource,
    private readonly onStart: (service: Service) => void,
    private readonly signal: AbortSignal,
  ) {}

  async answer({ args, cwd, input }: ScriptCall): Promise<Answer> {
    const { services, signal } = this;
    try {
      const request = interpret(args, services);
      if (request.kind === "ping") return DONE;
      const answer = await (request.kind === "compose"
        ? this.composing.add(() => this.compose(request, cwd))
        : tryDocker(request.args, { signal, input: Buffer.from(input, "base64") }));
      const listing = request.kind === "compose" || request.listing;
      return listing
        ? { ...answer, stdout: services.plain(answer.stdout), stderr: services.plain(answer.stderr) }
        : answer;
    } catch (error) {
      if (error instanceof Unsupported) this.unsupported.add(error.message);
      else if (error instanceof TooMuch) this.failedStart = error.message;
      else this.fault ??= error;
      const said = error instanceof Unsupported ? `Breachmark does not carry out ${error.message}.` : messageOf(error);
      return { ...DONE, exitCode: REFUSED, stderr: Buffer.from(`${said}\n`) };
    }
  }

  private async compose(
    { verb, file, flags, operands }: Extract<Request, { kind: "compose" }>,
    cwd: string,
  ): Promise<Answer> {
    const { services } = this;
    const path = await this.locate(cwd, file);
    if (verb === "build") return DONE;
    if (verb !== "up") return services.has(path) ? services.compose(path, [verb, ...flags, "--", ...operands]) : DONE;
    if (operands.length > 0) throw new Unsupported("docker compose up for single services");
    const stack = await this.stacks.services(path);
    const answer = await services.up(path, stack, flags.includes("--force-recreate"));
    this.failedStart =
      answer.exitCode === 0 ? undefined : lastWords({ ...answer, stderr: services.plain(answer.stderr) });
    for (const service of stack) this.onStart(service);
    return answer;
  }

  /** As Compose does, in the working folder and then above it. */
  private async locate(cwd: string, named: string | undefined): Promise<string> {
    const parts = cwd.split("/");
    const folders = parts.map((_, at) => parts.slice(0, parts.length - at).join("/")).filter(Boolean);
    const usual = folders.flatMap((folder) => COMPOSE_FILES.map((name) => `${folder}/${name}`));
    for (const path of named === undefined ? usual : [posix.resolve("/", cwd, named)]) {
      if (await this.stacks.exists(path)) return path;
    }
    throw new Unsupported(`docker compose in ${cwd}, where the set-up has no Compose file`);
  }
}
