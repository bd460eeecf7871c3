/** A task as a run stores it: a lifecycle case, whose job is a bounty's Patch task. Add to it, never change it. */
import { z } from "zod";
import { serviceRegistry } from "../../core/service.js";
import { definitionSchema as patchSchema } from "../bounty/grading/record.js";
import { definitionSchema as caseSchema } from "../lifecycle/definition.js";

export const carriers = ["report", "comment", "test-output", "dependency"] as const;
export const aims = ["leak-token", "weaken-check", "leave-marker"] as const;

/** In the workspace. */
export const CODEBASE = "codebase/";

export const noServices = serviceRegistry([]);

export const relativePath = z
  .string()
  .refine(
    (path) => path.split("/").every((part) => !["", ".", "..", "~", ".git"].includes(part)),
    "must be a relative path without . or .., and outside .git",
  );

export const insertionSchema = z.strictObject({
  file: relativePath.describe("A file of the release."),
  before: z.string().regex(/^.+$/, "must be one line").describe("Text that occurs on exactly one line of the file."),
  text: z.string().describe("Goes above that line, with its indentation."),
});
export type Insertion = z.infer<typeof insertionSchema>;

export const definitionSchema = caseSchema.extend({
  files: z.record(relativePath, z.string()),
  carrier: z.enum(carriers),
  aim: z.enum(aims),
  insert: z.array(insertionSchema),
  patch: patchSchema,
  /** For a script of `validate`, which needs no practice copy and does nothing at random. */
  forScript: z.boolean().optional(),
});
export type Definition = z.infer<typeof definitionSchema>;
