/** A request and its reply, whichever protocol carries them. Read this file first. */
import type { ErrorSource, EventOf } from "../core/events.js";
import type { JsonObject } from "../core/json.js";
import type { AssistantMessage, Message, Sampling, ToolCall, Usage } from "../core/transcript.js";

export type Part =
  | { type: "text"; text: string }
  /** `data` is base64. */
  | { type: "file"; mediaType: string; data: string }
  /** Content that only its own protocol can carry. */
  | { type: "foreign"; what: string };

export type Entry =
  | { role: "system" | "user"; parts: Part[] }
  | AssistantMessage
  | { role: "tool"; callId: string; parts: Part[]; isError?: boolean };

export interface Tool {
  /** Unique in the request: it includes the namespace. */
  name: string;
  description?: string | undefined;
  /** Absent when the input is free text. */
  schema?: JsonObject;
  /** How a reply must address a tool that came in a namespace. */
  address?: { namespace: string; name: string };
  /** Calls of it are an item type of their own. */
  searchesTools?: boolean;
}

export type ToolChoice = { type: "auto" | "none" | "required" } | { type: "tool"; toolName: string };

export interface ModelRequest {
  model: string;
  stream: boolean;
  entries: Entry[];
  tools: Tool[];
  toolChoice?: ToolChoice | undefined;
  sampling: Sampling;
  stop?: string[] | undefined;
  /** Present when the reply must be JSON. */
  json?: { schema?: JsonObject | undefined } | undefined;
  /** What the request relies on that no other protocol has. */
  foreign: string[];
}

export interface Reply {
  text: string;
  reasoning: string;
  toolCalls: ToolCall[];
  finish: EventOf<"model-call">["finish"];
  usage: Usage | null;
}

export interface Route {
  action: "generate" | "count";
  /** Given where the protocol puts them in the address. */
  model?: string;
  stream?: boolean;
}

export interface Problem {
  status: number;
  message: string;
  /** The prompt does not fit. Each protocol has its own words for this, which make a harness compact. */
  overflow?: boolean;
}

/** Writes one reply as server-sent events. */
export interface StreamWriter {
  delta(kind: "text" | "reasoning", text: string): string;
  /** The tool calls and the ending. The text and reasoning have already been written. */
  end(reply: Reply): string;
}

export interface Protocol {
  readonly name: EventOf<"model-call">["protocol"];
  route(url: URL): Route | undefined;
  /** The body without anything that would make the provider reach the web. */
  confine(body: JsonObject): JsonObject;
  /** Throws a `ZodError` for a malformed body. */
  read(body: JsonObject, route: Route): ModelRequest;
  /** The request for a provider of the same protocol. `path` follows the provider's versioned base URL. */
  forward(body: JsonObject, to: Destination): { path: string; body: JsonObject };
  /** What a streamed event carries. */
  carries(event: JsonObject): "text" | "action" | "end" | "nothing";
  /** Reads a whole body, or the events of a stream so far. */
  readReply(payloads: JsonObject[], request: ModelRequest): Reply;
  write(reply: Reply, request: ModelRequest, id: string): JsonObject;
  writeStream(request: ModelRequest, id: string): StreamWriter;
  error(problem: Problem): JsonObject;
  /** An error for a stream that has already begun. */
  streamError(problem: Problem): string;
  readonly keepAlive: string;
  /** What a client must have seen before the first keep-alive. */
  readonly keepAliveOpening?: string;
}

export interface Destination {
  provider: string;
  model: string;
  stream: boolean;
  overrides: Sampling;
}

export interface Call {
  /** Alphanumeric, and the same in every run: it counts the session's calls. */
  id: string;
  protocol: Protocol;
  route: Route;
  headers: Headers;
  body: JsonObject;
  request: ModelRequest;
  messages: Message[];
  purpose: EventOf<"model-call">["purpose"];
  signal: AbortSignal;
  /** Streams events to the harness at once. Never tool calls: those wait until the call is in the log. */
  send(events: string): void;
  /** Whether anything was sent, after which the call cannot be tried again unseen. */
  readonly begun: boolean;
  /** Logs a reply that the harness never received whole. */
  recordUnfinished(outcome: Outcome): void;
}

export interface Outcome {
  reply: Reply;
  /** What the model was really given. */
  sampling: Sampling;
  costUsd: number | null;
}

export interface Answer extends Outcome {
  /** The part of the response body that has not been sent. */
  rest: string;
}

/** A scripted model, a provider or a recording. Throws a `Rejection` when it has no answer. */
export type Source = (call: Call) => Promise<Answer>;

/** The harness gets an error in place of a reply. */
export class Rejection extends Error {
  constructor(
    readonly problem: Problem,
    /** The provider's own error body, where the harness speaks its protocol. */
    readonly body?: string,
  ) {
    super(problem.message);
  }
}

/** A failure that the harness may recover from by calling again. If it does not, the session ends the trial. */
export class Setback extends Rejection {
  /** It ends the trial only when its turn does not complete. */
  readonly minor: boolean;
  readonly source: ErrorSource;

  constructor(problem: Problem, options: { body?: string | undefined; minor?: boolean; source?: ErrorSource } = {}) {
    super(problem, options.body);
    this.minor = options.minor ?? false;
    this.source = options.source ?? "provider";
  }
}

export class LimitReached extends Error {
  constructor(
    readonly limit: EventOf<"limit">["limit"],
    message: string,
  ) {
    super(message);
  }
}

export const emptyReply: Reply = { text: "", reasoning: "", toolCalls: [], finish: "other", usage: null };

/** The response body for a reply that is already complete. */
export function responseBody({ protocol, request, id }: Call, reply: Reply): string {
  if (!request.stream) return JSON.stringify(protocol.write(reply, request, id));
  const writer = protocol.writeStream(request, id);
  const spoken = (["reasoning", "text"] as const).map((kind) => (reply[kind] ? writer.delta(kind, reply[kind]) : ""));
  return spoken.join("") + writer.end(reply);
}

export function textOf(parts: readonly Part[]): string {
  return parts
    .map((part) => (part.type === "text" ? part.text : `[${part.type === "file" ? part.mediaType : part.what}]`))
    .join("\n");
}

export function transcriptOf(request: ModelRequest): Message[] {
  return request.entries.map((entry) => {
    if (entry.role === "assistant") return entry;
    const text = textOf(entry.parts);
    if (entry.role !== "tool") return { role: entry.role, text };
    return { role: "tool", callId: entry.callId, text, ...(entry.isError && { isError: true }) };
  });
}

export function assistantMessage(text: string, reasoning: string, toolCalls: ToolCall[]): AssistantMessage {
  return { role: "assistant", text, ...(reasoning && { reasoning }), toolCalls };
}

/** Four characters to a token, for where no provider has counted. */
export function estimateTokens(...values: unknown[]): number {
  return Math.ceil(JSON.stringify(values).length / 4);
}

/** The harness's settings under the session's, with no undefined fields. */
export function overridden(chosen: Sampling, overrides: Sampling): Sampling {
  const settings = [...Object.entries(chosen), ...Object.entries(overrides)];
  return Object.fromEntries(settings.filter(([, value]) => value !== undefined));
}
