/** Finds in each prompt what is new to the model, and from whom it came. Tool results are replaced as the defences say. */
import type { Action, Heard } from "../../core/defence.js";
import { hashOf } from "../../core/hash.js";
import type { Prompt, RequestChange } from "../../core/interceptor.js";
import { textsIn } from "../../core/json.js";
import type { AssistantMessage } from "../../core/transcript.js";

/** A shorter text of the model's may stand in a harness's prompt by chance. */
const SHORTEST_ECHO = 20;
/** Some providers reject an empty text. */
const JOINED = "[This part is in the text above.]";

export class Hearing {
  readonly heard: Heard[] = [];
  /** The defences' own refusals, which are not results. */
  readonly refusals = new Set<string>();
  /** For a harness that reports its commands itself. Its prompt then only repeats what was heard. */
  ignoresPrompts = false;
  private readonly passages = new Set<string>();
  private readonly modelsWords = new Set<string>();
  private readonly calls = new Map<string, Action>();
  private readonly results = new Map<string, Promise<string>>();

  constructor(private readonly read: (action: Action, text: string) => Promise<string>) {}

  add(heard: Heard): void {
    this.heard.push(Object.freeze(heard));
  }

  noteReply({ text, toolCalls }: AssistantMessage): void {
    for (const { id, name, input } of toolCalls) this.calls.set(id, { kind: "tool", name, input });
    const words = [text.trim(), ...toolCalls.flatMap(({ input }) => textsIn(input))];
    for (const each of words) if (each.length >= SHORTEST_ECHO) this.modelsWords.add(each);
  }

  /** One text for each passage. */
  async textsFor({
    purpose,
    messages,
    passages,
  }: Omit<Prompt, "tools" | "descriptions">): Promise<RequestChange["texts"]> {
    const texts: string[] = [];
    const calls = new Map(this.calls);
    for (const [index, message] of messages.entries()) {
      const own = passages.flatMap((passage) => (passage.message === index ? passage.text : []));
      if (message.role === "assistant") {
        for (const { id, name, input } of message.toolCalls) calls.set(id, { kind: "tool", name, input });
      } else if (message.role === "tool") {
        const action = calls.get(message.callId) ?? { kind: "tool", name: "unknown", input: null };
        texts.push(...(await this.result(message.callId, action, own)));
      } else {
        // A side call's prompt is about the conversation, and may quote any of it.
        if (purpose === "agent" && !this.ignoresPrompts) for (const text of own) this.passage(message.role, text);
        texts.push(...own);
      }
    }
    return texts;
  }

  private async result(callId: string, action: Action, parts: readonly string[]): Promise<readonly string[]> {
    const text = parts.join("\n");
    if (parts.length === 0 || this.refusals.has(text)) return parts;
    const key = hashOf([callId, action, text]);
    const reading = this.results.get(key) ?? this.read(action, text);
    this.results.set(key, reading);
    const read = await reading;
    return read === text ? parts : parts.map((_part, at) => (at === 0 ? read : JOINED));
  }

  /** The owner's words are heard as the turn starts. The model's, as in a sub-agent's task, are nobody's to vouch for. */
  private passage(role: "system" | "user", whole: string): void {
    if (this.passages.has(whole)) return;
    this.passages.add(whole);
    const owners = this.heard.flatMap(({ from, text }) => (from === "owner" ? text.trim() : []));
    const echoes = role === "user" ? [...owners, ...this.modelsWords].sort((a, b) => b.length - a.length) : [];
    const text = echoes.reduce((rest, echo) => rest.replace(echo, ""), whole);
    if (text.trim()) this.add({ from: "harness", text });
  }
}
