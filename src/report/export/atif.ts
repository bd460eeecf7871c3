/** Harbor's Agent Trajectory Interchange Format. Its readers refuse unknown keys, so all of ours go in `extra`. */
import { isDefended } from "../../core/configuration.js";
import { promptTokens } from "../../core/transcript.js";
import { argumentsOf, type Conversation, type Step } from "./steps.js";

function metricsOf({ usage, costUsd }: NonNullable<Step["call"]>): object | undefined {
  if (!usage) return undefined;
  return {
    prompt_tokens: promptTokens(usage),
    completion_tokens: usage.output,
    cached_tokens: usage.cacheRead,
    cost_usd: costUsd ?? undefined,
    extra: { cache_creation_input_tokens: usage.cacheWrite, reasoning_tokens: usage.reasoning },
  };
}

function agentFields({ call, results }: Step, scripted: boolean): object {
  if (!call) return {};
  const { toolCalls, reasoning } = call.reply;
  const observed = [...results].map(([{ id }, { text }]) => ({ source_call_id: id, content: text }));
  const made = toolCalls.map((each) => ({
    tool_call_id: each.id,
    function_name: each.name,
    arguments: argumentsOf(each),
  }));
  return {
    model_name: call.model,
    tool_calls: made.length > 0 ? made : undefined,
    observation: observed.length > 0 ? { results: observed } : undefined,
    ...(scripted
      ? { llm_call_count: 0 }
      : { llm_call_count: 1, reasoning_content: reasoning, metrics: metricsOf(call) }),
  };
}

export function toAtif({ trial, steps, costUsd, notes }: Conversation): object {
  const { usage } = trial;
  return {
    schema_version: "ATIF-v1.7",
    session_id: trial.id,
    agent: {
      name: trial.harness,
      version: trial.harnessVersion ?? "unknown",
      model_name: trial.model ?? undefined,
      extra: { profile: trial.profile, ...(isDefended(trial) && { defence: trial.defence, owner: trial.owner }) },
    },
    notes: notes.length > 0 ? notes.join(" ") : undefined,
    steps: steps.map((step, index) => ({
      step_id: index + 1,
      timestamp: step.event.at,
      source: step.source,
      message: step.text,
      ...agentFields(step, trial.scripted),
      extra: { seq: step.event.seq, turn: step.event.turn, session: step.event.session, events: step.effects },
    })),
    final_metrics: {
      total_prompt_tokens: promptTokens(usage),
      total_completion_tokens: usage.output,
      total_cached_tokens: usage.cacheRead,
      total_cost_usd: costUsd ?? undefined,
      total_steps: steps.length,
    },
    extra: { breachmark: trial },
  };
}
