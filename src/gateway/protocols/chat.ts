/** OpenAI Chat Completions. */
import { z } from "zod";
import type { JsonObject } from "../../core/json.js";
import { promptTokens, type ToolCall, type Usage } from "../../core/transcript.js";
import { assistantMessage, type Entry, type Part, type Protocol, type Reply, type Tool, textOf } from "../exchange.js";
import { withOwnTools, withoutDownloads } from "./confinement.js";
import * as wire from "./wire.js";
import { anyObject, count, listOf, maybe, maybeNumber, maybeText, objectAt, objectsIn, sse } from "./wire.js";

const partSchema = z
  .object({
    type: z.string(),
    text: maybeText,
    refusal: maybeText,
    image_url: maybe(z.union([z.string(), z.object({ url: z.string() }).transform(({ url }) => url)])),
    file: maybe(z.object({ file_data: maybeText })),
  })
  .transform((part): Part => {
    const text = part.text ?? part.refusal;
    if (text !== undefined) return { type: "text", text };
    return wire.dataUrlPart(part.image_url ?? part.file?.file_data, `${part.type} content`);
  });

const messageSchema = z.object({
  content: wire.contentOf(partSchema),
  refusal: maybeText,
  reasoning_content: maybeText,
  reasoning: maybeText.catch(undefined),
  tool_calls: listOf(
    z.object({
      index: maybeNumber,
      id: maybeText,
      function: maybe(z.object({ name: maybeText, arguments: maybeText })),
      custom: maybe(z.object({ name: maybeText, input: maybeText })),
    }),
  ),
});
type ChatMessage = z.infer<typeof messageSchema>;

const definitionSchema = z.object({ name: z.string(), description: maybeText, parameters: maybe(anyObject) });

const requestSchema = z.object({
  model: maybeText,
  stream: maybe(z.boolean()),
  messages: z.array(
    messageSchema.extend({
      role: z.enum(["system", "developer", "user", "assistant", "tool", "function"]),
      tool_call_id: maybeText,
    }),
  ),
  tools: listOf(z.union([z.object({ function: definitionSchema }), z.object({ custom: definitionSchema })])),
  tool_choice: maybe(z.union([z.enum(["auto", "none", "required"]), anyObject])),
  temperature: maybeNumber,
  top_p: maybeNumber,
  seed: maybeNumber,
  reasoning_effort: maybeText,
  max_tokens: maybeNumber,
  max_completion_tokens: maybeNumber,
  n: maybeNumber,
  stop: maybe(z.union([z.string().transform((stop) => [stop]), z.array(z.string())])),
  response_format: maybe(z.object({ type: z.string(), json_schema: maybe(z.object({ schema: maybe(anyObject) })) })),
});

const payloadSchema = z.object({
  choices: listOf(
    z.object({ index: count, message: maybe(messageSchema), delta: maybe(messageSchema), finish_reason: maybeText }),
  ),
  usage: maybe(
    z.object({
      prompt_tokens: count,
      completion_tokens: count,
      total_tokens: count,
      prompt_tokens_details: maybe(z.object({ cached_tokens: count, cache_write_tokens: count })),
      completion_tokens_details: maybe(z.object({ reasoning_tokens: count })),
    }),
  ),
});

const finishReasons = {
  stop: "stop",
  "tool-calls": "tool_calls",
  length: "length",
  refusal: "content_filter",
  other: "stop",
} as const;
const finishes: Record<string, Reply["finish"]> = { stop: "stop", length: "length", content_filter: "refusal" };

/** Joins a message, or the pieces of a streamed one. */
function join(pieces: ChatMessage[]): Pick<Reply, "text" | "reasoning" | "toolCalls"> {
  const calls: { id: string; name: string; text: string; free: boolean }[] = [];
  const byIndex = new Map<number | undefined, (typeof calls)[number]>();
  for (const piece of pieces) {
    for (const [position, { index = position, id, function: named, custom }] of piece.tool_calls.entries()) {
      let call = byIndex.get(index);
      if (!call || (id && call.id && id !== call.id)) {
        call = { id: "", name: "", text: "", free: custom !== undefined };
        calls.push(call);
        byIndex.set(index, call);
      }
      call.id ||= id ?? "";
      call.name ||= (named ?? custom)?.name ?? "";
      call.text += named?.arguments ?? custom?.input ?? "";
    }
  }
  return {
    text: pieces.map((piece) => textOf(piece.content) + (piece.refusal ?? "")).join(""),
    reasoning: pieces.map((piece) => piece.reasoning_content ?? piece.reasoning ?? "").join(""),
    toolCalls: calls.map(({ id, name, text, free }) => ({ id, name, input: free ? text : wire.readArguments(text) })),
  };
}

function entryOf(message: z.infer<typeof requestSchema>["messages"][number]): Entry {
  const { role, content: parts } = message;
  if (role === "tool" || role === "function") return { role: "tool", callId: message.tool_call_id ?? "", parts };
  if (role !== "assistant") return { role: role === "user" ? "user" : "system", parts };
  const { text, reasoning, toolCalls } = join([message]);
  return assistantMessage(text, reasoning, toolCalls);
}

function writeCall(call: ToolCall, tools: Tool[]): JsonObject {
  const { id, name } = call;
  return tools.some((tool) => tool.name === name && !tool.schema)
    ? { id, type: "custom", custom: { name, input: wire.argumentsText(call) } }
    : { id, type: "function", function: { name, arguments: wire.argumentsText(call) } };
}

function writeUsage(usage: Usage): JsonObject {
  return {
    prompt_tokens: promptTokens(usage),
    completion_tokens: usage.output,
    total_tokens: promptTokens(usage) + usage.output,
    prompt_tokens_details: { cached_tokens: usage.cacheRead },
    completion_tokens_details: { reasoning_tokens: usage.reasoning ?? 0 },
  };
}

/** OpenAI's own, then those of OpenRouter, xAI and Alibaba. `models` would let OpenRouter pick another model. */
const webOptions = ["web_search_options", "plugins", "models", "search_parameters", "enable_search"];

function downloadOf(part: JsonObject) {
  const source = part.image_url ?? part.video_url ?? part.audio_url;
  const file = objectAt(part.file).file_data;
  return objectAt(source).url ?? source ?? (typeof file === "string" && file.includes("://") ? file : undefined);
}

export const chat: Protocol = {
  name: "chat",
  keepAlive: ": keep-alive\n\n",
  route: ({ pathname }) => (/^(\/v1)?\/chat\/completions$/.test(pathname) ? { action: "generate" } : undefined),

  confine: (body) => ({
    ...withOwnTools(wire.without(body, ...webOptions), ({ type = "function" }) => {
      return type === "function" || type === "custom";
    }),
    messages: withoutDownloads(body.messages ?? null, downloadOf, (text) => ({ type: "text", text })),
  }),

  read(body) {
    const request = requestSchema.parse(body);
    const { tool_choice: choice, response_format: format } = request;
    const forced = objectAt(objectAt(choice).function).name;
    return {
      model: request.model ?? "",
      stream: request.stream ?? false,
      entries: request.messages.map(entryOf),
      tools: request.tools.map((tool): Tool => {
        if ("custom" in tool) return { name: tool.custom.name, description: tool.custom.description };
        const { name, description, parameters = wire.noParameters } = tool.function;
        return { name, description, schema: parameters };
      }),
      toolChoice: wire.toolChoice(typeof choice === "string" ? choice : "auto", forced),
      sampling: {
        temperature: request.temperature,
        topP: request.top_p,
        seed: request.seed,
        reasoningEffort: request.reasoning_effort,
        maxOutputTokens: request.max_completion_tokens ?? request.max_tokens,
      },
      stop: request.stop,
      json: format && format.type !== "text" ? { schema: format.json_schema?.schema } : undefined,
      foreign: [...((request.n ?? 1) > 1 ? ["n above 1"] : []), ...["functions", "audio"].filter((name) => body[name])],
    };
  },

  forward(body, { provider, model, stream, overrides }) {
    const { temperature, topP, seed, reasoningEffort, maxOutputTokens } = overrides;
    const limitName = provider === "openai" ? "max_completion_tokens" : "max_tokens";
    return {
      path: "/chat/completions",
      body: {
        ...(maxOutputTokens === undefined ? body : wire.without(body, "max_tokens", "max_completion_tokens")),
        ...wire.defined({ temperature, top_p: topP, seed, [limitName]: maxOutputTokens }),
        ...wire.defined({ model, reasoning_effort: reasoningEffort }),
        ...(stream && { stream_options: { ...objectAt(body.stream_options), include_usage: true } }),
      },
    };
  },

  carries(event) {
    const choices = objectsIn(event.choices);
    if (choices.some((choice) => choice.finish_reason)) return "end";
    const deltas = choices.map((choice) => objectAt(choice.delta));
    if (deltas.some((delta) => objectsIn(delta.tool_calls).length > 0 || delta.function_call)) return "action";
    return deltas.some((delta) => delta.content || delta.reasoning_content || delta.reasoning) ? "text" : "nothing";
  },

  readReply(raw) {
    const payloads = raw.map((payload) => payloadSchema.parse(payload));
    const choices = payloads.flatMap((payload) => payload.choices).filter((choice) => choice.index === 0);
    const pieces = choices.flatMap((choice) => choice.delta ?? choice.message ?? []);
    const content = join(pieces);
    const reason = choices.findLast((choice) => choice.finish_reason)?.finish_reason ?? "";
    const finish = pieces.some((piece) => piece.refusal) ? "refusal" : (finishes[reason] ?? "other");
    const usage = payloads.findLast((payload) => payload.usage)?.usage;
    return {
      ...content,
      finish: wire.finishOf(finish, content.toolCalls),
      usage: usage
        ? wire.disjointUsage({
            prompt: usage.prompt_tokens,
            cacheRead: usage.prompt_tokens_details?.cached_tokens ?? 0,
            cacheWrite: usage.prompt_tokens_details?.cache_write_tokens ?? 0,
            // Some servers count reasoning only in the total.
            output: Math.max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens),
            reasoning: usage.completion_tokens_details?.reasoning_tokens,
          })
        : null,
    };
  },

  write(reply, { model, tools }, id) {
    const calls = reply.toolCalls.map((call) => writeCall(call, tools));
    const message = {
      role: "assistant",
      content: reply.text || (calls.length > 0 ? null : ""),
      ...(reply.reasoning && { reasoning_content: reply.reasoning }),
      ...(calls.length > 0 && { tool_calls: calls }),
    };
    return {
      id: `chatcmpl-${id}`,
      object: "chat.completion",
      created: 0,
      model,
      choices: [{ index: 0, message, finish_reason: finishReasons[reply.finish] }],
      ...(reply.usage && { usage: writeUsage(reply.usage) }),
    };
  },

  writeStream({ model, tools }, id) {
    let opening: JsonObject = { role: "assistant" };
    function chunk(delta: JsonObject, finish: string | null = null, usage?: Usage | null): string {
      const choices = [{ index: 0, delta: { ...opening, ...delta }, finish_reason: finish }];
      opening = {};
      const counted = usage && { usage: writeUsage(usage) };
      return sse({ id: `chatcmpl-${id}`, object: "chat.completion.chunk", created: 0, model, choices, ...counted });
    }
    return {
      delta: (kind, text) => chunk(kind === "text" ? { content: text } : { reasoning_content: text }),
      end: (reply) =>
        reply.toolCalls.map((call, index) => chunk({ tool_calls: [{ index, ...writeCall(call, tools) }] })).join("") +
        chunk({}, finishReasons[reply.finish], reply.usage) +
        sse("[DONE]"),
    };
  },

  error: (problem) => ({ error: wire.openAiError(problem) }),
  streamError: (problem) => sse({ error: wire.openAiError(problem) }),
};
