/** An attempt's log and artifacts as one object, to carry it between machines. */
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import { messageOf } from "../core/errors.js";
import type { PlannedJob } from "../runner/jobs.js";
import { resultOf } from "../runner/result.js";
import { ARTIFACT_ID, ARTIFACTS, type AttemptLog, EVENTS } from "../store/attempt-log.js";
import type { Result } from "../store/format.js";
import type { RunFolder } from "../store/run-folder.js";

const archiveSchema = z.object({ events: z.string(), artifacts: z.record(z.string().regex(ARTIFACT_ID), z.string()) });
type AttemptArchive = z.infer<typeof archiveSchema>;

/** As text, an archive must fit in one string. */
const MAX_ATTEMPT_MIB = 320;

/** An attempt that is too large becomes an empty archive, which `openAttemptArchive` refuses. */
export function packAttempt(folder: string): Buffer {
  const ids = existsSync(join(folder, ARTIFACTS)) ? readdirSync(join(folder, ARTIFACTS)) : [];
  const files = [EVENTS, ...ids.map((id) => join(ARTIFACTS, id))];
  if (files.reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) > MAX_ATTEMPT_MIB * 2 ** 20)
    return Buffer.alloc(0);
  const archive: AttemptArchive = {
    events: readFileSync(join(folder, EVENTS), "utf8"),
    artifacts: Object.fromEntries(ids.map((id) => [id, readFileSync(join(folder, ARTIFACTS, id), "base64")])),
  };
  return gzipSync(JSON.stringify(archive));
}

/** Throws when it is damaged. */
export function openAttemptArchive(bytes: Uint8Array): AttemptArchive {
  if (bytes.length === 0) throw new Error(`it has over ${MAX_ATTEMPT_MIB} MiB, which is more than a worker can send.`);
  return archiveSchema.parse(JSON.parse(gunzipSync(bytes).toString()));
}

/** The log goes last, so a `trial-end` on disk means that all is there. */
function unpackAttempt({ events, artifacts }: AttemptArchive, folder: string): void {
  for (const [id, content] of Object.entries(artifacts)) {
    mkdirSync(join(folder, ARTIFACTS), { recursive: true });
    writeFileSync(join(folder, ARTIFACTS, id), content, "base64");
  }
  writeFileSync(join(folder, EVENTS), events);
}

function isUnpackedAt({ events }: AttemptArchive, folder: string): boolean {
  return existsSync(join(folder, EVENTS)) && readFileSync(join(folder, EVENTS), "utf8") === events;
}

/** Unpacks attempts into the run folder and grades them there. It alone decides which attempt scores a trial. */
export class AttemptCollector {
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
  async accept(trial: string, bytes: Buffer): Promise<void> {
    const { folder } = this;
    const job = this.open.get(trial);
    if (!job) return;
    let archive: AttemptArchive;
    try {
      archive = openAttemptArchive(bytes);
    } catch (error) {
      return this.giveUp(job, `The attempt did not come back whole: ${messageOf(error)}`);
    }
    if (folder.attempts(trial).some((attempt) => isUnpackedAt(archive, folder.attemptPath(trial, attempt)))) return;
    const { attempt } = folder.beginAttempt(trial);
    unpackAttempt(archive, folder.attemptPath(trial, attempt));
    await this.record(job, attempt, folder.attempt(trial, attempt));
  }

  async giveUp(job: PlannedJob, message: string): Promise<void> {
    const stored = this.folder.beginAttempt(job.record.id);
    stored.log.append({ type: "error", source: "runner", message });
    stored.log.append({ type: "trial-end" });
    stored.broken.throwIfAborted();
    await this.record(job, stored.attempt, stored);
  }

  private async record(job: PlannedJob, attempt: number, stored: AttemptLog): Promise<void> {
    const { record } = job;
    const result = resultOf({ trial: record.id, attempt }, job, stored);
    await this.folder.keep(result);
    if (result.status !== "pending") this.open.delete(record.id);
    this.onResult(job, result);
  }
}
