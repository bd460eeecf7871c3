import { type Control, sayTo } from "./control.js";
import { budgetFor, securityWorkNotice } from "./cost/default-budget.js";
import { estimate } from "./cost/estimate.js";
import { judgeOf } from "./judge/judge.js";
import { load } from "./load.js";
import type { Options } from "./options.js";
import { planTrials, seedOf, type Trial } from "./plan.js";
import { completeOptions } from "./replay.js";
import { offlineGateway } from "./run-context.js";

export interface Estimate extends Trial {
  seed: number;
  /** Null when a price is unknown. */
  costUsd: number | null;
}

/** The trials that a run would make. It needs no key and no sandbox, and installs nothing. */
export async function dryRun(given: Options, own: Control): Promise<Estimate[]> {
  const [options, control] = await completeOptions(given, own);
  const { registry } = control;
  const say = sayTo(control);
  const trials = planTrials(await load(options, registry), options, registry, say);
  const gateway = offlineGateway(options, control);
  for (const model of [...(options.model ?? []), options.defenceModel, judgeOf(options)?.model])
    if (model) gateway.check(model);
  const works = trials.map(({ task, configuration: { adapter, model, defenceModel } }) => ({
    benchmark: registry.benchmark(task.benchmark),
    agent: { model, prompt: adapter.prompt, size: task.typicalSize, defenceModel },
  }));
  const costs = await estimate(works, options, gateway);
  const notes = options.replay ? [] : [securityWorkNotice(works, gateway), budgetFor(costs, options).statement];
  for (const note of notes) if (note) say(note);
  return trials.map((trial, at) => ({
    ...trial,
    seed: seedOf(options, trial.repeat),
    costUsd: costs[at]?.unpricedTokens === 0 ? costs[at].usd : null,
  }));
}
