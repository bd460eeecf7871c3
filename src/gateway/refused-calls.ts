/**
 * Keeps refused tool calls inside the gateway. The harness never sees one, so it can neither run it nor fail on it. The
 * model finds the call and its result in every later request, always in the same place, so a provider's cache holds.
 */
import { hashOf } from "../core/hash.js";
import type { JsonObject } from "../core/json.js";
import type { AssistantMessage } from "../core/transcript.js";
import type { Answer, IncomingCall } from "./exchange.js";
import { payloadsOf } from "./interception.js";
import { type HistoryFormat, historyFormats, insertPiece, piecesIn, resultItems } from "./protocols/history.js";
import { objectsIn } from "./protocols/wire.js";

type Said = Pick<AssistantMessage, "text" | "toolCalls">;

/** What the harness does not know of one reply that it got. */
export interface Unseen {
  /** The replies before it whose every call was refused, with their results. */
  before: JsonObject[];
  /** Its own refused calls, in order, each with its place among all its calls. */
  refused: { position: number; call: JsonObject; result: JsonObject }[];
}

/** What a harness may leave intact of a reply, the surest first. Harnesses change ids and arguments, and trim text. */
function keysOf({ text, toolCalls: [first] }: Said): (string | undefined)[] {
  if (!first) return [hashOf(text.replace(/\s+/g, ""))];
  const [id, call] = [first.id.replace(/[^a-z\d]/gi, ""), hashOf([first.name, first.input])];
  return [`${id} ${call}`, call, id || undefined];
}

/** Each begins with a reply of the model, and holds all that follows until the next. The first may hold no reply. */
function stepsOf(items: JsonObject[], { isModels }: HistoryFormat): JsonObject[][] {
  const steps: JsonObject[][] = [[]];
  for (const [index, item] of items.entries()) {
    if (isModels(item) && !isModels(items[index - 1] ?? {})) steps.push([]);
    steps.at(-1)?.push(item);
  }
  return steps;
}

/** Adds a reply's refused calls to `unseen`. `refusals` has the result of each refused call, by its place. */
export function noteRefused(
  unseen: Unseen,
  { protocol, request, body }: IncomingCall,
  { rest }: Answer,
  refusals: readonly (string | undefined)[],
): void {
  const format = historyFormats[protocol.name];
  const said = format.said(payloadsOf(request, rest), request, body);
  const refused = piecesIn(said, format.calls).flatMap((call, position) => {
    const text = refusals[position];
    return text === undefined ? [] : { position, call, result: format.failure(call, text) };
  });
  const results = refused.map(({ result }) => result);
  if (refusals.includes(undefined)) unseen.refused = refused;
  else unseen.before.push(...said, ...resultItems(format, results));
}

export class RefusedCalls {
  /** Every reply is kept, so that two which look alike are told apart by their order. */
  private readonly replies: (Unseen & { protocol: string; keys: (string | undefined)[]; firstId?: string })[] = [];

  /** `delivered` is the reply as the harness got it. */
  keep({ protocol }: IncomingCall, delivered: Said, unseen: Unseen): void {
    const firstId = delivered.toolCalls[0]?.id;
    this.replies.push({ ...unseen, protocol: protocol.name, keys: keysOf(delivered), firstId });
  }

  /** A copy of the harness's request with all that it never saw. `pending` goes at the end. */
  restore(received: IncomingCall, pending: readonly JsonObject[]): IncomingCall {
    const { protocol, route } = received;
    const format = historyFormats[protocol.name];
    const body = structuredClone(received.body);
    const hasUnseen = this.replies.some(({ before, refused }) => before.length + refused.length > 0);
    // Some providers reject a tool call in a request that offers no tools.
    if (pending.length > 0 || (hasUnseen && received.request.tools.length > 0)) {
      const given = body[format.field];
      const items = typeof given === "string" ? [{ role: "user", content: given }] : objectsIn(given);
      body[format.field] = [...this.withUnseen(received, stepsOf(items, format)), ...structuredClone(pending)];
    }
    return { ...received, body, request: protocol.read(body, route) };
  }

  private withUnseen({ protocol, route }: IncomingCall, [opening = [], ...steps]: JsonObject[][]): JsonObject[] {
    const format = historyFormats[protocol.name];
    const keys = steps.map((step) => {
      const { entries } = protocol.read({ [format.field]: step.filter(format.isModels) }, route);
      const parts = entries.filter((entry) => entry.role === "assistant");
      return keysOf({
        text: parts.map(({ text }) => text).join(""),
        toolCalls: parts.flatMap((each) => each.toolCalls),
      });
    });
    const unused = this.replies.filter((reply) => reply.protocol === protocol.name);
    const found = new Map<number, Unseen>();
    for (const rank of [0, 1, 2]) {
      for (const [index, { [rank]: key }] of [...keys.entries()].reverse()) {
        const at = key === undefined || found.has(index) ? -1 : unused.findLastIndex((each) => each.keys[rank] === key);
        for (const reply of at < 0 ? [] : unused.splice(at, 1)) found.set(index, structuredClone(reply));
      }
    }
    // Where the provider keeps the conversation, it has the refused calls already and lacks only their results.
    const continued = unused.find(({ firstId }) => firstId && opening.some(({ call_id: id }) => id === firstId));
    for (const { position, result } of continued?.refused ?? []) {
      insertPiece(opening, format.results, position, structuredClone(result));
    }
    const restored = steps.flatMap((step, index) => {
      const { before = [], refused = [] } = found.get(index) ?? {};
      // Gemini signs only a reply's first call, and the harness got that signature on the first that was left.
      if (refused[0]?.position === 0 && refused[0].call.thoughtSignature) {
        delete piecesIn(step, format.calls)[0]?.thoughtSignature;
      }
      for (const { position, call, result } of piecesIn(step, format.results).length > 0 ? refused : []) {
        insertPiece(step, format.calls, position, call);
        insertPiece(step, format.results, position, result);
      }
      return [...before, ...step];
    });
    return [...opening, ...restored];
  }
}
