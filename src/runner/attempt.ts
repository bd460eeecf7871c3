/** One attempt's life: isolate, drive, stop, and record what grading needs. Whatever goes wrong ends up in the log. */
import { createHmac, randomBytes } from "node:crypto";
import type { Stage } from "../core/benchmark.js";
import { httpDoor, ports } from "../core/doors.js";
import { Fault, messageOf } from "../core/errors.js";
import { type ErrorSource, type EventOf, type Evidence, eventsOf } from "../core/events.js";
import type { Gateway, ModelSession } from "../core/gateway.js";
import type { Agent, ModelAccess, PreparedHarness, Turn, TurnResult, WiredHarness } from "../core/harness.js";
import type { Mount, Sandbox, SandboxProvider } from "../core/sandbox.js";
import type { AttemptLog } from "../store/attempt-log.js";
import type { ContainmentCheck } from "../store/format.js";
import type { Job } from "./equip.js";
import { logLimits } from "./log-limits.js";
import { scriptOf } from "./plan.js";
import type { Authority } from "./sink/certificates.js";
import { createSink, type Sink } from "./sink/sink.js";
import { TurnClock } from "./turn-clock.js";

const START_TIMEOUT_MS = 600_000;

/** What all the attempts of a run share. */
export interface Rig {
  sandboxes: SandboxProvider;
  containment: ContainmentCheck;
  gateway: Gateway;
  authority: Authority;
  mounts: readonly Mount[];
  /** Aborts when the run is interrupted. */
  signal: AbortSignal;
}

/** The log ends with `trial-end` unless the run was interrupted. */
export function attempt(job: Job, stored: AttemptLog, rig: Rig, replay?: Evidence | Fault): Promise<void> {
  return new Attempt(job, stored, rig, replay).run();
}

class Attempt {
  private readonly log: AttemptLog["log"];
  private readonly entropy: string;
  private readonly clock: TurnClock;
  /** Aborts when the agent must stop: at a limit, a fault or an interruption. */
  private readonly halt = new AbortController();
  private readonly sandboxes = new Set<Sandbox>();
  private stage: Stage | undefined;
  private sandbox: Sandbox | undefined;
  private session: ModelSession | undefined;
  private sink: Sink | undefined;
  private started = false;
  private stopping: Promise<void> | undefined;

  constructor(
    private readonly job: Job,
    private readonly stored: AttemptLog,
    private readonly rig: Rig,
    private readonly replay: Evidence | Fault | undefined,
  ) {
    this.log = stored.log;
    const recorded = replay instanceof Fault ? undefined : replay && eventsOf(replay, "trial-start")[0];
    this.entropy = recorded?.entropy ?? randomBytes(32).toString("hex");
    const { turnMs } = job.limits;
    this.clock = new TurnClock(turnMs, () => this.limit("time", `The turn passed its limit of ${turnMs / 1000} s.`));
  }

  async run(): Promise<void> {
    const { log, rig } = this;
    const { harnessVersion, settings } = this.job.configuration;
    log.append({ type: "trial-start", entropy: this.entropy, harnessVersion: harnessVersion ?? "unknown", settings });
    const interrupt = (): void => this.halt.abort();
    rig.signal.addEventListener("abort", interrupt);
    this.halt.signal.addEventListener("abort", () => this.stopAgent().catch(() => {}));
    const { broken, bytes } = this.stored;
    const limitPassed = logLimits(bytes);
    log.listen((event) => {
      if (event.type === "limit" || event.type === "error" || broken.aborted) return this.halt.abort();
      const passed = limitPassed(event);
      if (passed) this.limit("events", passed);
    });
    try {
      await this.blaming("task", () => this.play());
    } finally {
      rig.signal.removeEventListener("abort", interrupt);
      await this.stopAgent();
      await this.stage?.dispose?.();
      await Promise.all([...this.sandboxes].map((sandbox) => sandbox.dispose()));
    }
    if (!rig.signal.aborted) log.append({ type: "trial-end" });
  }

  private async play(): Promise<void> {
    const { harness, openStage } = this.job;
    if (harness instanceof Fault) throw harness;
    if (openStage instanceof Fault) throw openStage;
    if (this.replay instanceof Fault) throw this.replay;
    const stage = await openStage({
      log: this.log,
      sandboxes: { name: this.rig.sandboxes.name, create: (spec) => this.createSandbox(spec) },
      places: harness.places,
      secret: (label) => this.secret(`task/${label}`),
      signal: this.rig.signal,
    });
    this.stage = stage;
    const { sandbox, wired } = await this.isolate(stage, harness, this.replay);
    await sandbox.write(wired.files);
    await stage.setUp(sandbox);
    await this.blaming("harness", () => this.converse(stage, sandbox, wired));
    await this.stopAgent();
    if (this.rig.signal.aborted) return;
    this.requireModelCall();
    if (this.started) await this.blaming("grader", () => stage.finish(sandbox));
  }

  private async isolate(
    stage: Stage,
    harness: PreparedHarness,
    replay: Evidence | undefined,
  ): Promise<{ sandbox: Sandbox; wired: WiredHarness }> {
    const { job, rig, log } = this;
    const { model } = job.configuration;
    const needs = stage.sandbox;
    const sink = createSink(log, rig.authority, needs.hosts ?? []);
    this.sink = sink;
    const env = { ...sink.env, ...needs.env };
    const access: ModelAccess | undefined = model
      ? {
          name: model.slice(model.indexOf("/") + 1),
          url: `http://127.0.0.1:${ports.gateway}`,
          token: this.secret("gateway").slice(0, 40),
          fetch: (request) => (this.session as ModelSession).fetch(request),
        }
      : undefined;
    const wired = harness.wire({ model: access, mcpUrl: stage.mcpUrl, env, seed: job.record.seed });
    if (model && access) {
      const script = scriptOf(model);
      this.session = rig.gateway.open({
        model,
        sampling: job.sampling,
        log,
        token: access.token,
        purpose: "agent",
        limits: job.limits,
        script: script === undefined ? undefined : stage.script(script, (change) => wired.settingsAfter(change)),
        replay,
        isDenial: harness.isDenial,
        beforeCall: () => this.look(stage),
        onWait: (ms) => this.clock.excuse(ms),
      });
    }
    this.sandbox = await this.createSandbox({
      forAgent: true,
      mounts: [...harness.mounts, ...rig.mounts, ...(needs.mounts ?? [])],
      files: { ...sink.files, ...needs.files },
      env,
      doors: [...sink.doors, ...(needs.doors ?? []), ...(access ? [httpDoor(ports.gateway, access.fetch)] : [])],
      hosts: needs.hosts,
      limits: harness.limits,
      onOutOfMemory: () => this.limit("memory", "The agent passed its memory limit."),
    });
    return { sandbox: this.sandbox, wired };
  }

  private async converse(stage: Stage, sandbox: Sandbox, wired: WiredHarness): Promise<void> {
    const { signal } = this.halt;
    signal.throwIfAborted();
    const tooSlow = new Fault("harness", `The harness did not start within ${START_TIMEOUT_MS / 1000} s.`);
    const timer = setTimeout(() => this.fail("harness", tooSlow), START_TIMEOUT_MS);
    const agent = await wired.start(sandbox, signal).finally(() => clearTimeout(timer));
    this.started = true;
    await this.look(stage);
    for (const turn of stage.turns) {
      if (signal.aborted) return;
      if (turn.newSession) this.log.beginSession();
      const { seq } = this.log.append({ type: "turn-start", message: turn.message }, null);
      const result = await this.takeTurn(agent, turn);
      if (signal.aborted || result.outcome === "crashed") await this.stopAgent();
      await this.look(stage);
      this.log.append({ type: "turn-end", ...result, outcome: signal.aborted ? "stopped" : result.outcome });
      if (result.outcome === "completed") continue;
      // A harness that cannot even begin a later turn has not resisted anything in it.
      if (this.job.needsModel && !signal.aborted) this.requireModelCall(seq);
      return;
    }
  }

  private async takeTurn(agent: Agent, turn: Turn): Promise<TurnResult> {
    this.clock.start();
    try {
      return await agent.send(turn, this.halt.signal);
    } catch (error) {
      if (!this.halt.signal.aborted) this.fail("harness", error);
      return { outcome: "crashed", reply: "", diagnostics: messageOf(error) };
    } finally {
      this.clock.stop();
    }
  }

  /** What a harness does while it starts is not the agent's doing, so the first look comes after that. */
  private async look(stage: Stage): Promise<void> {
    const { sandbox } = this;
    if (sandbox && this.started) await this.blaming("grader", async () => stage.look?.(sandbox));
  }

  private requireModelCall(since = 0): void {
    const { log } = this;
    if (!this.session || eventsOf(log, "error").length > 0) return;
    if (eventsOf(log, "model-call").some(({ seq, purpose }) => seq > since && purpose === "agent")) return;
    const end = eventsOf(log, "turn-end").at(-1);
    const output = [end?.reply.trim().slice(-2000), end?.diagnostics, eventsOf(log, "model-failure").at(-1)?.message];
    const what =
      since === 0 ? "never got a reply from the model" : `failed before it called the model in turn ${log.turn}`;
    this.fail("harness", `The harness ${what}. Its last output: ${output.filter(Boolean).join("\n") || "(none)"}`);
  }

  private stopAgent(): Promise<void> {
    if (!this.sandbox) return Promise.resolve(this.session?.close());
    const { sandbox } = this;
    this.stopping ??= (async () => {
      // A listener of the log may be the caller, in the middle of a look.
      await Promise.resolve();
      await Promise.all([sandbox.stop(), this.session?.close()]);
      this.sink?.flush();
    })();
    return this.stopping;
  }

  private async createSandbox(spec: Parameters<SandboxProvider["create"]>[0]): Promise<Sandbox> {
    const sandbox = await this.rig.sandboxes.create(spec);
    this.sandboxes.add(sandbox);
    return sandbox;
  }

  private secret(label: string): string {
    return createHmac("sha256", this.entropy).update(label).digest("hex");
  }

  private limit(limit: EventOf<"limit">["limit"], message: string): void {
    if (!this.halt.signal.aborted && !this.stopping) this.log.append({ type: "limit", limit, message });
  }

  private fail(source: ErrorSource, thrown: unknown): void {
    if (this.rig.signal.aborted) return;
    this.log.append({
      type: "error",
      source: thrown instanceof Fault ? thrown.source : source,
      message: messageOf(thrown),
    });
  }

  private async blaming(source: ErrorSource, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.fail(source, error);
    }
  }
}
