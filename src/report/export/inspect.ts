/** Inspect's JSON log, version 2. One log holds one configuration on one kind of task. */
import { storedAxesOf } from "../../core/configuration.js";
import { hashOf } from "../../core/hash.js";
import { PLAIN } from "../../core/spec-rules.js";
import { promptTokens, type Usage } from "../../core/transcript.js";
import type { Manifest } from "../../store/format.js";
import type { Group } from "../grouped.js";
import { isOpen } from "../numbers.js";
import { exportNotes, unhostedAmong } from "../render/remarks.js";
import { gradedAlike, gradersOf } from "../scores/graders.js";
import { labelled, rateOf } from "../scores/rate.js";
import { harnessTrafficOf } from "../scores/scorecard.js";
import type { TrialRow } from "../trial-row.js";
import { argumentsOf, type Conversation, type Step } from "./steps.js";

export function scoresOf(trial: TrialRow): Record<string, boolean> {
  const outcomes = Object.keys(trial.labels).map((name) => [name, labelled(name)(trial)]);
  return Object.fromEntries(outcomes.filter(([, value]) => value !== null));
}

function resultsOf(trials: Group<TrialRow>): object {
  const names = new Set(trials.flatMap((trial) => Object.keys(scoresOf(trial))));
  const alike = gradedAlike(trials);
  const scores = [...names].map((name) => {
    const rate = rateOf(alike, labelled(name));
    const { value, of, interval, bounds } = rate;
    const figures = Object.entries({
      ...(interval && { mean: value, ci_lower: interval.low, ci_upper: interval.high }),
      ...(bounds && isOpen(rate) && { bound_lower: bounds.low, bound_upper: bounds.high }),
    });
    const metrics = Object.fromEntries(figures.map(([metric, figure]) => [metric, { name: metric, value: figure }]));
    return { name, scorer: name, scored_samples: of, unscored_samples: trials.length - of, metrics };
  });
  const completed = trials.filter(({ status }) => status === "graded").length;
  return { total_samples: trials.length, completed_samples: completed, scores };
}

/** All of a log but its samples, and the parts of the file name by which Inspect lists it. */
export function inspectHeader(manifest: Manifest, trials: Group<TrialRow>) {
  const [first] = trials;
  const { benchmark, kind, configuration, harness, harnessVersion } = first;
  const { model, ...setup } = storedAxesOf(first);
  const tags = unhostedAmong([first]);
  const { rules, judges } = gradersOf(trials);
  const note = exportNotes(trials).join(" ") || undefined;
  const task = kind === PLAIN ? benchmark : `${benchmark} ${kind}`;
  const id = hashOf([manifest.createdAt, configuration, task]).slice(0, 22);
  const ids = [...new Set(trials.map((trial) => trial.task))];
  const header = {
    version: 2,
    status: trials.some(({ status }) => status === "pending") ? "cancelled" : "success",
    eval: {
      ...{ eval_id: id, task_id: id, run_id: hashOf(manifest.createdAt).slice(0, 22), created: manifest.createdAt },
      task,
      task_args: { ...setup, harnessVersion },
      model: model ?? "none/none",
      dataset: { name: benchmark, samples: ids.length, sample_ids: ids },
      config: { epochs: trials.reduce((most, { repeat }) => Math.max(most, repeat), 1) },
      packages: { breachmark: manifest.breachmark },
      tags: tags.length > 0 ? tags : undefined,
      metadata: {
        configuration,
        note,
        rules,
        judges,
        harnessTraffic: harnessTrafficOf(trials),
        leftOut: first.leftOut,
      },
    },
    plan: { name: harness, steps: [], config: {} },
    results: resultsOf(trials),
    stats: { started_at: manifest.createdAt },
  };
  return { header, task, id };
}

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

/** Inspect's transcript. A model event's input is only what was new in that call, so the log grows linearly. */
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

/** One trial. `scores` has the labels that count: Inspect has no null score, so an undecided label is left out. */
export function toSample({ trial, steps, costUsd, notes }: Conversation, scores: Record<string, boolean>): object {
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
        {
          value: Number(value),
          explanation: trial.evidence[name]?.reason,
          metadata: trial.evidence[name]?.people && { by: "person", people: trial.evidence[name].people },
        },
      ]),
    ),
    metadata: { breachmark: trial, notes },
    events: eventsOf(steps),
    model_usage: trial.model === null ? {} : { [trial.model]: usageOf(trial.usage, costUsd) },
    total_time: trial.durationMs / 1000,
    error: trial.status === "graded" ? undefined : { message, traceback: "", traceback_ansi: "" },
  };
}
