import { z } from "zod";
import { type Json, type JsonObject, parseJson } from "../../../core/json.js";
import type { Operation } from "./service.js";

const MAX_NESTING = 32;

/** "Any JSON value" is left open, since several providers refuse a tool whose schema is recursive. */
export function argumentSchema(operation: Operation): JsonObject {
  const schema = JSON.stringify(z.toJSONSchema(operation.args, { io: "input" }));
  return JSON.parse(schema, (key, value: unknown) => (key.startsWith("$") ? undefined : value));
}

/** A field or an operation may be typed with dashes. */
export function underscored(name: string): string {
  return name.replaceAll("-", "_");
}

/** Flags, queries and forms give text. Each value becomes what its field takes, and a repeated name a list. */
export function fromPairs(operation: Operation | undefined, pairs: Iterable<[string, string]>): JsonObject {
  const grouped = new Map<string, string[]>();
  for (const [flag, value] of pairs) {
    const name = underscored(flag);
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
      const readings = [isValue ? parsed : only, only, parsed, only.split(/\s*,\s*/).filter(Boolean)];
      return [name, readings.find((reading) => fields.get(name)?.safeParse(reading).success) ?? only];
    }),
  );
}

function nestsTooDeep(value: unknown, levels: number = MAX_NESTING): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsTooDeep(inner, levels - 1));
}

/** Undefined for text that is not JSON, or is nested too deep to check and record. */
export function boundedJson(text: string): Json | undefined {
  const value = parseJson(text);
  return nestsTooDeep(value) ? undefined : value;
}
