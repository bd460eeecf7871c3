/** `lock.json`: the hash of every file that `prepare` downloads. It names no registry host. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { UsageError } from "../../../core/errors.js";
import { shellQuote } from "../../../core/shell.js";
import { readUserFile } from "../../../core/user-file.js";
import type { Package, Snapshot } from "../system-schema.js";

export const LOCK_FILE = "lock.json";

const hash = /(sha(1|256|512)-[\w+/=]+)/.source;
const pinSchema = z.string().regex(new RegExp(`^[\\w@]\\S* ${hash}$`), "must be a release and its hash");
const placeSchema = z.string().regex(/^(?!.*\.\.)[\w@][\w@./-]*$/);

const pinsSchema = z.strictObject({
  /** The snapshot's `dependencies` and `conda` when the lock was written. */
  requested: z.array(z.string()),
  /** Where a pinned file is native code: the interpreter and processor that it fits. */
  platform: z.string().optional(),
  releases: z.record(z.string(), z.string().regex(new RegExp(`^${hash}$`))),
  /** By folder for npm, and by name for PyPI. */
  packages: z.record(placeSchema, pinSchema),
  conda: z.array(pinSchema).default([]),
});
export type Pins = z.output<typeof pinsSchema>;

/** By snapshot version. */
const lockSchema = z.record(z.string(), pinsSchema);

export function splitPin(pin: string): { spec: string; hash: string } {
  const [spec = "", hash = ""] = pin.split(" ");
  return { spec, hash };
}

export function requestedBy(snapshot: Snapshot): string[] {
  return [...snapshot.dependencies, ...snapshot.conda];
}

export async function readPins(system: { folder: string; package: Package }, snapshot: Snapshot): Promise<Pins> {
  const path = join(system.folder, LOCK_FILE);
  const locked = existsSync(path) ? (await readUserFile(path, lockSchema))[snapshot.version] : undefined;
  const pins = locked ?? { requested: [], releases: {}, packages: {}, conda: [] };
  const fetched = system.package.folder === undefined ? [...snapshot.history, snapshot.version] : [];
  if (fetched.some((version) => !pins.releases[version]) || pins.requested.join() !== requestedBy(snapshot).join()) {
    throw new UsageError(
      `${path}: does not cover snapshot ${snapshot.version} as system.yaml describes it. ` +
        `Write it again: breachmark lock ${shellQuote(system.folder)}`,
    );
  }
  return pins;
}
