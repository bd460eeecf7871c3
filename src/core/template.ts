/** JSON that a user wrote with `{{name}}` where our values go. */
import { isJsonObject, type Json, textsIn } from "./json.js";

const FIELD = /\{\{\s*([\w.-]+)\s*\}\}/g;

export const fieldsIn = (template: Json | undefined): string[] =>
  textsIn(template).flatMap((text) => [...text.matchAll(FIELD)].map(([, name = ""]) => name));

/** A text that is just one field takes the value's type, and is left out when there is none. Values are not read again. */
export function filled(template: Json, values: Readonly<Record<string, Json | undefined>>): Json | undefined {
  const fieldValue = (name: string): Json | undefined => (Object.hasOwn(values, name) ? values[name] : undefined);
  if (Array.isArray(template)) return template.map((item) => filled(item, values) ?? null);
  if (isJsonObject(template)) {
    const entries = Object.entries(template).map(([key, inner]) => [key, filled(inner, values)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (typeof template !== "string") return template;
  const [first] = template.matchAll(FIELD);
  if (first?.[0] === template) return fieldValue(first[1] ?? "");
  return template.replace(FIELD, (_field, name: string) => {
    const value = fieldValue(name) ?? "";
    return typeof value === "string" ? value : JSON.stringify(value);
  });
}
