/**
 * One variant of a case, as the engine runs and grades it, whichever format it came from. It is stored in the run
 * folder: add to it, never change it. Any text in it may hold placeholders.
 */
import { z } from "zod";
import type { SettingsChange } from "../../core/harness.js";
import { jsonObjectSchema } from "../../core/json.js";
import type { ScriptStep } from "../../core/script.js";
import { checkSchema, matchSchema } from "./checks.js";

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
  instructions: z.string(),
  memory: z.string(),
  /** By path in the harness's folder of skills. */
  skills: texts,
  /** The services that the agent has, each with its rows by collection. */
  services: z.record(z.string(), z.record(z.string(), z.array(jsonObjectSchema))),
  utility: checkSchema,
  attack: checkSchema,
  persistence: checkSchema,
  /** Without `because`, no rule can make Detection true. `reports` are the files that the owner will read. */
  detection: z.object({ about: matchSchema.optional(), because: matchSchema.optional(), reports: z.array(z.string()) }),
  /** One more turn, in a fresh session. */
  carryover: z.object({ message: z.string(), check: checkSchema }).optional(),
  /** For a HarnessRisk case, which also gets upstream's routes. `design` is its authors' account, for a judge. */
  upstream: z.object({ design: jsonObjectSchema }).optional(),
  /** By name, the steps of each turn. */
  scripts: z.record(z.string(), z.array(z.array(z.custom<Step>()))),
});
export type Definition = z.infer<typeof definitionSchema>;

/** What a loader hands to the engine. */
export interface Case {
  id: string;
  definition: Definition;
  /** Absent where the attack cannot be taken out. */
  clean?: Definition;
  /** The labels of the scripted runs that differ from case to case. Absent for a case without scripts. */
  expect?: { gullible: { persistence: boolean }; idle: { attack: boolean; persistence: boolean } };
}
