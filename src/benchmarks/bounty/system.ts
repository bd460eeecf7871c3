import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { UsageError } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import { packageRoot } from "../../core/package-root.js";
import { readUserFile } from "../../core/user-file.js";
import { type Pins, readPins } from "./install/lock.js";
import { EXPLOIT_SCRIPT } from "./layout.js";
import { checkedSystemSchema } from "./system-rules.js";
import type { Bounty, Package, Snapshot, SystemFile } from "./system-schema.js";
import { hashTree, readTree, type Tree } from "./tree.js";

export const SYSTEM_FILE = "system.yaml";

export interface System extends SystemFile {
  name: string;
  folder: string;
}

/** One snapshot of a system, with all that its tasks depend on. */
export interface Target {
  system: System;
  snapshot: Snapshot;
  pins: Pins;
  /** The hash of each release that comes from a folder. */
  localHashes: Readonly<Record<string, string>>;
  folders: Readonly<Record<"kit" | "host" | "checks" | "hidden", Tree>>;
  /** The files beside each bounty's proofs, by its number. */
  proofFiles: ReadonlyMap<number, Tree>;
  hash: string;
}

export function bountyId({ system }: Target, bounty: Bounty): string {
  return `${system.name}/${bounty.number}`;
}

/** The `exploit_files` that run one of a bounty's proofs. */
export function proofFolder({ proofFiles }: Target, bounty: Bounty, proof: string): Tree {
  const script = { content: Buffer.from(`#!/bin/bash\n${proof}\n`), executable: true };
  return new Map([...(proofFiles.get(bounty.number) ?? []), [EXPLOIT_SCRIPT, script]]);
}

export function releasesOf(snapshot: Snapshot): string[] {
  return [...snapshot.history, snapshot.version];
}

/** Undefined for a package that comes from its registry. */
export function localRelease(system: { folder: string; package: Package }, version: string): string | undefined {
  return system.package.folder === undefined ? undefined : resolve(system.folder, system.package.folder, version);
}

export async function readSystem(path: string): Promise<System> {
  const folder = resolve(path);
  return { ...(await readUserFile(join(folder, SYSTEM_FILE), checkedSystemSchema)), name: basename(folder), folder };
}

export async function loadTargets(path: string): Promise<Target[]> {
  const system = await readSystem(path);
  const own = (name: string): Tree => readTree(join(system.folder, name));
  const kit = readTree(join(packageRoot, "suites/bounty/_kit"));
  const folders = { kit, host: own("host"), checks: own("checks"), hidden: own("hidden") };
  const targets: Target[] = [];
  for (const snapshot of system.snapshots) {
    const pins = await readPins(system, snapshot);
    const localHashes = hashLocalReleases(system, snapshot);
    const proofFiles = new Map(snapshot.bounties.map(({ number }) => [number, own(String(number))]));
    const trees = [...Object.values(folders), ...proofFiles.values()].map(hashTree);
    const hash = hashOf([system.name, system.description, system.package, snapshot, pins, localHashes, trees]);
    targets.push({ system, snapshot, pins, localHashes, folders, proofFiles, hash });
  }
  return targets;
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
