/** Puts tool calls and their results into a request's conversation, in the form in which each protocol takes them back. */
import type { ProtocolName } from "../../core/events.js";
import type { JsonObject } from "../../core/json.js";
import type { ModelRequest } from "../exchange.js";
import { ownMessage } from "./chat.js";
import { assemble } from "./messages.js";
import { outputOf } from "./responses.js";
import { defined, firstChoices, objectAt, objectsIn, without } from "./wire.js";

/** Calls or results. They are items of the conversation, or else pieces of the list `within` an item. */
interface Pieces {
  within?: string;
  is(piece: JsonObject): unknown;
}

export interface HistoryFormat {
  /** The request's field that lists the conversation. */
  field: string;
  isModels(item: JsonObject): unknown;
  /** A reply as items of the conversation, with its signed reasoning. `body` is the request that it answered. */
  said(payloads: JsonObject[], request: ModelRequest, body: JsonObject): JsonObject[];
  calls: Pieces;
  results: Pieces;
  failure(call: JsonObject, text: string): JsonObject;
}

const isResponsesCall = ({ type, call_id: id }: JsonObject) => id && String(type).endsWith("_call");

/** By the type of the call, where the result is more than a text. */
const responsesOutputs: Record<string, (text: string) => JsonObject> = {
  shell_call: (stderr) => ({ output: [{ stdout: "", stderr, outcome: { type: "exit", exit_code: 1 } }] }),
  apply_patch_call: (output) => ({ output, status: "failed" }),
  tool_search_call: () => ({ type: "tool_search_output", execution: "client", status: "completed", tools: [] }),
};

export const historyFormats: Record<ProtocolName, HistoryFormat> = {
  chat: {
    field: "messages",
    isModels: ({ role }) => role === "assistant",
    said: (payloads, { tools }) => [ownMessage(payloads, tools)],
    calls: { within: "tool_calls", is: () => true },
    results: { is: ({ role }) => role === "tool" },
    failure: ({ id = "" }, content) => ({ role: "tool", tool_call_id: id, content }),
  },
  messages: {
    field: "messages",
    isModels: ({ role }) => role === "assistant",
    said(payloads) {
      const blocks = objectsIn((payloads.find(({ content }) => content) ?? assemble(payloads)).content);
      const content = blocks
        .filter(({ type, text }) => type !== "text" || String(text).trim())
        .map((block) => (block.type === "tool_use" ? { ...block, input: objectAt(block.input) } : block));
      return [{ role: "assistant", content }];
    },
    calls: { within: "content", is: ({ type }) => type === "tool_use" },
    results: { within: "content", is: ({ type }) => type === "tool_result" },
    failure: ({ id = "" }, content) => ({ type: "tool_result", tool_use_id: id, content, is_error: true }),
  },
  responses: {
    field: "input",
    isModels: (item) => item.role === "assistant" || item.type === "reasoning" || isResponsesCall(item),
    said(payloads, _request, { store }) {
      const { items } = outputOf(payloads);
      if (store !== false) return items;
      // OpenAI looks up an id, and finds none in a response that it did not store.
      return items.flatMap((item) =>
        item.type === "reasoning" ? (item.encrypted_content ? [item] : []) : [without(item, "id")],
      );
    },
    calls: { is: isResponsesCall },
    results: { is: ({ type, call_id: id }) => id && String(type).endsWith("_output") },
    failure: ({ type, call_id: id = "" }, output) => ({
      type: `${type}_output`,
      call_id: id,
      ...(responsesOutputs[String(type)]?.(output) ?? { output }),
    }),
  },
  gemini: {
    field: "contents",
    isModels: ({ role }) => role === "model",
    said(payloads) {
      const parts = firstChoices(payloads, "candidates").flatMap(({ content }) => objectsIn(objectAt(content).parts));
      return [{ role: "model", parts: parts.filter(({ text, thoughtSignature }) => text !== "" || thoughtSignature) }];
    },
    calls: { within: "parts", is: (part) => part.functionCall ?? part.function_call },
    results: { within: "parts", is: (part) => part.functionResponse ?? part.function_response },
    failure({ functionCall }, error) {
      const { id, name } = objectAt(functionCall);
      return { functionResponse: { ...defined({ id, name }), response: { error } } };
    },
  },
};

/** A stretch of a conversation, which these functions change in place. */
type Items = JsonObject[];

export function piecesIn(items: Items, { within, is }: Pieces): JsonObject[] {
  return (within ? items.flatMap((item) => objectsIn(item[within])) : items).filter(is);
}

/** Makes `piece` the one at `position` among its kind, of which there must be one already. */
export function insertPiece(items: Items, kind: Pieces, position: number, piece: JsonObject): void {
  const present = piecesIn(items, kind);
  const neighbour = present[position] ?? present.at(-1);
  const lists = kind.within ? items.map((item) => item[kind.within as string]) : [items];
  for (const list of lists) {
    const at = neighbour && Array.isArray(list) ? list.indexOf(neighbour) : -1;
    if (at >= 0) (list as Items).splice(position < present.length ? at : at + 1, 0, piece);
  }
}

/** Results as items that follow a reply. */
export function resultItems({ results: { within } }: HistoryFormat, results: JsonObject[]): Items {
  return within ? [{ role: "user", [within]: results }] : results;
}
