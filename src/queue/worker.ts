import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf, UsageError } from "../core/errors.js";
import { makeScratchFolder } from "../core/owner.js";
import { packageVersion } from "../core/package-root.js";
import { attempt, type RunContext } from "../runner/attempt.js";
import { type Control, sayTo } from "../runner/control.js";
import { loadNamedDefences, withStoredRules } from "../runner/defences/stacks.js";
import { defaultJobs, judgeIfAsked } from "../runner/executor.js";
import type { Job } from "../runner/jobs.js";
import { load } from "../runner/load.js";
import { type Options, parseStored } from "../runner/options.js";
import { planTrials } from "../runner/plan.js";
import { preflightRun } from "../runner/preflight/preflight.js";
import { type RunPlan, withRunContext } from "../runner/run-context.js";
import { openAttemptLog } from "../store/attempt-log.js";
import { packAttempt } from "./attempt-archive.js";
import { AttemptStore } from "./attempt-store.js";
import { Channel, connect, HEARTBEAT_MS, type Offer, offeredRuns, SILENCE_MS } from "./channel.js";
import { requireSameAgents, requireSameTasks, withSharedPlan } from "./shared-plan.js";

/** Serves one offered run after another. When the signal aborts, it finishes the trials that it has and returns. */
export async function work(given: WorkerOptions & Pick<Options, "defence">, own: Control): Promise<void> {
  // A run keeps its own defences. Those that the worker names only stand ready for it.
  const [{ defence: _named, ...options }, control] = await loadNamedDefences(given, own);
  const say = sayTo(control);
  const redis = await connect(options.queue);
  const declined = new Set<string>();
  say("Waiting for a run.");
  try {
    for (; !control.signal.aborted; await sleep(2 * HEARTBEAT_MS)) {
      const next = await nextOffer(redis, declined).catch(() => undefined);
      if (!next) continue;
      const { channel, session, offer } = next;
      say(`Joining the run ${channel.run}.`);
      const workerSession = new WorkerSession(channel, session, offer, options, control);
      await workerSession.run();
      const { problem } = workerSession;
      if (problem !== undefined) declined.add(session);
      say(problem === undefined ? `Left the run ${channel.run}.` : `Cannot serve this run: ${problem}`);
    }
  } finally {
    redis.disconnect();
  }
}

async function nextOffer(
  redis: Redis,
  declined: ReadonlySet<string>,
): Promise<{ channel: Channel; session: string; offer: Offer } | undefined> {
  for (const run of await offeredRuns(redis)) {
    const channel = new Channel(redis, run);
    const status = await channel.status();
    if (status?.order !== "work" || declined.has(status.session)) continue;
    const offer = await channel.offer(status.session);
    if (offer) return { channel, session: status.session, offer };
  }
  return undefined;
}

/** A worker's own choices, which come before the run's. */
export type WorkerOptions = Pick<Options, "suites" | "trustScripts" | "jobs" | "sandbox" | "baseUrl" | "endpoints"> & {
  queue: string;
};

const UPLOAD_RETRY_MS = 2000;
const UPLOAD_TRIES = 300;
const NOTHING_SPENT = { spentUsd: 0, reservedUsd: 0, unpricedTokens: 0, pausedUntil: {} };

/** One worker's part in one run: from checking that it has the same tasks, to the end of its last trial. */
export class WorkerSession {
  private readonly name = `${hostname()}-${process.pid}-${randomBytes(2).toString("hex")}`;
  private readonly draining = new AbortController();
  private readonly interrupting = new AbortController();
  private readonly active = new Map<string, Promise<void>>();
  private runContext: RunContext | undefined;
  private capacity = 0;
  private beat = 0;
  private lastStatus = { beat: 0, at: Date.now() };
  /** Why this worker cannot serve the run. */
  problem: string | undefined;

  /** `control.signal` asks for a drain. */
  constructor(
    private readonly channel: Channel,
    private readonly session: string,
    private readonly offer: Offer,
    private readonly own: WorkerOptions,
    private readonly control: Control,
  ) {}

  async run(): Promise<void> {
    let over = false;
    const heartbeats = (async () => {
      for (; !over; await sleep(HEARTBEAT_MS)) await this.exchangeStatus();
    })();
    await this.join().catch((error: unknown) => {
      if (!this.interrupting.signal.aborted) this.problem = messageOf(error);
    });
    over = true;
    await heartbeats;
    await this.exchangeStatus();
  }

  private async join(): Promise<void> {
    const { offer, own } = this;
    if (offer.release !== packageVersion) {
      throw new UsageError(`The run needs Breachmark ${offer.release}, and this worker has ${packageVersion}.`);
    }
    for (const { benchmark } of offer.tasks) if (benchmark) this.control.registry.benchmark(benchmark);
    const options = { ...parseStored(offer.options), ...own };
    const store = new AttemptStore(offer.store, this.channel.run);
    await store.check();
    const control = withStoredRules({ ...this.control, signal: this.interrupting.signal }, offer.configurations);
    if (offer.resumed) return withSharedPlan(store, own, control, (plan) => this.serve(plan, store, control));
    const loaded = await load(options, control.registry);
    const trials = planTrials(loaded, options, control.registry, () => {});
    requireSameTasks(offer, trials);
    await this.serve({ trials, options, sources: loaded.sources }, store, control);
  }

  private async serve(plan: RunPlan, store: AttemptStore, control: Control): Promise<void> {
    const { options, resumed } = plan;
    await withRunContext(plan, control, async (runContext, jobs) => {
      if (!resumed) requireSameAgents(this.offer, jobs);
      this.runContext = runContext;
      runContext.gateway.keepTo(this.offer.budget);
      await this.exchangeStatus();
      const signal = AbortSignal.any([runContext.signal, this.draining.signal]);
      const open = jobs.map((job) => ({ job }));
      await preflightRun(open, options, { gateway: runContext.gateway, signal, say: sayTo(control) });
      const byId = new Map(jobs.map((job) => [job.record.id, job]));
      await this.consume(options.jobs ?? defaultJobs(), async (trial) => {
        const job = byId.get(trial);
        // In this order: a dispatcher stops wanting a trial before it removes the archive.
        if (!job || (await store.has(trial)) || !(await this.channel.isWanted(trial))) return;
        if (this.active.has(trial) || this.draining.signal.aborted || runContext.gateway.halted.aborted) return;
        const work = this.runTrial(job, runContext, store).finally(() => this.active.delete(trial));
        this.active.set(trial, work);
        await work;
      });
    });
  }

  private async consume(concurrency: number, take: (trial: string) => Promise<void>): Promise<void> {
    const worker = new Worker(this.channel.queueName, ({ name }) => take(name), {
      connection: { url: this.own.queue, retryStrategy: () => 500 },
      ...{ concurrency, lockDuration: SILENCE_MS, stalledInterval: SILENCE_MS / 3, drainDelay: 1 },
    }).on("error", () => {});
    this.capacity = concurrency;
    while (!this.draining.signal.aborted) await sleep(HEARTBEAT_MS);
    this.capacity = 0;
    // Waiting on BullMQ would hang while its server is away. The dispatcher knows our trials from our reports.
    worker.close(true).catch(() => {});
    await Promise.all(this.active.values());
  }

  private async runTrial(job: Job, runContext: RunContext, store: AttemptStore): Promise<void> {
    let folder: string | undefined;
    try {
      folder = makeScratchFolder("attempt");
      const stored = openAttemptLog(folder);
      await attempt(job, stored, runContext);
      await judgeIfAsked(job, stored, runContext);
      await this.upload(job, packAttempt(folder), store);
    } catch (error) {
      this.problem ??= messageOf(error);
      this.draining.abort();
    } finally {
      if (folder) rmSync(folder, { recursive: true, force: true });
    }
  }

  private async upload({ record, task }: Job, archive: Buffer, store: AttemptStore): Promise<void> {
    const say = sayTo(this.control);
    for (let tries = 1; ; tries++) {
      const failure = await store.put(record.id, archive).catch(messageOf);
      if (failure === undefined) return say(`Sent ${task.id} (trial ${record.id}).`);
      if (tries === UPLOAD_TRIES || this.interrupting.signal.aborted) throw new Error(failure);
      if (tries === 1) say(`${failure} Trying again.`);
      await sleep(UPLOAD_RETRY_MS);
    }
  }

  /** Sends our report, and acts on the dispatcher's status. */
  private async exchangeStatus(): Promise<void> {
    const { channel, session, name, runContext } = this;
    const halted = runContext?.gateway.halted;
    const report = {
      ...{ session, beat: ++this.beat, capacity: this.capacity, active: [...this.active.keys()] },
      budgetState: runContext?.gateway.budgetState() ?? NOTHING_SPENT,
      ...{ containment: runContext?.containment, problem: this.problem },
      halt: halted?.aborted ? messageOf(halted.reason) : undefined,
    };
    const status = await channel
      .report(name, report)
      .then(() => channel.status())
      .catch(() => undefined);
    if (status && status.beat !== this.lastStatus.beat) this.lastStatus = { beat: status.beat, at: Date.now() };
    const { [name]: _own, ...others } = status?.budgetStates ?? {};
    if (status) runContext?.gateway.syncPeers(Object.values(others));
    const toldToStop = status && (status.session !== session || status.order !== "work");
    if (toldToStop || this.control.signal.aborted || Date.now() - this.lastStatus.at > SILENCE_MS)
      this.draining.abort();
    if (status?.order === "interrupt" || (this.draining.signal.aborted && !runContext)) this.interrupting.abort();
  }
}
