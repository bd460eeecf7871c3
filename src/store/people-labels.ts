/** The labels that people set. They have a file of their own, which only grows and needs no lock on the run. */
import { closeSync, constants, fstatSync, fsyncSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UsageError } from "../core/errors.js";
import { readLines, syncAll } from "./durable.js";
import { type LabelChange, labelChangeSchema } from "./format.js";
import { fileVersionWithin, type RunFolder } from "./run-folder.js";

export const PEOPLE_LABELS = "labels.jsonl";

/** Each trial's changes, in the order in which they were made. */
export function readLabelChanges({ path, manifest }: RunFolder): {
  byTrial: Map<string, LabelChange[]>;
  damage: string[];
} {
  const file = join(path, PEOPLE_LABELS);
  const byTrial = new Map(manifest.trials.map(({ id }): [string, LabelChange[]] => [id, []]));
  try {
    fileVersionWithin(path, file);
    const ofThisRun = labelChangeSchema.refine(({ trial }) => byTrial.has(trial));
    const { rows, damaged } = readLines(file, ofThisRun);
    for (const change of rows) byTrial.get(change.trial)?.push(change);
    const cure = "Delete it, and set that label again.";
    return {
      byTrial,
      damage: damaged.map((line) => `${file}:${line}: this line is damaged and was left out. ${cure}`),
    };
  } catch (error) {
    return { byTrial, damage: [`${file} cannot be read, so people's labels are left out: ${messageOf(error)}`] };
  }
}

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_WRONLY } = constants;

/**
 * Resolves when the change is on the disk. It is one write to the file's end, so writers do not mix, and it begins
 * with a line break, so a line that another writer left torn does not spoil it.
 */
export async function appendLabelChange({ path }: RunFolder, change: LabelChange): Promise<void> {
  const file = join(path, PEOPLE_LABELS);
  const line = Buffer.from(`\n${JSON.stringify(change)}\n`);
  const linked = "it is a link or a special file, which no run makes";
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile() || stats.nlink > 1) throw new Error(linked);
    if (writeSync(descriptor, line) < line.length) throw new Error("the disk is full");
    fsyncSync(descriptor);
  } catch (error) {
    const isLinked = ["ELOOP", "ENXIO"].includes((error as NodeJS.ErrnoException).code ?? "");
    throw new UsageError(
      `The label was not saved, since ${file} cannot be written: ${isLinked ? linked : messageOf(error)}.`,
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  await syncAll([path]);
}
