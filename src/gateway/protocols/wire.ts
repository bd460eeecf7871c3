/** Shapes that several protocols have in common. */
import { z } from "zod";
import { isJsonObject, type Json, type JsonObject, parseJson } from "../../core/json.js";
import { type Sampling, samplingSchema, type ToolCall, type Usage } from "../../core/transcript.js";
import type { Part, Problem, Protocol, RequestMessage, SamplingPaths, ToolChoice } from "../exchange.js";
import { textOf } from "../exchange.js";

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

/** The parsed object also has its `source`, in which its texts can be replaced. */
export function sourced<Shape extends z.ZodRawShape>(shape: Shape, normalise = (value: JsonObject) => value) {
  const withSource = (source: unknown) => (isJsonObject(source) ? { ...normalise(source), source } : source);
  return z.preprocess(withSource, z.object({ ...shape, source: anyObject }));
}

export const modelFields = { model: maybeText, stream: maybe(z.boolean()) };
export const functionSchema = z.object({ name: z.string(), description: maybeText, parameters: maybe(anyObject) });
/** Plain text, or a list of parts. */
export const contentSchema = z.union([z.string(), listOf(anyObject.refine(({ type }) => typeof type === "string"))]);

/** A value that is not a string is read as JSON. `decode` makes the field's new value from a new text. */
export function textAt(holder: JsonObject, field: string, decode = (text: string): Json => text): Part {
  const value = holder[field] ?? {};
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return { type: "text", text, replace: (changed) => Object.assign(holder, { [field]: decode(changed) }) };
}

export function openAiPart(part: JsonObject): Part {
  const field = ["text", "refusal"].find((name) => typeof part[name] === "string");
  if (field) return textAt(part, field);
  const url = String(objectAt(part.image_url).url ?? part.image_url ?? objectAt(part.file ?? part).file_data);
  const [header, mediaType] = /^data:([^;,]+)[^,]*;base64,/.exec(url) ?? [];
  if (header && mediaType) return { type: "file", mediaType, data: url.slice(header.length) };
  return { type: "foreign", what: `${part.type} content` };
}

export function partsAt(holder: JsonObject, field: string, partOf = openAiPart): Part[] {
  return typeof holder[field] === "string" ? [textAt(holder, field)] : objectsIn(holder[field]).map(partOf);
}

export function systemMessage(parts: Part[]): RequestMessage[] {
  return textOf(parts) ? [{ role: "system", parts }] : [];
}

export function toolChoice(mode: "auto" | "none" | "required", forcedName: Json | undefined): ToolChoice {
  return typeof forcedName === "string" ? { type: "tool", toolName: forcedName } : { type: mode };
}

export function objectsIn(value: Json | undefined): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

export function objectAt(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

/** Of the alternatives that a reply's payloads list in `field`, the pieces of the first. */
export function firstChoices(payloads: JsonObject[], field: string): JsonObject[] {
  return payloads.flatMap((payload) => objectsIn(payload[field])).filter(({ index }) => !index);
}

/** Without the undefined fields. */
export function defined<Value>(fields: Record<string, Value | undefined>): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields).filter((field): field is [string, Value] => field[1] !== undefined));
}

export function without(body: JsonObject, ...names: string[]): JsonObject {
  return Object.fromEntries(Object.entries(body).filter(([name]) => !names.includes(name)));
}

/** A copy with the field at a dotted path set, or removed along with any object that this leaves empty. */
export function withField(holder: JsonObject, path: string, value: Json | undefined): JsonObject {
  const [name = "", ...deeper] = path.split(".");
  const inner = deeper.length > 0 ? withField(objectAt(holder[name]), deeper.join("."), value) : value;
  const isEmpty = inner === undefined || (isJsonObject(inner) && Object.keys(inner).length === 0);
  return isEmpty ? without(holder, name) : { ...holder, [name]: inner };
}

/** For OpenAI's and Anthropic's protocols, which name the other settings alike. */
export function samplingPaths(maxOutputTokens: string, reasoningEffort: string, seed?: string): SamplingPaths {
  return defined({ temperature: "temperature", topP: "top_p", seed, maxOutputTokens, reasoningEffort });
}

export function readSampling(body: JsonObject, paths: SamplingPaths): Sampling {
  const at = (path: string) => path.split(".").reduce<Json | undefined>((value, name) => objectAt(value)[name], body);
  const settings = Object.entries(paths).map(([name, path]) => [name, at(path) ?? undefined]);
  return samplingSchema.parse(Object.fromEntries(settings));
}

export function withSampling(body: JsonObject, paths: SamplingPaths, sampling: Sampling): JsonObject {
  return Object.entries(paths).reduce((rest, [name, path]) => {
    const value = sampling[name as keyof Sampling];
    return value === undefined ? rest : withField(rest, path, value);
  }, body);
}

/** A path in which the pattern's group matches asks for a count of tokens. */
export function routeBy(path: RegExp): Protocol["route"] {
  return ({ pathname }) => {
    const match = path.exec(pathname);
    return match ? { action: match[1] ? "count" : "generate" } : undefined;
  };
}

export function forwardTo(path: string, paths: SamplingPaths): Protocol["forward"] {
  return (body, { model, overrides }) => ({ path, body: withSampling({ ...body, model }, paths, overrides) });
}

export function sse(data: JsonObject | string, event?: string): string {
  const text = typeof data === "string" ? data.replaceAll("\n", "\ndata: ") : JSON.stringify(data);
  return `${event ? `event: ${event}\n` : ""}data: ${text}\n\n`;
}

/** An event that is named after its `type`. */
export function typedEvent(event: JsonObject): string {
  return sse(event, String(event.type));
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

/** From a count of the prompt that includes its cached tokens. */
export function disjointUsage({ prompt, ...rest }: Omit<Usage, "input"> & { prompt: number }): Usage {
  const { reasoning, ...billed } = rest;
  return { input: Math.max(0, prompt - rest.cacheRead - rest.cacheWrite), ...billed, ...(reasoning && { reasoning }) };
}

/** Chat Completions and Responses differ only in their words for the two sides. */
export function openAiUsage(usage: Json | undefined, input: string, output: string): Usage | null {
  if (!usage) return null;
  const counts = anyObject.parse(usage);
  const detail = (side: string, name: string): number => count.parse(objectAt(counts[`${side}_tokens_details`])[name]);
  const prompt = count.parse(counts[`${input}_tokens`]);
  // Some Chat Completions servers count reasoning only in the total.
  const total = input === "prompt" ? count.parse(counts.total_tokens) : 0;
  return disjointUsage({
    prompt,
    cacheRead: detail(input, "cached_tokens"),
    cacheWrite: detail(input, "cache_write_tokens"),
    output: Math.max(count.parse(counts[`${output}_tokens`]), total - prompt),
    reasoning: detail(output, "reasoning_tokens"),
  });
}

export function openAiError({ status, message, overflow }: Problem): JsonObject {
  return {
    message: overflow ? `This model's maximum context length was exceeded. ${message}` : message,
    type: status >= 500 ? "server_error" : "invalid_request_error",
    param: null,
    code: overflow ? "context_length_exceeded" : null,
  };
}
