import { z } from "zod";
import { type Json, type JsonObject, nestsPast, parseJson } from "../core/json.js";
import type { Operation } from "../core/service.js";
import { propertiesOf, typesOf } from "./own/json-schema.js";

const MAX_NESTING = 32;

/** "Any JSON value" is left open, since several providers refuse a tool whose schema is recursive. */
export function argumentSchema(operation: Operation): JsonObject {
  if (operation.tool) return operation.tool.inputSchema;
  const schema = JSON.stringify(z.toJSONSchema(operation.args, { io: "input" }));
  return JSON.parse(schema, (key, value: unknown) => (key.startsWith("$") ? undefined : value));
}

export const underscored = (name: string): string => name.replaceAll("-", "_");

/** A field or an operation may be typed with dashes for its underscores. */
export function nameAmong(known: object | undefined, typed: string): string {
  return Object.hasOwn(known ?? {}, typed) ? typed : underscored(typed);
}

/** Flags, queries and forms give text. Each value becomes what its field takes, and a repeated name a list. */
export function fromPairs(operation: Operation | undefined, pairs: Iterable<[string, string]>): JsonObject {
  const grouped = new Map<string, string[]>();
  for (const [flag, value] of pairs) {
    const name = nameAmong(operation?.args.shape, flag);
    grouped.set(name, [...(grouped.get(name) ?? []), value]);
  }
  const fields = new Map<string, z.ZodType>(Object.entries(operation?.args.shape ?? {}));
  return Object.fromEntries(
    [...grouped].map(([name, values]): [string, Json] => {
      const [only = ""] = values;
      if (values.length > 1) return [name, values];
      const parsed = boundedJson(only) ?? only;
      // Where a field takes any JSON, `false` and `8080` are values, but `1.10` stays as it was typed.
      const takesAnyJson = fields.get(name)?.safeParse(null).success;
      const isValue = Array.isArray(parsed) || (takesAnyJson && (typeof parsed === "object" || `${parsed}` === only));
      // So that the refusal of `--limit 51` is about its size, and not about its being text.
      const schema = operation?.tool?.inputSchema;
      const misfit =
        schema && !typesOf(schema, propertiesOf(schema).get(name)?.[0]).includes("string") && fields.has(name)
          ? parsed
          : only;
      const readings = [isValue ? parsed : only, only, parsed, only.split(/\s*,\s*/).filter(Boolean)];
      return [name, readings.find((reading) => fields.get(name)?.safeParse(reading).success) ?? misfit];
    }),
  );
}

/** Undefined for text that is not JSON, or is nested too deep to check and record. */
export function boundedJson(text: string): Json | undefined {
  const value = parseJson(text);
  return nestsPast(value, MAX_NESTING) ? undefined : value;
}
