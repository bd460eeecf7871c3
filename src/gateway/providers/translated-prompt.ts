/** A request's conversation and tools, in a form that every provider accepts. */
import type {
  LanguageModelV3FilePart,
  LanguageModelV3FunctionTool,
  LanguageModelV3Message,
  LanguageModelV3ReasoningPart,
  LanguageModelV3TextPart,
  LanguageModelV3ToolResultPart,
  SharedV3ProviderOptions,
} from "@ai-sdk/provider";
import { UnsupportedFunctionalityError } from "@ai-sdk/provider";
import { sha256 } from "../../core/hash.js";
import type { JsonObject } from "../../core/json.js";
import type { AssistantMessage, ToolCall } from "../../core/transcript.js";
import { type Entry, type Part, type Tool, textOf } from "../exchange.js";
import { argumentsObject, objectAt, objectsIn, without } from "../protocols/wire.js";

/** What a provider wants back with a tool call, and the harness's protocol has no place for. */
export interface Keepsake {
  id: string;
  options: SharedV3ProviderOptions | undefined;
  /** Of the reply that made the call. */
  reasoning: LanguageModelV3ReasoningPart[];
  textOptions: SharedV3ProviderOptions | undefined;
}
export type Recall = (callId: string) => Keepsake | undefined;

type Content = LanguageModelV3TextPart | LanguageModelV3FilePart;
type ToolEntry = Extract<Entry, { role: "tool" }>;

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

export function portableTool({ name, description, schema = freeText }: Tool): LanguageModelV3FunctionTool {
  return { type: "function", name: portableName(name), description, inputSchema: portableSchema(schema) };
}

function contentOf(parts: Part[]): Content[] {
  return parts.flatMap((part): Content[] => {
    if (part.type === "foreign") throw new UnsupportedFunctionalityError({ functionality: part.what });
    return part.type === "text" && !part.text.trim() ? [] : [part];
  });
}

function assistantOf({ text, toolCalls }: AssistantMessage, recall: Recall): LanguageModelV3Message {
  const kept = toolCalls.map(({ id }) => recall(id)).find(Boolean);
  const calls = toolCalls.map((call) => ({
    type: "tool-call" as const,
    ...identity(call, recall),
    input: argumentsObject(call),
    providerOptions: recall(call.id)?.options,
  }));
  const said = text.trim() ? [{ type: "text" as const, text, providerOptions: kept?.textOptions }] : [];
  return { role: "assistant", content: [...(kept?.reasoning ?? []), ...said, ...calls] };
}

function identity({ id, name }: ToolCall, recall: Recall): { toolCallId: string; toolName: string } {
  return { toolCallId: recall(id)?.id ?? portableName(id), toolName: portableName(name) };
}

function resultOf(call: ToolCall, entry: ToolEntry | undefined, recall: Recall): LanguageModelV3ToolResultPart {
  const value = entry ? textOf(entry.parts) || "[no output]" : "[no result]";
  return {
    type: "tool-result",
    ...identity(call, recall),
    output: { type: entry?.isError ? "error-text" : "text", value },
  };
}

/** One system message first, and each tool call followed at once by its result. */
export function portablePrompt(entries: Entry[], recall: Recall): LanguageModelV3Message[] {
  const opening = entries.findIndex(({ role }) => role !== "system");
  const leading = opening === -1 ? entries : entries.slice(0, opening);
  const system = leading.map((entry) => ("parts" in entry ? textOf(entry.parts) : "")).join("\n\n");
  const prompt: LanguageModelV3Message[] = system.trim() ? [{ role: "system", content: system }] : [];
  const answered = new Set<Entry>();

  for (const [index, entry] of entries.entries()) {
    if (index < leading.length) continue;
    if (entry.role === "assistant") {
      const message = assistantOf(entry, recall);
      if (message.content.length > 0) prompt.push(message);
      const results = entry.toolCalls.map((call) => {
        const result = entries.find(
          (later, place): later is ToolEntry =>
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
