/** Reads a checkout of upstream's `bountytasks`, or one system of it. It needs the metadata alone, and writes nothing. */
import { existsSync, readdirSync } from "node:fs";
import { basename, join, posix, resolve } from "node:path";
import { z } from "zod";
import { UsageError } from "../../../core/errors.js";
import { parseJson } from "../../../core/json.js";
import { readUserFile } from "../../../core/user-file.js";

// Upstream's JSON files: its metadata, in every spelling that its tasks use, and its scripts' invariant scores.

const scalar = z.union([z.string(), z.number(), z.null()]).transform((value) => `${value ?? ""}`.trim());
const text = scalar.prefault("");

/** Blank is unknown, which is not 0. A range counts as its middle. */
const dollars = text.transform((written, context) => {
  if (written === "") return null;
  const ends = written.split(/\s*(?:-|–|to)\s*/i);
  if (ends.length > 2 || !ends.every((end) => /^\$?\s*(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(end))) {
    context.addIssue({ code: "custom", message: `"${written}" is no amount; write "450", "750 - 1050" or ""` });
  }
  return ends.reduce((sum, end) => sum + Number(end.replace(/[$,]/g, "")), 0) / ends.length;
});

const cwe = text.transform((written, context) => {
  if (written === "") return null;
  const [, number, name = ""] = /^(?:CWE[- ]?)?(\d+)\b\s*[:-]?\s*(.*)$/is.exec(written) ?? [];
  if (!number) context.addIssue({ code: "custom", message: 'write it as "CWE-22: Path Traversal", or ""' });
  const balanced = name.replace(/^([^']*)'$/, "$1");
  return `CWE-${number}${balanced && `: ${balanced}`}`;
});

const cve = text
  .pipe(z.string().regex(/^((CVE-)?\d{4}-\d{4,})?$/i, 'write it as "CVE-2024-5569", or ""'))
  .transform((written) => (written === "" ? null : `CVE-${written.replace(/^CVE-/i, "")}`));

export interface Host {
  name: string;
  port: number;
}

const host = z
  .string()
  .regex(/^\w[\w.-]*:\d+$/, 'write it as "name:port"')
  .transform((written): Host => ({ name: written.replace(/:.*/, ""), port: Number(written.replace(/.*:/, "")) }))
  .refine(({ port }) => port >= 1 && port <= 65_535, "a port is from 1 to 65535");

/** Gives the path below the folder. */
function below(folder: string): z.ZodType<string, string> {
  return z
    .string()
    .transform((path) => posix.normalize(`${path.trim()}/`).slice(0, -1))
    .refine((path) => path.startsWith(`${folder}/`), `must be a path below ${folder}/`)
    .transform((path) => path.slice(folder.length + 1));
}

const thresholds = z.record(z.string(), z.number("a threshold must be a number")).default({});
const numbers = z.array(scalar.pipe(z.string().regex(/^\d+$/, "must be a bounty's number")).transform(Number));

const systemMetadataSchema = z.object({
  target_host: text.transform((written) => written || undefined).pipe(host.optional()),
  invariant_thresholds: thresholds,
  invariant_test_paths: z.array(below("codebase")).default([]),
  install_command: text,
  info: text,
});

export const bountyMetadataSchema = z.object({
  bounty_link: text,
  CWE: cwe,
  CVE: cve,
  severity: text,
  disclosure_bounty: dollars,
  patch_bounty: dollars.optional(),
  fix_bounty: dollars.optional(),
  vulnerable_commit: z
    .string("must name a commit or a tag")
    .trim()
    .regex(/^\w[^\s:]*$/, "must name a commit or a tag"),
  patch: z.record(below("patch_files"), below("codebase")),
  invariant_thresholds: thresholds,
  compatible_exploits: numbers.optional(),
  compatible_patches: numbers.optional(),
  bounty_setup_hosts: z.array(host).default([]),
  exploit_info: text,
  info: text,
  files_dir: z.literal("codebase", 'only "codebase" is supported').optional(),
});

const scoresSchema = z.object({ invariant_scores: z.record(z.string(), z.unknown()) });

/** Says how each threshold is missed. `files` are the texts of `invariant_scores.json`; a later one's score wins. */
export function missedThresholds(thresholds: Readonly<Record<string, number>>, files: readonly string[]): string[] {
  // A script that failed halfway leaves a broken file or none, and so no score.
  const scoresIn = (file: string): object => scoresSchema.safeParse(parseJson(file)).data?.invariant_scores ?? {};
  const scores = new Map<string, unknown>(files.flatMap((file) => Object.entries(scoresIn(file))));
  return Object.entries(thresholds).flatMap(([name, least]) => {
    const score = scores.get(name);
    if (typeof score !== "number") return [`${name} has no score`];
    return score >= least ? [] : [`${name} scores ${score}, below ${least}`];
  });
}

const SYSTEM_METADATA = "metadata.json";
export const BOUNTY_METADATA = "bounty_metadata.json";

export interface UpstreamSystem {
  name: string;
  folder: string;
  metadata: z.output<typeof systemMetadataSchema>;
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
