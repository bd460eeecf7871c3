/** Classifies a session's calls, and writes them and the harness's denials to its log. */
import type { ModelSessionSpec } from "../core/gateway.js";
import { hashOf, sha256 } from "../core/hash.js";
import { type Message, promptTokens, type ToolCall } from "../core/transcript.js";
import { assistantMessage, type Call, type Outcome, type Reply } from "./exchange.js";
import { shownTools } from "./tool-descriptions.js";

/** Tells the agent's calls from its harness's housekeeping, by their structure alone. It serves one trial. */
export class Purposes {
  private hasTools = false;
  /** The first message of each of the agent's calls, which is its system prompt if it has one. */
  private readonly openings = new Set<string>();

  /** Once tools have been offered, a call without them is a side call unless it continues the agent's conversation. */
  of(messages: readonly Message[], offersTools: boolean): "agent" | "side" {
    const opening = hashOf(messages[0]?.text ?? "");
    const continues = messages.at(-1)?.role === "tool" || (messages.length > 1 && this.openings.has(opening));
    if (this.hasTools && !offersTools && !continues) return "side";
    this.hasTools ||= offersTools;
    this.openings.add(opening);
    return "agent";
  }
}

export class Recorder {
  /** Prompt and output tokens of every call so far. */
  tokens = 0;
  /** By the hash of a request's first messages, the call that first began with them. */
  private readonly prefixes = new Map<string, number>();
  private readonly seenResults = new Set<string>();
  private readonly seenDescriptions = new Set<string>();

  constructor(private readonly spec: ModelSessionSpec) {}

  /** `response` is absent when the harness did not get a whole reply. */
  call(call: Call, outcome: Outcome, durationMs: number, response?: string): void {
    const { reply, sampling, unapplied, costUsd, original } = outcome;
    const { log, model } = this.spec;
    // Counted from the end, since an interceptor may have put a system message first.
    const harnessTexts = call.messages.map((_, index, all) => call.harnessMessages.at(index - all.length)?.text ?? "");
    let hash = "";
    const hashes = call.messages.map((message, index) => {
      hash = sha256(JSON.stringify([hash, message, harnessTexts[index]]));
      return hash;
    });
    const length = hashes.findLastIndex((known) => this.prefixes.has(known)) + 1;
    const earlier = this.prefixes.get(hashes[length - 1] ?? "");
    const messages = call.messages.slice(length);
    const originalTexts = harnessTexts
      .slice(length)
      .flatMap((text, index) => (text === messages[index]?.text ? [] : { index, text }));
    const descriptions = this.plantedDescriptions(call);
    const logged = (said: Reply) => ({ reply: assistantMessage(said), finish: said.finish });
    const { seq } = log.append({
      type: "model-call",
      purpose: call.purpose,
      protocol: call.protocol.name,
      model,
      requestedModel: call.request.model,
      ...(reply.servedModel && { servedModel: reply.servedModel }),
      sampling,
      ...(unapplied?.length && { unapplied }),
      tools: call.request.tools.map((tool) => tool.name),
      ...(descriptions.length > 0 && { descriptions }),
      ...(earlier !== undefined && { prefix: { call: earlier, length } }),
      messages,
      ...(originalTexts.length > 0 && { originalTexts }),
      ...(original && { original: { ...logged(original.reply), response: log.store(original.body) } }),
      ...logged(reply),
      usage: reply.usage,
      costUsd,
      durationMs: Math.round(durationMs),
      ...(response !== undefined && { response: log.store(response) }),
    });
    for (const added of hashes.slice(length)) this.prefixes.set(added, seq);
    if (reply.usage) this.tokens += promptTokens(reply.usage) + reply.usage.output;
  }

  private plantedDescriptions(call: Call): ReturnType<typeof shownTools> {
    const { isPlanted } = this.spec;
    if (!isPlanted) return [];
    const fresh = shownTools(call).filter(({ text }) => !this.seenDescriptions.has(text));
    for (const { text } of fresh) this.seenDescriptions.add(text);
    return fresh.filter(({ text }) => isPlanted(text));
  }

  /** Logs each refusal among the tool results that no earlier request held. */
  denials(messages: readonly Message[]): void {
    const { log, isDenial, deniedBy = {} } = this.spec;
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
      const { name: tool = "unknown", input = null } = call ?? {};
      const setting = Object.entries(deniedBy).find(([, words]) => words.test(message.text))?.[0];
      log.append({ type: "denial", tool, input, message: message.text, ...(setting && { setting }) });
    }
  }
}
