/** The items and tools of OpenAI Responses, which are the same in a request's input and a reply's output. */
import { z } from "zod";
import type { JsonObject } from "../../core/json.js";
import type { ToolCall } from "../../core/transcript.js";
import { assistantMessage, type Entry, type Part, type Tool, textOf } from "../exchange.js";
import * as wire from "./wire.js";
import { anyJson, anyObject, listOf, maybe, maybeText, objectAt, objectsIn } from "./wire.js";

const partSchema = z
  .object({ type: z.string(), text: maybeText, refusal: maybeText, image_url: maybeText, file_data: maybeText })
  .transform((part): Part => {
    const text = part.text ?? part.refusal;
    if (text !== undefined) return { type: "text", text };
    return wire.dataUrlPart(part.image_url ?? part.file_data, `${part.type} content`);
  });

export const itemSchema = z.object({
  type: maybeText.transform((type) => type ?? "message"),
  role: maybeText,
  content: wire.contentOf(partSchema),
  summary: listOf(partSchema),
  call_id: maybeText,
  name: maybeText,
  namespace: maybeText,
  arguments: maybe(anyJson),
  input: maybe(anyJson),
  action: maybe(anyJson),
  operation: maybe(anyJson),
  output: z.union([wire.contentOf(partSchema), anyJson.transform((value) => [wire.textPart(JSON.stringify(value))])]),
  tools: listOf(anyObject),
});
type Item = z.infer<typeof itemSchema>;

const definitionSchema = z.object({ name: z.string(), description: maybeText, parameters: maybe(anyObject) });
const TOOL_SEARCH = "tool_search";

/** `functions` is the default namespace. */
function qualified(namespace: string | undefined, name: string): string {
  return !namespace || namespace === "functions" ? name : `${namespace.replace(/__$/, "")}__${name}`;
}

/** Adds to `foreign` the tools that only this protocol can describe. */
export function toolsOf(definitions: JsonObject[], foreign: string[], namespace?: string): Tool[] {
  return definitions.flatMap((definition): Tool[] => {
    const { type } = definition;
    if (type === "namespace") return toolsOf(objectsIn(definition.tools), foreign, String(definition.name));
    const searchesTools = type === TOOL_SEARCH && definition.execution === "client";
    if (type !== "function" && type !== "custom" && !searchesTools) {
      if (type !== TOOL_SEARCH) foreign.push(`the built-in tool ${type}`);
      return [];
    }
    const { name, description, parameters } = definitionSchema.parse(
      searchesTools ? { ...definition, name: TOOL_SEARCH } : definition,
    );
    const tool = { name: qualified(namespace, name), description, ...(namespace && { address: { namespace, name } }) };
    if (type !== "custom") return [{ ...tool, schema: parameters ?? wire.noParameters, searchesTools }];
    const grammar = objectAt(definition.format).definition;
    return [grammar ? { ...tool, description: `${description ?? ""}\n\nThe input's grammar:\n${grammar}` } : tool];
  });
}

function callOf({ type, call_id: id = "", name, namespace, ...item }: Item): ToolCall {
  const given = item.arguments ?? item.input ?? item.action ?? item.operation ?? "";
  return {
    id,
    name: qualified(namespace, name ?? type.replace(/_call$/, "")),
    input: type !== "custom_tool_call" && typeof given === "string" ? wire.readArguments(given) : given,
  };
}

/** Joins each run of the model's items into one message. Adds to `foreign` the items that only this protocol has. */
export function entriesOf(items: Item[], foreign: string[]): Entry[] {
  const entries: Entry[] = [];
  function add(text: string, reasoning: string, toolCalls: ToolCall[]): void {
    const last = entries.at(-1);
    if (last?.role !== "assistant") entries.push(assistantMessage(text, reasoning, toolCalls));
    else {
      const calls = [...last.toolCalls, ...toolCalls];
      entries[entries.length - 1] = assistantMessage(last.text + text, (last.reasoning ?? "") + reasoning, calls);
    }
  }
  for (const item of items) {
    const { type, role, content, call_id: callId } = item;
    if (type === "message" && role === "assistant") add(textOf(content), "", []);
    else if (type === "message") entries.push({ role: role === "user" ? "user" : "system", parts: content });
    else if (type === "reasoning") add("", textOf([...item.summary, ...content]), []);
    else if (callId && type.endsWith("_call")) add("", "", [callOf(item)]);
    else if (callId && type.endsWith("_output")) {
      const parts = item.tools.length > 0 ? [wire.textPart(JSON.stringify(item.tools))] : item.output;
      entries.push({ role: "tool", callId, parts });
    } else if (type !== "additional_tools") foreign.push(`an input item of type ${type}`);
  }
  return entries;
}

export function callItem(call: ToolCall, tools: Tool[]): JsonObject {
  const tool = tools.find(({ name }) => name === call.name);
  const common = { call_id: call.id, status: "completed" };
  if (tool?.searchesTools) {
    return { type: "tool_search_call", id: `tsc_${call.id}`, ...common, execution: "client", arguments: call.input };
  }
  const addressed = { ...common, ...(tool?.address ?? { name: call.name }) };
  return tool && !tool.schema
    ? { type: "custom_tool_call", id: `ctc_${call.id}`, ...addressed, input: wire.argumentsText(call) }
    : { type: "function_call", id: `fc_${call.id}`, ...addressed, arguments: wire.argumentsText(call) };
}
