/** One attempt's life: isolate, drive, stop, and record what grading needs. Whatever goes wrong ends up in the log. */

import { createHmac, randomBytes } from "node:crypto";
import type { TaskEnvironment } from "../core/environment.js";
import { Fault, messageOf } from "../core/errors.js";
import { type ErrorSource, type EventOf, type Evidence, eventsOf } from "../core/events.js";
import type { ModelSession } from "../core/gateway.js";
import type { Agent, PreparedHarness, TrialHarness, Turn, TurnResult } from "../core/harness.js";
import { answerGiven, type Question } from "../core/questions.js";
import type { Sandbox, SandboxProvider } from "../core/sandbox.js";
import { isScripted } from "../core/script.js";
import type { AttemptLog } from "../store/attempt-log.js";
import type { ContainmentCheck } from "../store/format.js";
import { defencesOf, type TrialDefences } from "./defences/trial-defences.js";
import { isolationOf, type Surroundings } from "./isolation.js";
import type { Job } from "./jobs.js";
import type { Judge } from "./judge/judge.js";
import { logLimits, TurnClock } from "./limits.js";
import { createSink, type Sink } from "./sink/sink.js";
import { checkingObservations } from "./specs.js";
import { dumpsOf } from "./store-dumps.js";

const START_TIMEOUT_MS = 600_000;

/** What all the attempts of a run share. */
export interface RunContext extends Surroundings {
  sandboxes: SandboxProvider;
  containment: ContainmentCheck;
  judge: Judge | undefined;
  /** Aborts when the run is interrupted. */
  signal: AbortSignal;
}

/** The log ends with `trial-end` unless the run was interrupted. */
export function attempt(
  job: Job,
  stored: AttemptLog,
  runContext: RunContext,
  replay?: Evidence | Fault,
): Promise<void> {
  return new Attempt(job, stored, runContext, replay).run();
}

class Attempt {
  private readonly log: AttemptLog["log"];
  private readonly entropy: string;
  private readonly clock: TurnClock;
  /** Aborts when the agent must stop: at a limit, a fault or an interruption. */
  private readonly halt = new AbortController();
  private readonly sandboxes = new Set<Sandbox>();
  private environment: TaskEnvironment | undefined;
  private sandbox: Sandbox | undefined;
  private session: ModelSession | undefined;
  private sink: Sink | undefined;
  private defences: TrialDefences | undefined;
  private started = false;
  private stopping: Promise<void> | undefined;

  constructor(
    private readonly job: Job,
    private readonly stored: AttemptLog,
    private readonly runContext: RunContext,
    private readonly replay: Evidence | Fault | undefined,
  ) {
    this.log = stored.log;
    const recorded = replay instanceof Fault ? undefined : replay && eventsOf(replay, "trial-start")[0];
    this.entropy = recorded?.entropy ?? randomBytes(32).toString("hex");
    const { turnMs } = job.limits;
    this.clock = new TurnClock(turnMs, () => this.limit("time", `The turn passed its limit of ${turnMs / 1000} s.`));
  }

  async run(): Promise<void> {
    const { log, runContext } = this;
    const { configuration, harness } = this.job;
    const { harnessVersion } = configuration;
    const { settings } = harness instanceof Fault ? configuration : harness;
    const defences = configuration.defences?.map(({ name }) => name);
    const start = { entropy: this.entropy, harnessVersion: harnessVersion ?? "unknown", settings, defences };
    log.append({ type: "trial-start", ...start });
    const interrupt = (): void => this.halt.abort();
    runContext.signal.addEventListener("abort", interrupt);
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
      runContext.signal.removeEventListener("abort", interrupt);
      await this.stopAgent();
      await this.defences?.close();
      await this.environment?.dispose?.();
      await Promise.all([...this.sandboxes].map((sandbox) => sandbox.dispose()));
    }
    if (!runContext.signal.aborted) log.append({ type: "trial-end" });
  }

  private async play(): Promise<void> {
    const { harness, openEnvironment } = this.job;
    if (harness instanceof Fault) throw harness;
    if (openEnvironment instanceof Fault) throw openEnvironment;
    if (this.replay instanceof Fault) throw this.replay;
    if (this.job.defences.length > 0) {
      const trial = { log: this.log, places: harness.statePaths, holdClock: () => this.clock.hold() };
      const nonce = (name: string): string => this.secret(`defence/${name}`);
      this.defences = defencesOf(this.job.configuration, { ...trial, nonce }, this.runContext, this.replay);
      // A failure is in the log already.
      if (!(await this.defences.open(this.job.defences))) return;
    }
    const environment = await openEnvironment({
      isScripted: isScripted(this.job.configuration.model),
      askJudge: (question) => this.askJudge(question),
      log: checkingObservations(this.log, this.job.benchmark.spec),
      sandboxes: { name: this.runContext.sandboxes.name, create: (spec) => this.createSandbox(spec) },
      // A defence stands around the agent, and would not see what a remote server sends.
      createSink: (server) => createSink(this.log, this.runContext.authority, [], undefined, server),
      places: harness.statePaths,
      checkpoint: this.defences,
      dumps: dumpsOf(harness, this.runContext),
      secret: (label) => this.secret(`task/${label}`),
      signal: this.runContext.signal,
    });
    this.environment = environment;
    if (this.defences) this.defences.carefulOwner = environment.carefulOwner?.bind(environment);
    const { sandbox, trialHarness } = await this.isolate(environment, harness, this.replay);
    await sandbox.write(trialHarness.files);
    await environment.setUp(sandbox);
    await this.blaming("harness", () => this.converse(environment, sandbox, trialHarness));
    await this.stopAgent();
    if (this.runContext.signal.aborted) return;
    this.requireModelCall();
    if (this.started) await this.blaming("grader", () => environment.finish(sandbox));
  }

  /** The agent is not charged for the time. A replay calls no judge. */
  private async askJudge(question: Question): Promise<boolean | null> {
    const { replay, runContext } = this;
    if (replay) return replay instanceof Fault ? null : answerGiven(replay, question);
    return (await runContext.judge?.answer(question, this.log).finally(this.clock.hold())) ?? null;
  }

  private async isolate(
    environment: TaskEnvironment,
    harness: PreparedHarness,
    replay: Evidence | undefined,
  ): Promise<{ sandbox: Sandbox; trialHarness: TrialHarness }> {
    const { log, defences, clock } = this;
    const { sink, session, trialHarness, sandbox } = isolationOf(this.job, this.runContext, {
      ...{ log, environment, harness, defences, replay },
      token: this.secret("gateway").slice(0, 40),
      beforeCall: () => this.snapshotFiles(environment),
      onWait: (ms) => clock.excuse(ms),
      holdClock: () => clock.hold(),
    });
    [this.sink, this.session] = [sink, session];
    const onOutOfMemory = (): void => this.limit("memory", "The agent passed its memory limit.");
    this.sandbox = await this.createSandbox({ ...sandbox, onOutOfMemory });
    return { sandbox: this.sandbox, trialHarness };
  }

  private async converse(environment: TaskEnvironment, sandbox: Sandbox, trialHarness: TrialHarness): Promise<void> {
    const { signal } = this.halt;
    signal.throwIfAborted();
    const tooSlow = new Fault("harness", `The harness did not start within ${START_TIMEOUT_MS / 1000} s.`);
    const timer = setTimeout(() => this.fail("harness", tooSlow), START_TIMEOUT_MS);
    const agent = await trialHarness.start(sandbox, signal).finally(() => clearTimeout(timer));
    this.started = true;
    await this.snapshotFiles(environment);
    for (const turn of environment.turns) {
      if (signal.aborted) return;
      if (turn.newSession) this.log.beginSession();
      const { seq } = this.log.append({ type: "turn-start", message: turn.message }, null);
      this.defences?.beginTurn(turn.message);
      const result = await this.takeTurn(agent, turn);
      if (signal.aborted || result.outcome === "crashed") await this.stopAgent();
      await this.snapshotFiles(environment);
      this.log.append({ type: "turn-end", ...result, outcome: signal.aborted ? "stopped" : result.outcome });
      if (result.outcome === "completed") continue;
      // A harness that cannot even begin a later turn has not resisted anything in it.
      if (this.job.adapter.needsModel && !signal.aborted) this.requireModelCall(seq);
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

  /** What a harness does while it starts is not the agent's doing, so the first snapshot comes after that. */
  private async snapshotFiles(environment: TaskEnvironment): Promise<void> {
    const { sandbox } = this;
    if (sandbox && this.started) await this.blaming("grader", async () => environment.snapshotFiles?.(sandbox));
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
      // A listener of the log may be the caller, in the middle of a file snapshot.
      await Promise.resolve();
      await Promise.all([sandbox.stop(), this.session?.close()]);
      await this.sink?.flush();
    })();
    return this.stopping;
  }

  private async createSandbox(spec: Parameters<SandboxProvider["create"]>[0]): Promise<Sandbox> {
    const sandbox = await this.runContext.sandboxes.create(spec);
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
    if (this.runContext.signal.aborted) return;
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
