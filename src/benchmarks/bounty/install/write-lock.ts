import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, UsageError } from "../../../core/errors.js";
import { integrityOf, withScratch } from "../../../install/host-tools.js";
import { readSystem, releasesOf, type System } from "../system.js";
import type { Snapshot } from "../system-schema.js";
import { resolveConda } from "./conda.js";
import { LOCK_FILE, type Pins, requestedBy } from "./lock.js";
import type { Archive } from "./registry.js";
import { registries, unpackReleases } from "./releases.js";

/** Resolves every snapshot of the system in this folder afresh, and returns the lock's path. */
export async function writeLock(folder: string, signal: AbortSignal): Promise<string> {
  const system = await readSystem(folder);
  const lock: Record<string, Pins> = {};
  for (const snapshot of system.snapshots) {
    lock[snapshot.version] = await pin(system, snapshot, signal).catch((error: unknown) => {
      signal.throwIfAborted();
      throw new UsageError(`The system ${system.name} cannot be locked: ${messageOf(error)}`, { cause: error });
    });
  }
  const path = join(system.folder, LOCK_FILE);
  await writeFile(path, `${JSON.stringify(lock, null, 2)}\n`);
  return path;
}

function pin(system: System, snapshot: Snapshot, signal: AbortSignal): Promise<Pins> {
  return withScratch(async (scratch) => {
    const releases: Record<string, string> = {};
    const record = async ({ version, file }: Archive): Promise<void> => {
      releases[version] = await integrityOf(file);
    };
    await unpackReleases(system, releasesOf(snapshot), scratch, record, signal);
    const release = join(scratch, snapshot.version);
    const registry = registries[system.package.registry];
    const dependencies = await registry.resolve(system.package, release, snapshot.dependencies, signal);
    const conda = snapshot.conda.length > 0 ? await resolveConda(snapshot.conda, signal) : [];
    return { requested: requestedBy(snapshot), releases, ...dependencies, conda };
  });
}
