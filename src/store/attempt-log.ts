import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { eventSchema, type TrialEvent } from "../core/events.js";
import { sha256 } from "../core/hash.js";
import { Timeline } from "../core/timeline.js";
import { lineAppender, readLines } from "./durable.js";

export const EVENTS = "events.jsonl";
export const ARTIFACTS = "artifacts";
export const ARTIFACT_ID = /^[0-9a-f]{64}$/;

export interface AttemptLog {
  log: Timeline;
  /** How many lines of the stored log could not be read. */
  damaged: number;
  /** Written since it was opened. */
  bytes(): number;
  /**
   * Aborts, with the error, at the first write that fails, as on a full disk. Nothing more is stored after that, so
   * a log with a hole never reaches its `trial-end`.
   */
  broken: AbortSignal;
}

/** Opens an attempt's events and artifacts, to read them or to add to them. */
export function openAttemptLog(folder: string): AttemptLog {
  const events = join(folder, EVENTS);
  const artifacts = join(folder, ARTIFACTS);
  const earlier = readLines(events, eventSchema);
  const append = lineAppender(events);
  const breaking = new AbortController();
  let bytes = 0;
  const save = (write: () => number): void => {
    try {
      if (!breaking.signal.aborted) bytes += write();
    } catch (error) {
      breaking.abort(error);
    }
  };
  const log = new Timeline(
    {
      write: (event) => save(() => append(event)),
      store(content) {
        const id = sha256(content);
        const path = join(artifacts, id);
        if (existsSync(path)) return id;
        save(() => {
          mkdirSync(artifacts, { recursive: true });
          writeFileSync(`${path}.part`, content);
          renameSync(`${path}.part`, path);
          return content.length;
        });
        return id;
      },
      artifact(id) {
        if (!ARTIFACT_ID.test(id)) throw new Error(`"${id}" is not the id of an artifact.`);
        const content = readFileSync(join(artifacts, id));
        if (sha256(content) !== id) throw new Error(`The artifact ${id} has been changed.`);
        return content;
      },
    },
    earlier.rows as TrialEvent[],
  );
  return { log, damaged: earlier.damaged.length, bytes: () => bytes, broken: breaking.signal };
}

/** An attempt's files and folders, its own folder among them. */
export function filesOf(folder: string): string[] {
  return [folder, ...readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name))];
}

export function logBytesOf(folder: string): number {
  const stats = statSync(join(folder, EVENTS), { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : 0;
}

/** Only a judge's work follows a trial's end, and most trials have none. */
const TAIL_BYTES = [1024, 16 * 2 ** 20];

/** Whether a log is shorter than when it was graded. Release 0.1.0 noted no size, so its logs' tails are searched. */
export function hasLostItsEnd(folder: string, gradedBytes: number | undefined): boolean {
  const bytes = logBytesOf(folder);
  if (gradedBytes !== undefined) return bytes < gradedBytes;
  if (bytes === 0) return existsSync(folder);
  const descriptor = openSync(join(folder, EVENTS), "r");
  try {
    return !TAIL_BYTES.some((most) => {
      const tail = Buffer.alloc(Math.min(most, bytes));
      readSync(descriptor, tail, { position: bytes - tail.length });
      return tail.includes('"type":"trial-end"}\n');
    });
  } finally {
    closeSync(descriptor);
  }
}
