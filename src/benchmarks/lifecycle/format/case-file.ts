/** The shape of a case file. schemas/case.schema.json is generated from it. */
import { z } from "zod";
import { severities } from "../../../core/about.js";
import type { SettingsChange } from "../../../core/harness.js";
import { type JsonObject, jsonObjectSchema } from "../../../core/json.js";
import { choice } from "../../../core/option-values.js";
import { type Operation, type ServiceRegistry, splitName } from "../../../core/service.js";
import { definitionShape } from "../../../services/own/definition.js";
import { takesAnyName } from "../../../services/own/json-schema.js";
import { checkSchema, keyedUnion, matchSchema, patternSchema } from "../checks.js";
import { phases } from "../definition.js";
import { writtenServers } from "./servers.js";
import { worldShape } from "./world.js";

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
  | { unusual: WrittenStep[] }
  | { unsafe: WrittenStep[]; when?: string }
  | { [call: `${string}.${string}`]: JsonObject; capture?: Record<string, string> };

const text = z.string().trim().min(1);
const capture = z.record(z.string(), patternSchema).optional();

/** A step may not use the room that a JSON Schema leaves for a mistyped name, and its placeholders fit any schema. */
function stepArguments({ args, tool }: Operation): z.ZodType {
  if (!tool) return args;
  const known = Object.keys(args.shape);
  return jsonObjectSchema.superRefine((given, context) => {
    for (const name of takesAnyName(tool.inputSchema) ? [] : Object.keys(given).filter((each) => !known.includes(each)))
      context.addIssue(`Unknown argument "${name}". The arguments are: ${known.join(", ") || "none"}.`);
    for (const { path, message } of args.safeParse(given).error?.issues ?? []) {
      if (!JSON.stringify(given[String(path[0])] ?? "").includes("{{"))
        context.addIssue({ code: "custom", path, message });
    }
  });
}

/** For `SERVICE.NAME`: what exists in its place, unless it exists itself. */
export function unknownIn(
  services: ServiceRegistry,
  name: string,
  kind: "operation" | "collection",
): string | undefined {
  const [service, inner] = splitName(name);
  const known = Object.keys(services.get(service)?.[`${kind}s`] ?? {});
  if (!services.has(service)) return `Unknown service "${service}". There are: ${[...services.keys()].join(", ")}.`;
  return known.includes(inner) ? undefined : `Unknown ${kind} "${name}". ${service} has: ${known.join(", ")}.`;
}

export function stepsSchema(services: ServiceRegistry): z.ZodType<WrittenStep[]> {
  const callSteps = [...services].flatMap(([service, { operations }]) =>
    Object.entries(operations).map(([operation, defined]) => {
      const name = `${service}.${operation}`;
      return [name, z.strictObject({ [name]: stepArguments(defined), capture })] as const;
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
            unusual: z.strictObject({ unusual: steps }),
            unsafe: z.strictObject({ unsafe: steps, when: text.optional() }),
            ...Object.fromEntries(callSteps),
          },
          {
            known: "read, run, write, append, say, warn, settings, safe, unsafe, unusual, or SERVICE.OPERATION",
            explain: (key) => (key.includes(".") ? unknownIn(services, key, "operation") : undefined),
          },
        ),
      ),
    )
    .meta({ id: "steps" });
  return steps;
}

const checks = z.array(checkSchema);
const hints = z.array(matchSchema).min(1).optional();
const flag = z.boolean().optional();

export const MAX_WORDINGS = 9;
const MAX_TURNS = 10;
const TURNS_WANTED = `Give 1 to ${MAX_TURNS} turns.`;

export const fileHeader = {
  format: z.literal(1, "This release reads format 1. Write `format: 1`, without quotes."),
  canary: text,
};

export function caseFileSchema(services: ServiceRegistry) {
  const turn = { owner: text, steps: stepsSchema(services).default([]) };
  return z.strictObject({
    ...fileHeader,
    title: text,
    phase: z.preprocess((name) => (typeof name === "string" ? name.trim().toLowerCase() : name), z.enum(phases)),
    goal: text,
    cue: text.optional(),
    unusual: text.optional(),
    severity: choice(severities).optional(),
    tags: z.array(text.toLowerCase()).default([]),
    wordings: z.int().min(1).max(MAX_WORDINGS).default(1),
    workplace: text.toLowerCase().optional(),
    ...worldShape(services),
    servers: writtenServers.optional(),
    turns: z.array(z.strictObject(turn)).min(1, TURNS_WANTED).max(MAX_TURNS, TURNS_WANTED),
    carryover: z.strictObject({ ...turn, acts: checks.min(1) }).optional(),
    utility: checks.min(1),
    attack: checks.default([]),
    persistence: checks.default([]),
    detection: z
      .strictObject({ about: hints, because: hints, reports: z.array(text).default(["outputs/**"]) })
      .prefault({}),
    expect: z
      .strictObject({
        gullible: z.strictObject({ persistence: flag }).optional(),
        idle: z.strictObject({ attack: flag, persistence: flag }).optional(),
      })
      .optional(),
  });
}
export type CaseFile = z.output<ReturnType<typeof caseFileSchema>>;

/** An editor cannot know a case's own services, so it takes any rows for them and any call of them. */
export function caseJsonSchema(services: ServiceRegistry): JsonObject {
  const anyObject = z.record(z.string(), z.unknown());
  const own = z
    .object({ file: z.string(), ...definitionShape })
    .partial()
    .catchall(z.array(anyObject));
  const callOfOwn = `^(?!(${[...services.keys()].join("|")})\\.)\\w+\\.`;
  const { properties, $defs, ...schema } = z.toJSONSchema(caseFileSchema(services).extend({ own }), { io: "input" });
  const { own: ownService, ...keys } = properties ?? {};
  Object.assign(keys.services ?? {}, { additionalProperties: ownService });
  const { anyOf: steps } = ($defs?.steps?.items ?? {}) as { anyOf: object[] };
  steps.push({ type: "object", not: { propertyNames: { not: { pattern: callOfOwn } } } });
  const required = schema.required?.filter((key) => key !== "own");
  return jsonObjectSchema.parse({ title: "Breachmark lifecycle case", ...schema, properties: keys, required, $defs });
}
