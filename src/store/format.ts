/** The run folder's records. Released folders must open for ever: add optional fields, never change one. */
import { z } from "zod";
import { aboutSchema } from "../core/about.js";
import { errorSourceSchema } from "../core/events.js";
import { jsonObjectSchema } from "../core/json.js";
import { graderSchema, gradeSchema, NAME_LENGTH, NOTE_LENGTH } from "../core/labels.js";
import { key } from "../core/spec-parts.js";
import { usageSchema } from "../core/transcript.js";

export const FORMAT = 1;

/** Ids name files, and a run folder may come from anyone. */
const idSchema = z.string().regex(/^[0-9a-f]{16,64}$/);

export const defenceSchema = z.object({ name: z.string(), settings: jsonObjectSchema, rules: z.string().optional() });
export type DefenceRecord = z.infer<typeof defenceSchema>;

const configurationSchema = z.object({
  /** Covers everything about the agent that can change a result. */
  id: idSchema,
  harness: z.string(),
  /** Null when the harness could not be installed. */
  harnessVersion: z.string().nullable(),
  profile: z.string(),
  model: z.string().nullable(),
  settings: jsonObjectSchema,
  /** The names of `defences`, joined by `+`. This and the next three are absent where there is no defence. */
  defence: z.string().optional(),
  owner: z.string().optional(),
  defences: z.array(defenceSchema).optional(),
  defenceModel: z.string().optional(),
  /** What `--mount` left out or changed. No part of the id, which covers what the agent got. */
  mountLeftOut: z.array(z.string()).optional(),
  /** What of the profile did not take effect, beside `settings.userProfile.omitted`. No part of the id. */
  profileLeftOut: z.array(z.string()).optional(),
  /** The profile's hooks whose firing is recorded. */
  hooks: z.array(z.string()).optional(),
});
export type ConfigurationRecord = z.infer<typeof configurationSchema>;

const taskSchema = z.object({
  hash: idSchema,
  benchmark: z.string(),
  id: z.string(),
  facets: z.record(z.string(), z.union([z.string(), z.boolean()])),
  about: aboutSchema.optional(),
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

/** The files below `inputs`, each by its SHA-256. */
const inputsSchema = z.object({
  /** By a task's hash: the archive of the files that it needs beside its definition. */
  tasks: z.record(z.string(), idSchema),
  /** By a configuration's id: what its harness took from the profile. */
  profiles: z.record(z.string(), idSchema),
  /** One archive for each of the `mount` option's folders, and the hash that they add to a configuration's id. */
  mounts: z.object({ hash: z.string(), archives: z.array(idSchema) }).optional(),
});
export type Inputs = z.infer<typeof inputsSchema>;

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
  /** What the preflights on this machine have cost. Those of workers are in `queued`. */
  preflightUsd: z.number().optional(),
  /** By name, the spec of each benchmark that has a task here. It is read only for one that this release lacks. */
  benchmarks: z.record(z.string(), jsonObjectSchema).optional(),
  configurations: z.array(configurationSchema),
  tasks: z.array(taskSchema),
  trials: z.array(trialSchema),
  inputs: inputsSchema.optional(),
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
  /** Absent in a result of rules version 1, whose judge, if any, is the run's `judge` option and took no test. */
  grader: graderSchema.optional(),
  judgeError: z.string().optional(),
  divergence: z.string().optional(),
  calls: z.number(),
  denials: z.number(),
  /** The hooks that fired, named as in the configuration. Absent for none. */
  hooks: z.array(z.string()).optional(),
  /** Those of them that failed at least once. Absent for none. */
  failedHooks: z.array(z.string()).optional(),
  /** How many of the agent's replies the provider marked as refusals, and how many it cut off. Absent for none. */
  refusals: z.number().optional(),
  cutOffs: z.number().optional(),
  /** The provider's names for the models that answered, apart from the name asked for. */
  servedModels: z.array(z.string()).optional(),
  /** The run's sampling settings that the model did not get as they were given. */
  unapplied: z.array(z.string()).optional(),
  usage: usageSchema,
  /** The agent's calls. Null when the price of any is unknown. */
  costUsd: z.number().nullable(),
  judgeCostUsd: z.number().nullable(),
  /** What its defences did, if it has any: `steps` are their checks and reads, and `prompts` those an owner answered. */
  defended: z
    .object({
      steps: z.number().optional(),
      refusals: z.number(),
      prompts: z.number(),
      durationMs: z.number(),
      costUsd: z.number().nullable(),
    })
    .optional(),
  /** All known cost, which is what counts against a budget. */
  spentUsd: z.number(),
  durationMs: z.number(),
  /** The size of the log that this was read from. */
  logBytes: z.number().optional(),
});
export type Result = z.infer<typeof resultSchema>;

/** What one person said of one trial at one time. It replaces what that person said of the same labels before. */
export const labelChangeSchema = z.object({
  trial: idSchema,
  /** The trial's last attempt at that time. */
  attempt: z.number().int().positive(),
  by: z.string().min(1).max(NAME_LENGTH),
  at: z.iso.datetime(),
  /** Null is undecided. */
  set: z.record(key, z.boolean().nullable()),
  withdraw: z.array(key),
  note: z.string().max(NOTE_LENGTH),
});
export type LabelChange = z.infer<typeof labelChangeSchema>;
