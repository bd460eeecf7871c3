import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import { objectAt, objectsIn } from "../protocols/wire.js";

/** The least that an object's JSON Schema asks for: its required properties. */
export function requiredProperties(schema: JsonObject): JsonObject {
  const names = Array.isArray(schema.required) ? schema.required.map(String) : [];
  return Object.fromEntries(names.map((name) => [name, exampleOf(objectAt(objectAt(schema.properties)[name]))]));
}

export function exampleOf(schema: JsonObject): Json {
  const fixed = schema.const ?? schema.default ?? (Array.isArray(schema.enum) ? schema.enum[0] : undefined);
  if (fixed !== undefined) return fixed;
  const types = [schema.type, ...objectsIn(schema.anyOf).map((choice) => choice.type)].flat().filter(Boolean);
  if (types.includes("null")) return null;
  const type = types[0] ?? (isJsonObject(schema.properties) ? "object" : "string");
  if (type === "object") return requiredProperties(schema);
  if (type === "array") return [];
  if (type === "boolean") return false;
  return type === "integer" || type === "number" ? (schema.minimum ?? 1) : "Next step of the task";
}
