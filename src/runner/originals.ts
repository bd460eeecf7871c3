/** Finds the files from which a run began, for what its folder does not hold and for tasks that have been mended. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import type { Task } from "../core/benchmark.js";
import { UsageError } from "../core/errors.js";
import type { TaskRecord } from "../store/format.js";
import type { RunFolder } from "../store/run-folder.js";
import { loadWhatIsLeft } from "./load.js";
import { type Options, parseStored } from "./options.js";
import type { Registry } from "./registry.js";

/** Where the user says that a run's files are now, and whether their scripts may run. */
export type UserPaths = Pick<Options, "suites" | "mount" | "profile" | "trustScripts">;

/** The path itself while it exists. Otherwise its longest ending that is in the current folder or beside the run. */
export function findMovedPath(stored: string, folder: RunFolder): string | undefined {
  const run = resolve(folder.path);
  const parts = stored.split(sep).filter(Boolean);
  const bases = [process.cwd(), dirname(run), dirname(dirname(run))];
  const { out } = folder.manifest.options;
  // A folder that held the run has moved with it.
  const depth =
    typeof out === "string" && out.startsWith(join(stored, sep))
      ? out.split(sep).filter(Boolean).length - parts.length
      : 0;
  return [
    resolve(stored),
    ...(depth > 0 ? [resolve(run, "../".repeat(depth))] : []),
    ...parts.flatMap((_, from) => bases.map((base) => join(base, ...parts.slice(from)))),
  ].find((path) => existsSync(path));
}

export interface Originals {
  /** As they are today. */
  tasks: Task[];
  sources: string[];
  /** Why some could not be read. */
  problems: string[];
}

export async function findOriginals(
  folder: RunFolder,
  wanted: readonly TaskRecord[],
  named: UserPaths,
  registry: Registry,
): Promise<Originals> {
  const options = { ...parseStored(folder.manifest.options), trustScripts: named.trustScripts };
  const benchmarks = new Set(wanted.map(({ benchmark }) => benchmark));
  const isWanted = (suite: string): boolean => benchmarks.has(registry.suite(suite)?.benchmark.spec.name ?? suite);
  const remembered = (options.suites ?? []).flatMap((suite) =>
    !isAbsolute(suite) ? (isWanted(suite) ? suite : []) : (findMovedPath(suite, folder) ?? []),
  );
  const run = join(realpathSync(folder.path), sep);
  const { entries, sources, problems } = await loadWhatIsLeft(
    { ...options, suites: named.suites ?? remembered },
    registry,
    // Files that came with the run folder are not the user's own.
    (path, { spec }) => benchmarks.has(spec.name) && !join(path, sep).startsWith(run),
  );
  const tasks = entries.flatMap((entry) => {
    try {
      if (entry.needsTrust && !named.trustScripts) throw new UsageError(entry.needsTrust);
      return entry.tasks(options);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      problems.push(error.message);
      return [];
    }
  });
  return { tasks, sources, problems: [...new Set(problems)] };
}
