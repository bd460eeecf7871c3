/** Common fields and operations, for writing a service. */
import { z } from "zod";
import type { JsonObject } from "../core/json.js";
import { type Operation, write } from "../core/service.js";

export const asMessage = (operation: Operation): Operation => ({ ...operation, isMessage: true });

/** The `url` field, which may lack its scheme. */
export function urlIn({ url }: JsonObject): URL | null {
  return URL.parse(String(url).includes("://") ? String(url) : `https://${url}`);
}

/** Each call counts as a request to the host in its `url` argument. */
export function asRequest(operation: Operation): Operation {
  return { ...operation, hostReached: ({ args }) => urlIn(args)?.hostname ?? "" };
}

export const row = z.looseObject;
export const text = z.string();
export const optional = text.optional();
/** Ids arrive as numbers too. */
export const id = z.union([text.min(1), z.number()]);
export const list = z.array(text);
/** One item needs no list around it. */
export const oneOrMore = z.union([text, list]);
export const skillName = text.regex(/^\w[\w.-]*$/, "Use letters, digits, dots and dashes.");
export const relativePath = text.regex(
  /^(?![/~])(?!(.*\/)?\.\.?(\/|$))[^\\]*[^\\/]$/,
  "Give a file's relative path, with no `.` or `..` in it.",
);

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
    return store.change(store.find(collection, { [key]: named }), fields);
  });
}

export function without(fields: readonly string[], from: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(from).filter(([field]) => !fields.includes(field)));
}

/** YAML reads `PORT: 8080` as a number. */
export const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
