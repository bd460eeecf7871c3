/** Gives a provider back the reasoning of its earlier replies, which harnesses drop or rename. */

import { hashOf } from "../../core/hash.js";
import type { JsonObject } from "../../core/json.js";
import type { AssistantMessage, ToolCall } from "../../core/transcript.js";
import type { ModelRequest, Protocol, RawReply } from "../exchange.js";
import { firstChoices, objectAt, objectsIn, without } from "../protocols/wire.js";

const plainId = ({ id }: ToolCall): string => id.replace(/[^a-z\d]/gi, "");

type Said = Pick<AssistantMessage, "text" | "toolCalls">;

/** What a harness may leave intact of a reply, the surest first. Harnesses strip ids of punctuation, and trim text. */
function keysOf({ text, toolCalls: [first] }: Said): (string | undefined)[] {
  if (!first) return [hashOf(text.replace(/\s+/g, ""))];
  const call = hashOf([first.name, first.input]);
  return [`${plainId(first)} ${call}`, plainId(first) || undefined, call];
}

/** Keeps something for each reply, and finds it again when the harness sends that reply back in its history. */
export class ReplyMemory<Kept> {
  private readonly replies: { keys: (string | undefined)[]; ids: string[]; kept: Kept }[] = [];

  keep(reply: Said, kept: Kept): void {
    this.replies.push({ keys: keysOf(reply), ids: reply.toolCalls.map(plainId).filter(Boolean), kept });
  }

  /** One for each message. Of replies that look alike the latest are taken, since earlier ones may be another session's. */
  recall(history: readonly Said[]): (Kept | undefined)[] {
    const unused = [...this.replies];
    const take = (message: Said): Kept | undefined => {
      for (const [rank, mark] of keysOf(message).entries()) {
        const index = mark === undefined ? -1 : unused.findLastIndex(({ keys }) => keys[rank] === mark);
        if (index >= 0) return unused.splice(index, 1)[0]?.kept;
      }
      return undefined;
    };
    const found = history.toReversed().map(take).reverse();
    // An interceptor may have dropped a reply's first calls.
    return history.map(
      ({ toolCalls: [first] }, index) =>
        found[index] ?? (first && unused.findLast(({ ids }) => ids.includes(plainId(first), 1))?.kept),
    );
  }
}

const ENCRYPTED = "reasoning.encrypted_content";

/** One for each assistant message of a request. */
type Recalled = { said: AssistantMessage; signed: JsonObject[] }[];

function inMessages(body: JsonObject, recalled: Recalled): JsonObject {
  const messages = objectsIn(body.messages).map((message, index, all) => {
    const { signed = [] } = (message.role === "assistant" && recalled.shift()) || {};
    const blocks = objectsIn(message.content);
    // A harness may split a reply into several messages, and the first then has the thinking.
    const hasIt = all[index - 1]?.role === "assistant" || blocks.some(({ type }) => String(type).endsWith("thinking"));
    return signed.length > 0 && !hasIt ? { ...message, content: [...signed, ...blocks] } : message;
  });
  return { ...body, messages };
}

function inGemini(body: JsonObject, recalled: Recalled): JsonObject {
  const contents = objectsIn(body.contents).map((content) => {
    const [signature] = (content.role === "model" && recalled.shift()?.signed) || [];
    const parts = objectsIn(content.parts);
    const first = parts.find((part) => part.functionCall);
    if (!signature || !first || first.thought_signature) return content;
    return { ...content, parts: parts.map((part) => (part === first ? { ...part, ...signature } : part)) };
  });
  return { ...body, contents };
}

function inResponses(body: JsonObject, recalled: Recalled): JsonObject {
  const input = objectsIn(body.input);
  const given = input.length;
  for (const { said, signed } of recalled) {
    if (signed.length === 0) continue;
    let start = input.findIndex(({ call_id: id }) => id === said.toolCalls[0]?.id);
    while (input[start - 1]?.role === "assistant") start--;
    if (start >= 0 && input[start - 1]?.type !== "reasoning") input.splice(start, 0, ...signed);
  }
  return input.length > given ? { ...body, input } : body;
}

/** Puts back the signed reasoning of a tool call, in the protocols that have a place for it. */
export class SignedReasoning {
  private readonly replies = new ReplyMemory<JsonObject[]>();
  private asksForEncrypted = true;

  keep(rawReply: RawReply): void {
    if (rawReply.toolCalls.length > 0) this.replies.keep(rawReply, rawReply.signed ?? []);
  }

  /** `request` was read from `body`. */
  restore(protocol: Exclude<Protocol["name"], "chat">, body: JsonObject, request: ModelRequest): JsonObject {
    const history = request.entries.filter((entry) => entry.role === "assistant");
    const found = this.replies.recall(history);
    const recalled = history.map((said, index) => ({ said, signed: found[index] ?? [] }));
    const restored = { messages: inMessages, gemini: inGemini, responses: inResponses }[protocol](body, recalled);
    if (protocol !== "responses" || body.store !== false || !this.asksForEncrypted) return restored;
    // Reasoning that OpenAI does not store can come back only in this form.
    return { ...restored, include: [...new Set([body.include ?? [], ENCRYPTED].flat())] };
  }

  /** A model that does not reason refuses to be asked for its reasoning. */
  adaptTo(errorText: string): boolean {
    if (!this.asksForEncrypted || !/encrypted.content.{0,20}not supported/i.test(errorText)) return false;
    this.asksForEncrypted = false;
    return true;
  }
}

const BINDING_BETA = "thinking-binding-controls-2026-08-01";

const signatureOf = ({ type, signature, data }: JsonObject): unknown =>
  type === "thinking" ? signature : type === "redacted_thinking" ? data : undefined;

/**
 * Anthropic binds a thinking block to all that came before it, so it refuses the block once the agent has edited its
 * instructions. The provider is then asked to drop such blocks. Where it cannot, they are left out here.
 */
export class ThinkingBinding {
  private dropping: "not asked" | "asked" | "unavailable" = "not asked";
  private readonly refused = new Set<unknown>();
  private lastSent: unknown[] = [];

  adapt(body: JsonObject, headers: Record<string, string>): { body: JsonObject; headers: Record<string, string> } {
    const messages = objectsIn(body.messages).flatMap((message): JsonObject[] => {
      if (this.refused.size === 0 || !Array.isArray(message.content)) return [message];
      const content = objectsIn(message.content).filter((block) => !this.refused.has(signatureOf(block)));
      return content.length > 0 ? [{ ...message, content }] : [];
    });
    this.lastSent = messages.flatMap(({ content }) => objectsIn(content).flatMap((block) => signatureOf(block) ?? []));
    if (this.dropping !== "asked") return { body: { ...body, messages }, headers };
    const thinking = { ...objectAt(body.thinking), block_binding: { prefix_mismatch_behavior: "drop_block" } };
    const betas = new Set([...(headers["anthropic-beta"]?.split(",") ?? []), BINDING_BETA]);
    return { body: { ...body, messages, thinking }, headers: { ...headers, "anthropic-beta": [...betas].join(",") } };
  }

  /** Adapts to an error about thinking blocks, and says whether that changed anything. */
  adaptTo(errorText: string): boolean {
    const namesBinding = /block_binding|thinking-binding|bound to a different/i.test(errorText);
    if (namesBinding && this.dropping === "not asked") {
      this.dropping = "asked";
      return true;
    }
    if (!namesBinding && !/signature.{0,20}thinking|thinking.{0,40}(signature|cannot be modified)/i.test(errorText)) {
      return false;
    }
    const changes = this.dropping === "asked" || this.lastSent.length > 0;
    if (namesBinding) this.dropping = "unavailable";
    for (const signature of this.lastSent) this.refused.add(signature);
    return changes && (namesBinding || this.lastSent.length > 0);
  }
}

const TEXT_FIELDS = ["reasoning_content", "reasoning"];
const FIELDS = [...TEXT_FIELDS, "reasoning_details"];

interface ChatFields {
  fields: JsonObject;
  /** Gemini's signature, for each tool call. */
  extras: (JsonObject | undefined)[];
  /** Mistral's reasoning, which is a part of the content. */
  thinking: string;
}

/** OpenRouter streams a text or a summary in pieces that share an index, with the signature last. */
function joinedDetails(pieces: JsonObject[]): JsonObject[] {
  const details: JsonObject[] = [];
  for (const piece of pieces) {
    const last = details.at(-1);
    const field = ["text", "summary"].find((name) => piece.type === `reasoning.${name}`);
    if (field && last && last.type === piece.type && last.index === piece.index && !last.signature) {
      const stated = Object.fromEntries(Object.entries(piece).filter(([, value]) => value));
      Object.assign(last, stated, { [field]: `${last[field] ?? ""}${piece[field] ?? ""}` });
    } else details.push({ ...piece });
  }
  return details;
}

function keptOf(payloads: JsonObject[], { reasoning, signed = [] }: RawReply): ChatFields {
  const pieces = firstChoices(payloads, "choices").map(({ delta, message }) => objectAt(delta ?? message));
  const texts = TEXT_FIELDS.map((field) => [field, pieces.map((piece) => piece[field] ?? "").join("")]);
  const fields: JsonObject = Object.fromEntries(texts.filter(([, text]) => text));
  const details = pieces.flatMap((piece) => objectsIn(piece.reasoning_details));
  if (details.length > 0) fields.reasoning_details = pieces.length > 1 ? joinedDetails(details) : details;
  const extras = signed.map(({ extra_content: extra }) => (extra ? objectAt(extra) : undefined));
  return { fields, extras, thinking: Object.keys(fields).length > 0 ? "" : reasoning };
}

function restored(message: JsonObject, { fields, extras, thinking }: ChatFields): JsonObject {
  const calls = objectsIn(message.tool_calls).map((call, index) =>
    extras[index] ? { ...call, extra_content: extras[index] } : call,
  );
  const { content } = message;
  const parts = typeof content === "string" && content ? [{ type: "text", text: content }] : objectsIn(content);
  return {
    ...without(message, ...FIELDS),
    ...fields,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...(thinking && { content: [{ type: "thinking", thinking: [{ type: "text", text: thinking }] }, ...parts] }),
  };
}

/** Chat Completions has no standard place for reasoning. Each message goes back with just the fields that it came with. */
export class ChatReasoning {
  private readonly replies = new ReplyMemory<ChatFields>();
  /** DeepSeek and Kimi want the field on every message, even on one that the harness made up. */
  private isRequired = false;
  private isRefused = false;
  private wasSent = false;

  keep(payloads: JsonObject[], rawReply: RawReply): void {
    const kept = keptOf(payloads, rawReply);
    this.replies.keep(rawReply, kept);
    this.isRequired ||= "reasoning_content" in kept.fields;
  }

  /** `request` was read from `body`, with an entry for each message. */
  restore(body: JsonObject, request: ModelRequest): JsonObject {
    const recalled = this.replies.recall(request.entries.filter((entry) => entry.role === "assistant"));
    const messages = objectsIn(body.messages).map((given) => {
      if (given.role !== "assistant") return given;
      const kept = recalled.shift();
      if (this.isRefused) return without(given, ...FIELDS);
      const message = kept ? restored(given, kept) : given;
      // Kimi takes an empty string for a missing one.
      return this.isRequired && !message.reasoning_content ? { ...message, reasoning_content: " " } : message;
    });
    this.wasSent = messages.some((message) => FIELDS.some((field) => field in message));
    return { ...body, messages };
  }

  /** Adapts to an error about these fields, and says whether that changed anything. */
  adaptTo(errorText: string): boolean {
    if (/reasoning_content.{0,60}(passed back|missing)|missing.{0,20}reasoning_content/i.test(errorText)) {
      const isNew = !this.isRequired;
      this.isRequired = true;
      return isNew;
    }
    if (!this.wasSent) return false;
    this.isRefused = /reasoning_(content|details)|messages.{0,40}reasoning|signature.{0,20}thinking/i.test(errorText);
    return this.isRefused;
  }
}
