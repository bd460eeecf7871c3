/** OpenAI Responses. */
import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../core/json.js";
import { promptTokens } from "../../core/transcript.js";
import { outputsOf, type Protocol, type Reply } from "../exchange.js";
import { editItems, itemWriter } from "./items.js";
import { callItem, entriesOf, itemEvents, itemFormat, itemSchema, textItem, toolsOf } from "./responses-items.js";
import { withOwnTools, withoutDownloads } from "./web-access.js";
import * as wire from "./wire.js";
import { anyObject, listOf, maybe, maybeText, objectAt, objectsIn, typedEvent } from "./wire.js";

const samplingPaths = wire.samplingPaths("max_output_tokens", "reasoning.effort");

const requestSchema = z.object({
  ...wire.modelFields,
  instructions: maybeText,
  input: z.preprocess((input) => (typeof input === "string" ? [] : input), z.array(itemSchema)),
  tools: listOf(anyObject),
  tool_choice: maybe(z.union([z.enum(["auto", "none", "required"]), anyObject])),
  text: maybe(z.object({ format: maybe(z.object({ type: z.string(), schema: maybe(anyObject) })) })),
});

const ownTools = ["function", "custom", "namespace", "local_shell", "apply_patch", "tool_search", "computer"];

/** For a request, an input item or a namespace. */
function withLocalTools(holder: JsonObject): JsonObject {
  if (!Array.isArray(holder.tools)) return holder;
  const local = { ...holder, tools: objectsIn(holder.tools).map(withLocalTools) };
  return withOwnTools(
    local,
    ({ type, environment }) =>
      ownTools.includes(String(type)) || (type === "shell" && objectAt(environment).type === "local"),
  );
}

function envelope(id: string, model: string, output: JsonObject[], reply?: Reply): JsonObject {
  const response = { id: `resp_${id}`, object: "response", created_at: 0, model, output, error: null };
  if (!reply) return { ...response, status: "in_progress" };
  const { finish, usage } = reply;
  const reason = finish === "length" ? "max_output_tokens" : finish === "refusal" ? "content_filter" : undefined;
  return {
    ...response,
    status: reason ? "incomplete" : "completed",
    incomplete_details: reason ? { reason } : null,
    usage: usage && {
      input_tokens: promptTokens(usage),
      input_tokens_details: { cached_tokens: usage.cacheRead },
      output_tokens: usage.output,
      output_tokens_details: { reasoning_tokens: usage.reasoning ?? 0 },
      total_tokens: promptTokens(usage) + usage.output,
    },
  };
}

function numbered({ type = null, sequence_number: _old, ...fields }: JsonObject, sequence: number): JsonObject {
  return { type, sequence_number: sequence, ...fields };
}

const created = (id: string, model: string) => ({ type: "response.created", response: envelope(id, model, []) });

const endings = ["response.completed", "response.incomplete"];

/** The finished response and its items, from a whole body or a stream. */
export function outputOf(payloads: JsonObject[]): { response: JsonObject; items: JsonObject[] } {
  const ending = payloads.find(({ type }) => endings.includes(String(type)));
  const response = objectAt(ending?.response ?? payloads.find((payload) => payload.output));
  const streamed = payloads.flatMap(({ type, item }) => (type === "response.output_item.done" ? [objectAt(item)] : []));
  return { response, items: streamed.length > 0 ? streamed : objectsIn(response.output) };
}

export const responses: Protocol = {
  name: "responses",
  // Codex's idle timer counts events, not comments.
  keepAlive: typedEvent({ type: "keepalive" }),
  keepAliveOpening: typedEvent(numbered(created("pending", ""), 0)),
  samplingPaths,
  route: wire.routeBy(/^(?:\/v1)?\/responses(\/input_tokens)?$/),

  withoutWebAccess(body) {
    const input = Array.isArray(body.input)
      ? body.input.map((item) => (isJsonObject(item) && item.tools ? { tools: [], ...withLocalTools(item) } : item))
      : (body.input ?? null);
    return {
      // A stored prompt can bring tools of its own.
      ...withLocalTools(wire.without(body, "prompt", "background")),
      input: withoutDownloads(input, (part) => part.image_url ?? part.file_url, "input_text"),
    };
  },

  read(body) {
    const request = requestSchema.parse(body);
    const choice = request.tool_choice;
    const entries = wire.systemMessage(wire.partsAt(body, "instructions"));
    if (typeof body.input === "string") entries.push({ role: "user", parts: wire.partsAt(body, "input") });
    const foreign = ["previous_response_id", "conversation"].filter((name) => body[name]);
    const tools = toolsOf([...request.tools, ...request.input.flatMap((item) => item.tools)], foreign);
    const format = request.text?.format;
    return {
      model: request.model ?? "",
      stream: request.stream ?? false,
      entries: [...entries, ...entriesOf(request.input, foreign)],
      tools: [...new Map(tools.map((tool) => [tool.name, tool])).values()],
      toolChoice: wire.toolChoice(typeof choice === "string" ? choice : "auto", objectAt(choice).name),
      sampling: wire.readSampling(body, samplingPaths),
      json: format && format.type !== "text" ? { schema: format.schema } : undefined,
      asksToTrim: body.truncation === "auto" || Boolean(body.context_management),
      foreign,
    };
  },

  addSystem: (body, instructions) => Object.assign(body, { instructions }),
  forward: wire.forwardTo("/responses", samplingPaths),

  eventKind({ type, item }) {
    if (endings.includes(String(type))) return "end";
    if (String(objectAt(item).type).endsWith("_call")) return "action";
    return /text\.delta$/.test(String(type)) ? "text" : "nothing";
  },

  readReply(payloads) {
    const { response, items } = outputOf(payloads);
    const said = entriesOf(z.array(itemSchema).parse(items), []).find((entry) => entry.role === "assistant");
    const reason = objectAt(response.incomplete_details).reason;
    const refused = items.some(({ content }) => objectsIn(content).some((part) => part.refusal));
    const deltas = payloads.flatMap(({ type, delta }) => (type === "response.output_text.delta" ? delta : []));
    return {
      text: said?.text || deltas.join(""),
      reasoning: said?.reasoning ?? "",
      toolCalls: said?.toolCalls ?? [],
      reason: refused ? "refusal" : maybeText.parse(reason ?? response.status),
      signed: items.filter((item) => item.type === "reasoning" && item.encrypted_content),
      servedModel: maybeText.parse(response.model),
      usage: wire.openAiUsage(response.usage, "input", "output"),
    };
  },

  editReply(payloads, edit, { stream, tools }) {
    const { response, items } = outputOf(payloads);
    const output = editItems(items, edit, itemFormat(edit.id, tools));
    Object.assign(response, { output }, "output_text" in response && wire.defined({ output_text: edit.text }));
    if (!stream) return payloads;
    const events = output.flatMap(itemEvents).flat();
    const others = payloads.filter((payload) => payload.response);
    return others.flatMap((event) => (event.response === response ? [...events, event] : [event])).map(numbered);
  },

  write(reply, { model, tools }, id) {
    const texts = outputsOf(reply).map(([kind, text]) => textItem(kind, text, id));
    return envelope(id, model, [...texts, ...reply.toolCalls.map((call) => callItem(call, tools))], reply);
  },

  writeStream: ({ model, tools }, id) =>
    itemWriter({
      start: created(id, model),
      textItem: (kind, text, position) => textItem(kind, text, `${id}n${position}`),
      callItem: (call) => callItem(call, tools),
      eventsOf: itemEvents,
      end(items, reply) {
        const response = envelope(id, model, items, reply);
        return [{ type: `response.${response.status}`, response }];
      },
      numbered,
    }),

  error: (problem) => ({ error: wire.openAiError(problem) }),
  streamError(problem) {
    const error = wire.openAiError(problem);
    // Codex reads the error inside the response; the official client throws on the one beside it.
    return typedEvent({ type: "response.failed", response: { object: "response", status: "failed", error }, error });
  },
};
