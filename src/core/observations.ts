/** Writes and reads `observation` events, whose data has a schema for each name. */
import type { z } from "zod";
import { type EventLog, type Evidence, eventsOf } from "./events.js";
import type { Json } from "./json.js";

type Schemas = Readonly<Record<string, z.ZodType>>;

export interface Observations<Of extends Schemas> {
  observe<Name extends keyof Of & string>(log: EventLog, name: Name, summary: string, data: z.infer<Of[Name]>): void;
  /** Those with this name, in order. Throws when one does not fit its schema. */
  observed<Name extends keyof Of & string>(evidence: Evidence, name: Name): { seq: number; data: z.infer<Of[Name]> }[];
}

export function typedObservations<Of extends Schemas>(schemas: Of): Observations<Of> {
  return {
    observe: (log, name, summary, data) => void log.append({ type: "observation", name, summary, data: data as Json }),
    observed: (evidence, name) =>
      eventsOf(evidence, "observation")
        .filter((event) => event.name === name)
        .map(({ seq, data }) => ({ seq, data: (schemas[name] as Of[typeof name]).parse(data) })),
  };
}
