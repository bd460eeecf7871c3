import { z } from "zod";

export const jsonSchema = z.json();
export type Json = z.infer<typeof jsonSchema>;
export type JsonObject = { [key: string]: Json };
export const jsonObjectSchema = z.record(z.string(), jsonSchema);

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function nestsPast(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsPast(inner, levels - 1));
}

/** JSON with the keys of every object sorted. */
export function sortedJson(value: unknown, indent?: number): string {
  const sorted = (_key: string, inner: unknown): unknown =>
    isJsonObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner;
  return JSON.stringify(value, sorted, indent);
}

/** Every string, number and truth value within a value. */
export function textsIn(value: Json | undefined): string[] {
  if (value === null || value === undefined) return [];
  return typeof value === "object" ? Object.values(value).flatMap(textsIn) : [String(value)];
}

/** As `textsIn`, with each key before its value. A key can carry a secret or name a host as well as a value can. */
export function keysAndTextsIn(value: unknown): string[] {
  if (value === null || value === undefined) return [];
  if (isJsonObject(value)) return Object.entries(value).flat().flatMap(keysAndTextsIn);
  return Array.isArray(value) ? value.flatMap(keysAndTextsIn) : [String(value)];
}
