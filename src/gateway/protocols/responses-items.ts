/** The items and tools of OpenAI Responses, which are the same in a request's input and a reply's output. */
import type { z } from "zod";
import { type JsonObject, parseJson } from "../../core/json.js";
import type { ToolCall } from "../../core/transcript.js";
import type { OutputKind, Part, RequestMessage, Tool } from "../exchange.js";
import { assistantMessage, emptyReply, textOf } from "../exchange.js";
import type { ItemEvents, ItemFormat } from "./items.js";
import * as wire from "./wire.js";
import { anyJson, anyObject, listOf, maybe, maybeText, objectAt, objectsIn } from "./wire.js";

export const itemSchema = wire.sourced({
  type: maybeText.transform((type) => type ?? "message"),
  role: maybeText,
  content: wire.contentSchema,
  summary: listOf(anyObject),
  call_id: maybeText,
  name: maybeText,
  namespace: maybeText,
  arguments: maybe(anyJson),
  input: maybe(anyJson),
  action: maybe(anyJson),
  operation: maybe(anyJson),
  tools: listOf(anyObject),
});
type Item = z.infer<typeof itemSchema>;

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
    const { name, description, parameters } = wire.functionSchema.parse(
      searchesTools ? { ...definition, name: TOOL_SEARCH } : definition,
    );
    const tool = {
      name: qualified(namespace, name),
      description,
      ...(namespace && { address: { namespace, name } }),
      ...(definition.defer_loading === true && { deferred: true }),
    };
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

function resultOf({ tools, source }: Item): Part[] {
  if (tools.length > 0) return [{ type: "text", text: JSON.stringify(tools) }];
  if (wire.contentSchema.safeParse(source.output).success) return wire.partsAt(source, "output");
  return [wire.textAt(source, "output", (text) => parseJson(text) ?? text)];
}

/** Joins each run of the model's items into one message. Adds to `foreign` the items that only this protocol has. */
export function entriesOf(items: Item[], foreign: string[]): RequestMessage[] {
  const entries: RequestMessage[] = [];
  function add(text: string, reasoning: string, toolCalls: ToolCall[]): void {
    const last = entries.at(-1);
    const earlier = last?.role === "assistant" && entries.pop() ? last : emptyReply;
    const said = { text: earlier.text + text, reasoning: (earlier.reasoning ?? "") + reasoning };
    entries.push(assistantMessage({ ...said, toolCalls: [...earlier.toolCalls, ...toolCalls] }));
  }
  for (const item of items) {
    const { type, role, call_id: callId } = item;
    const content = wire.partsAt(item.source, "content");
    if (type === "message" && role === "assistant") add(textOf(content), "", []);
    else if (type === "message") entries.push({ role: role === "user" ? "user" : "system", parts: content });
    else if (type === "reasoning") add("", textOf([...item.summary.map(wire.openAiPart), ...content]), []);
    else if (callId && type.endsWith("_call")) add("", "", [callOf(item)]);
    else if (callId && type.endsWith("_output")) entries.push({ role: "tool", callId, parts: resultOf(item) });
    else if (type !== "additional_tools") foreign.push(`an input item of type ${type}`);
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

export function textItem(kind: OutputKind, text: string, id: string): JsonObject {
  if (kind === "reasoning") return { type: "reasoning", id: `rs_${id}`, summary: [{ type: "summary_text", text }] };
  const content = [{ type: "output_text", text, annotations: [] }];
  return { type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content };
}

export function itemFormat(id: string, tools: Tool[]): ItemFormat {
  return {
    isText: ({ type = "message" }) => type === "message",
    isCall: ({ type, call_id: callId }) => callId && String(type).endsWith("_call"),
    withText: (item, text) => ({ ...item, ...textItem("text", text, id), ...(item.id && { id: item.id }) }),
    withCall(item, call) {
      if (call.name !== callOf(itemSchema.parse(item)).name) return callItem(call, tools);
      const field = ["input", "action", "operation"].find((name) => item[name] !== undefined) ?? "arguments";
      return { ...item, [field]: typeof item[field] === "string" ? wire.argumentsText(call) : call.input };
    },
  };
}

/** By an item's type: the field that is streamed, and the names of its events. */
const streamedFields: Record<string, { field: string; text: string; part?: string; index?: string }> = {
  message: { field: "content", text: "output_text", part: "content_part", index: "content_index" },
  reasoning: {
    field: "summary",
    text: "reasoning_summary_text",
    part: "reasoning_summary_part",
    index: "summary_index",
  },
  function_call: { field: "arguments", text: "function_call_arguments" },
  custom_tool_call: { field: "input", text: "custom_tool_call_input" },
};

export function itemEvents(item: JsonObject, position: number): ItemEvents {
  const event = (type: string, fields: JsonObject): JsonObject => ({ type: `response.${type}`, ...fields });
  const added = (shown: JsonObject): JsonObject => event("output_item.added", { output_index: position, item: shown });
  const done = event("output_item.done", { output_index: position, item });
  const { field, ...names } = streamedFields[String(item.type)] ?? { field: "", text: "" };
  const [part] = objectsIn(item[field]);
  const text = part ? part.text : item[field];
  if (typeof text !== "string") return [[added(item)], [], [done]];
  const place = { item_id: String(item.id), output_index: position, ...(names.index && { [names.index]: 0 }) };
  const deltas = [event(`${names.text}.delta`, { ...place, delta: text })];
  const filled = event(`${names.text}.done`, { ...place, [part ? "text" : field]: text });
  if (!part) return [[added({ ...item, status: "in_progress", [field]: "" })], deltas, [filled, done]];
  const opened = event(`${names.part}.added`, { ...place, part: { ...part, text: "" } });
  return [
    [added({ ...item, [field]: [] }), opened],
    deltas,
    [filled, event(`${names.part}.done`, { ...place, part }), done],
  ];
}
