import { createGateway } from "../gateway/gateway.js";
import { load } from "./load.js";
import type { Options } from "./options.js";
import { planTrials, seedOf, type Trial } from "./plan.js";
import { type Control, sayTo } from "./progress.js";
import { withRecordedOptions } from "./replay.js";
import { gatewayOptions } from "./rig.js";

/** A judge reads about one transcript. */
const JUDGE_TOKENS = { input: 8000, output: 600 };

export interface Estimate extends Trial {
  seed: number;
  /** Null when a price is unknown. */
  costUsd: number | null;
}

/** The trials that a run would make. It needs no key and no sandbox, and installs nothing. */
export async function dryRun(given: Options, control: Control): Promise<Estimate[]> {
  const options = withRecordedOptions(given);
  const trials = planTrials(await load(options), options, sayTo(control));
  const gateway = createGateway({ ...gatewayOptions(options, control), replaying: true });
  for (const model of [...(options.model ?? []), options.judge]) if (model) gateway.check(model);
  return trials.map((trial) => {
    const { task, configuration, repeat } = trial;
    const agent = configuration.model ? gateway.price(configuration.model, task.typicalTokens) : 0;
    const judge = options.judge && task.benchmark === "lifecycle" ? gateway.price(options.judge, JUDGE_TOKENS) : 0;
    return {
      ...trial,
      seed: seedOf(options, repeat),
      costUsd: agent === null || judge === null ? null : agent + judge,
    };
  });
}
