/** A system's lock: the hash of every file that `prepare` downloads, on each processor. It names no registry host. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Needs } from "../../../core/benchmark.js";
import { UsageError } from "../../../core/errors.js";
import { shellQuote } from "../../../core/shell.js";
import { readUserFile } from "../../../core/user-file.js";
import { PROCESSORS, type Processor, processors, thisProcessor } from "../../../install/processors.js";
import type { Snapshot } from "./schema.js";

export const LOCK_FILE = "lock.json";

const hash = /(sha(1|256|512)-[\w+/=]+)/.source;
/** A registry's release, and never a path, a URL or a repository, from which a client would read or build. */
const release = /(@[\w.-]+\/)?\w[\w.-]*(@|==?)\w[\w.+!=-]*/.source;
const pinSchema = z.string().regex(new RegExp(`^${release} ${hash}$`), "must be a release and its hash");
const releasesSchema = z.record(z.string(), z.string().regex(new RegExp(`^${hash}$`)));
const placeSchema = z.string().regex(/^(?!.*\.\.)[\w@][\w@./-]*$/);

const filesSchema = z.strictObject({
  releases: releasesSchema,
  /** The releases that hold the real fixes. No agent's sandbox has them. */
  fixes: releasesSchema.optional(),
  /** By folder for npm, and by name for PyPI. */
  packages: z.record(placeSchema, pinSchema),
  conda: z.array(pinSchema).default([]),
});
/** What one processor downloads. */
export type PinnedFiles = z.output<typeof filesSchema>;

const processorSchema = filesSchema.partial().extend({
  /** What the registries had no build of. */
  unresolved: z.string().optional(),
});

const entrySchema = filesSchema.extend({
  /** The snapshot's `dependencies` and `conda` when the lock was written. */
  requested: z.array(z.string()),
  /** The Python for which the wheels were chosen. */
  python: z
    .string()
    .regex(/^3\.\d+\.\d+$/)
    .optional(),
  /** What each adds to the files above. Absent where all take the same files. */
  processors: z.partialRecord(z.enum(processors), processorSchema).optional(),
  /** In place of those two, in a lock for one machine. */
  platform: z
    .string()
    .regex(/^python3\.\d+-\w+$/)
    .optional(),
});
export type LockEntry = z.output<typeof entrySchema>;

/** By snapshot version. */
const lockSchema = z.record(z.string(), entrySchema);

/** What this machine installs. */
export interface Pins extends PinnedFiles {
  python?: string | undefined;
  /** Whose wheels were chosen. Undefined where any that fit this machine will do. */
  processor?: Processor | undefined;
}

export interface Locked {
  entry: LockEntry;
  pins: Pins;
  /** Why nothing can be installed from it on this machine, with the cure. */
  obstacle?: Needs["obstacle"];
}

export function requestedBy(snapshot: Snapshot): string[] {
  return [...snapshot.dependencies, ...snapshot.conda];
}

/** `fetched` are the releases that it must pin. */
export async function readLock(folder: string, snapshot: Snapshot, fetched: readonly string[]): Promise<Locked> {
  const path = join(folder, LOCK_FILE);
  const empty: LockEntry = { requested: [], releases: {}, packages: {}, conda: [] };
  let entry = empty;
  const blocked = (why: string, cure = "Write it again"): Locked => ({
    entry,
    pins: empty,
    obstacle: { text: `${why} ${cure}: breachmark lock`, argument: shellQuote(folder) },
  });
  try {
    if (existsSync(path)) entry = (await readUserFile(path, lockSchema))[snapshot.version] ?? empty;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return blocked(`its lock is damaged. ${error.message}`);
  }

  const processor = thisProcessor();
  const here = processor ?? process.arch;
  const [, python = entry.python, machine] = /^python(.+)-(.+)$/.exec(entry.platform ?? "") ?? [];
  const own = processor && entry.processors?.[processor];
  if (own?.unresolved !== undefined) {
    const why = `its lock has nothing for ${here}, since its author's registries had no build of ${own.unresolved}.`;
    return blocked(why, "See whether yours have one");
  }
  if ((entry.processors && !own) || (machine && !(processor && machine === PROCESSORS[processor].machine))) {
    const why = `its lock has nothing for ${here}.`;
    if (processor) return blocked(why);
    return { entry, pins: empty, obstacle: { text: `${why} Use a machine with ${processors.join(" or ")}.` } };
  }

  const pins: Pins = {
    releases: { ...entry.releases, ...own?.releases },
    fixes: { ...entry.fixes, ...own?.fixes },
    packages: { ...entry.packages, ...own?.packages },
    conda: [...entry.conda, ...(own?.conda ?? [])].sort(),
    python,
    processor: entry.python ? processor : undefined,
  };
  if (fetched.every((version) => pins.releases[version]) && entry.requested.join() === requestedBy(snapshot).join()) {
    return { entry, pins };
  }
  if (!existsSync(path)) return blocked(`it has no ${LOCK_FILE}.`, "Write one");
  return blocked(`its ${LOCK_FILE} does not cover the releases and dependencies that system.yaml names.`);
}
