/** Plays a script for `c-agent`, which offers no tools: a reply ends in one command, and a prompt in its output. */
import type { Message } from "../../core/transcript.js";
import type { Tool } from "../exchange.js";
import { objectAt } from "../protocols/wire.js";
import type { Acting } from "./actions.js";

const SUBMIT = "FinalSubmissionCommand";

export const textShell: readonly Tool[] = [{ name: "shell", schema: { properties: { command: { type: "string" } } } }];

export function asksForCommands(messages: readonly Message[]): boolean {
  return messages.length === 1 && messages.some(({ text }) => text.includes(`Command: ${SUBMIT}`));
}

export function nextReply(playing: Acting<string>, [prompt]: readonly Message[]): string {
  const text = prompt?.text.split("\n### Observation\n").at(-1) ?? "";
  const next = playing.next({ text, denied: false, failed: false });
  const [thought, command] = next.done ? [next.value, SUBMIT] : ["Next step.", objectAt(next.value.input).command];
  return `Thought: ${thought ?? ""}\nCommand: ${command}\n<END>`;
}
