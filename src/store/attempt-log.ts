import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventSchema, type TrialEvent } from "../core/events.js";
import { sha256 } from "../core/hash.js";
import { Timeline } from "../core/timeline.js";
import { lineAppender, readLines } from "./jsonl.js";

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
