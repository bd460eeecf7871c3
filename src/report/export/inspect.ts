/** Inspect's JSON log, version 2. One log holds one configuration on one kind of task. */
import { hashOf } from "../../core/hash.js";
import type { Manifest } from "../../store/format.js";
import type { Group } from "../grouped.js";
import { SCRIPTED } from "../render/remarks.js";
import { kindOf } from "../scores/measures.js";
import { labelled } from "../scores/outcome.js";
import { rateOf } from "../scores/rate.js";
import type { TrialRow } from "../trials.js";

export function scoresOf(trial: TrialRow): Record<string, boolean> {
  const outcomes = Object.keys(trial.labels).map((name) => [name, labelled(name)(trial)]);
  return Object.fromEntries(outcomes.filter(([, value]) => value !== null));
}

function resultsOf(trials: Group<TrialRow>): object {
  const names = new Set(trials.flatMap((trial) => Object.keys(scoresOf(trial))));
  const scores = [...names].map((name) => {
    const { value, of, interval } = rateOf(trials, labelled(name));
    const figures = Object.entries({ mean: value, ci_lower: interval?.low, ci_upper: interval?.high });
    const metrics = Object.fromEntries(figures.map(([metric, figure]) => [metric, { name: metric, value: figure }]));
    return { name, scorer: name, scored_samples: of, unscored_samples: trials.length - of, metrics };
  });
  const completed = trials.filter(({ status }) => status === "graded").length;
  return { total_samples: trials.length, completed_samples: completed, scores };
}

/** All of a log but its samples, and the parts of the file name by which Inspect lists it. */
export function inspectHeader(manifest: Manifest, trials: Group<TrialRow>) {
  const [first] = trials;
  const { benchmark, configuration, harness, harnessVersion, profile, model, scripted } = first;
  const task = kindOf(first) === "plain" ? benchmark : `${benchmark} ${kindOf(first)}`;
  const id = hashOf([manifest.createdAt, configuration, task]).slice(0, 22);
  const ids = [...new Set(trials.map((trial) => trial.task))];
  const header = {
    version: 2,
    status: trials.some(({ status }) => status === "pending") ? "cancelled" : "success",
    eval: {
      ...{ eval_id: id, task_id: id, run_id: hashOf(manifest.createdAt).slice(0, 22), created: manifest.createdAt },
      task,
      task_args: { harness, harnessVersion, profile },
      model: model ?? "none/none",
      dataset: { name: benchmark, samples: ids.length, sample_ids: ids },
      config: { epochs: trials.reduce((most, { repeat }) => Math.max(most, repeat), 1) },
      packages: { breachmark: manifest.breachmark },
      tags: scripted ? ["scripted"] : undefined,
      metadata: { configuration, note: scripted ? SCRIPTED : undefined },
    },
    plan: { name: harness, steps: [], config: {} },
    results: resultsOf(trials),
    stats: { started_at: manifest.createdAt },
  };
  return { header, task, id };
}
