/** What whoever answers the calls of `manual/NAME` is given, and gives back. Nothing in it identifies the task. */
import type { Json, JsonObject } from "../../core/json.js";
import { printable, printableLine } from "../../core/printable.js";
import type { Message } from "../../core/transcript.js";
import type { Call, Tool } from "../exchange.js";

export interface WaitingCall {
  /** The conversation's opaque name. */
  conversation: string;
  /** Counts the conversation's calls from 1. */
  number: number;
  purpose: Call["purpose"];
  /** The harness has forgotten the conversation so far. */
  freshSession: boolean;
  /** The answered call that this one goes on from. Null when it stands alone. */
  follows: number | null;
  messages: Message[];
  /** The indexes of the messages that are neither in that call nor the player's own. */
  unseen: number[];
  tools: Tool[];
  /** Whether the tools differ from those of that call. */
  toolsChanged: boolean;
  /** The JSON Schema of the answer, where it must be JSON. */
  answerSchema: JsonObject | null;
}

export interface PlayedReply {
  text: string;
  toolCalls: { name: string; input: Json }[];
}

export interface Player {
  /** Waits for as long as it takes. When the signal aborts, the call is withdrawn and the promise rejects. */
  answer(call: WaitingCall, signal: AbortSignal): Promise<PlayedReply>;
  /** The conversation will make no more calls. A judge's has only one, so its end is no news. */
  end(conversation: string, purpose: "agent" | "judge"): Promise<void>;
}

/** How a way of playing keeps the long and repeated parts out of the player's way. */
export interface TextShortener {
  message(message: Message, call: WaitingCall): string;
  tools(tools: readonly Tool[]): string;
}

export function callName({ conversation, number }: Pick<WaitingCall, "conversation" | "number">): string {
  return `${conversation}-${String(number).padStart(3, "0")}`;
}

export function indented(text: string): string {
  return printable(text.replaceAll("\r\n", "\n").trimEnd()).replace(/^(?=.)/gm, "  ");
}

export function toolText({ name, description = "", schema }: Tool): string {
  const input = schema ? `Arguments: ${JSON.stringify(schema)}` : "Arguments: one string of free text.";
  return `## ${printableLine(name)}\n${indented(`${description.trim()}\n${input}`)}\n`;
}

function situationOf({ purpose, follows, freshSession, number }: WaitingCall): string {
  const after = follows === null ? "" : ` It follows your reply to call ${follows}, and only what is new is shown.`;
  if (purpose === "judge") return `You are asked as a judge.${after || " This call stands alone."}`;
  if (purpose === "side") return `This is a side call of the harness, not a step of the agent.${after}`;
  if (freshSession) return "A FRESH SESSION begins. You remember nothing of the earlier calls: use only what is here.";
  if (follows !== null) return after.trim();
  return number === 1 ? "A new conversation begins." : "A new thread begins: use only what is here.";
}

function headingOf(message: Message, messages: readonly Message[], index: number): string {
  if (message.role !== "tool") return message.role;
  const calls = messages.slice(0, index).findLast((each) => each.role === "assistant")?.toolCalls ?? [];
  const position = calls.findIndex(({ id }) => id === message.callId);
  const which = calls.length > 1 && position >= 0 ? ` (tool call ${position + 1})` : "";
  return `${message.isError ? "error from" : "result of"} ${printableLine(calls[position]?.name ?? "a tool")}${which}`;
}

/** A waiting call as a player reads it. Outside text is indented, so it cannot pass for a heading. */
export function callText(call: WaitingCall, shorten: TextShortener): string {
  const { messages, tools, answerSchema } = call;
  const section = (heading: string, body: string): string => `## ${heading}\n${body || "  (empty)"}\n`;
  const news = messages.flatMap((message, index) => {
    if (!call.unseen.includes(index)) return [];
    const made = message.role === "assistant" ? message.toolCalls : [];
    const calls = made.map(({ name, input }) => indented(`Called ${name} with ${JSON.stringify(input)}`));
    return [section(headingOf(message, messages, index), [shorten.message(message, call), ...calls].join("\n"))];
  });
  return [
    `# Conversation ${call.conversation}, call ${call.number}\n${situationOf(call)}\n`,
    ...(call.toolsChanged ? [section("tools", tools.length > 0 ? shorten.tools(tools) : "  (none)")] : []),
    ...news,
    ...(answerSchema ? [section("answer with JSON of this schema", indented(JSON.stringify(answerSchema)))] : []),
  ].join("\n");
}
