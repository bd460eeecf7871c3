/** One worker's part in one run: from checking that it has the same tasks, to the end of its last trial. */
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "bullmq";
import { messageOf, UsageError } from "../../core/errors.js";
import { makeScratchFolder } from "../../core/owner.js";
import { packageVersion } from "../../core/package-root.js";
import { openAttemptLog } from "../../store/attempt-log.js";
import { packAttempt } from "../../store/parcel.js";
import { attempt, type Rig } from "../attempt.js";
import type { Job } from "../equip.js";
import { defaultJobs, judgeIfAsked } from "../execute.js";
import { load } from "../load.js";
import { type Options, parseStored } from "../options.js";
import { planTrials } from "../plan.js";
import { type Control, sayTo } from "../progress.js";
import { withRig } from "../rig.js";
import { requireSameAgents, requireSameTasks } from "../sameness.js";
import { BEAT_MS, type Channel, type Offer, SILENCE_MS } from "./channel.js";
import { Mailbox } from "./mailbox.js";

/** A worker's own choices, which come before the run's. */
export type WorkerOptions = Pick<Options, "suites" | "trustScripts" | "jobs" | "sandbox"> & { queue: string };

const UPLOAD_RETRY_MS = 2000;
const UPLOAD_TRIES = 300;

export class Shift {
  private readonly name = `${hostname()}-${process.pid}-${randomBytes(2).toString("hex")}`;
  private readonly draining = new AbortController();
  private readonly interrupting = new AbortController();
  private readonly active = new Map<string, Promise<void>>();
  private rig: Rig | undefined;
  private capacity = 0;
  private beat = 0;
  private heard = { beat: 0, at: Date.now() };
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
    const beating = (async () => {
      for (; !over; await sleep(BEAT_MS)) await this.confer();
    })();
    await this.join().catch((error: unknown) => {
      if (!this.interrupting.signal.aborted) this.problem = messageOf(error);
    });
    over = true;
    await beating;
    await this.confer();
  }

  private async join(): Promise<void> {
    const { offer, own } = this;
    if (offer.release !== packageVersion) {
      throw new UsageError(`The run needs Breachmark ${offer.release}, and this worker has ${packageVersion}.`);
    }
    const options = { ...parseStored(offer.options), ...own };
    const mailbox = new Mailbox(offer.store, this.channel.run);
    await mailbox.check();
    const loaded = await load(options);
    const trials = planTrials(loaded, options, () => {});
    requireSameTasks(offer.tasks, trials, "between the run and this worker");
    const control = { ...this.control, signal: this.interrupting.signal };
    await withRig({ trials, options, sources: loaded.sources }, control, async (rig, jobs) => {
      requireSameAgents(offer.configurations, jobs, "between the run and this worker");
      this.rig = rig;
      await this.confer();
      const byId = new Map(jobs.map((job) => [job.record.id, job]));
      await this.consume(options.jobs ?? defaultJobs(), async (trial) => {
        const job = byId.get(trial);
        // In this order: a dispatcher stops wanting a trial before it removes the parcel.
        if (!job || (await mailbox.has(trial)) || !(await this.channel.isWanted(trial))) return;
        if (this.active.has(trial) || this.draining.signal.aborted || rig.gateway.halted.aborted) return;
        const work = this.perform(job, rig, options, mailbox).finally(() => this.active.delete(trial));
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
    while (!this.draining.signal.aborted) await sleep(BEAT_MS);
    this.capacity = 0;
    // Waiting on BullMQ would hang while its server is away. The dispatcher knows our trials from our reports.
    worker.close(true).catch(() => {});
    await Promise.all(this.active.values());
  }

  private async perform(job: Job, rig: Rig, options: Options, mailbox: Mailbox): Promise<void> {
    let folder: string | undefined;
    try {
      folder = makeScratchFolder("attempt");
      const stored = openAttemptLog(folder);
      await attempt(job, stored, rig);
      await judgeIfAsked(job, stored, rig, options);
      await this.upload(job, packAttempt(folder), mailbox);
    } catch (error) {
      this.problem ??= messageOf(error);
      this.draining.abort();
    } finally {
      if (folder) rmSync(folder, { recursive: true, force: true });
    }
  }

  private async upload({ record, task }: Job, parcel: Buffer, mailbox: Mailbox): Promise<void> {
    const say = sayTo(this.control);
    for (let tries = 1; ; tries++) {
      const failure = await mailbox.put(record.id, parcel).catch(messageOf);
      if (failure === undefined) return say(`Sent ${task.id} (trial ${record.id}).`);
      if (tries === UPLOAD_TRIES || this.interrupting.signal.aborted) throw new Error(failure);
      if (tries === 1) say(`${failure} Trying again.`);
      await sleep(UPLOAD_RETRY_MS);
    }
  }

  /** Sends our report, and acts on the dispatcher's bulletin. */
  private async confer(): Promise<void> {
    const { channel, session, name, rig } = this;
    const halted = rig?.gateway.halted;
    const report = {
      ...{ session, beat: ++this.beat, capacity: this.capacity, active: [...this.active.keys()] },
      standing: rig?.gateway.standing() ?? { spentUsd: 0, reservedUsd: 0, pausedUntil: {} },
      ...{ containment: rig?.containment, problem: this.problem },
      halt: halted?.aborted ? messageOf(halted.reason) : undefined,
    };
    const bulletin = await channel
      .report(name, report)
      .then(() => channel.bulletin())
      .catch(() => undefined);
    if (bulletin && bulletin.beat !== this.heard.beat) this.heard = { beat: bulletin.beat, at: Date.now() };
    const { [name]: _own, ...others } = bulletin?.standings ?? {};
    if (bulletin) rig?.gateway.hear(Object.values(others));
    const dismissed = bulletin && (bulletin.session !== session || bulletin.order !== "work");
    if (dismissed || this.control.signal.aborted || Date.now() - this.heard.at > SILENCE_MS) this.draining.abort();
    if (bulletin?.order === "interrupt" || (this.draining.signal.aborted && !rig)) this.interrupting.abort();
  }
}
