/** OpenAI Chat Completions. */
import { z } from "zod";
import type { Json, JsonObject } from "../../core/json.js";
import { promptTokens, type ToolCall, type Usage } from "../../core/transcript.js";
import { assistantMessage, type Protocol, type Reply, type RequestMessage, type Tool, textOf } from "../exchange.js";
import { withOwnTools, withoutDownloads } from "./web-access.js";
import * as wire from "./wire.js";
import { anyObject, count, listOf, maybe, maybeNumber, maybeText, objectAt, objectsIn, sse } from "./wire.js";

const messageSchema = z.object({
  content: wire.contentSchema,
  refusal: maybeText,
  reasoning_content: maybeText,
  reasoning: maybeText.catch(undefined),
  tool_calls: listOf(
    z.looseObject({
      index: maybeNumber,
      id: maybeText,
      function: maybe(z.object({ name: maybeText, arguments: maybeText })),
      custom: maybe(z.object({ name: maybeText, input: maybeText })),
    }),
  ),
});
type ChatMessage = z.infer<typeof messageSchema>;
const roleSchema = z.enum(["system", "developer", "user", "assistant", "tool", "function"]);

const requestSchema = z.object({
  ...wire.modelFields,
  messages: z.array(wire.sourced({ ...messageSchema.shape, role: roleSchema, tool_call_id: maybeText })),
  tools: listOf(z.union([z.object({ function: wire.functionSchema }), z.object({ custom: wire.functionSchema })])),
  tool_choice: maybe(z.union([z.enum(["auto", "none", "required"]), anyObject])),
  max_completion_tokens: maybeNumber,
  n: maybeNumber,
  stop: maybe(z.union([z.string().transform((stop) => [stop]), z.array(z.string())])),
  response_format: maybe(z.object({ type: z.string(), json_schema: maybe(z.object({ schema: maybe(anyObject) })) })),
});

const payloadSchema = z.object({
  model: maybeText.catch(undefined),
  choices: listOf(
    z.object({
      index: count,
      message: maybe(messageSchema),
      delta: maybe(messageSchema),
      finish_reason: maybeText,
      native_finish_reason: maybeText.catch(undefined),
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

const samplingPaths = wire.samplingPaths("max_tokens", "reasoning_effort", "seed");

/** Joins a message, or the pieces of a streamed one. `signed` has each call's other fields, such as Gemini's signature. */
function join(pieces: ChatMessage[]): Pick<Reply, "text" | "reasoning" | "toolCalls"> & { signed: JsonObject[] } {
  const calls: { id: string; name: string; text: string; free: boolean; extra: JsonObject }[] = [];
  const byIndex = new Map<number | undefined, (typeof calls)[number]>();
  for (const piece of pieces) {
    for (const [position, { index = position, id, function: named, custom, ...extra }] of piece.tool_calls.entries()) {
      let call = byIndex.get(index);
      if (!call || (id && call.id && id !== call.id)) {
        call = { id: "", name: "", text: "", free: custom !== undefined, extra: {} };
        calls.push(call);
        byIndex.set(index, call);
      }
      call.id ||= id ?? "";
      call.name ||= (named ?? custom)?.name ?? "";
      call.text += named?.arguments ?? custom?.input ?? "";
      for (const [field, value] of Object.entries(extra)) call.extra[field] ??= value as Json;
    }
  }
  return {
    text: pieces.map(({ content, refusal = "" }) => textOf(wire.partsAt({ content }, "content")) + refusal).join(""),
    reasoning: pieces.map((piece) => piece.reasoning_content ?? piece.reasoning ?? "").join(""),
    toolCalls: calls.map(({ id, name, text, free }) => ({ id, name, input: free ? text : wire.readArguments(text) })),
    signed: calls.map(({ extra }) => extra),
  };
}

function entryOf(message: z.infer<typeof requestSchema>["messages"][number]): RequestMessage {
  const { role, source } = message;
  const parts = wire.partsAt(source, "content");
  if (role === "tool" || role === "function") return { role: "tool", callId: message.tool_call_id ?? "", parts };
  if (role !== "assistant") return { role: role === "user" ? "user" : "system", parts };
  return assistantMessage(join([message]));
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
const ownTools = ["function", "custom"];

function downloadOf(part: JsonObject) {
  const source = part.image_url ?? part.video_url ?? part.audio_url;
  const file = objectAt(part.file).file_data;
  return objectAt(source).url ?? source ?? (typeof file === "string" && file.includes("://") ? file : undefined);
}

/** Mistral gives a reply's content as a list of text and thinking. */
function standardise(payload: JsonObject): JsonObject | undefined {
  const joined = (parts: JsonObject[]): string => parts.map(({ text, refusal }) => text ?? refusal ?? "").join("");
  let changed = false;
  const choices = objectsIn(payload.choices).map((choice) => {
    const field = choice.delta ? "delta" : "message";
    const message = objectAt(choice[field]);
    if (!Array.isArray(message.content)) return choice;
    changed = true;
    const parts = objectsIn(message.content);
    const thinking = parts
      .map((part) => (typeof part.thinking === "string" ? part.thinking : joined(objectsIn(part.thinking))))
      .join("");
    const standard = { ...message, content: joined(parts), ...(thinking && { reasoning_content: thinking }) };
    return { ...choice, [field]: standard };
  });
  return changed ? { ...payload, choices } : undefined;
}

/** A reply as a message of the next request. */
export function ownMessage(payloads: JsonObject[], tools: Tool[]): JsonObject {
  const pieces = wire.firstChoices(payloads, "choices").map(({ delta, message }) => objectAt(delta ?? message));
  const { text, toolCalls, signed } = join(z.array(messageSchema).parse(pieces));
  const calls = toolCalls.map((call, index) => ({ ...signed[index], ...writeCall(call, tools) }));
  return { role: "assistant", content: text || null, tool_calls: calls };
}

export const chat: Protocol = {
  name: "chat",
  samplingPaths,
  keepAlive: ": keep-alive\n\n",
  route: wire.routeBy(/^(?:\/v1)?\/chat\/completions$/),

  withoutWebAccess: (body) => ({
    ...withOwnTools(wire.without(body, ...webOptions), ({ type = "function" }) => ownTools.includes(String(type))),
    messages: withoutDownloads(body.messages ?? null, downloadOf, "text"),
  }),

  read(body) {
    const request = requestSchema.parse(body);
    const { tool_choice: choice, response_format: format } = request;
    const sampling = wire.readSampling(body, samplingPaths);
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
      sampling: { ...sampling, maxOutputTokens: request.max_completion_tokens ?? sampling.maxOutputTokens },
      stop: request.stop,
      json: format && format.type !== "text" ? { schema: format.json_schema?.schema } : undefined,
      foreign: [...((request.n ?? 1) > 1 ? ["n above 1"] : []), ...["functions", "audio"].filter((name) => body[name])],
    };
  },

  addSystem: (body, content) => (body.messages as Json[]).unshift({ role: "system", content }),

  forward(given, { provider, model, stream, overrides }) {
    const paths = { ...samplingPaths, ...(provider === "openai" && { maxOutputTokens: "max_completion_tokens" }) };
    const limits = overrides.maxOutputTokens === undefined ? [] : ["max_tokens", "max_completion_tokens"];
    const body: JsonObject = { ...wire.withSampling(wire.without(given, ...limits), paths, overrides), model };
    if (stream) body.stream_options = { ...objectAt(body.stream_options), include_usage: true };
    return { path: "/chat/completions", body };
  },

  eventKind(event) {
    const choices = objectsIn(event.choices);
    if (choices.some((choice) => choice.finish_reason)) return "end";
    const deltas = choices.map((choice) => objectAt(choice.delta));
    if (deltas.some((delta) => objectsIn(delta.tool_calls).length > 0 || delta.function_call)) return "action";
    return deltas.some((delta) => delta.content || delta.reasoning_content || delta.reasoning) ? "text" : "nothing";
  },

  readReply(raw) {
    const payloads = raw.map((payload) => payloadSchema.parse(standardise(payload) ?? payload));
    const choices = payloads.flatMap((payload) => payload.choices).filter((choice) => choice.index === 0);
    const pieces = choices.flatMap((choice) => choice.delta ?? choice.message ?? []);
    const { finish_reason: stated, native_finish_reason: native } =
      choices.findLast((each) => each.finish_reason) ?? {};
    // OpenRouter may report Gemini's broken call as an ordinary stop.
    const reason = native?.startsWith("MALFORMED") ? native : stated;
    return {
      ...join(pieces),
      reason: pieces.some((piece) => piece.refusal) ? "refusal" : reason,
      servedModel: payloads.findLast((payload) => payload.model)?.model,
      usage: wire.openAiUsage(raw.findLast((payload) => payload.usage)?.usage, "prompt", "completion"),
    };
  },

  editReply(payloads, { text, calls, endsTurn }, { stream, tools }) {
    const choices = wire.firstChoices(payloads, "choices");
    const pieces = choices.map(({ delta, message }) => objectAt(delta ?? message));
    const holding = (field: string): JsonObject[] => pieces.filter((piece) => String(piece[field] ?? ""));
    const [firstCall] = holding("tool_calls");
    if (text !== undefined) {
      const [first = firstCall ?? pieces[0] ?? {}] = holding("content");
      for (const field of ["content", "refusal"]) for (const piece of holding(field)) delete piece[field];
      first.content = text;
    }
    if (firstCall && calls.some((call) => call !== undefined)) {
      const { toolCalls, signed } = join(z.array(messageSchema).parse(pieces));
      const written = toolCalls.map((call, index) => ({ ...signed[index], ...writeCall(calls[index] ?? call, tools) }));
      const kept = written.filter((_call, index) => calls[index] !== null);
      for (const piece of pieces) delete piece.tool_calls;
      if (kept.length > 0) firstCall.tool_calls = kept.map((call, index) => (stream ? { index, ...call } : call));
      else firstCall.content ??= "";
    }
    for (const choice of choices) if (endsTurn && choice.finish_reason) choice.finish_reason = "stop";
    return payloads;
  },

  standardise,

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
