/** Reads an agent's answer to one message: JSON, server-sent events, lines of JSON, or plain text. */
import { createParser } from "eventsource-parser";
import type { HttpOptions } from "../../core/agent-options.js";
import { isJsonObject, type Json, parseJson } from "../../core/json.js";

const CHAT_PATHS = ["choices.0.message.content", "choices.0.delta.content"];

export interface Part {
  data: Json;
  /** The name of a server-sent event. */
  event?: string | undefined;
}

/** A number counts in a list, and from its end if it is negative. `*` takes every item. */
export function valuesAt(value: Json | undefined, path: string): Json[] {
  const step = (each: Json, key: string): (Json | undefined)[] => {
    if (Array.isArray(each)) return key === "*" ? each : [/^-?\d+$/.test(key) ? each.at(Number(key)) : undefined];
    return [isJsonObject(each) && Object.hasOwn(each, key) ? each[key] : undefined];
  };
  const keys = path.split(/[.[\]]/).filter(Boolean);
  const start = value === undefined ? [] : [value];
  return keys.reduce(
    (found, key) => found.flatMap((each) => step(each, key)).filter((each) => each !== undefined),
    start,
  );
}

export function partsOf(body: string): Part[] {
  const isRecord = (value: Json | undefined): value is Json => typeof value === "object" && value !== null;
  const dataOf = (text: string): Json => {
    const value = parseJson(text);
    return isRecord(value) || typeof value === "string" ? value : text;
  };
  if (/^\s*(data|event|id|retry|):/.test(body) && /^data:/m.test(body)) {
    const parts: Part[] = [];
    const parser = createParser({
      onEvent: ({ event, data }) => data === "[DONE]" || parts.push({ event, data: dataOf(data) }),
    });
    parser.feed(`${body}\n\n`);
    return parts;
  }
  const lines = body.trim().split("\n").filter(Boolean).map(parseJson);
  return lines.length > 1 && lines.every(isRecord) ? lines.map((data) => ({ data })) : [{ data: dataOf(body) }];
}

/** A stream has its status before it can know of a failure. */
export const failureIn = (parts: readonly Part[]): Part | undefined =>
  parts.find(({ data, event }) => event === "error" || (isJsonObject(data) && (data.type === "error" || data.error)));

/** Undefined when no part has anything where the reply should be. */
export function replyIn(parts: readonly Part[], { reply, replyIf = {} }: HttpOptions): string | undefined {
  const fits = ({ data, event }: Part): boolean =>
    Object.entries(replyIf).every(([path, wanted]) =>
      [...valuesAt(data, path), ...(path === "event" ? [event] : [])].some((value) => `${value}` === wanted),
    );
  const found = parts.filter(fits).flatMap(({ data }) => {
    if (reply) return valuesAt(data, reply);
    return typeof data === "string" ? [data] : CHAT_PATHS.flatMap((path) => valuesAt(data, path));
  });
  const textOf = (value: Json): string => {
    if (typeof value === "string" || value === null) return value ?? "";
    if (Array.isArray(value)) return value.map(textOf).join("");
    return isJsonObject(value) && typeof value.text === "string" ? value.text : JSON.stringify(value);
  };
  return found.length > 0 ? found.map(textOf).join("") : undefined;
}
