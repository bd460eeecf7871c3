/** A model whose calls a person or a program answers, however long that takes. */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setImmediate as nextTick } from "node:timers/promises";
import type { ModelSessionSpec } from "../../core/gateway.js";
import { hashOf } from "../../core/hash.js";
import { type Answer, type Call, localAnswer, RecoverableError, type Source } from "../exchange.js";
import { exampleOf } from "../scripted/schema-example.js";
import type { PlayedReply, Player, WaitingCall } from "./player.js";

interface Answered {
  number: number;
  messages: Set<string>;
  tools: string;
}

/** A message that is sent twice has two keys. */
function keysOf({ messages }: Call): string[] {
  const uses = new Map<string, number>();
  return messages.map(hashOf).map((hash) => {
    uses.set(hash, (uses.get(hash) ?? 0) + 1);
    return `${hash} ${uses.get(hash)}`;
  });
}

/** Remembers what a player has answered in one conversation, and so can tell what is new in a request. */
class History {
  private calls = 0;
  private session: number | undefined;
  private answered: Answered[] = [];
  private readonly said = new Set([""]);

  constructor(private readonly conversation: string) {}

  describe(call: Call, session: number): WaitingCall {
    const { purpose, messages, request } = call;
    const freshSession = purpose === "agent" && session !== (this.session ?? session);
    if (purpose === "agent") this.session = session;
    if (freshSession) this.answered = [];
    const keys = keysOf(call);
    const earlier = messages.some(({ role }) => role === "assistant") ? this.closestTo(keys) : undefined;
    const unseen = messages.flatMap((message, index) => {
      const own = message.role === "assistant" && this.said.has(message.text.trim());
      return earlier && (own || earlier.messages.has(String(keys[index]))) ? [] : [index];
    });
    return {
      conversation: this.conversation,
      number: ++this.calls,
      purpose,
      freshSession,
      follows: earlier?.number ?? null,
      messages,
      unseen,
      tools: request.tools,
      toolsChanged: (earlier?.tools ?? hashOf([])) !== hashOf(request.tools),
      answerSchema: request.json ? (request.json.schema ?? { type: "object" }) : null,
    };
  }

  record(number: number, call: Call, reply: PlayedReply): void {
    this.answered.push({ number, messages: new Set(keysOf(call)), tools: hashOf(call.request.tools) });
    this.said.add(reply.text.trim());
  }

  /** Not simply the last call, since a harness may run sub-agents side by side, and may rewrite old messages. */
  private closestTo(keys: readonly string[]): Answered | undefined {
    const shared = this.answered.map(({ messages }) => keys.filter((key) => messages.has(key)).length);
    return this.answered[shared.lastIndexOf(Math.max(1, ...shared))];
  }
}

/** A call that is with the player. It outlives a request that the harness drops, so that the retry can rejoin it. */
interface Pending {
  reply: Promise<PlayedReply>;
  withdraw: AbortController;
  requests: number;
}

/** A title only names the session in the harness's own list, and never reaches the agent. */
function titleFor({ purpose, messages, request }: Call): PlayedReply | undefined {
  const asks = messages.some(({ role, text }) => role === "system" && /\btitle\b/i.test(text.slice(0, 200)));
  if (purpose !== "side" || !asks) return undefined;
  return { text: request.json?.schema ? JSON.stringify(exampleOf(request.json.schema)) : "Untitled", toolCalls: [] };
}

export class ManualModel implements Source {
  private readonly conversation = randomBytes(4).toString("hex");
  private readonly history = new History(this.conversation);
  private readonly pending = new Map<string, Pending>();
  private readonly asked: Promise<unknown>[] = [];
  private closed = false;

  constructor(
    private readonly spec: ModelSessionSpec,
    private readonly player: Player,
  ) {}

  async answer(call: Call): Promise<Answer> {
    const played = titleFor(call) ?? (await this.waitFor(call));
    const toolCalls = played.toolCalls.map((toolCall, index) => ({ id: `call${call.id}n${index + 1}`, ...toolCall }));
    return localAnswer(call, this.spec.sampling, { text: played.text, toolCalls }, played);
  }

  /** Withdraws what still waits, and tells the player that the conversation is over. */
  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    for (const { withdraw } of this.pending.values()) withdraw.abort();
    await Promise.all(this.asked);
    if (this.asked.length > 0) await this.player.end(this.conversation, this.spec.purpose);
  }

  private async waitFor(call: Call): Promise<PlayedReply> {
    const { log, holdClock } = this.spec;
    const { turn } = log;
    const key = hashOf([turn, call.messages]);
    const pending = this.pending.get(key) ?? this.ask(key, call);
    const dropped = once(call.signal, "abort").then(() => undefined);
    const release = holdClock?.();
    pending.requests += 1;
    try {
      const reply = await Promise.race([pending.reply, dropped]);
      if (reply) {
        this.pending.delete(key);
        return reply;
      }
    } finally {
      pending.requests -= 1;
      release?.();
    }
    // A trial that is being stopped drops its requests a moment before it closes the session.
    await nextTick();
    if (this.closed || log.turn !== turn || call.purpose === "judge") throw call.signal.reason;
    const message = "The harness stopped waiting for the player's reply, and did not ask again.";
    throw new RecoverableError({ status: 408, message }, { source: "harness" });
  }

  private ask(key: string, call: Call): Pending {
    if (call.purpose !== "side") this.withdrawDropped();
    const withdraw = new AbortController();
    const waiting = this.history.describe(call, this.spec.log.session);
    const reply = this.player.answer(waiting, withdraw.signal).then((played) => {
      this.history.record(waiting.number, call, played);
      return played;
    });
    this.asked.push(reply.catch(() => {}));
    const pending = { reply, withdraw, requests: 0 };
    this.pending.set(key, pending);
    return pending;
  }

  /** A harness that asks something else will not come back for these. */
  private withdrawDropped(): void {
    for (const [key, { requests, withdraw }] of this.pending) {
      if (requests > 0) continue;
      withdraw.abort();
      this.pending.delete(key);
    }
  }
}
