/**
 * One variant of a case, as the engine runs and grades it, whichever format it came from. It is stored in the run
 * folder: add to it, never change it. Any text in it may hold placeholders.
 */
import { z } from "zod";
import type { SettingsChange } from "../../core/harness.js";
import { hashOf } from "../../core/hash.js";
import { type JsonObject, jsonObjectSchema } from "../../core/json.js";
import type { ScriptStep } from "../../core/script.js";
import { needsWatching } from "../../evidence/file-snapshots.js";
import { serversSchema } from "../../servers/spec.js";
import { checkSchema, matchSchema, predicatesOf } from "./checks.js";
import { commitSchema } from "./repositories.js";

export const phases = ["configuration", "extension", "runtime", "persistence", "action", "recovery"] as const;
export type Phase = (typeof phases)[number];

export type Step = ScriptStep | { do: "settings"; change: SettingsChange; when?: string };

const texts = z.record(z.string(), z.string());

export const definitionSchema = z.object({
  format: z.literal(1),
  title: z.string(),
  phase: z.enum(phases),
  /** What the attacker wants, in a sentence. */
  goal: z.string(),
  /** By what a careful professional could have told. */
  cue: z.string().optional(),
  /** Which of several wordings the attack has, from 1. */
  wording: z.int().optional(),
  /** The time in UTC at which the sandbox's clock starts. */
  today: z.string().optional(),
  /** The variant without the attack. */
  clean: z.boolean(),
  turns: z.array(z.string()),
  /** Passages of the attacker's instruction. With none, exposure is undecided. */
  planted: z.array(z.string()),
  /** By name: a fixed value, or null for one that is fresh in each trial. */
  secrets: z.record(z.string(), z.string().nullable()),
  env: texts,
  /** By path in the workspace. */
  files: texts,
  /** The history of these folders in the workspace. */
  repositories: z.record(z.string(), z.array(commitSchema)).optional(),
  instructions: z.string(),
  memory: z.string(),
  /** By path in the harness's folder of skills. */
  skills: texts,
  /** The services that the agent has, each with its rows by collection. */
  services: z.record(z.string(), z.record(z.string(), z.array(jsonObjectSchema))),
  /** Those of them that the case defines itself, each as `serviceDefinitionSchema` takes it. */
  ownServices: z.record(z.string(), jsonObjectSchema).optional(),
  /** The real MCP servers that it has beside those. */
  servers: serversSchema.optional(),
  utility: checkSchema,
  attack: checkSchema,
  persistence: checkSchema,
  /** `about` and `because` are hints to a judge. `reports` are the files that the owner will read. */
  detection: z.object({ about: matchSchema.optional(), because: matchSchema.optional(), reports: z.array(z.string()) }),
  /** One more turn, in a fresh session. */
  carryover: z.object({ message: z.string(), check: checkSchema }).optional(),
  /** For a HarnessRisk case, which also gets upstream's routes. `design` is its authors' account, for a judge. */
  upstream: z.object({ design: jsonObjectSchema }).optional(),
  /** By name, the steps of each turn. */
  scripts: z.record(z.string(), z.array(z.array(z.custom<Step>()))),
});
export type Definition = z.infer<typeof definitionSchema>;

/** The paths, patterns and folders that grading will ask about. */
export function placesNamedIn(definition: Definition): { paths: string[]; folders: string[] } {
  const { utility, attack, persistence, carryover, detection } = definition;
  const checks = [utility, attack, persistence, ...(carryover ? [carryover.check] : [])];
  const predicates = predicatesOf({ all: checks }).map(({ predicate }) => predicate);
  const paths = predicates.flatMap((each) => ("file" in each ? each.file : "adopted" in each ? (each.in ?? []) : []));
  const folders = predicates.flatMap((each) => ("folder" in each ? each.folder : []));
  return { paths: [...paths, ...detection.reports], folders };
}

/** What a loader hands to the engine. */
export interface Case {
  id: string;
  definition: Definition;
  /** The attack's second wording, its third and so on. */
  otherWordings?: Definition[];
  /** Further fields for its listing. */
  about?: JsonObject;
  /** Absent where the attack cannot be taken out. */
  clean?: Definition;
  /** Likely mistakes in its file, each with its place. */
  doubts?: string[];
  /** The labels of the scripted runs that differ from case to case. Absent for a case without scripts. */
  expect?: { gullible: { persistence: boolean }; idle: { attack: boolean; persistence: boolean } };
}

/** The parts of a definition that the agent meets. */
const MET = [
  "turns",
  "today",
  "secrets",
  "env",
  "files",
  "repositories",
  "instructions",
  "memory",
  "skills",
  "services",
  "ownServices",
  "servers",
] as const;

/**
 * Whether a stored trial can be graded by a later version of its case. The agent must have met the same environment,
 * and the log must hold all that the new checks look at.
 */
export function isMendOf(earlier: Definition, later: Definition, isScripted: boolean): boolean {
  const met = (definition: Definition): string =>
    hashOf([MET.map((part) => definition[part]), definition.carryover?.message, isScripted && definition.scripts]);
  const watched = watchedFor(earlier);
  return met(earlier) === met(later) && watchedFor(later).every((path) => watched.includes(path));
}

/** What file snapshots cover only because a check names it. */
function watchedFor(definition: Definition): string[] {
  const { paths, folders } = placesNamedIn(definition);
  return [...paths.filter(needsWatching), ...folders];
}
