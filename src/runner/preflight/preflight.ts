/** Tries each model before any trial, so that a failure is found once and not in every trial. */

import { dollars } from "../../core/amounts.js";
import { Fault, messageOf } from "../../core/errors.js";
import type { Gateway } from "../../core/gateway.js";
import type { Harness } from "../../core/harness.js";
import type { Sampling } from "../../core/transcript.js";
import { parseModel } from "../../gateway/providers/index.js";
import { VERDICT_TOKENS } from "../cost/estimate.js";
import type { OpenJob } from "../jobs.js";
import { judgeOf } from "../judge/judge.js";
import type { Options } from "../options.js";
import { checkAnswers, checkLongPrompt, checkTools, FailedCheck, weatherTool } from "./checks.js";
import { Conversation, type Route } from "./conversation.js";

/** For the first messages of a task, beside the harness's own prompt. */
const CONVERSATION_TOKENS = 2000;
const DEFAULT_TIMEOUT_SECONDS = 600;

/** What a harness or a judge needs of a model. */
export interface Need extends Route {
  tools: boolean;
  /** 0 when the size is unknown. */
  promptTokens: number;
}

interface Context {
  gateway: Gateway;
  signal: AbortSignal;
}

export function needOf(model: string, { prompt }: Harness, sampling: Sampling): Need {
  const { protocol = "chat", tools = false } = prompt ?? {};
  return { model, protocol, sampling, tools, promptTokens: prompt ? prompt.tokens + CONVERSATION_TOKENS : 0 };
}

/** One need for each protocol that a model is called in. Only the largest sends its long prompt. */
function merged(needs: readonly Need[]): Need[] {
  const byProtocol = new Map<Need["protocol"], Need>();
  for (const need of needs.toSorted((one, other) => other.promptTokens - one.promptTokens)) {
    const kept = byProtocol.get(need.protocol) ?? (byProtocol.size === 0 ? need : { ...need, promptTokens: 0 });
    const sampling = { ...need.sampling, ...kept.sampling };
    byProtocol.set(need.protocol, { ...kept, sampling, tools: kept.tools || need.tools });
  }
  return [...byProtocol.values()];
}

/** Takes the needs of one model, and returns what was shown. Throws a `Fault` with the cause and the cure. */
export async function preflight(
  needs: readonly Need[],
  options: Options,
  { gateway, signal }: Context,
): Promise<string> {
  const seconds = Math.max(options.turnTimeout ?? 0, DEFAULT_TIMEOUT_SECONDS);
  const shown = new Set<string>();
  const costs: (number | null)[] = [];
  for (const need of merged(needs)) {
    const timeout = AbortSignal.timeout(seconds * 1000);
    const tool = need.tools ? weatherTool : undefined;
    const conversation = new Conversation(need, tool, gateway, AbortSignal.any([signal, timeout]));
    try {
      shown.add(await (need.tools ? checkTools : checkAnswers)(conversation));
      if (need.promptTokens > 0) shown.add(await checkLongPrompt(conversation, need.promptTokens));
    } catch (error) {
      if (!(error instanceof FailedCheck)) throw error;
      if (gateway.halted.aborted) throw new Fault("provider", messageOf(gateway.halted.reason));
      const cause = timeout.aborted
        ? `It took over ${seconds} s. Check the server, or raise --turn-timeout.`
        : error.message;
      throw new Fault("provider", `${need.model} failed the preflight. ${cause}`);
    } finally {
      await conversation.close();
    }
    costs.push(...conversation.replies.map(({ costUsd }) => costUsd));
  }
  const usd = costs.reduce((sum, cost) => (sum === null || cost === null ? null : sum + cost), 0);
  return `${[...shown].join("; ")} (${usd === null ? "cost unknown" : dollars(usd)})`;
}

function needsOfRun(open: readonly OpenJob[], options: Options): Need[] {
  const runnable = open.filter(({ job, judgeOnly }) => !judgeOnly && !(job.harness instanceof Fault));
  const agents = new Map(runnable.map(({ job }) => [job.configuration.id, job]));
  const needs = [...agents.values()].flatMap(({ configuration: { model }, adapter, sampling }) =>
    model ? [needOf(model, adapter, sampling)] : [],
  );
  const judge = judgeOf(options);
  const readers = [...agents.values()].flatMap(({ configuration }) => configuration.defenceModel ?? []);
  for (const model of [...readers, ...(open.length > 0 && judge?.verdicts ? [judge.model] : [])]) {
    needs.push({ model, protocol: "chat", sampling: {}, tools: false, promptTokens: VERDICT_TOKENS.input });
  }
  return needs.filter(({ model }) => parseModel(model).provider !== undefined);
}

/** A failure halts the gateway, so the run stops with one message and can be resumed. */
export async function preflightRun(
  open: readonly OpenJob[],
  options: Options,
  context: Context & { say(message: string): void },
): Promise<void> {
  if (options.preflight === false || options.replay) return;
  const { gateway, signal, say } = context;
  const needs = needsOfRun(open, options);
  const tryModel = async (model: string): Promise<void> => {
    try {
      const own = needs.filter((need) => need.model === model);
      say(`Preflight of ${model}: ${await preflight(own, options, context)}.`);
    } catch (error) {
      if (!signal.aborted)
        gateway.halt(new Fault("provider", `${messageOf(error)} (--no-preflight skips this check.)`));
    }
  };
  await Promise.all([...new Set(needs.map(({ model }) => model))].map(tryModel));
}
