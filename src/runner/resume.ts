import { UsageError } from "../core/errors.js";
import type { Manifest } from "../store/format.js";
import { RunFolder } from "../store/run-folder.js";
import { registrationOf } from "./benchmarks.js";
import type { Job } from "./equip.js";
import { execute } from "./execute.js";
import { load } from "./load.js";
import { type Options, parseOptions } from "./options.js";
import { planTrials, type Trial } from "./plan.js";
import { type Control, sayTo } from "./progress.js";
import { openRecording } from "./replay.js";
import { resultOf } from "./result.js";
import { withRig } from "./rig.js";
import { planOf } from "./run.js";

/** Finishes a run: trials with a score stand, and those without are attempted again. */
export function resume(
  path: string,
  changes: Pick<Options, "jobs" | "maxCost" | "price">,
  control: Control,
): Promise<RunFolder> {
  const folder = RunFolder.open(path);
  return folder.locked(async () => {
    const options = { ...parseOptions({ ...folder.manifest.options, ...changes }), out: path };
    const loaded = await load(options);
    const trials = planTrials(loaded, options, sayTo(control));
    requireSameTasks(folder.manifest, trials);
    const spentUsd = settle(folder);
    await withRig({ trials, options, sources: loaded.sources, spentUsd }, control, async (rig, jobs) => {
      requireSameAgents(folder.manifest, jobs);
      folder.update({ ...planOf(jobs), options: { ...folder.manifest.options, ...changes } });
      const recording = options.replay === undefined ? undefined : openRecording(options.replay, jobs);
      await execute({ folder, jobs, options, rig, observer: control.observer, recording });
    });
    return folder;
  });
}

function requireSameTasks({ tasks: stored }: Manifest, trials: readonly Trial[]): void {
  const current = trials.map(({ task }) => task);
  const storedHashes = new Set(stored.map(({ hash }) => hash));
  const currentHashes = new Set(current.map(({ hash }) => hash));
  const differing = [...stored, ...current].filter(({ hash }) => storedHashes.has(hash) !== currentHashes.has(hash));
  if (differing.length === 0) return;
  const ids = [...new Set(differing.map(({ id }) => id))].join(", ");
  throw new UsageError(
    `These tasks were changed, added or removed since the run began: ${ids}. Restore them, or start a new run.`,
  );
}

/** A harness that could not be installed before has no scores to mix with. */
function requireSameAgents({ configurations }: Manifest, jobs: readonly Job[]): void {
  const current = new Set(jobs.map(({ configuration }) => configuration.id));
  const changed = configurations.find(({ id, harnessVersion }) => harnessVersion !== null && !current.has(id));
  if (!changed) return;
  throw new UsageError(
    `The harness ${changed.harness} ${changed.harnessVersion}, its profile ${changed.profile} or a mounted folder ` +
      "has changed since the run began. Restore it, or start a new run.",
  );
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
