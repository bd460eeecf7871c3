/** OpenAI Responses. */
import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../core/json.js";
import { promptTokens } from "../../core/transcript.js";
import type { ModelRequest, Protocol, Reply, StreamWriter } from "../exchange.js";
import { withOwnTools, withoutDownloads } from "./confinement.js";
import { callItem, entriesOf, itemSchema, toolsOf } from "./responses-items.js";
import * as wire from "./wire.js";
import { anyObject, count, listOf, maybe, maybeNumber, maybeText, objectAt, objectsIn, typedEvent } from "./wire.js";

const requestSchema = z.object({
  model: maybeText,
  stream: maybe(z.boolean()),
  instructions: maybeText,
  input: z.preprocess(
    (input) => (typeof input === "string" ? [{ role: "user", content: input }] : input),
    z.array(itemSchema),
  ),
  tools: listOf(anyObject),
  tool_choice: maybe(z.union([z.enum(["auto", "none", "required"]), anyObject])),
  temperature: maybeNumber,
  top_p: maybeNumber,
  max_output_tokens: maybeNumber,
  reasoning: maybe(z.object({ effort: maybeText })),
  text: maybe(z.object({ format: maybe(z.object({ type: z.string(), schema: maybe(anyObject) })) })),
});

const usageSchema = maybe(
  z.object({
    input_tokens: count,
    output_tokens: count,
    input_tokens_details: maybe(z.object({ cached_tokens: count, cache_write_tokens: count })),
    output_tokens_details: maybe(z.object({ reasoning_tokens: count })),
  }),
);

const ownTools = ["function", "custom", "namespace", "local_shell", "apply_patch", "tool_search", "computer"];

/** For a request, an input item or a namespace. */
function withToolsConfined(holder: JsonObject): JsonObject {
  if (!Array.isArray(holder.tools)) return holder;
  const confined = { ...holder, tools: objectsIn(holder.tools).map(withToolsConfined) };
  return withOwnTools(
    confined,
    ({ type, environment }) =>
      ownTools.includes(String(type)) || (type === "shell" && objectAt(environment).type === "local"),
  );
}

type Spoken = "text" | "reasoning";

function spokenPart(kind: Spoken, text: string): JsonObject {
  return kind === "text" ? { type: "output_text", text, annotations: [] } : { type: "summary_text", text };
}

function spokenItem(kind: Spoken, id: string, parts: JsonObject[]): JsonObject {
  return kind === "text"
    ? { type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content: parts }
    : { type: "reasoning", id: `rs_${id}`, summary: parts };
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

const spokenEvents = {
  text: { part: "content_part", text: "output_text", index: "content_index" },
  reasoning: { part: "reasoning_summary_part", text: "reasoning_summary_text", index: "summary_index" },
};

function writeStream({ model, tools }: ModelRequest, id: string): StreamWriter {
  const output: JsonObject[] = [];
  let open: { kind: Spoken; id: string; text: string; place: JsonObject } | undefined;
  let sequence = 0;

  function event(type: string, fields: JsonObject): string {
    const opening = sequence === 0 && type !== "created" ? event("created", { response: envelope(id, model, []) }) : "";
    return opening + typedEvent(`response.${type}`, { sequence_number: sequence++, ...fields });
  }
  const added = (item: JsonObject): string => event("output_item.added", { output_index: output.length, item });
  const done = (item: JsonObject): string => event("output_item.done", { output_index: output.push(item) - 1, item });

  function closeSpoken(): string {
    if (!open) return "";
    const { kind, text, place, id: itemId } = open;
    const part = spokenPart(kind, text);
    open = undefined;
    return (
      event(`${spokenEvents[kind].text}.done`, { ...place, text }) +
      event(`${spokenEvents[kind].part}.done`, { ...place, part }) +
      done(spokenItem(kind, itemId, [part]))
    );
  }

  function writeCall(item: JsonObject): string {
    if (item.type === "tool_search_call") return added(item) + done(item);
    const [field, name] =
      "input" in item ? ["input", "custom_tool_call_input"] : ["arguments", "function_call_arguments"];
    const place = { item_id: String(item.id), output_index: output.length };
    const text = String(item[field]);
    return (
      added({ ...item, status: "in_progress", [field]: "" }) +
      event(`${name}.delta`, { ...place, delta: text }) +
      event(`${name}.done`, { ...place, [field]: text }) +
      done(item)
    );
  }

  return {
    delta(kind, text) {
      const names = spokenEvents[kind];
      let events = "";
      if (open?.kind !== kind) {
        events += closeSpoken();
        const itemId = `${id}n${output.length}`;
        const item = spokenItem(kind, itemId, []);
        const place = { item_id: String(item.id), output_index: output.length, [names.index]: 0 };
        open = { kind, id: itemId, text: "", place };
        events += added(item) + event(`${names.part}.added`, { ...place, part: spokenPart(kind, "") });
      }
      open.text += text;
      return events + event(`${names.text}.delta`, { ...open.place, delta: text });
    },
    end(reply) {
      const items = closeSpoken() + reply.toolCalls.map((call) => writeCall(callItem(call, tools))).join("");
      const response = envelope(id, model, output, reply);
      return items + event(String(response.status), { response });
    },
  };
}

const endings = ["response.completed", "response.incomplete"];

export const responses: Protocol = {
  name: "responses",
  // Codex's idle timer counts events, not comments.
  keepAlive: typedEvent("keepalive"),
  keepAliveOpening: typedEvent("response.created", { sequence_number: 0, response: envelope("pending", "", []) }),

  route({ pathname }) {
    const match = /^(?:\/v1)?\/responses(\/input_tokens)?$/.exec(pathname);
    return match ? { action: match[1] ? "count" : "generate" } : undefined;
  },

  confine(body) {
    const input = Array.isArray(body.input)
      ? body.input.map((item) => (isJsonObject(item) && item.tools ? { tools: [], ...withToolsConfined(item) } : item))
      : (body.input ?? null);
    return {
      // A stored prompt can bring tools of its own.
      ...withToolsConfined(wire.without(body, "prompt", "background")),
      input: withoutDownloads(
        input,
        (part) => part.image_url ?? part.file_url,
        (text) => ({ type: "input_text", text }),
      ),
    };
  },

  read(body) {
    const request = requestSchema.parse(body);
    const { instructions, tool_choice: choice } = request;
    const foreign = ["previous_response_id", "conversation"].filter((name) => body[name]);
    const tools = toolsOf([...request.tools, ...request.input.flatMap((item) => item.tools)], foreign);
    const format = request.text?.format;
    return {
      model: request.model ?? "",
      stream: request.stream ?? false,
      entries: [...wire.systemEntries([instructions]), ...entriesOf(request.input, foreign)],
      tools: [...new Map(tools.map((tool) => [tool.name, tool])).values()],
      toolChoice: wire.toolChoice(typeof choice === "string" ? choice : "auto", objectAt(choice).name),
      sampling: {
        temperature: request.temperature,
        topP: request.top_p,
        reasoningEffort: request.reasoning?.effort,
        maxOutputTokens: request.max_output_tokens,
      },
      json: format && format.type !== "text" ? { schema: format.schema } : undefined,
      foreign,
    };
  },

  forward: (body, { model, overrides: { temperature, topP, reasoningEffort, maxOutputTokens } }) => ({
    path: "/responses",
    body: {
      ...body,
      model,
      ...wire.defined({ temperature, top_p: topP, max_output_tokens: maxOutputTokens }),
      ...(reasoningEffort && { reasoning: { ...objectAt(body.reasoning), effort: reasoningEffort } }),
    },
  }),

  carries({ type, item }) {
    if (endings.includes(String(type))) return "end";
    if (String(objectAt(item).type).endsWith("_call")) return "action";
    return /text\.delta$/.test(String(type)) ? "text" : "nothing";
  },

  readReply(payloads) {
    const ofType = (...types: string[]): JsonObject[] => payloads.filter(({ type }) => types.includes(String(type)));
    const response = objectAt(ofType(...endings)[0]?.response ?? payloads.find((payload) => payload.output));
    const streamed = ofType("response.output_item.done").map(({ item }) => objectAt(item));
    const items = streamed.length > 0 ? streamed : objectsIn(response.output);
    const said = entriesOf(z.array(itemSchema).parse(items), []).find((entry) => entry.role === "assistant");
    const reason = objectAt(response.incomplete_details).reason;
    const refused = items.some(({ content }) => objectsIn(content).some((part) => part.refusal));
    const stated = response.status === "completed" ? "stop" : reason === "max_output_tokens" ? "length" : "other";
    const usage = usageSchema.parse(response.usage);
    const toolCalls = said?.toolCalls ?? [];
    return {
      text:
        said?.text ||
        ofType("response.output_text.delta")
          .map(({ delta }) => delta)
          .join(""),
      reasoning: said?.reasoning ?? "",
      toolCalls,
      finish: wire.finishOf(refused || reason === "content_filter" ? "refusal" : stated, toolCalls),
      usage: usage
        ? wire.disjointUsage({
            prompt: usage.input_tokens,
            cacheRead: usage.input_tokens_details?.cached_tokens ?? 0,
            cacheWrite: usage.input_tokens_details?.cache_write_tokens ?? 0,
            output: usage.output_tokens,
            reasoning: usage.output_tokens_details?.reasoning_tokens,
          })
        : null,
    };
  },

  write(reply, { model, tools }, id) {
    const spoken = (["reasoning", "text"] as const)
      .filter((kind) => reply[kind])
      .map((kind) => spokenItem(kind, id, [spokenPart(kind, reply[kind])]));
    return envelope(id, model, [...spoken, ...reply.toolCalls.map((call) => callItem(call, tools))], reply);
  },

  writeStream,
  error: (problem) => ({ error: wire.openAiError(problem) }),
  streamError(problem) {
    const error = wire.openAiError(problem);
    // Codex reads the error inside the response; the official client throws on the one beside it.
    return typedEvent("response.failed", { response: { object: "response", status: "failed", error }, error });
  },
};
