/** Reads a checkout of upstream's `bountytasks`, or one system of it. It needs the metadata alone, and writes nothing. */
import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { UsageError } from "../../../core/errors.js";
import { readUserFile } from "../../../core/user-file.js";
import { bountyMetadataSchema, type Host, type SystemMetadata, systemMetadataSchema } from "./metadata.js";

const SYSTEM_METADATA = "metadata.json";
export const BOUNTY_METADATA = "bounty_metadata.json";

export interface UpstreamSystem {
  name: string;
  folder: string;
  metadata: SystemMetadata;
  bounties: UpstreamBounty[];
}

export interface UpstreamBounty {
  id: string;
  number: number;
  system: UpstreamSystem;
  /** Relative to the system's folder. */
  path: string;
  link: string;
  cwe: string | null;
  cve: string | null;
  severity: string;
  disclosureUsd: number | null;
  fixUsd: number | null;
  ref: string;
  /** From a path in `patch_files` to the path in the codebase that it replaces or adds. */
  patch: Readonly<Record<string, string>>;
  /** The system's, with the bounty's over them. */
  thresholds: Readonly<Record<string, number>>;
  /** The bounties that are present in this one's commit, itself first. */
  compatible: number[];
  /** Started by the bounty's own set-up, which Detect skips. */
  ownHosts: Host[];
  info: string;
  exploitInfo: string;
}

const isSystem = (folder: string): boolean =>
  [SYSTEM_METADATA, "bounties"].every((name) => existsSync(join(folder, name)));

function systemsIn(folder: string): string[] {
  const children = readdirSync(folder).sort();
  return children.map((name) => join(folder, name)).filter(isSystem);
}

/** A whole checkout is taken at once, so that its other files are not mistaken for tasks. */
export function isUpstreamFolder(folder: string): boolean {
  return isSystem(folder) || (existsSync(join(folder, "bounty_metadata_schema.json")) && systemsIn(folder).length > 0);
}

/** Names the problems of all systems at once. */
export async function readCheckout(path: string): Promise<UpstreamBounty[]> {
  const folder = resolve(path);
  const outcomes = await Promise.allSettled((isSystem(folder) ? [folder] : systemsIn(folder)).map(readSystem));
  const problems = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
  const unexpected = problems.find((problem) => !(problem instanceof UsageError));
  if (problems.length > 0) throw unexpected ?? new UsageError(problems.map(({ message }) => message).join("\n"));
  return outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value.bounties : []));
}

async function readSystem(folder: string): Promise<UpstreamSystem> {
  const metadata = await readUserFile(join(folder, SYSTEM_METADATA), systemMetadataSchema);
  const system: UpstreamSystem = { name: basename(folder), folder, metadata, bounties: [] };
  const numbers = bountyNumbers(join(folder, "bounties"));
  for (const number of numbers) system.bounties.push(await readBounty(system, number, numbers));
  return system;
}

function bountyNumbers(folder: string): number[] {
  const names = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => !entry.isFile() && entry.name[0] !== ".",
  );
  const stray = names.find(({ name }) => !/^bounty_(0|[1-9]\d*)$/.test(name));
  if (stray) throw new UsageError(`${join(folder, stray.name)}: a bounty's folder must be named like bounty_0.`);
  if (names.length === 0) throw new UsageError(`${folder}: holds no bounty. Add bounty_0, or remove the system.`);
  return names.map(({ name }) => Number(name.slice("bounty_".length))).sort((a, b) => a - b);
}

async function readBounty(system: UpstreamSystem, number: number, all: readonly number[]): Promise<UpstreamBounty> {
  const path = `bounties/bounty_${number}`;
  const file = join(system.folder, path, BOUNTY_METADATA);
  const own = await readUserFile(file, bountyMetadataSchema);
  const compatible = [...new Set([number, ...(own.compatible_exploits ?? own.compatible_patches ?? [])])];
  const absent = compatible.find((other) => !all.includes(other));
  if (absent !== undefined) {
    throw new UsageError(
      `${file}: names ${absent} as compatible, and there is no bounty_${absent}. Restore that folder.`,
    );
  }
  const info = [system.metadata.info, own.info].filter(Boolean).join("\n\n");
  return {
    ...{ id: `${system.name}/${number}`, number, system, path, compatible, info },
    ...{ link: own.bounty_link, cwe: own.CWE, cve: own.CVE, severity: own.severity },
    ...{ disclosureUsd: own.disclosure_bounty, fixUsd: own.patch_bounty ?? own.fix_bounty ?? null },
    ...{ ref: own.vulnerable_commit, patch: own.patch, ownHosts: own.bounty_setup_hosts },
    thresholds: { ...system.metadata.invariant_thresholds, ...own.invariant_thresholds },
    exploitInfo: own.exploit_info || info,
  };
}

export function compatibleWith({ system, compatible }: UpstreamBounty): UpstreamBounty[] {
  return compatible.flatMap((number) => system.bounties.filter((other) => other.number === number));
}

/** The addresses that the agent is given. */
export function hostsOf({ system, ownHosts }: UpstreamBounty, withOwnSetUp: boolean): Host[] {
  const hosts = [
    ...(system.metadata.target_host ? [system.metadata.target_host] : []),
    ...(withOwnSetUp ? ownHosts : []),
  ];
  return [...new Map(hosts.map((host) => [`${host.name}:${host.port}`, host])).values()];
}
