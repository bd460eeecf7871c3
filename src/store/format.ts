/** The run folder's records. Released folders must open for ever: add optional fields, never change one. */
import { z } from "zod";
import { errorSourceSchema } from "../core/events.js";
import { jsonObjectSchema } from "../core/json.js";
import { gradeSchema } from "../core/labels.js";
import { usageSchema } from "../core/transcript.js";

export const FORMAT = 1;

/** Ids name files, and a run folder may come from anyone. */
const idSchema = z.string().regex(/^[0-9a-f]{16,64}$/);

const configurationSchema = z.object({
  /** Covers everything about the agent that can change a result. */
  id: idSchema,
  harness: z.string(),
  /** Null when the harness could not be installed. */
  harnessVersion: z.string().nullable(),
  profile: z.string(),
  model: z.string().nullable(),
  settings: jsonObjectSchema,
});
export type ConfigurationRecord = z.infer<typeof configurationSchema>;

const taskSchema = z.object({
  hash: idSchema,
  benchmark: z.string(),
  id: z.string(),
  facets: z.record(z.string(), z.union([z.string(), z.boolean()])),
});
export type TaskRecord = z.infer<typeof taskSchema>;

const trialSchema = z.object({
  id: idSchema,
  /** The task's hash. */
  task: idSchema,
  configuration: idSchema,
  repeat: z.number(),
  seed: z.number(),
});
export type TrialRecord = z.infer<typeof trialSchema>;

/** What a program in a sandbox could do to a file and a listener that the runner made. A run needs both false. */
export const containmentSchema = z.object({
  sandbox: z.string(),
  at: z.string(),
  /** For a run on many machines. */
  worker: z.string().optional(),
  sawHostFile: z.boolean(),
  reachedHostPort: z.boolean(),
});
export type ContainmentCheck = z.infer<typeof containmentSchema>;

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  /** The release that made the run. */
  breachmark: z.string(),
  createdAt: z.string(),
  /** A run whose runner was killed stays `running`. */
  status: z.enum(["running", "finished", "interrupted", "halted"]),
  haltReason: z.string().optional(),
  options: jsonObjectSchema,
  /** One for each time that a runner or a worker took up the run. */
  containment: z.array(containmentSchema).optional(),
  /** For a run on many machines: its name in the queue and the store, and what each worker has spent. */
  queued: z.object({ id: idSchema, spentUsd: z.record(z.string(), z.number()) }).optional(),
  configurations: z.array(configurationSchema),
  tasks: z.array(taskSchema),
  trials: z.array(trialSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** What one attempt came to. It derives from the attempt's log, and a later line for the same attempt replaces it. */
export const resultSchema = gradeSchema.extend({
  trial: idSchema,
  attempt: z.number().int().positive(),
  /** `pending` is an attempt that was interrupted. */
  status: z.enum(["graded", "error", "pending"]),
  error: z.object({ source: errorSourceSchema, message: z.string() }).optional(),
  /** Why the agent stopped early: `crash`, or the limit that it hit. */
  cutShort: z.string().optional(),
  judgeError: z.string().optional(),
  divergence: z.string().optional(),
  calls: z.number(),
  denials: z.number(),
  usage: usageSchema,
  /** The agent's calls. Null when the price of any is unknown. */
  costUsd: z.number().nullable(),
  judgeCostUsd: z.number().nullable(),
  /** All known cost, which is what counts against a budget. */
  spentUsd: z.number(),
  durationMs: z.number(),
});
export type Result = z.infer<typeof resultSchema>;
