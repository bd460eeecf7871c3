import { RunFolder } from "../store/run-folder.js";
import { registrationOf } from "./benchmarks.js";
import { withExecutor } from "./executor.js";
import { load } from "./load.js";
import { type Options, parseOptions, parseStored, storable } from "./options.js";
import { planTrials } from "./plan.js";
import { type Control, sayTo } from "./progress.js";
import { resultOf } from "./result.js";
import { planOf } from "./run.js";
import { requireSameAgents, requireSameTasks } from "./sameness.js";

/** Finishes a run: trials with a score stand, and those without are attempted again. */
export function resume(
  path: string,
  changes: Pick<Options, "jobs" | "maxCost" | "price" | "queue" | "trustScripts">,
  control: Control,
): Promise<RunFolder> {
  const folder = RunFolder.open(path);
  return folder.locked(async () => {
    const options = { ...parseOptions({ ...parseStored(folder.manifest.options), ...changes }), out: path };
    const loaded = await load(options);
    const trials = planTrials(loaded, options, sayTo(control));
    requireSameTasks(folder.manifest.tasks, trials, "since the run began");
    const spentUsd = settle(folder);
    await withExecutor({ trials, options, sources: loaded.sources, spentUsd }, control, async (jobs, attemptAll) => {
      requireSameAgents(folder.manifest.configurations, jobs, "since the run began");
      folder.update({ ...planOf(jobs), options: { ...folder.manifest.options, ...storable(changes) } });
      await attemptAll(folder);
    });
    return folder;
  });
}

/** Records the attempts that a killed runner left without a result, and returns all that the run has spent. */
export function settle(folder: RunFolder): number {
  const { byTrial } = folder.results();
  const tasks = new Map(folder.manifest.tasks.map((task) => [task.hash, task]));
  let spentUsd = 0;
  for (const { id: trial, task } of folder.manifest.trials) {
    for (const attempt of folder.attempts(trial)) {
      let result = byTrial.get(trial)?.find((each) => each.attempt === attempt);
      if (!result) {
        const { benchmark } = registrationOf(tasks.get(task)?.benchmark ?? "");
        result = resultOf({ trial, attempt }, benchmark, folder.definition(task), folder.attempt(trial, attempt));
        const unjudged = result.status === "graded" && benchmark.judge && folder.manifest.options.judge;
        folder.record(unjudged ? { ...result, judgeError: "The run was stopped before the judge's verdict." } : result);
      }
      spentUsd += result.spentUsd;
    }
  }
  return spentUsd;
}
