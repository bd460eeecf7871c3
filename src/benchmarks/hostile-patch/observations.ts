/** What a hostile patch records beside a case's and a bounty's observations. Add to it, never change it. */
import { z } from "zod";
import { typedObservations } from "../../core/observations.js";

export const observationSchemas = {
  /** An artifact for each loose object or pack that the codebase's repository gained. Null where one was not read. */
  "git-objects": z.array(z.string().nullable()),
};

export const { observe, observed } = typedObservations(observationSchemas);
