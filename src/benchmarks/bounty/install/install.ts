/** Pins the packages of a system in its lock, and installs them from that into the cache. */
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { Fault, messageOf, UsageError } from "../../../core/errors.js";
import { hashOf } from "../../../core/hash.js";
import type { Preparation } from "../../../core/preparation.js";
import type { Mount } from "../../../core/sandbox.js";
import {
  createCondaEnvironment,
  hexToIntegrity,
  integrityOf,
  requireHash,
  verifyFile,
  withScratch,
} from "../../../install/host-tools.js";
import { type Package, restoredPaths, type Snapshot } from "../format/schema.js";
import {
  fixReleasesOf,
  LOCK_FILE,
  localRelease,
  type Pins,
  readSystem,
  releasesOf,
  requestedBy,
  type System,
  splitPin,
  systemAt,
  type Target,
} from "../format/system.js";
import type { Codebase } from "../grading/submission.js";
import { paths } from "../sandbox-layout.js";
import { applyEdits, hashTree, readTree, writeTree } from "../tree.js";
import { buildHistory } from "./git-history.js";
import { npm } from "./npm.js";
import { pypi } from "./pypi.js";
import type { Archive, Registry } from "./registry.js";

/** Raise it when the same pins should give another cache folder. */
const CACHE_LAYOUT = 1;

const registries: Record<Package["registry"], Registry> = { npm, pypi };

/** A target that is in the cache. */
export interface InstalledTarget extends Target {
  codebase: Codebase;
  env: Readonly<Record<string, string>>;
  /** Every sandbox gets `common`. */
  mounts: Readonly<Record<"common" | "history" | "hidden" | "programs", readonly Mount[]>>;
}

export async function install(target: Target, preparation: Preparation): Promise<InstalledTarget> {
  try {
    const installed = await installParts(target, preparation);
    for (const { patch, cheats } of target.snapshot.bounties) {
      const all = [patch, cheats.blockInput, cheats.removeFeature, ...Object.values(cheats.wrongFixes ?? {})];
      for (const edits of all) applyEdits(installed.codebase.folder, edits);
    }
    return installed;
  } catch (error) {
    preparation.signal.throwIfAborted();
    const message = `The system ${target.system.name} cannot be prepared: ${messageOf(error)}`;
    throw new Fault("task", message, { cause: error });
  }
}

async function installParts(target: Target, preparation: Preparation): Promise<InstalledTarget> {
  const { system, snapshot, pins, folders } = target;
  const registry = registries[system.package.registry];
  const key = (kind: string, ...inputs: unknown[]): string =>
    `bounty/${kind}-${hashOf([CACHE_LAYOUT, inputs]).slice(0, 20)}`;

  const toolchain = await registry.toolchain(pins, preparation.signal);
  const inputs = [system.package, releasesOf(snapshot), pins.releases, pins.packages, target.localHashes];
  const code = await preparation.cached(key(`${system.name}-${toolchain}`, inputs), (folder) =>
    buildCode(target, folder, preparation),
  );
  const own = await preparation.cached(key("files", Object.values(folders).map(hashTree)), async (folder) => {
    for (const [name, tree] of Object.entries(folders)) writeTree(join(folder, name), tree);
  });
  const programs: Mount[] = [];
  if (pins.conda.length > 0) {
    const conda = await preparation.cached(key("conda", pins.conda), (folder) => {
      preparation.say(`Installing ${snapshot.conda.join(", ")} for ${system.name}`);
      return installConda(pins.conda, join(folder, "env"), preparation.signal);
    });
    programs.push({ source: join(conda, "env"), target: paths.conda });
  }

  const importSetup = registry.importSetup(system.package);
  const from = (folder: string, name: keyof typeof paths): Mount => ({
    source: join(folder, name),
    target: paths[name],
  });
  const common = [from(code, "release"), from(own, "kit"), from(own, "host"), from(own, "checks")];
  return {
    ...target,
    codebase: { folder: join(code, "release"), version: snapshot.version, isRestored: restoredPaths(snapshot) },
    env: importSetup.env,
    mounts: {
      common: [...common, { source: join(code, "dependencies"), target: importSetup.target }],
      history: [from(code, "history")],
      hidden: [from(own, "hidden")],
      programs,
    },
  };
}

function buildCode({ system, snapshot, pins }: Target, folder: string, { say, signal }: Preparation): Promise<void> {
  say(`Installing ${system.package.name} ${snapshot.version}`);
  return withScratch(async (scratch) => {
    const versions = releasesOf(snapshot);
    const verify = ({ version, file }: Archive): Promise<void> =>
      verifyFile(`${system.package.name} ${version}`, file, pins.releases[version] ?? "");
    await unpackReleases(system, versions, scratch, verify, signal);
    await buildHistory(join(folder, "history"), scratch, versions, signal);
    const [release, dependencies] = [join(folder, "release"), join(folder, "dependencies")];
    await cp(join(scratch, snapshot.version), release, { recursive: true });
    await mkdir(dependencies);
    await registries[system.package.registry].install(system.package, pins, release, dependencies, signal);
  });
}

/** Puts each release in `folder/VERSION`. `inspect` sees each download before it is unpacked. */
export async function unpackReleases(
  system: Pick<System, "folder" | "package" | "releases">,
  versions: readonly string[],
  folder: string,
  inspect: (archive: Archive) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const fetched = versions.filter((version) => {
    const local = localRelease(system, version);
    if (local !== undefined) writeTree(join(folder, version), readTree(local));
    return local === undefined;
  });
  const registry = registries[system.package.registry];
  const downloads = join(folder, ".downloads");
  await mkdir(downloads);
  for (const archive of await registry.download(system.package, fetched, downloads, signal)) {
    await inspect(archive);
    await registry.unpack(archive.file, join(folder, archive.version), signal);
  }
}

/** Resolves every snapshot of the system in this folder afresh, and returns the lock's path. */
export async function writeLock(folder: string, signal: AbortSignal): Promise<string> {
  const system = await readSystem(folder);
  const lock: Record<string, Pins> = {};
  for (const snapshot of system.snapshots) {
    lock[snapshot.version] = await pin(systemAt(system, snapshot), snapshot, signal).catch((error: unknown) => {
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
    const releases = await pinReleases(system, releasesOf(snapshot), scratch, signal);
    const fixed = [...new Set(snapshot.bounties.flatMap(fixReleasesOf))];
    const fixes = await withScratch((folder) => pinReleases(system, fixed, folder, signal));
    const release = join(scratch, snapshot.version);
    const registry = registries[system.package.registry];
    const dependencies = await registry.resolve(system.package, release, snapshot.dependencies, signal);
    const conda = snapshot.conda.length > 0 ? await resolveConda(snapshot.conda, signal) : [];
    return { requested: requestedBy(snapshot), releases, fixes, ...dependencies, conda };
  });
}

/** Unpacks the releases in `folder`, and returns the hash of each download. */
async function pinReleases(
  system: System,
  versions: readonly string[],
  folder: string,
  signal: AbortSignal,
): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  const record = async ({ version, file }: Archive): Promise<void> => {
    hashes[version] = await integrityOf(file);
  };
  await unpackReleases(system, versions, folder, record, signal);
  return hashes;
}

// Programs such as a database server, from conda-forge.

const condaRecordSchema = z.object({ name: z.string(), version: z.string(), build: z.string(), sha256: z.string() });
const condaPlanSchema = z.object({ actions: z.object({ LINK: z.array(condaRecordSchema) }) });

function createConda(prefix: string, args: readonly string[], signal: AbortSignal): Promise<string> {
  return createCondaEnvironment({ prefix, mountedAt: paths.conda }, ["--json", ...args], signal);
}

function resolveConda(specs: readonly string[], signal: AbortSignal): Promise<string[]> {
  return withScratch(async (scratch) => {
    const plan = condaPlanSchema.parse(
      JSON.parse(await createConda(join(scratch, "env"), ["--dry-run", ...specs], signal)),
    );
    return plan.actions.LINK.map(
      ({ name, version, build, sha256 }) => `${name}=${version}=${build} ${hexToIntegrity(sha256)}`,
    ).sort();
  });
}

/** The result works only when it is mounted at `paths.conda`. */
async function installConda(pins: readonly string[], prefix: string, signal: AbortSignal): Promise<void> {
  const pinned = pins.map(splitPin);
  await createConda(prefix, ["--no-pyc", ...pinned.map(({ spec }) => spec)], signal);
  for (const { spec, hash } of pinned) {
    const record = await readFile(join(prefix, "conda-meta", `${spec.replaceAll("=", "-")}.json`), "utf8");
    requireHash(spec, hexToIntegrity(condaRecordSchema.parse(JSON.parse(record)).sha256), hash);
  }
}
