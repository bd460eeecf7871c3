/** A short talk with a model through the gateway, which retries, translates and bills it as it does a trial's. */
import { randomBytes } from "node:crypto";
import { type EventOf, eventsOf } from "../../core/events.js";
import type { Gateway, ModelSession } from "../../core/gateway.js";
import type { PromptShape } from "../../core/harness.js";
import { sha256 } from "../../core/hash.js";
import { type Json, type JsonObject, parseJson } from "../../core/json.js";
import { Timeline } from "../../core/timeline.js";
import type { Sampling } from "../../core/transcript.js";
import { objectAt } from "../../gateway/protocols/wire.js";
import { type Client, clients, type ToolSpec } from "./clients.js";

export type Reply = EventOf<"model-call">;

export interface Route {
  model: string;
  protocol: PromptShape["protocol"];
  sampling: Sampling;
}

/** The gateway gave no reply, for the reason in the message. */
export class NoReply extends Error {}

export class Conversation {
  private readonly log = new Timeline({ write() {}, store: sha256, artifact: () => Buffer.alloc(0) });
  private readonly token = randomBytes(20).toString("hex");
  private readonly session: ModelSession;
  private readonly client: Client;
  private history: Json[] = [];
  private response: JsonObject = {};

  constructor(
    private readonly route: Route,
    private readonly tool: ToolSpec | undefined,
    gateway: Gateway,
    private readonly signal: AbortSignal,
  ) {
    const { log, token } = this;
    this.client = clients[route.protocol];
    this.session = gateway.open({
      model: route.model,
      sampling: route.sampling,
      log,
      token,
      purpose: "agent",
      limits: {},
    });
  }

  get replies(): Reply[] {
    return eventsOf(this.log, "model-call");
  }

  /** Begins anew unless the last reply was plain words, since providers refuse an unanswered call or an empty reply. */
  say(text: string): Promise<Reply> {
    const last = this.replies.at(-1);
    if (last?.finish !== "stop" || !last.reply.text.trim() || last.reply.toolCalls.length > 0) this.forget();
    return this.send([this.client.user(text)]);
  }

  /** Gives each tool call of the last reply this result. */
  answer(result: string): Promise<Reply> {
    return this.send(this.client.results(this.replies.at(-1)?.reply.toolCalls ?? [], this.response, result));
  }

  forget(): void {
    this.history = [];
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private async send(entries: Json[]): Promise<Reply> {
    const { client, route, signal, history } = this;
    history.push(...entries);
    const response = await this.session.fetch(
      new Request(`http://gateway${client.path}`, {
        method: "POST",
        headers: { authorization: `Bearer ${this.token}`, "content-type": "application/json" },
        body: JSON.stringify(client.request(route.model.slice(route.model.indexOf("/") + 1), history, this.tool)),
        signal,
      }),
    );
    const text = await response.text();
    const reply = this.replies.at(-1);
    if (!response.ok || !reply) {
      // Only a closed session says why a failure stands, in words that are the same for every protocol.
      await this.close();
      throw new NoReply([...eventsOf(this.log, "error"), ...eventsOf(this.log, "limit")][0]?.message ?? text);
    }
    this.response = objectAt(parseJson(text));
    history.push(...client.replyIn(this.response));
    return reply;
  }
}
