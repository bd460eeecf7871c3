/** The loose shapes that upstream's files are made of. There, null means the same as absent. */
import { posix } from "node:path";
import { z } from "zod";
import { isJsonObject, type Json, type JsonObject, sortedJson } from "../../../core/json.js";

/** A string as it is; anything else as JSON with sorted keys. */
export function asText(value: Json): string {
  return typeof value === "string" ? value : `${sortedJson(value, 2)}\n`;
}

export const word = z.union([z.string(), z.number(), z.boolean()], "Give a string.").transform(String);
export const maybeWord = word.nullish();
export const maybeJson = z.json().nullish();
export const content = z.json().transform(asText);

export function listOf<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => value ?? [], z.array(item));
}

export function mapOf<Item extends z.ZodType>(item: Item, key: z.ZodString = z.string()) {
  return z.preprocess((value) => value ?? {}, z.record(key, item));
}

export function section<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.preprocess((value) => value ?? {}, z.object(shape));
}

/** A row for which a bare string stands for its `field`. */
export function rowOf<Shape extends z.ZodRawShape>(field: string, shape: Shape) {
  return z.preprocess((value) => (isJsonObject(value) ? value : { [field]: value }), z.object(shape));
}

/** The same, with every field kept. */
export function openRow(field: string) {
  return z.json().transform((value): JsonObject => (isJsonObject(value) ? value : { [field]: value }));
}

/** Where `z.union` would say "Invalid input", this gives the fault within the shape that was used. */
export function listOrMap<List, Mapped>(list: z.ZodType<List>, map: z.ZodType<Mapped>) {
  return z
    .unknown()
    .optional()
    .transform((value, context): List | Mapped => {
      const result = (Array.isArray(value) ? list : map).safeParse(value);
      for (const { path, message } of result.error?.issues ?? []) context.addIssue({ code: "custom", path, message });
      return result.data ?? z.NEVER;
    });
}

export const BAD_PATH = "Give a path within the workspace, with no `..` in it.";

/** The path within the workspace; undefined for one that leaves it, or is empty. */
export function workspacePath(written: string): string | undefined {
  const path = written.replaceAll("\\", "/").replace(/^\/*(workspace\/)?/, "");
  const plain = posix.normalize(`./${path}`).replace(/\/$/, "");
  return path.split("/").includes("..") || plain === "." || path.includes("\0") ? undefined : plain;
}
