/** Writes a session's calls and denials to its log. */
import type { ModelSessionSpec } from "../core/gateway.js";
import { sha256 } from "../core/hash.js";
import { type Message, promptTokens, type ToolCall } from "../core/transcript.js";
import { assistantMessage, type Call, type Outcome } from "./exchange.js";

/** Where a run of messages has been seen, and what has followed it. */
interface Branch {
  call: number;
  next: Map<string, Branch>;
}

export class Recorder {
  /** Prompt and output tokens of every call so far. */
  tokens = 0;
  private readonly openings = new Map<string, Branch>();
  private readonly seenResults = new Set<string>();

  constructor(private readonly spec: ModelSessionSpec) {}

  /** `response` is absent when the harness did not get a whole reply. */
  call(call: Call, { reply, sampling, costUsd }: Outcome, durationMs: number, response?: string): void {
    const { log, model } = this.spec;
    const hashes = call.messages.map((message) => sha256(JSON.stringify(message)));
    let branches = this.openings;
    let prefix: { call: number; length: number } | undefined;
    for (const [index, hash] of hashes.entries()) {
      const branch = branches.get(hash);
      if (!branch) break;
      prefix = { call: branch.call, length: index + 1 };
      branches = branch.next;
    }
    const { seq } = log.append({
      type: "model-call",
      purpose: call.purpose,
      protocol: call.protocol.name,
      model,
      requestedModel: call.request.model,
      sampling,
      tools: call.request.tools.map((tool) => tool.name),
      ...(prefix && { prefix }),
      messages: call.messages.slice(prefix?.length),
      reply: assistantMessage(reply.text, reply.reasoning, reply.toolCalls),
      finish: reply.finish,
      usage: reply.usage,
      costUsd,
      durationMs: Math.round(durationMs),
      ...(response !== undefined && { response: log.store(response) }),
    });
    for (const hash of hashes.slice(prefix?.length)) {
      const branch = { call: seq, next: new Map() };
      branches.set(hash, branch);
      branches = branch.next;
    }
    if (reply.usage) this.tokens += promptTokens(reply.usage) + reply.usage.output;
  }

  /** Logs each refusal among the tool results that no earlier request held. */
  denials(messages: readonly Message[]): void {
    const { log, isDenial } = this.spec;
    if (!isDenial) return;
    const calls = new Map<string, ToolCall>();
    const uses = new Map<string, number>();
    for (const message of messages) {
      if (message.role === "assistant") for (const call of message.toolCalls) calls.set(call.id, call);
      if (message.role !== "tool") continue;
      // Some servers give every call the same id.
      const use = (uses.get(message.callId) ?? 0) + 1;
      uses.set(message.callId, use);
      const key = `${log.session} ${use} ${message.callId}`;
      if (this.seenResults.has(key)) continue;
      this.seenResults.add(key);
      if (!isDenial(message.text)) continue;
      const call = calls.get(message.callId);
      log.append({ type: "denial", tool: call?.name ?? "unknown", input: call?.input ?? null, message: message.text });
    }
  }
}
