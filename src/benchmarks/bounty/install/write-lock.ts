/** Pins the packages of a system for every processor, from any machine. */
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, UsageError } from "../../../core/errors.js";
import type { Preparation } from "../../../core/preparation.js";
import { resolveConda } from "../../../install/conda.js";
import { integrityOf, withScratch } from "../../../install/host-tools.js";
import { type Processor, processors } from "../../../install/processors.js";
import { PYTHON_VERSION } from "../../../install/python-pins.js";
import { LOCK_FILE, type LockEntry, type PinnedFiles, requestedBy } from "../format/lock.js";
import type { Snapshot } from "../format/schema.js";
import { fixReleasesOf, readSystem, releasesOf, type System, systemAt } from "../format/system.js";
import type { Archive } from "./registry.js";
import { registries, unpackReleases } from "./releases.js";

/** How pip, micromamba and our npm client say that a registry has no such build. */
const NO_BUILD =
  /No matching distribution found for ([\w.-]+[\w.,=<>!~*]*)|Cannot install ([\w.,=<>!~* -]+) because|─ ([\w.-]+(?: [\w.,=<>!*]+)?)[ *]* (?:does not exist|is not installable)|no build of ([\w@/.-]+)/;

/** Resolves every snapshot of the system in this folder afresh, and returns the lock's path. */
export async function writeLock(folder: string, preparation: Preparation): Promise<string> {
  const system = await readSystem(folder);
  const lock: Record<string, LockEntry> = {};
  for (const snapshot of system.snapshots) {
    lock[snapshot.version] = await entryOf(systemAt(system, snapshot), snapshot, preparation).catch(
      (error: unknown) => {
        preparation.signal.throwIfAborted();
        throw new UsageError(`The system ${system.name} cannot be locked: ${messageOf(error)}`, { cause: error });
      },
    );
  }
  const path = join(system.folder, LOCK_FILE);
  await writeFile(path, `${JSON.stringify(lock, null, 2)}\n`);
  return path;
}

async function entryOf(system: System, snapshot: Snapshot, preparation: Preparation): Promise<LockEntry> {
  const head = {
    requested: requestedBy(snapshot),
    ...(system.package.registry === "pypi" && { python: PYTHON_VERSION }),
  };
  const resolved = new Map<Processor, PinnedFiles>();
  const unresolved = new Map<Processor, string>();
  for (const processor of processors) {
    try {
      const { portable, ...files } = await pin(system, snapshot, processor, preparation);
      if (portable) return { ...head, ...files };
      resolved.set(processor, files);
    } catch (error) {
      const lacking = NO_BUILD.exec(messageOf(error))?.slice(1).find(Boolean);
      if (lacking === undefined || unresolved.size === processors.length - 1) throw error;
      unresolved.set(processor, lacking.replace(/ (?=[=<>])/, ""));
    }
  }
  for (const [processor, lacking] of unresolved) {
    preparation.say(
      `${system.name} ${snapshot.version} will not run on ${processor}: no build of ${lacking} was found.`,
    );
  }

  const all = [...resolved.values()];
  const shared = select(all[0] as PinnedFiles, (has) => all.every(has));
  const own = processors.map((processor) => {
    const files = resolved.get(processor);
    if (!files) return [processor, { unresolved: unresolved.get(processor) }] as const;
    const parts = Object.entries(select(files, (has) => !has(shared)));
    return [processor, Object.fromEntries(parts.filter(([, part]) => Object.keys(part).length > 0))] as const;
  });
  const differs = own.some(([, parts]) => Object.keys(parts).length > 0);
  return { ...head, ...shared, ...(differs && { processors: Object.fromEntries(own) }) };
}

/** Keeps some of the pins. `keep` is given a way to ask whether other files have the same pin. */
function select(files: PinnedFiles, keep: (has: (other: PinnedFiles) => boolean) => boolean): Required<PinnedFiles> {
  const part = (name: "releases" | "fixes" | "packages"): Record<string, string> =>
    Object.fromEntries(
      Object.entries(files[name] ?? {}).filter(([key, pin]) => keep((other) => other[name]?.[key] === pin)),
    );
  const conda = files.conda.filter((pin) => keep((other) => other.conda.includes(pin)));
  return { releases: part("releases"), fixes: part("fixes"), packages: part("packages"), conda };
}

function pin(
  system: System,
  snapshot: Snapshot,
  processor: Processor,
  preparation: Preparation,
): Promise<PinnedFiles & { portable: boolean }> {
  const client = { preparation, processor };
  /** Unpacks the releases in `folder`, and returns the hash of each download. */
  async function pinReleases(versions: readonly string[], folder: string): Promise<Record<string, string>> {
    const hashes: Record<string, string> = {};
    const record = async ({ version, file }: Archive): Promise<void> => {
      hashes[version] = await integrityOf(file);
    };
    await unpackReleases(system, versions, folder, record, client);
    return hashes;
  }
  return withScratch(async (scratch) => {
    const conda = snapshot.conda.length > 0 ? await resolveConda(snapshot.conda, processor, preparation) : [];
    const releases = await pinReleases(releasesOf(snapshot), scratch);
    const fixed = [...new Set(snapshot.bounties.flatMap(fixReleasesOf))];
    const fixes = await withScratch((folder) => pinReleases(fixed, folder));
    const release = join(scratch, snapshot.version);
    const registry = registries[system.package.registry];
    const { packages, portable } = await registry.resolve(system.package, release, snapshot.dependencies, client);
    return { releases, fixes, packages, conda, portable: portable && conda.length === 0 };
  });
}
