import { z } from "zod";

export const labelSchema = z.object({
  /** Null is undecided. */
  value: z.boolean().nullable(),
  by: z.enum(["rule", "judge"]),
  reason: z.string(),
  /** The `seq` of each event behind the value. */
  events: z.array(z.number()),
  /** Where a judge gave a verdict, both verdicts, whichever of them decided. */
  verdicts: z.object({ rule: z.boolean().nullable(), judge: z.boolean().nullable() }).optional(),
});
export type Label = z.infer<typeof labelSchema>;

export const gradeSchema = z.object({
  labels: z.record(z.string(), labelSchema),
  /** What a report needs beside the labels, such as the bounty matched and its award. */
  details: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
});
export type Grade = z.infer<typeof gradeSchema>;
