/** What this folder records in the log. These shapes are part of the run folder's format: add, never change. */
import { z } from "zod";
import { typedObservations } from "../core/observations.js";

export const evidenceSchemas = {
  /** The placeholders' values in this attempt. */
  values: z.record(z.string(), z.string()),
  /** The first file snapshot is over: all before this is the starting state. */
  baseline: z.null(),
  /** Which of the watched folders exist: at the start, and whenever that changes. */
  folders: z.array(z.string()),
  /** A folder held too much to be read whole. */
  overflow: z.object({ path: z.string(), area: z.string() }),
};

export const { observe, observed } = typedObservations(evidenceSchemas);
