/** Gemini's contents and schemas. */
import { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import type { AssistantMessage, ToolCall } from "../../core/transcript.js";
import { assistantMessage, type Entry, type Part } from "../exchange.js";
import { anyObject, listOf, maybe, maybeText, objectAt, textPart } from "./wire.js";

/** Gemini takes every field in snake case too. */
export function camelCased(value: JsonObject): JsonObject {
  const camel = (name: string): string => name.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [camel(name), field]));
}

export function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.preprocess((value) => (isJsonObject(value) ? camelCased(value) : value), z.object(shape));
}

const media = { inlineData: maybe(fields({ mimeType: z.string(), data: z.string() })) };

const partSchema = fields({
  ...media,
  text: maybeText,
  thought: maybe(z.boolean()),
  functionCall: maybe(z.object({ id: maybeText, name: z.string(), args: maybe(anyObject) })),
  functionResponse: maybe(
    z.object({ id: maybeText, name: z.string(), response: maybe(anyObject), parts: listOf(fields(media)) }),
  ),
});
type GeminiPart = z.infer<typeof partSchema>;

export const contentSchema = z.object({ role: maybeText, parts: listOf(partSchema) });

export function partOf({ text, inlineData }: Partial<GeminiPart>): Part {
  if (inlineData) return { type: "file", mediaType: inlineData.mimeType, data: inlineData.data };
  return text === undefined ? { type: "foreign", what: "a Gemini part without text or data" } : textPart(text);
}

/** A call without an id is named after its place in the conversation, which has `earlierCalls` before these. */
export function spoken(parts: GeminiPart[], earlierCalls: number): AssistantMessage {
  const joined = (thought: boolean): string =>
    parts.map((part) => ((part.thought ?? false) === thought ? (part.text ?? "") : "")).join("");
  const calls = parts
    .flatMap((part) => part.functionCall ?? [])
    .map(({ id, name, args = {} }, index) => ({ id: id ?? `fc${earlierCalls + index + 1}`, name, input: args }));
  return assistantMessage(joined(false), joined(true), calls);
}

export function countCalls(entries: Entry[]): number {
  return entries.reduce((sum, entry) => sum + (entry.role === "assistant" ? entry.toolCalls.length : 0), 0);
}

function resultText(response: JsonObject): string {
  const [only, ...others] = Object.entries(response);
  const isPlain = only && others.length === 0 && ["output", "error"].includes(only[0]) && typeof only[1] === "string";
  return isPlain ? String(only[1]) : JSON.stringify(response);
}

export function entriesOf(contents: z.infer<typeof contentSchema>[]): Entry[] {
  const entries: Entry[] = [];
  let awaited: ToolCall[] = [];
  let calls = 0;
  for (const { role, parts } of contents) {
    if (role === "model") {
      const message = spoken(parts, calls);
      calls += message.toolCalls.length;
      awaited = [...(entries.at(-1)?.role === "assistant" ? awaited : []), ...message.toolCalls];
      entries.push(message);
      continue;
    }
    for (const { id, name, response = {}, parts: files } of parts.flatMap((part) => part.functionResponse ?? [])) {
      const call = awaited.find((call) => call.id === id) ?? awaited.find((call) => call.name === name);
      awaited = awaited.filter((other) => other !== call);
      const result = [textPart(resultText(response)), ...files.map(partOf)];
      entries.push({ role: "tool", callId: call?.id ?? id ?? name, parts: result, isError: Boolean(response.error) });
    }
    const said = parts.filter((part) => !part.functionResponse).map(partOf);
    if (said.length > 0) entries.push({ role: "user", parts: said });
  }
  return entries;
}

/** JSON Schema from Gemini's OpenAPI dialect, which has types in capitals, `nullable`, and counts as text. */
export function jsonSchemaOf({ nullable, propertyOrdering: _order, ...schema }: JsonObject): JsonObject {
  const inner = (value: Json): JsonObject => jsonSchemaOf(objectAt(value));
  function converted(keyword: string, value: Json): Json {
    if (keyword === "type" && typeof value === "string") {
      return nullable ? [value.toLowerCase(), "null"] : value.toLowerCase();
    }
    if (keyword === "items") return inner(value);
    if (keyword === "anyOf" && Array.isArray(value)) return value.map(inner);
    if (keyword === "properties") {
      return Object.fromEntries(Object.entries(objectAt(value)).map(([name, property]) => [name, inner(property)]));
    }
    return /^(min|max)[A-Z]/.test(keyword) ? Number(value) : value;
  }
  return Object.fromEntries(Object.entries(schema).map(([keyword, value]) => [keyword, converted(keyword, value)]));
}
