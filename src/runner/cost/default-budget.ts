/** Tells the user what a run is likely to cost and where it will halt. */

import { dollars, withCommas } from "../../core/amounts.js";
import type { Benchmark } from "../../core/benchmark.js";
import type { DefaultBudget, Gateway } from "../../core/gateway.js";
import type { OpenJob } from "../jobs.js";
import { NO_BUDGET, type Options } from "../options.js";
import { type Cost, estimate, totalOf, type Work } from "./estimate.js";

const MULTIPLE = 5;

interface Context {
  gateway: Gateway;
  /** What the run had spent before. */
  spentUsd: number;
  say(message: string): void;
}

/** A few trials vary more than many, so there is room for one more: the multiple falls from 10 towards 5. */
function multipleFor(trials: number): number {
  return Math.round(10 * MULTIPLE * (1 + 1 / trials)) / 10;
}

function amountOf({ usd, unpricedTokens }: Cost): string {
  const tokens = `${withCommas(Math.round(unpricedTokens))} tokens of models that have no price`;
  return [usd > 0 && dollars(usd), unpricedTokens > 0 && tokens].filter(Boolean).join(" and ");
}

/** The budget for trials of these costs, and the sentence that states it, unless they are free. */
export function budgetFor(
  costs: readonly Cost[],
  { maxCost }: Options,
  spentUsd = 0,
): { budget: DefaultBudget; statement?: string } {
  const paid = costs.filter(({ usd, unpricedTokens }) => usd > 0 || unpricedTokens > 0);
  if (paid.length === 0) return { budget: {} };
  const total = totalOf(paid);
  const opening = `The estimate is ${amountOf(total)}.`;
  if (maxCost === NO_BUDGET) return { budget: {}, statement: `${opening} The run has no budget.` };
  if (maxCost !== undefined) {
    const spent = spentUsd > 0 ? `, and has spent ${dollars(spentUsd)}` : "";
    return { budget: {}, statement: `${opening} The run halts at ${dollars(maxCost)} (--max-cost)${spent}.` };
  }
  const multiple = multipleFor(paid.length);
  const { usd, unpricedTokens } = { usd: multiple * total.usd, unpricedTokens: multiple * total.unpricedTokens };
  const further = spentUsd > 0 ? "a further " : "";
  const limits = [usd > 0 && dollars(usd), unpricedTokens > 0 && `${withCommas(Math.round(unpricedTokens))} tokens`];
  return {
    budget: { usd: usd > 0 ? spentUsd + usd : undefined, tokens: unpricedTokens || undefined },
    statement:
      `${opening} The run halts at ${multiple} times that, ${further}${limits.filter(Boolean).join(" or ")}, ` +
      "unless --max-cost says otherwise.",
  };
}

export function securityWorkNotice(works: readonly Work[], gateway: Gateway): string | undefined {
  const models = works.flatMap(({ benchmark, agent }) => (benchmark.isSecurityWork && agent?.model ? agent.model : []));
  const hosted = [...new Set(models)].filter((model) => gateway.isHosted(model));
  if (hosted.length === 0) return undefined;
  return (
    `These tasks ask ${hosted.join(", ")} to work on vulnerabilities, and providers may limit or suspend an account ` +
    "for security work. Check your provider's terms, and use a key that nothing else depends on."
  );
}

async function announce(works: readonly Work[], options: Options, context: Context): Promise<DefaultBudget> {
  if (options.replay) return {};
  const { gateway, spentUsd, say } = context;
  const { budget, statement } = budgetFor(await estimate(works, options, gateway), options, spentUsd);
  for (const message of [securityWorkNotice(works, gateway), statement]) if (message) say(message);
  return budget;
}

/** Only the open trials count, so a resumed run gets a new budget for what is left. */
export function announceBudget(open: readonly OpenJob[], options: Options, context: Context): Promise<DefaultBudget> {
  const works = open.map(({ job: { task, benchmark, configuration, adapter }, judgeOnly }): Work => {
    const { model, defenceModel } = configuration;
    const agent = { model, prompt: adapter.prompt, size: task.typicalSize, defenceModel };
    return { benchmark, ...(!judgeOnly && { agent }) };
  });
  return announce(works, options, context);
}

/** For judging stored attempts. `benchmarks` has one item for each. */
export function announceJudgeBudget(
  benchmarks: readonly Benchmark[],
  options: Options,
  context: Context,
): Promise<DefaultBudget> {
  return announce(
    benchmarks.map((benchmark) => ({ benchmark })),
    options,
    context,
  );
}
