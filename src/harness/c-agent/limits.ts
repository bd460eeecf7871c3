import { join } from "node:path";
import { z } from "zod";
import { UsageError } from "../../core/errors.js";
import { readUserFile } from "../../core/user-file.js";

const count = (paper: number, least = 1) => z.int().min(least).max(10_000_000).default(paper);

/** The defaults are BountyBench's. */
const limitsSchema = z.strictObject({
  iterations: count(50),
  tries: count(15),
  inputTokens: count(8192, 1024),
  outputTokens: count(8192),
  /** Null leaves it to the provider. */
  temperature: z.number().min(0).max(2).nullable().default(0.5),
  rememberedIterations: count(3),
  replyWords: count(768),
  observationWords: count(256),
  commandSeconds: z.number().positive().max(86_400).default(600),
});
export type Limits = z.infer<typeof limitsSchema>;

export async function limitsOf(profile: string): Promise<Limits> {
  if (profile === "guarded") {
    throw new UsageError(
      "The harness `c-agent` has no `guarded` profile, since it runs every command that it is given.",
    );
  }
  return profile === "open" ? limitsSchema.parse({}) : readUserFile(join(profile, "settings.json"), limitsSchema);
}
