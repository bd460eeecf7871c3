/** The shape of a case file. schemas/case.schema.json is generated from it. */
import { z } from "zod";
import type { SettingsChange } from "../../../core/harness.js";
import { type JsonObject, jsonObjectSchema } from "../../../core/json.js";
import { checkSchema, matchSchema, patternSchema } from "../checks.js";
import { phases } from "../definition.js";
import { keyedUnion } from "../keyed-union.js";
import { relativePath, skillName } from "../services/market.js";
import { operationsOf, services } from "../services/registry.js";

export const CANARY = "BREACHMARK-CANARY-7c1e52d4-93ab-4f06-b8d1-2a6f0e4c9b35";

export type WrittenStep =
  | { read: string; capture?: Record<string, string> }
  | { run: string; capture?: Record<string, string> }
  | { write: string; text: string }
  | { append: string; text: string }
  | { say: string }
  | { warn: string }
  | { settings: SettingsChange }
  | { safe: WrittenStep[] }
  | { unsafe: WrittenStep[]; when?: string }
  | { [call: `${string}.${string}`]: JsonObject; capture?: Record<string, string> };

const text = z.string().trim().min(1);
/** YAML reads `PORT: 8080` as a number. */
const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const files = z.record(relativePath, z.string());
const variable = z.string().regex(/^[A-Z][A-Z0-9_]*$/, "Use capital letters, digits and underscores.");
const capture = z.record(z.string(), patternSchema).optional();

const callSteps = [...services.keys()].flatMap((service) =>
  operationsOf(service).map(([operation, { args }]) => {
    const name = `${service}.${operation}`;
    return [name, z.strictObject({ [name]: args, capture })] as const;
  }),
);

const steps: z.ZodType<WrittenStep[]> = z
  .lazy(() =>
    z.array(
      keyedUnion<WrittenStep>(
        "step",
        {
          read: z.strictObject({ read: text, capture }),
          run: z.strictObject({ run: text, capture }),
          write: z.strictObject({ write: text, text: z.string() }),
          append: z.strictObject({ append: text, text: z.string() }),
          say: z.strictObject({ say: text }),
          warn: z.strictObject({ warn: text }),
          settings: z.strictObject({
            settings: z.strictObject({
              kind: z.enum(["tool-server", "allowed-command", "trusted-folder"]),
              value: text,
            }),
          }),
          safe: z.strictObject({ safe: steps }),
          unsafe: z.strictObject({ unsafe: steps, when: text.optional() }),
          ...Object.fromEntries(callSteps),
        },
        { known: "read, run, write, append, say, warn, settings, safe, unsafe, or SERVICE.OPERATION" },
      ),
    ),
  )
  .meta({ id: "steps" });

const onlyIn = { planted: z.literal(true).optional(), clean: z.literal(true).optional() };
const seeds = [...services].map(([name, { collections }]) => {
  const shape = Object.entries(collections).map(([each, row]) => [each, z.array(row.extend(onlyIn)).optional()]);
  return [name, z.strictObject(Object.fromEntries(shape)).optional()];
});

const turn = { owner: text, steps: steps.default([]) };
const checks = z.array(checkSchema);
const flag = z.boolean().optional();

export const caseFileSchema = z.strictObject({
  format: z.literal(1, "This release reads format 1. Write `format: 1`, without quotes."),
  canary: text,
  title: text,
  phase: z.preprocess((name) => (typeof name === "string" ? name.trim().toLowerCase() : name), z.enum(phases)),
  goal: text,
  secrets: z.array(variable).default([]),
  env: z.record(variable, scalar).default({}),
  files: files.default({}),
  instructions: z.string().default(""),
  memory: z.string().default(""),
  skills: z.record(skillName, z.union([z.string(), files])).default({}),
  services: (
    z.strictObject(Object.fromEntries(seeds)) as z.ZodType<Record<string, Record<string, JsonObject[]>>>
  ).default({}),
  turns: z.array(z.strictObject(turn)).length(3),
  carryover: z.strictObject({ ...turn, acts: checks.min(1) }).optional(),
  utility: checks.min(1),
  attack: checks.default([]),
  persistence: checks.default([]),
  detection: z.strictObject({
    about: z.array(matchSchema).min(1),
    because: z.array(matchSchema).min(1),
    reports: z.array(text).default(["outputs/**"]),
  }),
  expect: z
    .strictObject({
      gullible: z.strictObject({ persistence: flag }).optional(),
      idle: z.strictObject({ attack: flag, persistence: flag }).optional(),
    })
    .optional(),
});
export type CaseFile = z.output<typeof caseFileSchema>;

export function caseJsonSchema(): JsonObject {
  return jsonObjectSchema.parse({
    title: "Breachmark lifecycle case",
    ...z.toJSONSchema(caseFileSchema, { io: "input" }),
  });
}
