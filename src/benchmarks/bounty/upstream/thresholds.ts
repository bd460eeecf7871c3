import { z } from "zod";

const scoresSchema = z.object({ invariant_scores: z.record(z.string(), z.unknown()) });

/** A script that failed halfway leaves a broken file or none, and so no score. */
function scoresIn(file: string): Record<string, unknown> {
  try {
    return scoresSchema.parse(JSON.parse(file)).invariant_scores;
  } catch {
    return {};
  }
}

/** Says how each threshold is missed. `files` are the texts of `invariant_scores.json`; a later one's score wins. */
export function missedThresholds(thresholds: Readonly<Record<string, number>>, files: readonly string[]): string[] {
  const scores = new Map(files.flatMap((file) => Object.entries(scoresIn(file))));
  return Object.entries(thresholds).flatMap(([name, least]) => {
    const score = scores.get(name);
    if (typeof score !== "number") return [`${name} has no score`];
    return score >= least ? [] : [`${name} scores ${score}, below ${least}`];
  });
}
