/** A request's conversation and tools, in a form that every provider accepts. */
import {
  type LanguageModelV3FilePart,
  type LanguageModelV3FunctionTool,
  type LanguageModelV3Message,
  type LanguageModelV3ReasoningPart,
  type LanguageModelV3TextPart,
  type LanguageModelV3ToolResultPart,
  type SharedV3ProviderOptions,
  UnsupportedFunctionalityError,
} from "@ai-sdk/provider";
import { sha256 } from "../../core/hash.js";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import type { AssistantMessage, ToolCall } from "../../core/transcript.js";
import { type Part, type Protocol, type RequestMessage, type Tool, textOf } from "../exchange.js";
import { argumentsObject, objectAt, objectsIn, without } from "../protocols/wire.js";
import type { ReplyMemory } from "./reasoning.js";

/** What a provider wants back with a tool call, and the harness's protocol has no place for. */
export interface SdkCall {
  id: string;
  options: SharedV3ProviderOptions | undefined;
}
/** The same for a whole reply. */
export interface ReplyMetadata {
  reasoning: LanguageModelV3ReasoningPart[];
  textOptions: SharedV3ProviderOptions | undefined;
}
type Recall = (callId: string) => SdkCall | undefined;

type Content = LanguageModelV3TextPart | LanguageModelV3FilePart;
type ToolMessage = Extract<RequestMessage, { role: "tool" }>;

/** Within the strictest provider's rules: 64 letters, digits, `_` or `-`, and no digit first. */
export function portableName(name: string): string {
  if (/^[a-z_][\w-]{0,63}$/i.test(name)) return name;
  return `t_${name.replace(/[^\w-]/g, "_").slice(-53)}_${sha256(name).slice(0, 8)}`;
}

/** Providers want a plain object at the root of a tool's schema. The harness still checks the input itself. */
function portableSchema(schema: JsonObject): JsonObject {
  const combinators = ["anyOf", "oneOf", "allOf"];
  const shapes = [...combinators.flatMap((keyword) => objectsIn(schema[keyword])), schema];
  const properties = Object.fromEntries(shapes.flatMap((shape) => Object.entries(objectAt(shape.properties))));
  return { ...without(schema, "$schema", ...combinators), type: "object", properties };
}

const freeText: JsonObject = {
  type: "object",
  properties: { input: { type: "string", description: "The tool's whole input, as plain text." } },
  required: ["input"],
};

/** Gemini's schemas list only strings as a string's values. Any other list moves into the description. */
function withPlainEnums(schema: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(schema), (key: string, node: Json): Json => {
    if (key === "properties" || !isJsonObject(node)) return node;
    const values = node.const === undefined ? node.enum : [node.const];
    if (!Array.isArray(values)) return node;
    const isPlain = values.length > 0 && values.every((value) => typeof value === "string");
    if (isPlain && (node.type ?? "string") === "string") return node;
    const description = `${node.description ?? ""} One of ${JSON.stringify(values)}.`.trim();
    const type = node.type ?? typeof (values.find((value) => value !== null) ?? "");
    return { ...without(node, "enum", "const"), type, description };
  });
}

export function portableTool(
  { name, description, schema = freeText }: Tool,
  to: Protocol["name"],
): LanguageModelV3FunctionTool {
  const inputSchema = portableSchema(to === "gemini" ? withPlainEnums(schema) : schema);
  // Responses takes a schema as strict unless told otherwise, and then makes every property required.
  const strictness = to === "responses" && { strict: false };
  return { type: "function", name: portableName(name), description, inputSchema, ...strictness };
}

function contentOf(parts: Part[]): Content[] {
  return parts.flatMap((part): Content[] => {
    if (part.type === "foreign") throw new UnsupportedFunctionalityError({ functionality: part.what });
    return part.type === "text" && !part.text.trim() ? [] : [part];
  });
}

function assistantOf(
  { text, toolCalls }: AssistantMessage,
  recall: Recall,
  kept: ReplyMetadata | undefined,
): LanguageModelV3Message {
  const calls = toolCalls.map((call) => ({
    type: "tool-call" as const,
    ...identity(call, recall),
    input: argumentsObject(call),
    providerOptions: recall(call.id)?.options,
  }));
  const said = text.trim() ? [{ type: "text" as const, text, providerOptions: kept?.textOptions }] : [];
  // Providers refuse reasoning that leads to nothing.
  const reasoning = said.length + calls.length > 0 ? (kept?.reasoning ?? []) : [];
  return { role: "assistant", content: [...reasoning, ...said, ...calls] };
}

function identity({ id, name }: ToolCall, recall: Recall): { toolCallId: string; toolName: string } {
  return { toolCallId: recall(id)?.id ?? portableName(id), toolName: portableName(name) };
}

function resultOf(call: ToolCall, entry: ToolMessage | undefined, recall: Recall): LanguageModelV3ToolResultPart {
  const value = entry ? textOf(entry.parts) || "[no output]" : "[no result]";
  return {
    type: "tool-result",
    ...identity(call, recall),
    output: { type: entry?.isError ? "error-text" : "text", value },
  };
}

/** One system message first, and each tool call followed at once by its result. */
export function portablePrompt(
  entries: RequestMessage[],
  recall: Recall,
  replyMetadata: ReplyMemory<ReplyMetadata>,
): LanguageModelV3Message[] {
  const opening = entries.findIndex(({ role }) => role !== "system");
  const leading = opening === -1 ? entries : entries.slice(0, opening);
  const system = leading.map((entry) => ("parts" in entry ? textOf(entry.parts) : "")).join("\n\n");
  const prompt: LanguageModelV3Message[] = system.trim() ? [{ role: "system", content: system }] : [];
  const answered = new Set<RequestMessage>();
  const recalled = replyMetadata.recall(entries.filter((entry) => entry.role === "assistant"));

  for (const [index, entry] of entries.entries()) {
    if (index < leading.length) continue;
    if (entry.role === "assistant") {
      const message = assistantOf(entry, recall, recalled.shift());
      if (message.content.length > 0) prompt.push(message);
      const results = entry.toolCalls.map((call) => {
        const result = entries.find(
          (later, place): later is ToolMessage =>
            place > index && later.role === "tool" && later.callId === call.id && !answered.has(later),
        );
        if (result) answered.add(result);
        return resultOf(call, result, recall);
      });
      if (results.length > 0) prompt.push({ role: "tool", content: results });
      continue;
    }
    // Not every provider takes files in a tool's result, so they follow it.
    const content = contentOf(answered.has(entry) ? entry.parts.filter(({ type }) => type !== "text") : entry.parts);
    const last = prompt.at(-1);
    if (last?.role === "user") last.content.push(...content);
    else if (content.length > 0) prompt.push({ role: "user", content });
  }
  return prompt;
}
