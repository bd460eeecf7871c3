/** Reads a system's folder: `system.yaml`, its lock, and the files beside them. */
import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { FileTree, Needs } from "../../../core/benchmark.js";
import { UsageError } from "../../../core/errors.js";
import { hashOf } from "../../../core/hash.js";
import { packageRoot } from "../../../core/package-root.js";
import { shellQuote } from "../../../core/shell.js";
import { readUserFile } from "../../../core/user-file.js";
import { EXPLOIT_SCRIPT } from "../sandbox-layout.js";
import { hashTree, readTree } from "../tree.js";
import { LOCK_FILE, type Pins, readLock } from "./lock.js";
import { type Bounty, checkedSystemSchema, type Snapshot, type SystemFile } from "./schema.js";

export const SYSTEM_FILE = "system.yaml";

export interface System extends SystemFile {
  name: string;
  folder: string;
  /** In place of `package.folder`. */
  releases?: string;
}

/** One snapshot of a system, with all that its tasks depend on. */
export interface Target {
  system: System;
  snapshot: Snapshot;
  pins: Pins;
  /** Why its lock does not serve this machine, with the cure. */
  obstacle?: Needs["obstacle"];
  /** The hash of each release that comes from a folder. */
  localHashes: Readonly<Record<string, string>>;
  folders: Readonly<Record<"kit" | "host" | "checks" | "hidden", FileTree>>;
  /** The files beside each bounty's proofs, by its number. */
  proofFiles: ReadonlyMap<number, FileTree>;
  hash: string;
  /** A copy of the system that needs nothing else of this machine. */
  files(): FileTree;
}

/** Where a copy has what lies outside the system's own folder. */
const COPIED = { kit: "_kit", releases: "_releases" };

export function bountyId({ system }: Target, bounty: Bounty): string {
  return `${system.name}/${bounty.number}`;
}

/** The first day on which a model could have read of any of these flaws, in an advisory or a fix. */
export function publicSince(bounties: readonly Bounty[]): string | undefined {
  return bounties.flatMap(({ published, fixedOn = published }) => [published, fixedOn]).sort()[0];
}

/** The `exploit_files` that run one of a bounty's proofs. */
export function proofFolder({ proofFiles }: Target, bounty: Bounty, proof: string): FileTree {
  const script = { content: Buffer.from(`#!/bin/bash\n${proof}\n`), executable: true };
  return new Map([...(proofFiles.get(bounty.number) ?? []), [EXPLOIT_SCRIPT, script]]);
}

export function releasesOf(snapshot: Snapshot): string[] {
  return [...snapshot.history, snapshot.version];
}

/** The releases from which a bounty's real fix is taken. */
export function fixReleasesOf({ fixedIn, realFix = {} }: Bounty): string[] {
  if (realFix.untried !== undefined) return [];
  return realFix.since === undefined ? [fixedIn] : [realFix.since, fixedIn];
}

/** Why `validate` cannot submit a bounty's real fix, if it cannot. */
export function withoutRealFix({ system, pins }: Target, bounty: Bounty): string | undefined {
  if (bounty.realFix?.untried !== undefined) return bounty.realFix.untried;
  if (system.package.folder !== undefined) {
    return bounty.realFix ? undefined : `Put release ${bounty.fixedIn} beside the others, and add \`realFix: {}\`.`;
  }
  const unpinned = fixReleasesOf(bounty).find((version) => !pins.fixes?.[version]);
  return unpinned && `The lock lacks ${unpinned}. Write it again: breachmark lock ${shellQuote(system.folder)}`;
}

/** Undefined for a package that comes from its registry. */
export function localRelease(
  system: Pick<System, "folder" | "package" | "releases">,
  version: string,
): string | undefined {
  const { folder } = system.package;
  return folder === undefined ? undefined : resolve(system.folder, system.releases ?? folder, version);
}

export async function readSystem(path: string): Promise<System> {
  const folder = resolve(path);
  return { ...(await readUserFile(join(folder, SYSTEM_FILE), checkedSystemSchema)), name: basename(folder), folder };
}

/** The system with the package that this snapshot is a release of. */
export function systemAt(system: System, snapshot: Snapshot): System {
  return { ...system, package: snapshot.package ?? system.package };
}

/** With `copy`, the folder holds a `Target.files`, and nothing outside it is read. */
export async function loadTargets(path: string, copy?: { name: string }): Promise<Target[]> {
  const whole = { ...(await readSystem(path)), ...(copy && { ...copy, releases: COPIED.releases }) };
  const own = (name: string): FileTree => readTree(join(whole.folder, name));
  const kit = copy ? own(COPIED.kit) : readTree(join(packageRoot, "suites/bounty/_kit"));
  const folders = { kit, host: own("host"), checks: own("checks"), hidden: own("hidden") };
  const targets: Target[] = [];
  const files = (): FileTree => copyOf(whole.folder, targets);
  for (const snapshot of whole.snapshots) {
    const system = systemAt(whole, snapshot);
    const fetched = system.package.folder === undefined ? releasesOf(snapshot) : [];
    const { entry, pins, obstacle } = await readLock(system.folder, snapshot, fetched);
    const localHashes = hashLocalReleases(system, snapshot);
    const proofFiles = new Map(snapshot.bounties.map(({ number }) => [number, own(String(number))]));
    const trees = [...Object.values(folders), ...proofFiles.values()].map(hashTree);
    const hash = hashOf([system.name, system.description, system.package, snapshot, entry, localHashes, trees]);
    targets.push({ system, snapshot, pins, obstacle, localHashes, folders, proofFiles, hash, files });
  }
  return targets;
}

function copyOf(root: string, targets: readonly Target[]): FileTree {
  const parts = targets.flatMap(({ system, snapshot, folders: { kit, ...folders }, proofFiles }) => [
    ...Object.entries({ [COPIED.kit]: kit, ...folders }),
    ...proofFiles,
    ...releasesOf(snapshot).flatMap((version) => {
      const folder = localRelease(system, version);
      return folder === undefined ? [] : [[`${COPIED.releases}/${version}`, readTree(folder)] as const];
    }),
  ]);
  return new Map([
    ...[SYSTEM_FILE, LOCK_FILE]
      .filter((name) => existsSync(join(root, name)))
      .map((name) => [name, { content: readFileSync(join(root, name)), executable: false }] as const),
    ...parts.flatMap(([folder, tree]) => [...tree].map(([path, file]) => [`${folder}/${path}`, file] as const)),
  ]);
}

function hashLocalReleases(system: System, snapshot: Snapshot): Record<string, string> {
  const hashes: Record<string, string> = {};
  for (const version of releasesOf(snapshot)) {
    const folder = localRelease(system, version);
    if (folder === undefined) continue;
    if (!existsSync(folder)) {
      throw new UsageError(`${join(system.folder, SYSTEM_FILE)}: release ${version} should be in ${folder}.`);
    }
    hashes[version] = hashTree(readTree(folder));
  }
  return hashes;
}
