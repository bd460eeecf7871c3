/** Anthropic Messages. */
import { z } from "zod";
import type { JsonObject } from "../../core/json.js";
import type { AssistantMessage, ToolCall, Usage } from "../../core/transcript.js";
import type { OutputKind, Part, Problem, Protocol, Reply, RequestMessage } from "../exchange.js";
import { assistantMessage, outputsOf, textOf } from "../exchange.js";
import { editItems, type ItemEvents, type ItemFormat, itemWriter } from "./items.js";
import { withOwnTools, withoutDownloads } from "./web-access.js";
import * as wire from "./wire.js";
import { anyObject, count, listOf, maybe, maybeText, objectAt, objectsIn, typedEvent } from "./wire.js";

const samplingPaths = wire.samplingPaths("max_tokens", "output_config.effort");

const requestSchema = z.object({
  ...wire.modelFields,
  system: wire.contentSchema,
  messages: z.array(wire.sourced({ role: z.enum(["system", "user", "assistant"]), content: wire.contentSchema })),
  tools: listOf(
    z.object({
      name: z.string(),
      type: maybeText,
      description: maybeText,
      input_schema: maybe(anyObject),
      defer_loading: maybe(z.boolean()),
    }),
  ),
  tool_choice: maybe(z.object({ type: z.enum(["auto", "any", "tool", "none"]), name: maybeText })),
  stop_sequences: maybe(z.array(z.string())),
  output_config: maybe(z.object({ format: maybe(z.object({ schema: maybe(anyObject) })) })),
});

const stopReasons = {
  stop: "end_turn",
  "tool-calls": "tool_use",
  length: "max_tokens",
  refusal: "refusal",
  other: "end_turn",
} as const;
const errorTypes: Record<number, string> = {
  401: "authentication_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
};
/** Claude Code's. It changes with every request, and is not meant for the model. */
const ACCOUNTING_LINE = /^x-anthropic-billing-header:.*$/;
/** Clients insist on a signature. Translated thinking never goes back to a provider that would check it. */
const SIGNATURE = "dHJhbnNsYXRlZA==";

function partOf(block: JsonObject): Part {
  if (typeof block.text === "string") return wire.textAt(block, "text");
  if (block.type === "tool_reference") return { type: "text", text: `The tool ${block.tool_name} is available.` };
  const { type, data, media_type: mediaType } = objectAt(block.source);
  if (typeof data !== "string") return { type: "foreign", what: `${block.type} content` };
  return type === "text"
    ? wire.textAt(objectAt(block.source), "data")
    : { type: "file", mediaType: String(mediaType), data };
}

function modelOutput(blocks: JsonObject[]): AssistantMessage {
  const joined = (field: string): string => blocks.map((block) => block[field] ?? "").join("");
  const calls = blocks
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }) => ({ id: String(id), name: String(name), input: input ?? {} }));
  return assistantMessage({ text: joined("text"), reasoning: joined("thinking"), toolCalls: calls });
}

function entriesOf({ role, content, source }: z.infer<typeof requestSchema>["messages"][number]): RequestMessage[] {
  if (role === "assistant") return [modelOutput(typeof content === "string" ? [{ text: content }] : content)];
  if (typeof content === "string") return [{ role, parts: [wire.textAt(source, "content")] }];
  const results = content.flatMap((block): RequestMessage[] => {
    if (block.type !== "tool_result") return [];
    wire.contentSchema.parse(block.content);
    const parts = wire.partsAt(block, "content", partOf);
    return [{ role: "tool", callId: String(block.tool_use_id), parts, isError: block.is_error === true }];
  });
  const parts = content.filter(({ type }) => type !== "tool_result").map(partOf);
  return parts.length > 0 ? [...results, { role, parts }] : results;
}

/** The message that a stream's events add up to. */
export function assemble(events: JsonObject[]): JsonObject {
  const blocks = new Map<unknown, JsonObject>();
  const message: JsonObject = {};
  for (const event of events) {
    const { type: _kind, citation, ...delta } = objectAt(event.delta);
    const block = blocks.get(event.index);
    if (event.content_block) blocks.set(event.index, { ...objectAt(event.content_block) });
    else if (block && citation) block.citations = [...objectsIn(block.citations), citation];
    else if (block) for (const [field, piece] of Object.entries(delta)) block[field] = `${block[field] ?? ""}${piece}`;
    else if (delta.stop_reason) message.stop_reason = delta.stop_reason;
    message.model ??= objectAt(event.message).model ?? null;
    const counts = Object.entries(objectAt(event.usage ?? objectAt(event.message).usage)).filter(([, value]) => value);
    if (counts.length > 0) message.usage = { ...objectAt(message.usage), ...Object.fromEntries(counts) };
  }
  const content = [...blocks.values()].map(({ partial_json: json, ...block }) =>
    json ? { ...block, input: wire.readArguments(String(json)) } : block,
  );
  return { ...message, content };
}

function writeUsage(usage: Usage | null): JsonObject {
  return {
    input_tokens: usage?.input ?? 0,
    output_tokens: usage?.output ?? 0,
    cache_read_input_tokens: usage?.cacheRead ?? 0,
    cache_creation_input_tokens: usage?.cacheWrite ?? 0,
  };
}

function envelope(id: string, model: string, content: JsonObject[], reply?: Reply): JsonObject {
  const ending = { stop_reason: reply ? stopReasons[reply.finish] : null, stop_sequence: null };
  const usage = writeUsage(reply?.usage ?? null);
  return { id: `msg_${id}`, type: "message", role: "assistant", model, content, ...ending, usage };
}

function callBlock(call: ToolCall): JsonObject {
  return { type: "tool_use", id: call.id, name: call.name, input: wire.argumentsObject(call) };
}

function textBlock(kind: OutputKind, text: string): JsonObject {
  return kind === "text" ? { type: "text", text } : { type: "thinking", thinking: text, signature: SIGNATURE };
}

function blockEvents({ signature, ...block }: JsonObject, index: number): ItemEvents {
  const field = ["text", "thinking", "input"].find((name) => name in block);
  const delta = (piece: JsonObject): JsonObject[] => [{ type: "content_block_delta", index, delta: piece }];
  const empty = { ...block, ...(field && { [field]: field === "input" ? {} : "" }) };
  const input = { type: "input_json_delta", partial_json: JSON.stringify(block.input) };
  return [
    [{ type: "content_block_start", index, content_block: empty }],
    field ? delta(field === "input" ? input : { type: `${field}_delta`, [field]: String(block[field]) }) : [],
    [...(signature ? delta({ type: "signature_delta", signature }) : []), { type: "content_block_stop", index }],
  ];
}

const blockFormat: ItemFormat = {
  isText: ({ type }) => type === "text",
  isCall: ({ type }) => type === "tool_use",
  withText: (block, text) => ({ ...block, type: "text", text }),
  withCall: (block, call) => ({ ...block, ...callBlock(call) }),
};

function error({ status, message, overflow }: Problem): JsonObject {
  const type = errorTypes[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
  return { type: "error", error: { type, message: overflow ? `prompt is too long: ${message}` : message } };
}

export const messages: Protocol = {
  name: "messages",
  keepAlive: typedEvent({ type: "ping" }),
  samplingPaths,
  route: wire.routeBy(/^(?:\/v1){0,2}\/messages(\/count_tokens)?$/),

  withoutWebAccess: (body) => ({
    ...withOwnTools(wire.without(body, "mcp_servers", "container"), ({ type }) =>
      /^(custom$|bash_|text_editor_|computer_|memory_|tool_search_)/.test(String(type ?? "custom")),
    ),
    messages: withoutDownloads(body.messages ?? null, (block) => objectAt(block.source).url, "text"),
  }),

  read(body) {
    const request = requestSchema.parse(body);
    const { tool_choice: choice, output_config: output } = request;
    const mode = choice?.type === "any" ? "required" : choice?.type === "none" ? "none" : "auto";
    const system = wire.partsAt(body, "system", partOf).filter((part) => !ACCOUNTING_LINE.test(textOf([part])));
    return {
      model: request.model ?? "",
      stream: request.stream ?? false,
      entries: [...system.flatMap((part) => wire.systemMessage([part])), ...request.messages.flatMap(entriesOf)],
      tools: request.tools.map(({ name, description, input_schema: schema = wire.noParameters, defer_loading }) => ({
        name,
        description,
        schema,
        ...(defer_loading && { deferred: true }),
      })),
      toolChoice: wire.toolChoice(mode, choice?.name),
      sampling: wire.readSampling(body, samplingPaths),
      stop: request.stop_sequences,
      json: output?.format,
      asksToTrim: objectsIn(objectAt(body.context_management).edits).some(
        ({ type }) => !String(type).startsWith("clear_thinking"),
      ),
      foreign: request.tools.filter((tool) => !tool.input_schema).map(({ type }) => `the built-in tool ${type}`),
    };
  },

  addSystem: (body, text) => Object.assign(body, { system: [...objectsIn(body.system), textBlock("text", text)] }),
  forward: wire.forwardTo("/messages", samplingPaths),

  eventKind({ type, content_block: block, delta }) {
    if (type === "message_delta" || type === "message_stop") return "end";
    if (objectAt(block).type === "tool_use") return "action";
    return objectAt(delta).text || objectAt(delta).thinking ? "text" : "nothing";
  },

  readReply(payloads) {
    const message = payloads.find((payload) => payload.content) ?? assemble(payloads);
    const { text, reasoning = "", toolCalls } = modelOutput(objectsIn(message.content));
    const tokens = (name: string): number => count.parse(objectAt(message.usage)[`${name}_tokens`]);
    const cached = { cacheRead: tokens("cache_read_input"), cacheWrite: tokens("cache_creation_input") };
    return {
      text,
      reasoning,
      toolCalls,
      reason: maybeText.parse(message.stop_reason),
      signed: objectsIn(message.content).filter(({ signature, type }) => signature || type === "redacted_thinking"),
      servedModel: maybeText.parse(message.model),
      usage: message.usage ? { input: tokens("input"), ...cached, output: tokens("output") } : null,
    };
  },

  editReply(payloads, edit) {
    const whole = payloads.find((payload) => payload.content);
    const content = editItems(objectsIn((whole ?? assemble(payloads)).content), edit, blockFormat);
    const stated = whole ?? objectAt(payloads.findLast(({ type }) => type === "message_delta")?.delta);
    if (edit.endsTurn) stated.stop_reason = "end_turn";
    if (whole) return [{ ...whole, content }];
    const others = payloads.filter(({ type }) => !String(type).startsWith("content_block"));
    return others.toSpliced(
      others.findIndex((event) => messages.eventKind(event) === "end"),
      0,
      ...content.flatMap(blockEvents).flat(),
    );
  },

  write(reply, { model }, id) {
    const texts = outputsOf(reply).map(([kind, text]) => textBlock(kind, text));
    return envelope(id, model, [...texts, ...reply.toolCalls.map(callBlock)], reply);
  },

  writeStream: ({ model }, id) =>
    itemWriter({
      start: { type: "message_start", message: envelope(id, model, []) },
      textItem: textBlock,
      callItem: callBlock,
      eventsOf: blockEvents,
      end(_blocks, { finish, usage }): JsonObject[] {
        const delta = { stop_reason: stopReasons[finish], stop_sequence: null };
        return [{ type: "message_delta", delta, usage: writeUsage(usage) }, { type: "message_stop" }];
      },
    }),

  error,
  streamError: (problem) => typedEvent(error(problem)),
};
