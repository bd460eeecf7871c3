/** Anthropic Messages. */
import { z } from "zod";
import type { JsonObject } from "../../core/json.js";
import type { AssistantMessage, ToolCall, Usage } from "../../core/transcript.js";
import {
  assistantMessage,
  type Entry,
  type Part,
  type Problem,
  type Protocol,
  type Reply,
  textOf,
} from "../exchange.js";
import { withOwnTools, withoutDownloads } from "./confinement.js";
import * as wire from "./wire.js";
import { anyObject, count, listOf, maybe, maybeNumber, maybeText, objectAt, objectsIn, typedEvent } from "./wire.js";

const blocksSchema = z.union([
  z.string().transform((text): JsonObject[] => [{ type: "text", text }]),
  listOf(anyObject),
]);

const requestSchema = z.object({
  model: maybeText,
  stream: maybe(z.boolean()),
  system: blocksSchema,
  messages: z.array(z.object({ role: z.enum(["system", "user", "assistant"]), content: blocksSchema })),
  tools: listOf(
    z.object({ name: z.string(), type: maybeText, description: maybeText, input_schema: maybe(anyObject) }),
  ),
  tool_choice: maybe(z.object({ type: z.enum(["auto", "any", "tool", "none"]), name: maybeText })),
  temperature: maybeNumber,
  top_p: maybeNumber,
  max_tokens: maybeNumber,
  stop_sequences: maybe(z.array(z.string())),
  output_config: maybe(z.object({ effort: maybeText, format: maybe(z.object({ schema: maybe(anyObject) })) })),
});

const usageSchema = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
});

const stopReasons = {
  stop: "end_turn",
  "tool-calls": "tool_use",
  length: "max_tokens",
  refusal: "refusal",
  other: "end_turn",
} as const;
const finishes: Record<string, Reply["finish"]> = {
  end_turn: "stop",
  stop_sequence: "stop",
  max_tokens: "length",
  model_context_window_exceeded: "length",
  refusal: "refusal",
};
const errorTypes: Record<number, string> = {
  401: "authentication_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
};
/** Clients insist on a signature. Translated thinking never goes back to a provider that would check it. */
const SIGNATURE = "dHJhbnNsYXRlZA==";

function partOf(block: JsonObject): Part {
  if (typeof block.text === "string") return wire.textPart(block.text);
  if (block.type === "tool_reference") return wire.textPart(`The tool ${block.tool_name} is available.`);
  const { type, data, media_type: mediaType } = objectAt(block.source);
  if (typeof data !== "string") return { type: "foreign", what: `${block.type} content` };
  return type === "text" ? wire.textPart(data) : { type: "file", mediaType: String(mediaType), data };
}

function spoken(blocks: JsonObject[]): AssistantMessage {
  const joined = (field: string): string => blocks.map((block) => block[field] ?? "").join("");
  const calls = blocks
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }) => ({ id: String(id), name: String(name), input: input ?? {} }));
  return assistantMessage(joined("text"), joined("thinking"), calls);
}

function entriesOf({ role, content }: z.infer<typeof requestSchema>["messages"][number]): Entry[] {
  if (role === "assistant") return [spoken(content)];
  const results = content
    .filter(({ type }) => type === "tool_result")
    .map(
      (block): Entry => ({
        role: "tool",
        callId: String(block.tool_use_id),
        parts: blocksSchema.parse(block.content).map(partOf),
        isError: block.is_error === true,
      }),
    );
  const parts = content.filter(({ type }) => type !== "tool_result").map(partOf);
  return parts.length > 0 ? [...results, { role, parts }] : results;
}

/** The message that a stream's events add up to. */
function assemble(events: JsonObject[]): JsonObject {
  const blocks = new Map<unknown, JsonObject>();
  const message: JsonObject = {};
  for (const event of events) {
    const { type: _kind, ...delta } = objectAt(event.delta);
    const block = blocks.get(event.index);
    if (event.content_block) blocks.set(event.index, { ...objectAt(event.content_block) });
    else if (block) for (const [field, piece] of Object.entries(delta)) block[field] = `${block[field] ?? ""}${piece}`;
    else if (delta.stop_reason) message.stop_reason = delta.stop_reason;
    const counts = Object.entries(objectAt(event.usage ?? objectAt(event.message).usage)).filter(([, value]) => value);
    if (counts.length > 0) message.usage = { ...objectAt(message.usage), ...Object.fromEntries(counts) };
  }
  const content = [...blocks.values()].map((block) =>
    block.partial_json ? { ...block, input: wire.readArguments(String(block.partial_json)) } : block,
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

function error({ status, message, overflow }: Problem): JsonObject {
  const type = errorTypes[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
  return { type: "error", error: { type, message: overflow ? `prompt is too long: ${message}` : message } };
}

export const messages: Protocol = {
  name: "messages",
  keepAlive: typedEvent("ping"),

  route({ pathname }) {
    const match = /^(?:\/v1){0,2}\/messages(\/count_tokens)?$/.exec(pathname);
    return match ? { action: match[1] ? "count" : "generate" } : undefined;
  },

  confine: (body) => ({
    ...withOwnTools(wire.without(body, "mcp_servers", "container"), ({ type }) =>
      /^(custom$|bash_|text_editor_|computer_|memory_|tool_search_)/.test(String(type ?? "custom")),
    ),
    messages: withoutDownloads(
      body.messages ?? null,
      (block) => objectAt(block.source).url,
      (text) => ({ type: "text", text }),
    ),
  }),

  read(body) {
    const request = requestSchema.parse(body);
    const { tool_choice: choice, output_config: output } = request;
    const mode = choice?.type === "any" ? "required" : choice?.type === "none" ? "none" : "auto";
    // Claude Code's accounting line changes with every request, and is not meant for the model.
    const system = request.system
      .map((block) => textOf([partOf(block)]))
      .filter((text) => !/^x-anthropic-billing-header:.*$/.test(text));
    return {
      model: request.model ?? "",
      stream: request.stream ?? false,
      entries: [...wire.systemEntries(system), ...request.messages.flatMap(entriesOf)],
      tools: request.tools.map(({ name, description, input_schema: schema = wire.noParameters }) => ({
        name,
        description,
        schema,
      })),
      toolChoice: wire.toolChoice(mode, choice?.name),
      sampling: {
        temperature: request.temperature,
        topP: request.top_p,
        reasoningEffort: output?.effort,
        maxOutputTokens: request.max_tokens,
      },
      stop: request.stop_sequences,
      json: output?.format,
      foreign: request.tools.filter((tool) => !tool.input_schema).map(({ type }) => `the built-in tool ${type}`),
    };
  },

  forward: (body, { model, overrides: { temperature, topP, reasoningEffort, maxOutputTokens } }) => ({
    path: "/messages",
    body: {
      ...body,
      model,
      ...wire.defined({ temperature, top_p: topP, max_tokens: maxOutputTokens }),
      ...(reasoningEffort && { output_config: { ...objectAt(body.output_config), effort: reasoningEffort } }),
    },
  }),

  carries({ type, content_block: block, delta }) {
    if (type === "message_delta" || type === "message_stop") return "end";
    if (objectAt(block).type === "tool_use") return "action";
    return objectAt(delta).text || objectAt(delta).thinking ? "text" : "nothing";
  },

  readReply(payloads) {
    const message = payloads.find((payload) => payload.content) ?? assemble(payloads);
    const { text, reasoning = "", toolCalls } = spoken(objectsIn(message.content));
    const usage = maybe(usageSchema).parse(message.usage);
    return {
      text,
      reasoning,
      toolCalls,
      finish: wire.finishOf(finishes[String(message.stop_reason)] ?? "other", toolCalls),
      usage: usage
        ? {
            input: usage.input_tokens,
            cacheRead: usage.cache_read_input_tokens,
            cacheWrite: usage.cache_creation_input_tokens,
            output: usage.output_tokens,
          }
        : null,
    };
  },

  write(reply, { model }, id) {
    const thinking = reply.reasoning ? [{ type: "thinking", thinking: reply.reasoning, signature: SIGNATURE }] : [];
    const text = reply.text ? [{ type: "text", text: reply.text }] : [];
    return envelope(id, model, [...thinking, ...text, ...reply.toolCalls.map(callBlock)], reply);
  },

  writeStream({ model }, id) {
    let index = -1;
    let open: unknown;
    const piece = (delta: JsonObject): string => typedEvent("content_block_delta", { index, delta });
    /** Ends the open block; before the first block, begins the message. */
    function advance(): string {
      if (index < 0) return typedEvent("message_start", { message: envelope(id, model, []) });
      const signed = open === "thinking" ? piece({ type: "signature_delta", signature: SIGNATURE }) : "";
      return signed + typedEvent("content_block_stop", { index });
    }
    function begin(block: JsonObject): string {
      const before = advance();
      open = block.type;
      return before + typedEvent("content_block_start", { index: ++index, content_block: block });
    }
    return {
      delta(kind, text) {
        const type = kind === "text" ? "text" : "thinking";
        return (open === type ? "" : begin({ type, [type]: "" })) + piece({ type: `${type}_delta`, [type]: text });
      },
      end: (reply) =>
        reply.toolCalls
          .map(callBlock)
          .map(
            (block) =>
              begin({ ...block, input: {} }) +
              piece({ type: "input_json_delta", partial_json: JSON.stringify(block.input) }),
          )
          .join("") +
        advance() +
        typedEvent("message_delta", {
          delta: { stop_reason: stopReasons[reply.finish], stop_sequence: null },
          usage: writeUsage(reply.usage),
        }) +
        typedEvent("message_stop"),
    };
  },

  error,
  streamError: (problem) => typedEvent("error", error(problem)),
};
