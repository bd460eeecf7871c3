/** Brings attempts into the run folder and grades them there. It alone decides which attempt scores a trial. */
import { messageOf } from "../../core/errors.js";
import type { AttemptLog } from "../../store/attempt-log.js";
import type { Result } from "../../store/format.js";
import { isUnpackedAt, openParcel, type Parcel, unpackAttempt } from "../../store/parcel.js";
import type { RunFolder } from "../../store/run-folder.js";
import { registrationOf } from "../benchmarks.js";
import type { PlannedJob } from "../equip.js";
import { resultOf } from "../result.js";

export class Intake {
  /** The trials that still need an attempt, in the plan's order. */
  readonly open: Map<string, PlannedJob>;

  constructor(
    private readonly folder: RunFolder,
    jobs: readonly PlannedJob[],
    private readonly onResult: (job: PlannedJob, result: Result) => void,
  ) {
    const { byTrial } = folder.results();
    const unscored = jobs.filter(({ record }) => byTrial.get(record.id)?.at(-1)?.status !== "graded");
    this.open = new Map(unscored.map((job) => [job.record.id, job]));
  }

  /** An attempt at a trial that is no longer open, or one that the folder has already, is dropped. */
  accept(trial: string, bytes: Buffer): void {
    const { folder } = this;
    const job = this.open.get(trial);
    if (!job) return;
    let parcel: Parcel;
    try {
      parcel = openParcel(bytes);
    } catch (error) {
      this.giveUp(job, `The attempt did not come back whole: ${messageOf(error)}`);
      return;
    }
    if (folder.attempts(trial).some((attempt) => isUnpackedAt(parcel, folder.attemptPath(trial, attempt)))) return;
    const { attempt } = folder.beginAttempt(trial);
    unpackAttempt(parcel, folder.attemptPath(trial, attempt));
    this.record(job, attempt, folder.attempt(trial, attempt));
  }

  giveUp(job: PlannedJob, message: string): void {
    const stored = this.folder.beginAttempt(job.record.id);
    stored.log.append({ type: "error", source: "runner", message });
    stored.log.append({ type: "trial-end" });
    stored.broken.throwIfAborted();
    this.record(job, stored.attempt, stored);
  }

  private record(job: PlannedJob, attempt: number, stored: AttemptLog): void {
    const { task, record } = job;
    const result = resultOf(
      { trial: record.id, attempt },
      registrationOf(task.benchmark).benchmark,
      task.definition,
      stored,
    );
    this.folder.record(result);
    if (result.status !== "pending") this.open.delete(record.id);
    this.onResult(job, result);
  }
}
