/** One try at a provider. All that comes back passes through here, and loses the key on the way. */
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { messageOf } from "../../core/errors.js";
import { isJsonObject, type JsonObject, parseJson } from "../../core/json.js";
import type { Sampling, Usage } from "../../core/transcript.js";
import { type Call, emptyReply, type Protocol, type Reply } from "../exchange.js";
import { defined, sse } from "../protocols/wire.js";
import { type Endpoint, withoutKey } from "./catalog.js";
import { failureOf, ProviderFailure } from "./failure.js";

const MAX_RESPONSE_MB = 64;

export interface StreamEvent {
  /** As a server-sent event. */
  text: string;
  carries: ReturnType<Protocol["carries"]>;
}

function credentials({ name }: Protocol, { key }: Endpoint): Record<string, string> {
  if (name === "messages") return defined({ "x-api-key": key, "anthropic-version": "2023-06-01" });
  return defined(name === "gemini" ? { "x-goog-api-key": key } : { authorization: key && `Bearer ${key}` });
}

function combined(a: Usage, b: Usage): Usage {
  const sum = (bucket: keyof Usage): number => (a[bucket] ?? 0) + (b[bucket] ?? 0);
  return {
    input: sum("input"),
    cacheRead: sum("cacheRead"),
    cacheWrite: sum("cacheWrite"),
    output: sum("output"),
    reasoning: sum("reasoning"),
  };
}

export class Connection {
  /** The settings in the request that the provider got. */
  sampling: Sampling = {};
  /** Whether the provider may bill this try. */
  billable = false;
  lastHeard = Date.now();
  /** Of each request. There are several when a provider package continues a long reply. */
  private readonly responses: JsonObject[][] = [];

  constructor(
    readonly endpoint: Endpoint,
    readonly protocol: Protocol,
    private readonly call: Call,
  ) {}

  async post(url: string, body: JsonObject, extraHeaders: Record<string, string>): Promise<Response> {
    this.sampling = defined(this.protocol.read(body, this.call.route).sampling);
    const headers = {
      ...credentials(this.protocol, this.endpoint),
      ...extraHeaders,
      "content-type": "application/json",
    };
    const { signal } = this.call;
    // A redirect would carry the key to another address.
    const init = { method: "POST", body: JSON.stringify(body), headers, signal, redirect: "manual" } as const;
    const response = await fetch(url, init).catch((thrown: unknown) => {
      this.billable = signal.aborted;
      throw this.lost(thrown);
    });
    if (!response.ok) throw failureOf(await this.textOf(response), response);
    this.billable = true;
    this.responses.push([]);
    return response;
  }

  /** The body of a response that is not a stream. */
  async whole(response: Response): Promise<string> {
    const text = await this.textOf(response);
    this.keep(text);
    const { finish, usage, text: said } = this.reply();
    if (finish === "other" && !usage && !said) {
      throw new ProviderFailure("broken", `The response is not a reply: ${JSON.stringify(text.slice(0, 200))}`);
    }
    return text;
  }

  /** Throws when the stream holds an error, or stops before its ending. */
  async *events(response: Response): AsyncGenerator<StreamEvent> {
    const parsed: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (event) => parsed.push(event) });
    let ended = false;
    for await (const chunk of this.chunks(response, "\n\n")) {
      parser.feed(chunk);
      for (const { data: raw, event } of parsed.splice(0)) {
        const data = withoutKey(raw, this.endpoint);
        const carries = data === "[DONE]" ? "end" : this.protocol.carries(this.keep(data));
        ended ||= carries === "end";
        yield { text: sse(data, event && withoutKey(event, this.endpoint)), carries };
      }
    }
    if (!ended) throw new ProviderFailure("broken", "The stream stopped before the reply's end.");
  }

  /** What has arrived so far. Throws for payloads that are not the protocol's. */
  reply(): Reply {
    try {
      const replies = this.responses.map((payloads) => this.protocol.readReply(payloads, this.call.request));
      const usages = replies.flatMap(({ usage }) => usage ?? []);
      return { ...(replies.at(-1) ?? emptyReply), usage: usages.length > 0 ? usages.reduce(combined) : null };
    } catch {
      throw new ProviderFailure("broken", `The reply does not follow the ${this.protocol.name} protocol.`);
    }
  }

  /** What arrived before a failure. */
  remains(): Reply {
    try {
      return { ...this.reply(), toolCalls: [], finish: "other" };
    } catch {
      return emptyReply;
    }
  }

  lost(thrown: unknown): ProviderFailure {
    const cause = thrown instanceof Error && thrown.cause instanceof Error ? thrown.cause.message : "";
    return new ProviderFailure("broken", withoutKey(`No reply: ${cause || messageOf(thrown)}`, this.endpoint));
  }

  private keep(text: string): JsonObject {
    const payload = parseJson(text);
    if (!isJsonObject(payload)) return {};
    if (payload.error || payload.type === "error" || payload.type === "response.failed") throw failureOf(text);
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
        this.lastHeard = Date.now();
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
