import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, UsageError } from "../../core/errors.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import { RunFolder } from "../../store/run-folder.js";
import { groups } from "../grouped.js";
import { readRun } from "../read-run.js";
import { kindKey, type TrialRow } from "../trial-row.js";
import { toAtif } from "./atif.js";
import { inspectHeader, scoresOf, toSample } from "./inspect.js";
import { type Conversation, conversationOf } from "./steps.js";

export interface Exported {
  files: string[];
  /** How many trials the files hold, and how many the run has. The rest never reached their first turn. */
  written: number;
  planned: number;
  damage: string[];
}

interface ExportJob {
  folder: RunFolder;
  trials: TrialRow[];
  /** Reads one trial at a time, so that a run of any size fits in memory. */
  read(trial: TrialRow): Conversation;
  /** Starts a file in the export's folder, and returns its path. */
  begin(name: string, text: string): string;
}

/** Names come from the run folder, which may come from anyone. */
const slug = (text: string): string =>
  text
    .replace(/[^a-z0-9]+/gi, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 80);

/** Python's readers refuse half a surrogate pair. */
function serialised(value: object): string {
  const escapes = /\\(?:ud[89a-f][0-9a-f]{2}|.)/g;
  return JSON.stringify(value).replace(escapes, (found) => (found.length > 2 ? "\ufffd" : found));
}

/** Each returns the number of trials that it wrote. */
const writers = {
  atif({ trials, read, begin }: ExportJob): number {
    let written = 0;
    for (const trial of trials.filter(({ attempt }) => attempt > 0)) {
      const whole = read(trial);
      if (whole.steps.length === 0) continue;
      begin(join(`${slug(trial.task)}__${trial.id}`, "agent", "trajectory.json"), `${serialised(toAtif(whole))}\n`);
      written++;
    }
    return written;
  },

  inspect({ folder: { manifest }, trials, read, begin }: ExportJob): number {
    for (const own of groups(trials, (trial) => `${trial.configuration} ${kindKey(trial)}`)) {
      const { header, task, id } = inspectHeader(manifest, own);
      // Inspect lists a log only if its name begins with a time, and reads its header only up to `samples`.
      const name = `${slug(manifest.createdAt.slice(0, 19))}+00-00_${slug(task).toLowerCase()}_${id}.json`;
      const file = begin(name, `${serialised(header).slice(0, -1)},"samples":[`);
      for (const [index, trial] of own.filter(({ attempt }) => attempt > 0).entries()) {
        appendFileSync(file, `${index > 0 ? "," : ""}\n${serialised(toSample(read(trial), scoresOf(trial)))}`);
      }
      appendFileSync(file, "\n]}\n");
    }
    return trials.filter(({ attempt }) => attempt > 0).length;
  },
};

export type ExportFormat = keyof typeof writers;
export const exportFormats = Object.keys(writers);

export function exportRun(path: string, known: readonly BenchmarkSpec[], format: ExportFormat, out: string): Exported {
  const folder = RunFolder.open(path);
  const { trials, damage } = readRun(folder, known);
  const files: string[] = [];
  const written = writers[format]({
    folder,
    trials,
    read(trial) {
      const whole = conversationOf(folder, trial);
      if (whole.damage) damage.push(`Trial ${trial.id} (${trial.task}): ${whole.damage}`);
      return whole;
    },
    begin(name, text) {
      const file = join(out, name);
      try {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, text);
      } catch (error) {
        throw new UsageError(`${file} cannot be written (${messageOf(error)}). Give --out another folder.`);
      }
      files.push(file);
      return file;
    },
  });
  return { files, written, planned: trials.length, damage };
}
