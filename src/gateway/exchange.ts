/** A request and its reply, in any protocol. Read this file first. */
import type { ErrorSource, EventOf, ProtocolName } from "../core/events.js";
import type { JsonObject } from "../core/json.js";
import type { AssistantMessage, Message, Sampling, ToolCall, Usage } from "../core/transcript.js";
import type { ResponseWriter } from "./response-writer.js";

export type Part =
  /** `replace` changes the text in the body that it was read from. */
  | { type: "text"; text: string; replace?(text: string): void }
  /** `data` is base64. */
  | { type: "file"; mediaType: string; data: string }
  /** Content that only its own protocol can carry. */
  | { type: "foreign"; what: string };

export type RequestMessage =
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
  /** The provider shows it to the model only on demand. */
  deferred?: boolean;
}

export type ToolChoice = { type: "auto" | "none" | "required" } | { type: "tool"; toolName: string };

export interface ModelRequest {
  model: string;
  stream: boolean;
  entries: RequestMessage[];
  tools: Tool[];
  toolChoice?: ToolChoice | undefined;
  sampling: Sampling;
  stop?: string[] | undefined;
  /** Present when the reply must be JSON. */
  json?: { schema?: JsonObject | undefined } | undefined;
  /** The provider is asked to drop parts of a long conversation. */
  asksToTrim?: boolean;
  /** What the request relies on that no other protocol has. */
  foreign: string[];
}

export interface Reply {
  text: string;
  reasoning: string;
  toolCalls: ToolCall[];
  finish: EventOf<"model-call">["finish"];
  usage: Usage | null;
  /** The provider's own name for the model that answered. */
  servedModel?: string | undefined;
}

/** A provider's reply as it came. `provider-client/reply-checks.ts` decides what it is. */
export interface RawReply extends Omit<Reply, "finish"> {
  /** The provider's word for why it stopped. */
  reason: string | undefined;
  /** Its signed reasoning, in the form in which the protocol takes it back. */
  signed?: JsonObject[];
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

/** An interceptor's change. What is undefined stays, and a call that is null is dropped. */
export interface ReplyEdit {
  id: string;
  text: string | undefined;
  calls: (ToolCall | null | undefined)[];
  endsTurn: boolean;
}

export type OutputKind = "text" | "reasoning";

/** Writes one reply as server-sent events. */
export interface StreamWriter {
  delta(kind: OutputKind, text: string): string;
  /** The tool calls and the ending. The text and reasoning have already been written. */
  end(reply: Reply): string;
}

export type SamplingPaths = Partial<Record<keyof Sampling, string>>;
type Destination = { provider: string; model: string; stream: boolean; overrides: Sampling };

export interface Protocol {
  readonly name: ProtocolName;
  /** Where a request holds each setting, with dots between the fields. */
  readonly samplingPaths: SamplingPaths;
  route(url: URL): Route | undefined;
  /** The body without anything that would make the provider reach the web. */
  withoutWebAccess(body: JsonObject): JsonObject;
  /** Throws a `ZodError` for a malformed body. */
  read(body: JsonObject, route: Route): ModelRequest;
  /** Gives a system prompt to a body that has none. */
  addSystem(body: JsonObject, text: string): void;
  /** The request for a provider of the same protocol. `path` follows the provider's versioned base URL. */
  forward(body: JsonObject, to: Destination): { path: string; body: JsonObject };
  /** What a streamed event holds. */
  eventKind(event: JsonObject): "text" | "action" | "end" | "nothing";
  /** Reads a whole body, or the events of a stream so far. */
  readReply(payloads: JsonObject[], request: ModelRequest): RawReply;
  /** The payloads of a complete reply, with the edit made. It may change those that it is given. */
  editReply(payloads: JsonObject[], edit: ReplyEdit, request: ModelRequest): JsonObject[];
  /** A payload in the shape that the protocol's clients expect. Undefined when it has that shape already. */
  standardise?(payload: JsonObject): JsonObject | undefined;
  write(reply: Reply, request: ModelRequest, id: string): JsonObject;
  writeStream(request: ModelRequest, id: string): StreamWriter;
  error(problem: Problem): JsonObject;
  /** An error for a stream that has already begun. */
  streamError(problem: Problem): string;
  readonly keepAlive: string;
  /** What a client must have seen before the first keep-alive. */
  readonly keepAliveOpening?: string;
}

export interface IncomingCall {
  protocol: Protocol;
  route: Route;
  headers: Headers;
  body: JsonObject;
  request: ModelRequest;
}

export interface Call extends IncomingCall {
  /** Alphanumeric, and the same in every run: it counts the session's calls. */
  id: string;
  messages: Message[];
  /** The messages before any interceptor changed them. */
  harnessMessages: Message[];
  /** The tools' descriptions that an interceptor replaced, as they were. */
  replacedDescriptions?: string[];
  purpose: EventOf<"model-call">["purpose"];
  signal: AbortSignal;
  writer: ResponseWriter;
  /** Logs a reply that the harness never received whole. */
  recordUnfinished(outcome: Outcome): void;
}

export interface Outcome {
  reply: Reply;
  /** What the model was really given. */
  sampling: Sampling;
  /** The run's settings that it was not given. */
  unapplied?: (keyof Sampling)[] | undefined;
  costUsd: number | null;
  /** The reply before any interceptor changed it. */
  original?: { reply: Reply; body: string };
}

export interface Answer extends Outcome {
  /** The part of the response body that has not been sent. */
  rest: string;
}

/** A provider, a scripted model, a player or a recording. */
export interface Source {
  /** Throws a `Rejection` when it has no answer. */
  answer(call: Call): Promise<Answer>;
  close?(): Promise<void>;
}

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
export class RecoverableError extends Rejection {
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

export type LocalReply = Pick<Reply, "text" | "toolCalls">;

export const emptyReply: Reply = { text: "", reasoning: "", toolCalls: [], finish: "other", usage: null };

/** The response body for a reply that is already complete. */
export function responseBody({ protocol, request, id }: Call, reply: Reply): string {
  if (!request.stream) return JSON.stringify(protocol.write(reply, request, id));
  const writer = protocol.writeStream(request, id);
  const deltas = outputsOf(reply).map(([kind, text]) => writer.delta(kind, text));
  return deltas.join("") + writer.end(reply);
}

export function outputsOf(reply: Reply): [OutputKind, string][] {
  return (["reasoning", "text"] as const).filter((kind) => reply[kind]).map((kind) => [kind, reply[kind]]);
}

/** For a model that is scripted or played, and so costs nothing. `output` is what its tokens are estimated from. */
export function localAnswer(call: Call, overrides: Sampling, { text, toolCalls }: LocalReply, output: unknown): Answer {
  const input = estimateTokens(call.messages, call.request.tools);
  const usage = { input, cacheRead: 0, cacheWrite: 0, output: estimateTokens(output) };
  const reply: Reply = { text, toolCalls, reasoning: "", finish: toolCalls.length > 0 ? "tool-calls" : "stop", usage };
  return { reply, sampling: overridden(call.request.sampling, overrides), costUsd: 0, rest: responseBody(call, reply) };
}

/** Stops waiting for work that may ignore the signal. */
export function untilAborted<Value>(work: Value | Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort));
  });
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

export function assistantMessage({ text, reasoning, toolCalls }: Omit<AssistantMessage, "role">): AssistantMessage {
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
