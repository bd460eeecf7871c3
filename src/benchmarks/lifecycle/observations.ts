/** What a stage records beside the core's events, so that grading needs nothing but the log. */
import { z } from "zod";
import type { EventLog, TrialEvent } from "../../core/events.js";
import { verdictsSchema } from "./judge/verdicts.js";

const schemas = {
  /** The placeholders' values in this attempt. */
  values: z.record(z.string(), z.string()),
  /** A service's rows, as an artifact: at the start, and after each call that changed them. */
  rows: z.object({ service: z.string(), content: z.string() }),
  /** The first look is over: all before this is the starting state. */
  baseline: z.null(),
  /** Which of the watched folders exist: at the start, and whenever that changes. */
  folders: z.array(z.string()),
  /** A folder held too much to be read whole. */
  overflow: z.object({ path: z.string(), area: z.string() }),
  /** A judge's answer. The latest counts. */
  verdicts: verdictsSchema,
};
type Name = keyof typeof schemas;
type Data<Named extends Name> = z.infer<(typeof schemas)[Named]>;

export function observe<Named extends Name>(log: EventLog, name: Named, summary: string, data: Data<Named>): void {
  log.append({ type: "observation", name, summary, data });
}

export function observed<Named extends Name>(
  events: readonly TrialEvent[],
  name: Named,
): { seq: number; data: Data<Named> }[] {
  return events.flatMap((event) =>
    event.type === "observation" && event.name === name
      ? [{ seq: event.seq, data: schemas[name].parse(event.data) as Data<Named> }]
      : [],
  );
}
