/** Offers a run's trials to workers, and collects what they finish. It needs no sandbox and no provider's key. */
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf, UsageError } from "../core/errors.js";
import { packageVersion } from "../core/package-root.js";
import { type Control, reasonOf, sayTo } from "../runner/control.js";
import { announceBudget } from "../runner/cost/default-budget.js";
import type { Executor } from "../runner/executor.js";
import type { PlannedJob } from "../runner/jobs.js";
import { isPlayed } from "../runner/players.js";
import { offlineGateway, planJobs, type RunPlan } from "../runner/run-context.js";
import type { RunFolder } from "../store/run-folder.js";
import { AttemptCollector } from "./attempt-archive.js";
import { AttemptStore } from "./attempt-store.js";
import { Channel, connect, type DispatcherStatus, HEARTBEAT_MS, type Offer } from "./channel.js";
import { PLAN, packPlan } from "./shared-plan.js";
import { WorkerRegistry } from "./worker-registry.js";

const MAX_LOSSES = 3;
const SAVE_EVERY_MS = 5000;
/** Time for workers to say which trials they still hold, after a start or an outage. */
const REPORT_WAIT_MS = 1500;
/** A job may have been lost, or taken by a worker that was leaving. */
const ASK_AGAIN_MS = 3000;
const PARALLEL_DOWNLOADS = 8;
const newId = (): string => randomBytes(8).toString("hex");

export const queueExecutor: Executor = async (plan, control, use) => {
  if (isPlayed(plan.options)) {
    throw new UsageError("A manual model is played on one machine: leave out --queue and --store.");
  }
  const { queue, store, replay } = plan.options;
  if (!queue || !store) throw new UsageError("Many machines need both --queue redis://HOST and --store s3://BUCKET.");
  if (replay) throw new UsageError("--replay runs on one machine: leave out --queue and --store.");
  await new AttemptStore(store, newId()).check();
  const redis = await connect(queue);
  try {
    const jobs = await planJobs(plan, control);
    return await use(jobs, (folder) => new Dispatcher(folder, jobs, redis, store, control).run(plan));
  } finally {
    redis.disconnect();
  }
};

class Dispatcher {
  private readonly session = newId();
  private readonly channel: Channel;
  private readonly store: AttemptStore;
  private readonly queue: Queue;
  private readonly workers: WorkerRegistry;
  private readonly collector: AttemptCollector;
  private readonly offer: Offer;
  private readonly begun = new Set<string>();
  private askedAt = new Map<string, number>();
  private beat = 0;
  private errors = 0;
  private reportsDueAt = Date.now() + REPORT_WAIT_MS;
  private outage: string | undefined;
  private failure: string | undefined;

  constructor(
    private readonly folder: RunFolder,
    jobs: readonly PlannedJob[],
    redis: Redis,
    store: string,
    private readonly control: Control,
  ) {
    const { queued = { id: newId(), spentUsd: {} }, options, tasks, configurations } = folder.manifest;
    folder.update({ status: "running", haltReason: undefined, queued });
    const { queue: _queue, store: _store, out: _out, jobs: _jobs, ...shared } = options;
    this.offer = { release: packageVersion, store, options: shared, budget: {}, tasks, configurations };
    this.channel = new Channel(redis, queued.id);
    this.store = new AttemptStore(store, queued.id);
    this.queue = new Queue(this.channel.queueName, { connection: redis }).on("error", () => {});
    this.workers = new WorkerRegistry(this.session, { ...queued.spentUsd }, sayTo(control));
    this.collector = new AttemptCollector(folder, jobs, (job, result) => {
      if (result.status === "error") this.errors += 1;
      control.observer({ type: "trial-end", job, result, spentUsd: this.workers.totalUsd });
    });
    control.observer({
      type: "begin",
      folder: folder.path,
      trials: jobs.length,
      done: jobs.length - this.collector.open.size,
    });
  }

  private get haltReason(): string | undefined {
    return this.failure ?? this.workers.haltReason ?? reasonOf(this.control.enough);
  }

  private get order(): DispatcherStatus["order"] {
    if (this.control.signal.aborted) return "interrupt";
    return this.haltReason !== undefined || this.collector.open.size === 0 ? "drain" : "work";
  }

  /** The workers of a resumed run take its tasks, profiles and mounts from what its folder holds. */
  async run({ options, resumed = false }: RunPlan): Promise<void> {
    const { folder, workers, control, collector } = this;
    if (resumed) await this.store.put(PLAN, await packPlan(folder, new Set(collector.open.keys())));
    this.offer.resumed = resumed;
    const open = [...collector.open.values()].map((job) => ({ job }));
    const money = { gateway: offlineGateway(options, control), spentUsd: workers.totalUsd, say: sayTo(control) };
    this.offer.budget = await announceBudget(open, options, money);
    const earlierChecks = folder.manifest.containment ?? [];
    const progress = (): Parameters<RunFolder["update"]>[0] => ({
      containment: [...earlierChecks, ...workers.containment],
      queued: { id: this.channel.run, spentUsd: workers.spentUsd },
    });
    sayTo(control)("Trials wait for workers. Start one on each machine: breachmark worker --queue URL");
    let savedAt = Date.now();
    for (let lastRounds = 0; lastRounds < 3; await sleep(HEARTBEAT_MS)) {
      await this.round();
      const busy = this.order === "work" || (workers.active.size > 0 && collector.open.size > 0 && !this.outage);
      lastRounds = busy && !this.failure ? 0 : lastRounds + 1;
      if (Date.now() - savedAt < SAVE_EVERY_MS) continue;
      folder.update(progress());
      savedAt = Date.now();
    }
    await this.queue.obliterate({ force: true }).catch(() => {});
    await this.queue.close();
    if (resumed) await this.store.remove(PLAN).catch(() => {});
    const haltReason = collector.open.size + this.errors > 0 ? this.haltReason : undefined;
    const status = control.signal.aborted ? "interrupted" : haltReason ? "halted" : "finished";
    folder.update({ ...progress(), status, haltReason });
  }

  /** A worker uploads before it lets go of a trial, so with reports read first no finished trial is offered again. */
  private async round(): Promise<void> {
    const { channel, workers, session } = this;
    try {
      workers.update(await channel.reports());
      await channel.publish(this.offer, {
        session,
        beat: ++this.beat,
        order: this.order,
        budgetStates: workers.budgetStates,
      });
      const collected = await this.collect();
      await this.request();
      await Promise.all(collected.map((trial) => this.store.remove(trial)));
      if (this.outage) sayTo(this.control)("The queue and the store answer again.");
      this.outage = undefined;
    } catch (error) {
      if (!this.outage) sayTo(this.control)(`Waiting for the queue or the store: ${messageOf(error)}`);
      this.outage = messageOf(error);
      this.reportsDueAt = Date.now() + REPORT_WAIT_MS;
    }
  }

  /** Returns the trials whose archives are no longer needed. */
  private async collect(): Promise<string[]> {
    const trials = (await this.store.trials()).slice(0, 32 * PARALLEL_DOWNLOADS);
    for (let start = 0; start < trials.length; start += PARALLEL_DOWNLOADS) {
      const batch = trials.slice(start, start + PARALLEL_DOWNLOADS);
      const archives = await Promise.all(batch.map((trial) => this.store.get(trial)));
      try {
        await Promise.all(
          archives.map((archive, index) => archive && this.collector.accept(batch[index] as string, archive)),
        );
      } catch (error) {
        this.failure ??= `The runner cannot go on: ${messageOf(error)}`;
        return trials.slice(0, start);
      }
    }
    return trials;
  }

  /** Keeps a little more in the queue than the workers can take. Adding a job that is there already changes nothing. */
  private async request(): Promise<void> {
    const { workers, collector, begun } = this;
    const { active } = workers;
    for (const trial of active) {
      const job = collector.open.get(trial);
      if (job && !begun.has(trial)) this.control.observer({ type: "trial-begin", job });
      begun.add(trial);
    }
    const size = this.order === "work" && Date.now() >= this.reportsDueAt ? 4 * workers.capacity : 0;
    const wanted: string[] = [];
    for (const [trial, job] of collector.open) {
      if (wanted.length >= size) break;
      if (workers.timesLost(trial) >= MAX_LOSSES)
        await collector.giveUp(job, `${MAX_LOSSES} workers died while they ran this trial.`);
      else if (!active.has(trial)) wanted.push(trial);
    }
    await this.channel.setWanted(wanted);
    const now = Date.now();
    const due = new Set(wanted.filter((trial) => now - (this.askedAt.get(trial) ?? 0) >= ASK_AGAIN_MS));
    const opts = { removeOnComplete: true, removeOnFail: true };
    await this.queue.addBulk(
      [...due].map((trial) => ({ name: trial, data: {}, opts: { ...opts, jobId: `trial-${trial}` } })),
    );
    this.askedAt = new Map(wanted.map((trial) => [trial, due.has(trial) ? now : (this.askedAt.get(trial) ?? 0)]));
  }
}
