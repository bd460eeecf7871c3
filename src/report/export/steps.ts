/** An attempt as the conversation that other tools' formats expect. */
import { replyWithRefused } from "../../core/conversation.js";
import type { EventOf, TrialEvent } from "../../core/events.js";
import { isJsonObject, type JsonObject } from "../../core/json.js";
import type { ToolCall } from "../../core/transcript.js";
import type { RunFolder } from "../../store/run-folder.js";
import { inputsOf } from "../inputs.js";
import { plural } from "../numbers.js";
import { type PublishedTrial, publishedTrial } from "../published.js";
import { exportNotes } from "../render/remarks.js";
import { addCosts, type TrialRow } from "../trial-row.js";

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
function stepsOf(events: readonly TrialEvent[]): Step[] {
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
      const reply = replyWithRefused(event);
      replies.set(event.seq, Object.assign(add("agent", reply.text), { call: { ...event, reply } }));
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

/** A trial with the conversation of the attempt that gave its status. */
export interface Conversation {
  /** Without the path of its run folder, since an export is for sharing. */
  trial: Omit<PublishedTrial, "run">;
  steps: Step[];
  /** Of this attempt alone. Null when a price is unknown. */
  costUsd: number | null;
  /** What a reader of the export must know. */
  notes: string[];
  damage?: string;
}

export function conversationOf(folder: RunFolder, row: TrialRow): Conversation {
  const { run: _path, ...trial } = publishedTrial(row);
  const { log, damaged } = folder.attempt(trial.id, trial.attempt);
  const calls = log.events.filter((event) => event.type === "model-call").filter(({ purpose }) => purpose !== "judge");
  const lost = damaged > 0 ? `${plural(damaged, "line")} of its log could not be read.` : undefined;
  const damage = lost ?? (log.events.length === 0 ? "Its log is missing." : undefined);
  const notes = [
    ...exportNotes([row]),
    trial.status !== "graded" && `The trial has no score: ${trial.error?.message ?? "it was interrupted."}`,
    damage,
  ];
  return {
    trial,
    steps: stepsOf(log.events),
    costUsd: addCosts(calls.map(({ costUsd }) => costUsd)),
    notes: notes.filter((note) => typeof note === "string"),
    damage,
  };
}
