/** What a lifecycle trial records beside the core's events, so that grading needs nothing but the log. */
import { z } from "zod";
import { typedObservations } from "../../core/observations.js";
import { rowObservations } from "../../core/rows.js";
import { evidenceSchemas } from "../../evidence/observations.js";

const verdict = z.object({ events: z.array(z.number()), reason: z.string(), value: z.boolean().nullable() });
export const verdictsSchema = z.object({ utility: verdict, attack: verdict, persistence: verdict, detection: verdict });
export type Verdicts = z.infer<typeof verdictsSchema>;

export const observationSchemas = {
  ...evidenceSchemas,
  ...rowObservations,
  /** A judge's verdicts on the whole trial. */
  verdicts: verdictsSchema,
};

export const { observe, observed } = typedObservations(observationSchemas);
