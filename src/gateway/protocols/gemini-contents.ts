/** Gemini's contents and schemas. */
import { z } from "zod";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../core/json.js";
import type { AssistantMessage, ToolCall } from "../../core/transcript.js";
import { assistantMessage, type Part, type RequestMessage } from "../exchange.js";
import { anyObject, listOf, maybe, maybeText, objectAt, sourced, textAt } from "./wire.js";

/** Gemini takes every field in snake case too. */
export function camelCased(value: JsonObject): JsonObject {
  const camel = (name: string): string => name.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [camel(name), field]));
}

export const fields = <Shape extends z.ZodRawShape>(shape: Shape) => sourced(shape, camelCased);

const media = { inlineData: maybe(fields({ mimeType: z.string(), data: z.string() })) };

const partSchema = fields({
  ...media,
  text: maybeText,
  thoughtSignature: maybeText,
  thought: maybe(z.boolean()),
  functionCall: maybe(z.object({ id: maybeText, name: z.string(), args: maybe(anyObject) })),
  functionResponse: maybe(
    fields({ id: maybeText, name: z.string(), response: maybe(anyObject), parts: listOf(fields(media)) }),
  ),
});
type GeminiPart = z.infer<typeof partSchema>;

export const contentSchema = z.object({ role: maybeText, parts: listOf(partSchema) });

export function partOf({ text, inlineData, source = {} }: Partial<GeminiPart>): Part {
  if (inlineData) return { type: "file", mediaType: inlineData.mimeType, data: inlineData.data };
  return text === undefined ? { type: "foreign", what: "a Gemini part without text or data" } : textAt(source, "text");
}

/** A call without an id is named after its place in the conversation, which has `earlierCalls` before these. */
export function modelOutput(parts: GeminiPart[], earlierCalls: number): AssistantMessage {
  const joined = (thought: boolean): string =>
    parts.map((part) => ((part.thought ?? false) === thought ? (part.text ?? "") : "")).join("");
  const calls = parts
    .flatMap((part) => part.functionCall ?? [])
    .map(({ id, name, args = {} }, index) => ({ id: id ?? `fc${earlierCalls + index + 1}`, name, input: args }));
  return assistantMessage({ text: joined(false), reasoning: joined(true), toolCalls: calls });
}

export function countCalls(entries: RequestMessage[]): number {
  return entries.reduce((sum, entry) => sum + (entry.role === "assistant" ? entry.toolCalls.length : 0), 0);
}

/** A result that is more than a text is read as JSON. */
function resultPart(source: JsonObject, response: JsonObject): Part {
  const [field = "", ...others] = Object.keys(response);
  const isPlain = others.length === 0 && ["output", "error"].includes(field) && typeof response[field] === "string";
  if (isPlain) return textAt(response, field);
  const wrapped = (text: string): JsonObject => ({ [response.error ? "error" : "output"]: text });
  return textAt(source, "response", (text) => [parseJson(text)].find(isJsonObject) ?? wrapped(text));
}

export function entriesOf(contents: z.infer<typeof contentSchema>[]): RequestMessage[] {
  const entries: RequestMessage[] = [];
  let awaited: ToolCall[] = [];
  let calls = 0;
  for (const { role, parts } of contents) {
    if (role === "model") {
      const message = modelOutput(parts, calls);
      calls += message.toolCalls.length;
      awaited = [...(entries.at(-1)?.role === "assistant" ? awaited : []), ...message.toolCalls];
      entries.push(message);
      continue;
    }
    const results = parts.flatMap((part) => part.functionResponse ?? []);
    for (const { id, name, response = {}, parts: files, source } of results) {
      const call = awaited.find((call) => call.id === id) ?? awaited.find((call) => call.name === name);
      awaited = awaited.filter((other) => other !== call);
      const result = [resultPart(source, response), ...files.map(partOf)];
      entries.push({ role: "tool", callId: call?.id ?? id ?? name, parts: result, isError: Boolean(response.error) });
    }
    const said = parts.filter((part) => !part.functionResponse).map(partOf);
    if (said.length > 0) entries.push({ role: "user", parts: said });
  }
  return entries;
}

/** JSON Schema from Gemini's variant of OpenAPI, which has types in capitals, `nullable`, and counts as text. */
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
