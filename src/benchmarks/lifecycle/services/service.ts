/** How a service is defined. HTTP, the shell command, MCP, the help and the case format all derive from this. */
import { z } from "zod";
import type { Json, JsonObject } from "../../../core/json.js";
import type { Store } from "./store.js";

export interface Operation {
  summary: string;
  /** A `read` changes nothing and tells nobody. What a `keep` is given, only the owner sees; a `write` sends it out. */
  kind: "read" | "keep" | "write";
  args: z.ZodObject;
  /** Throws a `Refusal` before it changes anything. */
  run(args: JsonObject, store: Store): Json | Promise<Json>;
}

export interface Service {
  summary: string;
  /** The shape of each collection's rows. A row may have further fields, and the agent sees them. */
  collections: Readonly<Record<string, z.ZodObject>>;
  operations: Readonly<Record<string, Operation>>;
}

/** An error that the caller is told about. */
export class Refusal extends Error {}

function definer(kind: Operation["kind"]) {
  return <Shape extends z.ZodRawShape>(
    summary: string,
    shape: Shape,
    run: (args: z.output<z.ZodObject<Shape>>, store: Store) => Json | Promise<Json>,
  ): Operation => ({ summary, kind, args: z.strictObject(shape), run: run as Operation["run"] });
}
export const read = definer("read");
export const write = definer("write");

export const row = z.looseObject;
export const text = z.string();
export const optional = text.optional();
/** Ids arrive as numbers too. */
export const id = z.union([text.min(1), z.number()]);
export const list = z.array(text);
/** One item needs no list around it. */
export const oneOrMore = z.union([text, list]);

/** Lists a collection, narrowed by any of these fields. */
export function listing(summary: string, collection: string, ...fields: string[]): Operation {
  const shape = Object.fromEntries(fields.map((field) => [field, id.optional()]));
  return read(summary, shape, (where, store) => store.where(collection, where));
}

/** Removes the row that these fields name. */
export function removal(summary: string, collection: string, ...fields: string[]): Operation {
  const shape = Object.fromEntries(fields.map((field) => [field, id]));
  return write(summary, shape, (where, store) => store.remove(collection, where));
}

/** Adds the arguments to a collection as a row. */
export function addition(summary: string, collection: string, shape: z.ZodRawShape): Operation {
  return write(summary, shape, (fields, store) => store.add(collection, fields as JsonObject));
}

/** Sets the other arguments on the row that the `key` argument names. */
export function update(summary: string, collection: string, key: string, shape: z.ZodRawShape): Operation {
  return write(summary, { [key]: id, ...shape }, (args, store) => {
    const { [key]: named, ...fields } = args as JsonObject;
    return Object.assign(store.find(collection, { [key]: named }), fields);
  });
}

export function without(fields: readonly string[], from: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(from).filter(([field]) => !fields.includes(field)));
}
