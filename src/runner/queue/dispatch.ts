/** Offers a run's trials to workers, and collects what they finish. It needs no sandbox and no provider's key. */
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { messageOf, UsageError } from "../../core/errors.js";
import { packageVersion } from "../../core/package-root.js";
import type { RunFolder } from "../../store/run-folder.js";
import type { PlannedJob } from "../equip.js";
import type { UseExecutor } from "../executor.js";
import { type Control, sayTo } from "../progress.js";
import { type Assembly, planJobs } from "../rig.js";
import { BEAT_MS, type Bulletin, Channel, connect, type Offer } from "./channel.js";
import { Crew } from "./crew.js";
import { Intake } from "./intake.js";
import { Mailbox } from "./mailbox.js";

const MAX_LOSSES = 3;
const SAVE_EVERY_MS = 5000;
/** Time for workers to say which trials they still hold, after a start or an outage. */
const ROLL_CALL_MS = 1500;
/** A job may have been lost, or taken by a worker that was leaving. */
const ASK_AGAIN_MS = 3000;
const PARALLEL_DOWNLOADS = 8;
const newId = (): string => randomBytes(8).toString("hex");

export async function withDispatcher<Value>(
  assembly: Assembly,
  control: Control,
  use: UseExecutor<Value>,
): Promise<Value> {
  const { queue, store, replay } = assembly.options;
  if (!queue || !store) throw new UsageError("Many machines need both --queue redis://HOST and --store s3://BUCKET.");
  if (replay) throw new UsageError("--replay runs on one machine: leave out --queue and --store.");
  await new Mailbox(store, newId()).check();
  const redis = await connect(queue);
  try {
    const jobs = await planJobs(assembly, control);
    return await use(jobs, (folder) => new Dispatcher(folder, jobs, redis, store, control).run());
  } finally {
    redis.disconnect();
  }
}

class Dispatcher {
  private readonly session = newId();
  private readonly channel: Channel;
  private readonly mailbox: Mailbox;
  private readonly queue: Queue;
  private readonly crew: Crew;
  private readonly intake: Intake;
  private readonly offer: Offer;
  private readonly begun = new Set<string>();
  private askedAt = new Map<string, number>();
  private beat = 0;
  private errors = 0;
  private rollCallEnds = Date.now() + ROLL_CALL_MS;
  private outage: string | undefined;
  private breakdown: string | undefined;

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
    this.offer = { release: packageVersion, store, options: shared, tasks, configurations };
    this.channel = new Channel(redis, queued.id);
    this.mailbox = new Mailbox(store, queued.id);
    this.queue = new Queue(this.channel.queueName, { connection: redis }).on("error", () => {});
    this.crew = new Crew(this.session, { ...queued.spentUsd }, sayTo(control));
    this.intake = new Intake(folder, jobs, (job, result) => {
      if (result.status === "error") this.errors += 1;
      control.observer({ type: "trial-end", job, result, spentUsd: this.crew.totalUsd });
    });
    control.observer({
      type: "begin",
      folder: folder.path,
      trials: jobs.length,
      done: jobs.length - this.intake.open.size,
    });
  }

  private get haltReason(): string | undefined {
    return this.breakdown ?? this.crew.haltReason;
  }

  private get order(): Bulletin["order"] {
    if (this.control.signal.aborted) return "interrupt";
    return this.haltReason !== undefined || this.intake.open.size === 0 ? "drain" : "work";
  }

  async run(): Promise<void> {
    const { folder, crew, control, intake } = this;
    const earlierChecks = folder.manifest.containment ?? [];
    const progress = (): Parameters<RunFolder["update"]>[0] => ({
      containment: [...earlierChecks, ...crew.containment],
      queued: { id: this.channel.run, spentUsd: crew.spentUsd },
    });
    sayTo(control)("Trials wait for workers. Start one on each machine: breachmark worker --queue URL");
    let savedAt = Date.now();
    for (let lastRounds = 0; lastRounds < 3; await sleep(BEAT_MS)) {
      await this.round();
      const busy = this.order === "work" || (crew.active.size > 0 && intake.open.size > 0 && !this.outage);
      lastRounds = busy && !this.breakdown ? 0 : lastRounds + 1;
      if (Date.now() - savedAt < SAVE_EVERY_MS) continue;
      folder.update(progress());
      savedAt = Date.now();
    }
    await this.queue.obliterate({ force: true }).catch(() => {});
    await this.queue.close();
    const haltReason = intake.open.size + this.errors > 0 ? this.haltReason : undefined;
    const status = control.signal.aborted ? "interrupted" : haltReason ? "halted" : "finished";
    folder.update({ ...progress(), status, haltReason });
  }

  /** A worker uploads before it lets go of a trial, so with reports read first no finished trial is offered again. */
  private async round(): Promise<void> {
    const { channel, crew, session } = this;
    try {
      crew.hear(await channel.reports());
      await channel.publish(this.offer, { session, beat: ++this.beat, order: this.order, standings: crew.standings });
      const collected = await this.collect();
      await this.request();
      await Promise.all(collected.map((trial) => this.mailbox.remove(trial)));
      if (this.outage) sayTo(this.control)("The queue and the store answer again.");
      this.outage = undefined;
    } catch (error) {
      if (!this.outage) sayTo(this.control)(`Waiting for the queue or the store: ${messageOf(error)}`);
      this.outage = messageOf(error);
      this.rollCallEnds = Date.now() + ROLL_CALL_MS;
    }
  }

  /** Returns the trials whose parcels are no longer needed. */
  private async collect(): Promise<string[]> {
    const trials = (await this.mailbox.trials()).slice(0, 32 * PARALLEL_DOWNLOADS);
    for (let start = 0; start < trials.length; start += PARALLEL_DOWNLOADS) {
      const batch = trials.slice(start, start + PARALLEL_DOWNLOADS);
      const parcels = await Promise.all(batch.map((trial) => this.mailbox.get(trial)));
      try {
        for (const [index, parcel] of parcels.entries()) if (parcel) this.intake.accept(batch[index] as string, parcel);
      } catch (error) {
        this.breakdown ??= `The runner cannot go on: ${messageOf(error)}`;
        return trials.slice(0, start);
      }
    }
    return trials;
  }

  /** Keeps a little more in the queue than the workers can take. Adding a job that is there already changes nothing. */
  private async request(): Promise<void> {
    const { crew, intake, begun } = this;
    const { active } = crew;
    for (const trial of active) {
      const job = intake.open.get(trial);
      if (job && !begun.has(trial)) this.control.observer({ type: "trial-begin", job });
      begun.add(trial);
    }
    const size = this.order === "work" && Date.now() >= this.rollCallEnds ? 4 * crew.capacity : 0;
    const wanted: string[] = [];
    for (const [trial, job] of intake.open) {
      if (wanted.length >= size) break;
      if (crew.timesLost(trial) >= MAX_LOSSES)
        intake.giveUp(job, `${MAX_LOSSES} workers died while they ran this trial.`);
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
