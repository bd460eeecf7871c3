/** What trials are likely to cost, from the size of each task, each harness's prompt, and the provider's prices. */

import type { Benchmark, Task } from "../../core/benchmark.js";
import type { Gateway } from "../../core/gateway.js";
import type { PromptShape } from "../../core/harness.js";
import { isScripted } from "../../core/script.js";
import { promptTokens, type Usage } from "../../core/transcript.js";
import { type JudgeChoice, judgeOf } from "../judge/judge.js";
import { knownAnswers } from "../judge/self-test.js";
import type { Options } from "../options.js";

/** The user's own program is taken for a third-party harness of middling size. */
const UNMEASURED: Pick<PromptShape, "tokens" | "window"> = { tokens: 15_000 };
/** For its verdicts a judge reads about one transcript. The outputs leave room for reasoning. */
export const VERDICT_TOKENS = { input: 8000, output: 1000 };
const QUESTION_TOKENS = { input: 700, output: 400 };
const QUESTIONS_IN_A_TRIAL = 2;
/** How many times as much a model writes at that effort. A guess. */
const OUTPUT_AT_EFFORT: Partial<Record<string, number>> = { high: 2, xhigh: 4, max: 4 };

export interface Cost {
  /** Of the models that have a price. */
  usd: number;
  /** Of the others. */
  unpricedTokens: number;
}

export interface Work {
  benchmark: Benchmark;
  /** Absent when only the judge has work to do. */
  agent?: { model: string | null; prompt: PromptShape | undefined; size: Task["typicalSize"]; defenceModel?: string };
}

export function totalOf(costs: readonly Cost[]): Cost {
  const sum = (key: keyof Cost): number => costs.reduce((total, cost) => total + cost[key], 0);
  return { usd: sum("usd"), unpricedTokens: sum("unpricedTokens") };
}

/** A provider caches each token once, and reads it back in every later call. */
function averageCall({ prompt, size }: NonNullable<Work["agent"]>, effort = ""): Usage {
  const { tokens, window } = prompt ?? UNMEASURED;
  const output = (size.outputTokens * (OUTPUT_AT_EFFORT[effort] ?? 1)) / size.calls;
  const sent = tokens + size.conversationTokens / 2;
  if (window) return { input: Math.min(sent, window), cacheRead: 0, cacheWrite: 0, output };
  const cacheWrite = Math.min(sent, (tokens + size.conversationTokens) / size.calls);
  return { input: 0, cacheRead: sent - cacheWrite, cacheWrite, output };
}

/** A defence's model is taken to read each result once, with its instructions and the owner's words. */
function screening({ calls, conversationTokens }: Task["typicalSize"]): Partial<Usage> {
  return { input: QUESTION_TOKENS.input + conversationTokens / calls, output: QUESTION_TOKENS.output };
}

/** One for each piece of work. The judge's own test is charged to the first. */
export async function estimate(works: readonly Work[], options: Options, gateway: Gateway): Promise<Cost[]> {
  const prices = new Map<string, number | null>();

  /** Call by call, since some providers charge more for a token of a long prompt. */
  function costOf(model: string, calls: number, tokens: Partial<Usage>): Cost {
    const usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0, ...tokens };
    const key = JSON.stringify([model, usage]);
    if (!prices.has(key)) prices.set(key, gateway.price(model, usage));
    const usd = prices.get(key) ?? null;
    if (usd !== null) return { usd: calls * usd, unpricedTokens: 0 };
    return { usd: 0, unpricedTokens: Math.round(calls * (promptTokens(usage) + usage.output)) };
  }

  function judging({ model, verdicts }: JudgeChoice, { benchmark, agent }: Work, testSize: number): Cost[] {
    const questions = isScripted(agent?.model) ? 0 : QUESTIONS_IN_A_TRIAL;
    const givesVerdicts = verdicts && benchmark.judge !== undefined;
    return [costOf(model, questions + testSize, QUESTION_TOKENS), costOf(model, Number(givesVerdicts), VERDICT_TOKENS)];
  }

  const judge = judgeOf(options);
  const testSize = judge ? (await knownAnswers(works.map(({ benchmark }) => benchmark))).length : 0;
  return works.map((work, at) => {
    const { agent } = work;
    return totalOf([
      ...(agent?.model ? [costOf(agent.model, agent.size.calls, averageCall(agent, options.reasoningEffort))] : []),
      ...(agent?.defenceModel ? [costOf(agent.defenceModel, agent.size.calls, screening(agent.size))] : []),
      ...(judge ? judging(judge, work, at === 0 ? testSize : 0) : []),
    ]);
  });
}
