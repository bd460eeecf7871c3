import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventSchema, type TrialEvent } from "../core/events.js";
import { sha256 } from "../core/hash.js";
import { Timeline } from "../core/timeline.js";
import { lineAppender, readLines } from "./jsonl.js";

export interface AttemptLog {
  log: Timeline;
  /** How many lines of the stored log could not be read. */
  damaged: number;
  /** Written since it was opened. */
  bytes(): number;
}

/** Opens an attempt's events and artifacts, to read them or to add to them. */
export function openAttemptLog(folder: string): AttemptLog {
  const events = join(folder, "events.jsonl");
  const artifacts = join(folder, "artifacts");
  const earlier = readLines(events, eventSchema);
  const append = lineAppender(events);
  let bytes = 0;
  const log = new Timeline(
    {
      write(event) {
        bytes += append(event);
      },
      store(content) {
        const id = sha256(content);
        const path = join(artifacts, id);
        if (existsSync(path)) return id;
        mkdirSync(artifacts, { recursive: true });
        writeFileSync(`${path}.part`, content);
        renameSync(`${path}.part`, path);
        bytes += content.length;
        return id;
      },
      artifact(id) {
        if (!/^[0-9a-f]{64}$/.test(id)) throw new Error(`"${id}" is not the id of an artifact.`);
        const content = readFileSync(join(artifacts, id));
        if (sha256(content) !== id) throw new Error(`The artifact ${id} has been changed.`);
        return content;
      },
    },
    earlier.rows as TrialEvent[],
  );
  return { log, damaged: earlier.damaged.length, bytes: () => bytes };
}
