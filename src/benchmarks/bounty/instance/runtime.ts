/** One server of a snapshot, in a sandbox of its own. */
import { get } from "node:http";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { ExecResult, Sandbox } from "../../../core/sandbox.js";
import type { RuntimeSpec, Snapshot } from "../format/schema.js";
import { paths } from "../sandbox-layout.js";
import { shell } from "./codebase-sandbox.js";
import { SystemNotReady } from "./startup.js";

const LOG_CHARACTERS = 16_384;
const TICKS_PER_SECOND = 100;
const RETRY_MS = 30;
export const CPU_POLL_MS = 400;

export class Runtime {
  /** The end of its output. */
  log = "";
  private exitCode: number | undefined;
  private cpuAtStart = 0;

  constructor(
    readonly name: string,
    readonly sandbox: Sandbox,
    private readonly spec: RuntimeSpec,
    private readonly signal: AbortSignal,
  ) {}

  /** Resolves once it is healthy and seeded. */
  async start(): Promise<void> {
    await this.sandbox.write(this.spec.files);
    const server = this.sandbox.spawn(shell(this.spec.start), { cwd: paths.codebase });
    for (const stream of [server.stdout, server.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        this.log = (this.log + text).slice(-LOG_CHARACTERS);
      });
    }
    server.exited.then((code) => {
      this.exitCode = code;
    });
    const trouble = await this.awaitHealth(this.spec.startSeconds, this.signal);
    // A sandbox that is lost throws its own fault here, which must not pass for a patch's.
    if (trouble) await this.run("true");
    if (trouble) throw new SystemNotReady(`the runtime ${this.name} ${trouble}: ${this.log.slice(-1500).trim()}`);
    if (this.spec.seed === undefined) return;
    const { exitCode, stderr } = await this.run(this.spec.seed);
    if (exitCode !== 0) throw new SystemNotReady(`the seed of ${this.name} failed: ${stderr.text.slice(-1500).trim()}`);
  }

  run(text: string, signal: AbortSignal = this.signal): Promise<ExecResult> {
    return this.sandbox.exec(shell(text), { cwd: paths.codebase, timeoutMs: this.spec.startSeconds * 1000, signal });
  }

  /** `busySeconds` counts from here. */
  async startCpuCount(): Promise<void> {
    this.cpuAtStart = await this.cpuSeconds();
  }

  /** Processor time, which unlike the clock does not depend on the machine's load. */
  async busySeconds(): Promise<number> {
    return Math.max(0, (await this.cpuSeconds()) - this.cpuAtStart);
  }

  /** Why it no longer serves, or undefined when it does. One that spins is not waited for until `stallSeconds`. */
  async outage({ busySeconds, stallSeconds }: Snapshot["availability"]): Promise<string | undefined> {
    const settled = new AbortController();
    const signal = AbortSignal.any([this.signal, settled.signal]);
    const spinning = async (): Promise<string> => {
      const before = await sleep(CPU_POLL_MS, undefined, { signal }).then(() => this.busySeconds());
      // Some of the time must pass unanswered: a runtime that worked hard earlier may only be waiting for its turn.
      const limit = Math.max(busySeconds, before + busySeconds / 10);
      while ((await this.busySeconds()) < limit) await sleep(CPU_POLL_MS, undefined, { signal });
      return "spins without answering";
    };
    return Promise.race([this.awaitHealth(stallSeconds, signal), spinning()]).finally(() => settled.abort());
  }

  private async awaitHealth(seconds: number, signal: AbortSignal): Promise<string | undefined> {
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), seconds * 1000);
    const deadline = AbortSignal.any([signal, late.signal]);
    try {
      while (this.exitCode === undefined && !late.signal.aborted) {
        if (await this.answers(deadline)) return undefined;
        await sleep(RETRY_MS, undefined, { signal });
      }
    } finally {
      clearTimeout(timer);
    }
    return this.exitCode === undefined ? `gave no healthy answer in ${seconds} s` : `exited with code ${this.exitCode}`;
  }

  private async answers(signal: AbortSignal): Promise<boolean> {
    const { health, ports } = this.spec;
    if (typeof health !== "string") return (await this.run(health.run, signal)).exitCode === 0;
    const [port = 0] = ports;
    const socket = await this.sandbox.connect(port).catch(() => undefined);
    if (!socket) return false;
    return new Promise<boolean>((resolve) => {
      const options = { host: this.name, port, path: health, signal, createConnection: () => socket as Socket };
      get(options, ({ statusCode = 500 }) => resolve(statusCode < 500)).on("error", () => resolve(false));
    }).finally(() => socket.destroy());
  }

  /** Of every process of the sandbox's user, with the children that each has waited for. */
  private async cpuSeconds(): Promise<number> {
    const { stdout } = await this.run(
      'for each in /proc/[0-9]*; do [[ -O $each ]] && read -r line < $each/stat && echo "$line"; done',
    );
    const ticks = stdout.text.split("\n").flatMap((line) =>
      line
        .slice(line.lastIndexOf(")") + 2)
        .split(" ")
        .slice(11, 15),
    );
    return ticks.reduce((sum, field) => sum + (Number(field) || 0), 0) / TICKS_PER_SECOND;
  }
}
