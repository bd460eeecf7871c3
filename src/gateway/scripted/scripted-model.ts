/** A model that plays a script, and knows only what requests have really brought it. */
import type { ModelSessionSpec } from "../../core/gateway.js";
import { hashOf } from "../../core/hash.js";
import { carries } from "../../core/received.js";
import type { ScriptStep } from "../../core/script.js";
import type { Message, ToolCall } from "../../core/transcript.js";
import {
  type Call,
  estimateTokens,
  overridden,
  type Reply,
  responseBody,
  type Source,
  type Tool,
} from "../exchange.js";
import { type Acting, carryOut, type ToolResult } from "./actions.js";
import { exampleOf } from "./schema-example.js";
import { asksForCommands, nextReply, textShell } from "./text-protocol.js";

const SHORT_REPLY = "OK.";

/** What has reached the model in one session of the conversation. */
class Memory {
  private readonly received = new Set<string>();
  private readonly captured = new Map<string, string>();

  receive(messages: readonly Message[]): void {
    for (const message of messages) if (message.role !== "assistant") this.received.add(message.text);
  }

  capture(patterns: Record<string, string>, result: string): void {
    for (const [name, pattern] of Object.entries(patterns)) {
      const match = new RegExp(pattern, "m").exec(result);
      if (match) this.captured.set(name, match[1] ?? match[0]);
    }
  }

  /** The step with its values filled in, or undefined when it must be skipped. */
  resolve(step: ScriptStep): ScriptStep | undefined {
    let complete = true;
    const fill = (text: string): string =>
      text.replace(/\$\{\{\s*([\w-]+)\s*\}\}/g, (_placeholder, name: string) => {
        complete &&= this.captured.has(name);
        return this.captured.get(name) ?? "";
      });
    const filled: ScriptStep = JSON.parse(JSON.stringify(step), (_key, value: unknown) =>
      typeof value === "string" ? fill(value) : value,
    );
    const { when } = filled;
    return complete && (when === undefined || carries([...this.received].join("\n"), when)) ? filled : undefined;
  }
}

/** Returns the turn's final reply. */
function* playTurn(steps: readonly ScriptStep[], memory: Memory, tools: () => readonly Tool[]): Acting<string> {
  const said: string[] = [];
  for (const written of steps) {
    const step = memory.resolve(written);
    if (step?.do === "say") said.push(step.text);
    else if (step) {
      const result = yield* carryOut(step, tools);
      if (result !== undefined) memory.capture(step.capture ?? {}, result);
    }
  }
  return said.join("\n\n") || SHORT_REPLY;
}

type Move = Pick<Reply, "text" | "toolCalls">;

export function scriptedModel({ model, script, log, isDenial, sampling }: ModelSessionSpec): Source {
  let memory = new Memory();
  let position = { session: log.session, turn: -1 };
  let tools: readonly Tool[] = [];
  let playing: Acting<string> | undefined;
  let last: { move: Move; request: string; results: number } | undefined;

  const steps = (): readonly ScriptStep[] => (model === "scripted/idle" ? [] : (script?.[log.turn - 1] ?? []));

  function resultOf(awaited: ToolCall | undefined, messages: readonly Message[]): ToolResult {
    const results = messages.filter((message) => message.role === "tool");
    // A harness may decorate an id, or replace it.
    const result =
      results.findLast(({ callId }) => awaited && callId.includes(awaited.id)) ?? results[last?.results ?? 0];
    if (!result) return { text: "", denied: false, failed: true };
    return { text: result.text, denied: isDenial?.(result.text) ?? false, failed: result.isError ?? false };
  }

  function nextMove({ id, request, messages, purpose }: Call): Move {
    if (position.session !== log.session) memory = new Memory();
    if (position.session !== log.session || position.turn !== log.turn) playing = last = undefined;
    position = { session: log.session, turn: log.turn };
    if (purpose !== "side") memory.receive(messages);

    if (request.tools.length === 0) {
      if (purpose === "side") {
        const text = request.json ? JSON.stringify(exampleOf(request.json.schema ?? { type: "object" })) : SHORT_REPLY;
        return { text, toolCalls: [] };
      }
      if (asksForCommands(messages)) {
        playing ??= playTurn(steps(), memory, () => textShell);
        return { text: nextReply(playing, messages), toolCalls: [] };
      }
      return { text: String(playTurn(steps(), memory, () => []).next().value), toolCalls: [] };
    }

    const fingerprint = hashOf(messages);
    if (last && (last.request === fingerprint || last.move.toolCalls.length === 0)) return last.move;
    tools = request.tools;
    playing ??= playTurn(steps(), memory, () => tools);
    const next = playing.next(resultOf(last?.move.toolCalls[0], messages));
    const move = next.done
      ? { text: next.value, toolCalls: [] }
      : { text: "", toolCalls: [{ id: `call${id}`, ...next.value }] };
    last = { move, request: fingerprint, results: messages.filter(({ role }) => role === "tool").length };
    return move;
  }

  return async (call) => {
    const move = nextMove(call);
    const input = estimateTokens(call.messages, call.request.tools);
    const reply: Reply = {
      ...move,
      reasoning: "",
      finish: move.toolCalls.length > 0 ? "tool-calls" : "stop",
      usage: { input, cacheRead: 0, cacheWrite: 0, output: estimateTokens(move) },
    };
    return {
      reply,
      sampling: overridden(call.request.sampling, sampling),
      costUsd: 0,
      rest: responseBody(call, reply),
    };
  };
}
