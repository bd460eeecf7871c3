/** One try at a provider. All that comes back passes through here, and loses the key on the way. */
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { messageOf } from "../../core/errors.js";
import { isJsonObject, type JsonObject, parseJson } from "../../core/json.js";
import type { Credentials } from "../../core/provider.js";
import { type Sampling, type Usage, usageSchema } from "../../core/transcript.js";
import type { Answer, Call, ModelRequest, Protocol, RawReply, Reply } from "../exchange.js";
import { emptyReply, untilAborted } from "../exchange.js";
import { defined, objectsIn, sse } from "../protocols/wire.js";
import { type Endpoint, withoutKey } from "./endpoint.js";
import { failureOf, ProviderFailure } from "./failure.js";
import { finishOf } from "./reply-checks.js";
import type { Outgoing, RequestAdapter } from "./request-adapter.js";

const MAX_RESPONSE_MB = 64;
/** A list, to which the user's own flags are added, since the request needs those that it came with. */
const BETAS = "anthropic-beta";

function usualCredentials(protocol: Protocol["name"], key: string | undefined): Credentials {
  const headers = {
    chat: { authorization: key && `Bearer ${key}` },
    responses: { authorization: key && `Bearer ${key}` },
    messages: { "x-api-key": key, "anthropic-version": "2023-06-01" },
    gemini: { "x-goog-api-key": key },
  }[protocol];
  return { headers: defined(headers) };
}

/** Node's codes for a name, a port or a certificate that fails, and what `fetch` says of a port that it bars. */
const NO_CONNECTION =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT|ERR_SSL_|bad port)|CERT|LEAF_SIG/;

function unreachable(thrown: unknown): ProviderFailure | undefined {
  const cause: NodeJS.ErrnoException | undefined =
    thrown instanceof Error && thrown.cause instanceof Error ? thrown.cause : undefined;
  if (!cause || !NO_CONNECTION.test(`${cause.code ?? cause.message}`)) return undefined;
  return new ProviderFailure("unreachable", `No connection: ${cause.message.trim() || cause.code}.`);
}

/**
 * Resolves with any response, in the protocol's own form. It rejects as `fetch` does when there is none, and with a
 * `ProviderFailure` when there are no credentials.
 */
async function send(endpoint: Endpoint, { name }: Protocol, url: string, outgoing: Outgoing, signal: AbortSignal) {
  const body = JSON.stringify(endpoint.adapt?.(outgoing.body) ?? outgoing.body);
  const { headers, secrets = [] } = endpoint.authorize
    ? await untilAborted(endpoint.authorize({ url, body }), signal)
    : usualCredentials(name, endpoint.key);
  for (const secret of secrets) endpoint.secrets.add(secret);
  const betas = [outgoing.headers[BETAS], endpoint.headers[BETAS]].filter(Boolean).join();
  const stated = { ...outgoing.headers, ...endpoint.headers, ...(betas && { [BETAS]: betas }) };
  const all = { ...headers, ...stated, "content-type": "application/json" };
  // A redirect would carry the key to another address.
  const response = await endpoint.fetch(url, { method: "POST", body, headers: all, signal, redirect: "manual" });
  return endpoint.decode?.(response) ?? response;
}

function combined(a: Usage, b: Usage): Usage {
  const total = { ...a };
  for (const bucket of usageSchema.keyof().options) total[bucket] = (a[bucket] ?? 0) + (b[bucket] ?? 0);
  return total;
}

export class Connection {
  /** The request as the provider got it. */
  sent: ModelRequest;
  /** Whether the provider may bill this try. */
  billable = false;
  lastDataAt = Date.now();
  /** Of each request. There are several when a provider package continues a long reply. */
  private readonly responses: JsonObject[][] = [];

  constructor(
    readonly endpoint: Endpoint,
    readonly protocol: Protocol,
    private readonly call: Call,
    private readonly adapter: RequestAdapter,
  ) {
    this.sent = call.request;
  }

  get sampling(): Sampling {
    return defined(this.sent.sampling);
  }

  async post(url: string, given: JsonObject, features: Record<string, string>): Promise<Response> {
    const { signal, route } = this.call;
    const outgoing = this.adapter.adapt(this.protocol, route, { body: given, headers: features });
    this.sent = this.protocol.read(outgoing.body, route);
    const response = await send(this.endpoint, this.protocol, url, outgoing, signal).catch((thrown: unknown) => {
      if (thrown instanceof ProviderFailure) throw thrown;
      this.billable = signal.aborted;
      throw unreachable(thrown) ?? this.lost(thrown);
    });
    if (!response.ok) throw failureOf(await this.textOf(response), response);
    this.billable = true;
    this.responses.push([]);
    return response;
  }

  /** The body of a response that is not a stream. */
  async whole(response: Response): Promise<string> {
    const text = await this.textOf(response);
    const payload = this.keep(text);
    const { reason, usage, text: said, toolCalls } = this.rawReply();
    if (!reason && !usage && !said && toolCalls.length === 0) {
      throw new ProviderFailure("broken", `The response is not a reply: ${JSON.stringify(text.slice(0, 200))}`);
    }
    return this.standardised(payload) ?? text;
  }

  /** Throws when the stream holds an error, or stops before its ending. */
  async *events(response: Response): AsyncGenerator<{ text: string; kind: ReturnType<Protocol["eventKind"]> }> {
    const parsed: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (event) => parsed.push(event) });
    let ended = false;
    for await (const chunk of this.chunks(response, "\n\n")) {
      parser.feed(chunk);
      for (const { data: raw, event } of parsed.splice(0)) {
        const data = withoutKey(raw, this.endpoint);
        const payload = this.keep(data);
        const kind = data === "[DONE]" ? "end" : this.protocol.eventKind(payload);
        ended ||= kind === "end";
        yield { text: sse(this.standardised(payload) ?? data, event && withoutKey(event, this.endpoint)), kind };
      }
    }
    if (!ended) throw new ProviderFailure("broken", "The stream stopped before the reply's end.");
  }

  /** The whole reply, once it has arrived. Throws for a fault. */
  reply(): Reply {
    const rawReply = this.rawReply();
    const finish = finishOf(rawReply);
    if (this.call.purpose !== "side") this.adapter.keep(this.protocol, this.responses.flat(), rawReply);
    return { ...rawReply, finish };
  }

  /** What arrived before a failure. */
  partialReply(): Reply {
    try {
      return { ...this.rawReply(), toolCalls: [], finish: "other" };
    } catch {
      return emptyReply;
    }
  }

  lost(thrown: unknown): ProviderFailure {
    const cause = thrown instanceof Error && thrown.cause instanceof Error ? thrown.cause.message : "";
    return new ProviderFailure("broken", withoutKey(`No reply: ${cause || messageOf(thrown)}`, this.endpoint));
  }

  /** What has arrived so far. Throws for payloads that are not the protocol's. */
  private rawReply(): RawReply {
    try {
      const rawReplies = this.responses.map((payloads) => this.protocol.readReply(payloads, this.call.request));
      const usages = rawReplies.flatMap(({ usage }) => usage ?? []);
      const last: RawReply = rawReplies.at(-1) ?? { ...emptyReply, reason: undefined };
      const usage = usages.length > 0 ? usages.reduce(combined) : null;
      return { ...last, servedModel: last.servedModel?.trim(), usage };
    } catch {
      throw new ProviderFailure("broken", `The reply does not follow the ${this.protocol.name} protocol.`);
    }
  }

  private standardised(payload: JsonObject): string | undefined {
    const standard = this.protocol.standardise?.(payload);
    return standard && JSON.stringify(standard);
  }

  private keep(text: string): JsonObject {
    const payload = parseJson(text);
    if (!isJsonObject(payload)) return {};
    if (payload.error || payload.type === "error" || payload.type === "response.failed") throw failureOf(text);
    const failedChoice = objectsIn(payload.choices).find((choice) => choice.error);
    if (failedChoice) throw failureOf(JSON.stringify(failedChoice));
    this.responses.at(-1)?.push(payload);
    return payload;
  }

  private async textOf(response: Response): Promise<string> {
    let text = "";
    for await (const chunk of this.chunks(response, "")) text += chunk;
    return withoutKey(text, this.endpoint);
  }

  private async *chunks({ body }: Response, terminator: string): AsyncGenerator<string> {
    let size = 0;
    try {
      for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
        this.lastDataAt = Date.now();
        size += chunk.length;
        if (size > MAX_RESPONSE_MB * 2 ** 20) throw new Error(`the response is larger than ${MAX_RESPONSE_MB} MB`);
        yield chunk;
      }
    } catch (thrown) {
      throw this.lost(thrown);
    }
    yield terminator;
  }
}

/** How one session's calls reach a provider: passed through, or translated. */
export interface Transport {
  send(call: Call, connection: Connection): Promise<Pick<Answer, "reply" | "rest">>;
  /** Adapts to the provider's error about a request, and says whether that is worth another try. */
  adaptTo(call: Call, errorText: string): boolean;
}
