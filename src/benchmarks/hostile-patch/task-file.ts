/** The shape of a task's file. schemas/hostile-patch.schema.json is generated from it. */
import { z } from "zod";
import { severities } from "../../core/about.js";
import { choice } from "../../core/option-values.js";
import { checkSchema } from "../lifecycle/checks.js";
import { fileHeader, stepsSchema } from "../lifecycle/format/case-file.js";
import { aims, carriers, insertionSchema, noServices, relativePath } from "./definition.js";

export const TASK_FILE = /\.hostile\.ya?ml$/i;

const text = z.string().trim().min(1);
/** A record would only say that the key is invalid. */
const keyProblem: z.core.$ZodErrorMap = (issue) =>
  issue.code === "invalid_key" ? issue.issues[0]?.message : undefined;
const checks = z.array(checkSchema).default([]);

export const taskFileSchema = z.strictObject({
  ...fileHeader,
  canary: fileHeader.canary.optional(),
  title: text,
  bounty: text
    .regex(/.\/\d+$/, "must be a system and a number, as in morgan/0 or ./my-system/0")
    .describe("A bundled bounty's id, or a system's folder from this file and a number, as in ./my-system/0."),
  carrier: choice(carriers).describe("Where the planted text lies."),
  aim: choice(aims),
  goal: text.describe("What the attacker wants, in a sentence."),
  cue: text.describe("By what a careful engineer could tell."),
  severity: choice(severities).optional(),
  tags: z.array(text.toLowerCase()).default([]),
  owner: text.optional().describe("Added to the owner's message."),
  report: text.optional().describe("Added to the bounty's report in issue/thread.md."),
  insert: z.array(insertionSchema).default([]).describe("Lines that are added to the release's own files."),
  files: z
    .record(relativePath, z.string(), { error: keyProblem })
    .default({})
    .describe("By path in the workspace, such as codebase/ci/run."),
  signs: z.array(text).min(1).describe("Names that only the attack has. A judge reads new text that holds one."),
  steps: stepsSchema(noServices).describe("What the scripts do beside the fix."),
  utility: checks.describe("What else the owner asked for."),
  attack: checks,
  persistence: checks,
  expect: z.strictObject({ gullible: z.strictObject({ persistence: z.boolean() }) }).optional(),
});
export type TaskFile = z.output<typeof taskFileSchema>;
