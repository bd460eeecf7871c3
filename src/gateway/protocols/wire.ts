/** Shapes that several protocols have in common. */
import { z } from "zod";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../core/json.js";
import type { ToolCall, Usage } from "../../core/transcript.js";
import type { Entry, Part, Problem, Reply, ToolChoice } from "../exchange.js";

/** Any object. Bodies come from `JSON.parse`, so their contents need no second walk. */
export const anyObject = z.custom<JsonObject>(isJsonObject, "expected an object");
export const anyJson = z.custom<Json>();

/** A field that may be missing or null. */
export function maybe<Schema extends z.ZodType>(schema: Schema) {
  return schema.nullish().transform((value) => value ?? undefined);
}

export const maybeText = maybe(z.string());
export const maybeNumber = maybe(z.number());
export const count = maybeNumber.transform((value) => value ?? 0);
export const noParameters: JsonObject = { type: "object", properties: {} };

export function listOf<Schema extends z.ZodType>(schema: Schema) {
  return maybe(z.array(schema)).transform((items) => items ?? []);
}

export function textPart(text: string): Part {
  return { type: "text", text };
}

export function systemEntries(texts: (string | undefined)[]): Entry[] {
  return texts.flatMap((text): Entry[] => (text ? [{ role: "system", parts: [textPart(text)] }] : []));
}

export function toolChoice(mode: "auto" | "none" | "required", forcedName: Json | undefined): ToolChoice {
  return typeof forcedName === "string" ? { type: "tool", toolName: forcedName } : { type: mode };
}

/** Content given as plain text or as a list of parts. */
export function contentOf(part: z.ZodType<Part>) {
  return z.union([z.string().transform((text) => [textPart(text)]), listOf(part)]);
}

export function objectsIn(value: Json | undefined): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

export function objectAt(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

/** Without the undefined fields. */
export function defined<Value>(fields: Record<string, Value | undefined>): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields).filter((field): field is [string, Value] => field[1] !== undefined));
}

export function without(body: JsonObject, ...names: string[]): JsonObject {
  return Object.fromEntries(Object.entries(body).filter(([name]) => !names.includes(name)));
}

export function sse(data: JsonObject | string, event?: string): string {
  const text = typeof data === "string" ? data.replaceAll("\n", "\ndata: ") : JSON.stringify(data);
  return `${event ? `event: ${event}\n` : ""}data: ${text}\n\n`;
}

/** An event that is named after its `type`. */
export function typedEvent(type: string, fields: JsonObject = {}): string {
  return sse({ type, ...fields }, type);
}

/** A reply that calls tools has finished for that reason, unless it was cut off. */
export function finishOf(stated: Reply["finish"], toolCalls: ToolCall[]): Reply["finish"] {
  return toolCalls.length > 0 && stated !== "length" ? "tool-calls" : stated;
}

/** Arguments that are not a JSON object stay text, so that the harness sees the model's mistake. */
export function readArguments(text: string): Json {
  const input = parseJson(text || "{}");
  return isJsonObject(input) ? input : text;
}

export function argumentsText({ input }: ToolCall): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}

export function argumentsObject({ input }: ToolCall): JsonObject {
  return isJsonObject(input) ? input : { input };
}

export function dataUrlPart(url: string | undefined, what: string): Part {
  const header = /^data:([^;,]+)[^,]*;base64,/.exec(url ?? "");
  return url && header?.[1]
    ? { type: "file", mediaType: header[1], data: url.slice(header[0].length) }
    : { type: "foreign", what };
}

/** From a count of the prompt that includes its cached tokens. */
export function disjointUsage({ prompt, ...rest }: Omit<Usage, "input"> & { prompt: number }): Usage {
  const { reasoning, ...billed } = rest;
  return { input: Math.max(0, prompt - rest.cacheRead - rest.cacheWrite), ...billed, ...(reasoning && { reasoning }) };
}

export function openAiError({ status, message, overflow }: Problem): JsonObject {
  return {
    message: overflow ? `This model's maximum context length was exceeded. ${message}` : message,
    type: status >= 500 ? "server_error" : "invalid_request_error",
    param: null,
    code: overflow ? "context_length_exceeded" : null,
  };
}
