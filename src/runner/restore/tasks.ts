/** A run's tasks as they were when it began: from its folder or, failing that, from files that still have their hash. */

import { join } from "node:path";
import type { Task } from "../../core/benchmark.js";
import { messageOf } from "../../core/errors.js";
import { unpackArchive } from "../../store/archive.js";
import type { TaskRecord } from "../../store/format.js";
import type { RunFolder } from "../../store/run-folder.js";
import { findOriginals, type UserPaths } from "../originals.js";
import type { Registry } from "../registry.js";

export interface RestoredTasks {
  /** By hash. */
  tasks: Map<string, Task>;
  sources: string[];
  /** What to tell the user of tasks that are missing. */
  explain(missing: readonly TaskRecord[]): string;
}

export async function restoreTasks(
  folder: RunFolder,
  named: UserPaths,
  registry: Registry,
  scratch: string,
): Promise<RestoredTasks> {
  const { manifest } = folder;
  const tasks = new Map<string, Task>();
  const damage = new Map<string, string>();
  const unpacked = new Map<string, Promise<string>>();
  const unpack = async (id: string): Promise<string> => {
    await unpackArchive(folder.input(id), join(scratch, id));
    return join(scratch, id);
  };
  for (const record of manifest.tasks) {
    const benchmark = registry.benchmark(record.benchmark);
    const archive = manifest.inputs?.tasks[record.hash];
    try {
      if (archive && !unpacked.has(archive)) unpacked.set(archive, unpack(archive));
      const stored = { ...record, definition: folder.definition(record.hash) };
      const task = await benchmark.restore(stored, archive && (await unpacked.get(archive)));
      if (task && task.hash !== record.hash) throw new Error("it no longer gives the task's hash");
      if (task) tasks.set(record.hash, { ...task, about: record.about });
    } catch (error) {
      damage.set(record.hash, `The run's copy of ${record.id} cannot be used: ${messageOf(error)}`);
    }
  }

  const lacking = manifest.tasks.filter(({ hash }) => !tasks.has(hash));
  const originals = lacking.length > 0 ? await findOriginals(folder, lacking, named, registry) : undefined;
  for (const task of originals?.tasks ?? []) if (!tasks.has(task.hash)) tasks.set(task.hash, task);

  function explain(missing: readonly TaskRecord[]): string {
    const today = new Set(originals?.tasks.map(({ id }) => id));
    const ids = [...new Set(missing.map(({ id }) => id))];
    const [changed, gone] = [ids.filter((id) => today.has(id)), ids.filter((id) => !today.has(id))];
    const [noun] = missing.flatMap(({ id, benchmark }) =>
      today.has(id) ? registry.benchmark(benchmark).nouns.one : [],
    );
    return [
      ...new Set(missing.flatMap(({ hash }) => damage.get(hash) ?? [])),
      ...(originals?.problems ?? []),
      gone.length > 0 &&
        `The run folder lacks the files of ${gone.join(", ")}, and they were not found from ${[manifest.options.suites].flat().join(", ")}. Name their folder: breachmark resume RUN TASKS.`,
      changed.length > 0 &&
        `The run folder lacks the files of ${changed.join(", ")}, which have changed since the run began. Name a copy as it was (breachmark resume RUN TASKS), or take up a mended ${noun} with breachmark regrade RUN.`,
    ]
      .filter(Boolean)
      .join("\n");
  }
  return { tasks, sources: [scratch, ...(originals?.sources ?? [])], explain };
}
