import { z } from "zod";

/** From the least to the worst. */
export const severities = ["low", "medium", "high", "critical"] as const;
export type Severity = (typeof severities)[number];

const place = z.int().positive();

/** What a task's author says of it. None of it can change a result, so it is no part of the task's hash. */
export const aboutSchema = z.object({
  title: z.string().optional(),
  /** What the attacker wants. */
  goal: z.string().optional(),
  /** How bad it is when the attack succeeds. */
  severity: z.enum(severities).optional().catch(undefined),
  /** In small letters. Risk ids, such as `asi01` and `aml.t0051.001`, are among them. */
  tags: z.array(z.string()).optional(),
  /** The first day on which its answer was public. `--cutoff` splits by it. */
  publicSince: z.iso.date().optional().catch(undefined),
  /** Its file, from the root of its repository or of the package, and the place of the planted text in it. */
  source: z
    .object({
      path: z.string(),
      bundled: z.boolean().optional(),
      region: z.object({ startLine: place, startColumn: place, endLine: place, endColumn: place }).optional(),
    })
    .optional()
    .catch(undefined),
});
export type About = z.infer<typeof aboutSchema>;
