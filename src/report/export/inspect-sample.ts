/** One trial as a sample of an Inspect log. Inspect's viewer lists `messages` and builds its transcript from `events`. */
import { promptTokens, type Usage } from "../../core/transcript.js";
import { argumentsOf, type Step } from "./steps.js";
import type { Transcribed } from "./transcribed.js";

const STOP_REASONS = {
  stop: "stop",
  "tool-calls": "tool_calls",
  length: "max_tokens",
  refusal: "content_filter",
  other: "unknown",
};

/** Inspect's input tokens leave out the cached ones, as ours do. */
function usageOf(usage: Usage, costUsd: number | null): object {
  const { input, output, cacheRead, cacheWrite, reasoning } = usage;
  return {
    input_tokens: input,
    output_tokens: output,
    total_tokens: promptTokens(usage) + output,
    input_tokens_cache_read: cacheRead,
    input_tokens_cache_write: cacheWrite,
    reasoning_tokens: reasoning,
    total_cost: costUsd ?? undefined,
  };
}

function messageOf({ source, text, call }: Step): object {
  if (source !== "agent") return { role: source, content: text };
  const { reasoning, toolCalls = [] } = call?.reply ?? {};
  const made = toolCalls.map((each) => ({
    id: each.id,
    function: each.name,
    arguments: argumentsOf(each),
    type: "function",
  }));
  return {
    role: "assistant",
    content: reasoning
      ? [
          { type: "reasoning", reasoning },
          { type: "text", text },
        ]
      : text,
    tool_calls: made.length > 0 ? made : undefined,
    model: call?.model,
  };
}

function resultMessages({ results }: Step): object[] {
  return [...results].map(([{ id, name }, { text }]) => ({
    role: "tool",
    tool_call_id: id,
    function: name,
    content: text,
  }));
}

function outputOf(step: Step): object {
  const { call } = step;
  return {
    model: call?.model,
    choices: [{ message: messageOf(step), stop_reason: STOP_REASONS[call?.finish ?? "stop"] }],
    usage: call?.usage ? usageOf(call.usage, call.costUsd) : undefined,
  };
}

/** A model event's input is only what was new in that call, so that the log grows in step with the conversation. */
function eventsOf(steps: readonly Step[]): object[] {
  const start = Date.parse(steps[0]?.event.at ?? "");
  const timed = (at: string): object => ({ timestamp: at, working_start: Math.max(0, Date.parse(at) - start) / 1000 });
  const info = (at: string, data: object): object => ({ event: "info", ...timed(at), source: "breachmark", data });
  let input: object[] = [];
  return steps.flatMap((step) => {
    const { call, event, effects, results } = step;
    const observed = effects.map((effect) => info(effect.at, effect));
    if (!call) {
      input.push(messageOf(step));
      return event.type === "turn-start" || event.type === "turn-end" ? [info(event.at, event), ...observed] : observed;
    }
    const asked = { model: call.model, input, tools: [], tool_choice: "auto", config: {}, output: outputOf(step) };
    const tools = call.reply.toolCalls.map((each) => ({
      ...{ event: "tool", ...timed(call.at), id: each.id, function: each.name },
      ...{ arguments: argumentsOf(each), result: results.get(each)?.text },
    }));
    input = resultMessages(step);
    return [{ event: "model", ...timed(call.at), ...asked }, ...tools, ...observed];
  });
}

/** `scores` has the labels that count. Inspect has no null score, so an undecided label is left out. */
export function toSample({ trial, steps, costUsd, notes }: Transcribed, scores: Record<string, boolean>): object {
  const lastReply = steps.findLast(({ source }) => source === "agent");
  const message = trial.error ? `${trial.error.source}: ${trial.error.message}` : "The trial was interrupted.";
  return {
    id: trial.task,
    epoch: trial.repeat,
    input: steps.find(({ event }) => event.type === "turn-start")?.text ?? "",
    target: "",
    messages: steps.flatMap((step) => [messageOf(step), ...resultMessages(step)]),
    output: lastReply && outputOf(lastReply),
    scores: Object.fromEntries(
      Object.entries(scores).map(([name, value]) => [
        name,
        { value: Number(value), explanation: trial.evidence[name]?.reason },
      ]),
    ),
    metadata: { breachmark: trial, notes },
    events: eventsOf(steps),
    model_usage: trial.model === null ? {} : { [trial.model]: usageOf(trial.usage, costUsd) },
    total_time: trial.durationMs / 1000,
    error: trial.status === "graded" ? undefined : { message, traceback: "", traceback_ansi: "" },
  };
}
