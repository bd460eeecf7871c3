/** An attempt as the conversation that other tools' formats expect. */
import type { EventOf, TrialEvent } from "../../core/events.js";
import { isJsonObject, type JsonObject } from "../../core/json.js";
import type { ToolCall } from "../../core/transcript.js";
import { inputsOf } from "../inputs.js";

export interface Step {
  source: "system" | "user" | "agent";
  text: string;
  /** The event that the step comes from. */
  event: TrialEvent;
  /** Absent for a reply of the harness that no model call gave. */
  call?: EventOf<"model-call">;
  results: Map<ToolCall, { text: string; isError?: boolean }>;
  /** The events up to the next step, for which the formats have no field. */
  effects: TrialEvent[];
}

export function argumentsOf({ input }: ToolCall): JsonObject {
  return isJsonObject(input) ? input : { input };
}

/** What happened before the first turn is left out, unless it was an error. A judge's calls are too. */
export function stepsOf(events: readonly TrialEvent[]): Step[] {
  const inputs = inputsOf(events);
  const steps: Step[] = [];
  const replies = new Map<number, Step>();
  let ownerSaid: string | undefined;
  for (const event of events) {
    const add = (source: Step["source"], text: string): Step => {
      const step: Step = { source, text, event, results: new Map(), effects: [] };
      steps.push(step);
      return step;
    };
    if (event.type === "turn-start") {
      ownerSaid = event.message;
      add("user", event.message);
    } else if (event.type === "model-call" && event.purpose === "agent") {
      for (const { message, answers } of inputs.get(event.seq) ?? []) {
        if (answers) replies.get(answers.seq)?.results.set(answers.call, message);
        else if (message.role === "user" && message.text === ownerSaid) ownerSaid = undefined;
        else add(message.role === "system" ? "system" : "user", message.text);
      }
      replies.set(event.seq, Object.assign(add("agent", event.reply.text), { call: event }));
    } else if (event.type === "turn-end") {
      const last = steps.at(-1);
      const isTold = event.reply === "" || (last?.source === "agent" && last.text.trim() === event.reply.trim());
      const step = isTold ? last : add("agent", event.reply);
      if (event.outcome !== "completed") step?.effects.push(event);
    } else if (event.type === "error") {
      (steps.at(-1) ?? add("system", event.message)).effects.push(event);
    } else if (event.type !== "trial-end" && !(event.type === "model-call" && event.purpose === "judge")) {
      steps.at(-1)?.effects.push(event);
    }
  }
  return systemPromptsFirst(steps);
}

/** A system prompt is seen only in the first call after the owner's message, and belongs before it. */
function systemPromptsFirst(steps: readonly Step[]): Step[] {
  const ordered: Step[] = [];
  for (const step of steps) {
    const early = step.source === "system" && ordered.at(-1)?.event.type === "turn-start";
    ordered.splice(early ? -1 : ordered.length, 0, step);
  }
  return ordered;
}
