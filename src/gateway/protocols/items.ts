/** For replies that are a list of items: Anthropic's blocks, the output of Responses, and Gemini's parts. */
import type { JsonObject } from "../../core/json.js";
import type { ToolCall } from "../../core/transcript.js";
import type { OutputKind, Reply, ReplyEdit, StreamWriter } from "../exchange.js";
import { typedEvent } from "./wire.js";

export interface ItemFormat {
  isText(item: JsonObject): unknown;
  isCall(item: JsonObject): unknown;
  /** `item` is empty when the reply had no text. */
  withText(item: JsonObject, text: string): JsonObject;
  withCall(item: JsonObject, call: ToolCall): JsonObject;
}

/** A new text takes the place of all the old ones. Every other item stays as it is. */
export function editItems(items: JsonObject[], edit: ReplyEdit, format: ItemFormat): JsonObject[] {
  const texts = edit.text === undefined ? [] : items.filter(format.isText);
  const calls = items.filter(format.isCall);
  const place = texts[0] ?? calls[0];
  const text = edit.text ? [format.withText(Object.assign({}, ...texts), edit.text)] : [];
  const edited = items.flatMap((item) => {
    const call = edit.calls[calls.indexOf(item)];
    const kept = texts.includes(item) || call === null ? [] : [call ? format.withCall(item, call) : item];
    return item === place ? [...text, ...kept] : kept;
  });
  return place ? edited : [...edited, ...text];
}

export type ItemEvents = [opening: JsonObject[], deltas: JsonObject[], closing: JsonObject[]];

interface ItemStream {
  start: JsonObject;
  textItem(kind: OutputKind, text: string, position: number): JsonObject;
  callItem(call: ToolCall): JsonObject;
  eventsOf(item: JsonObject, position: number): ItemEvents;
  end(items: JsonObject[], reply: Reply): JsonObject[];
  numbered?(event: JsonObject, sequence: number): JsonObject;
}

/** A stream that opens, fills and closes one item after another. */
export function itemWriter({ start, textItem, callItem, eventsOf, end, numbered }: ItemStream): StreamWriter {
  const items: JsonObject[] = [];
  let open: { kind: OutputKind; text: string } | undefined;
  let sequence = 0;
  const add = (item: JsonObject): ItemEvents => eventsOf(item, items.push(item) - 1);
  const close = (): JsonObject[] => (open ? add(textItem(open.kind, open.text, items.length))[2] : []);
  function write(events: JsonObject[]): string {
    const all = [...(sequence === 0 ? [start] : []), ...events];
    const first = sequence;
    sequence += all.length;
    return all.map((event, index) => typedEvent(numbered?.(event, first + index) ?? event)).join("");
  }
  return {
    delta(kind, text) {
      const earlier = open?.kind === kind ? open.text : undefined;
      const closing = earlier === undefined ? close() : [];
      open = { kind, text: (earlier ?? "") + text };
      const [opening, deltas] = eventsOf(textItem(kind, text, items.length), items.length);
      return write(earlier === undefined ? [...closing, ...opening, ...deltas] : deltas);
    },
    end: (reply) => write([...close(), ...reply.toolCalls.map(callItem).flatMap(add).flat(), ...end(items, reply)]),
  };
}
