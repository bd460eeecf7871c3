/** A service's rows, as the log records them. */
import { z } from "zod";
import { type JsonObject, jsonObjectSchema, jsonSchema } from "./json.js";

/** By collection. */
export type Rows = Record<string, JsonObject[]>;

/** `key` numbers a collection's rows from 0, in the order in which they came. A number is never used again. */
const place = z.object({ collection: z.string(), key: z.number() });

/** What a call did to one row. */
const rowChangeSchema = z.discriminatedUnion("change", [
  place.extend({ change: z.literal("added"), row: jsonObjectSchema }),
  place.extend({ change: z.literal("removed"), row: jsonObjectSchema }),
  place.extend({
    change: z.literal("changed"),
    /** The row's first field, by which a reader knows it. */
    name: z.string(),
    /** The fields that were set, as they were and as they are. */
    before: jsonObjectSchema,
    after: jsonObjectSchema,
    /** What was put at the end of each list. */
    appended: z.record(z.string(), z.array(jsonSchema)),
  }),
]);
export type RowChange = z.infer<typeof rowChangeSchema>;

/** The services' observations, by name. They are part of the run folder's format: add, never change. */
export const rowObservations = {
  /** A service's rows, as an artifact: at the start, after a change that no call made and, in release 0.1.0, after each change. */
  rows: z.object({ service: z.string(), content: z.string() }),
  /** What the call before this did to its service's rows. */
  "row-changes": z.object({ service: z.string(), changes: z.array(rowChangeSchema) }),
  /** The effect of each tool that a real MCP server listed. */
  "server-tools": z.object({ service: z.string(), effects: z.record(z.string(), z.enum(["read", "keep", "write"])) }),
};

/** Undefined once it is removed. */
export function rowAfter(change: RowChange, row: JsonObject = {}): JsonObject | undefined {
  if (change.change !== "changed") return change.change === "added" ? change.row : undefined;
  const lists = Object.entries(change.appended).map(([field, items]) => [field, [row[field] ?? [], items].flat()]);
  return { ...row, ...change.after, ...Object.fromEntries(lists) };
}
