import type { Manifest, Result, TaskRecord, TrialRecord } from "../store/format.js";
import { RunFolder } from "../store/run-folder.js";
import { type Control, sayTo } from "./control.js";
import { loadNamedDefences } from "./defences/stacks.js";
import { localExecutor } from "./executor.js";
import { keepInputs } from "./inputs.js";
import type { PlannedJob } from "./jobs.js";
import { takeUpMends } from "./mend.js";
import { type Options, parseOptions, parseStored, storableOptions } from "./options.js";
import type { UserPaths } from "./originals.js";
import type { Registry } from "./registry.js";
import { findRecording } from "./replay.js";
import { withStoredPlan } from "./restore/plan.js";
import { planOf } from "./run.js";
import { storableSpecs } from "./specs.js";
import { updateResults } from "./update-results.js";

/** Finishes a run from what its folder holds: trials with a score stand, and those without are attempted again. */
export function resume(
  path: string,
  changes: UserPaths &
    Pick<
      Options,
      | "defence"
      | "jobs"
      | "maxCost"
      | "preflight"
      | "playFolder"
      | "replay"
      | "price"
      | "queue"
      | "trustScripts"
      | "retries"
      | "baseUrl"
      | "endpoints"
    >,
  own: Control,
  executor = localExecutor,
): Promise<RunFolder> {
  const folder = RunFolder.open(path);
  const benchmarks = own.registry.benchmarksOf(folder);
  const { suites, mount, profile, defence, ...changed } = changes;
  const named = { suites, mount, profile, trustScripts: changes.trustScripts };
  return folder.locked(async () => {
    // The run keeps its own defences. Those that the user names only stand ready for it.
    const [, control] = await loadNamedDefences({ defence }, own);
    // The run would write where a stored `playFolder` says, so only the user can name one.
    const stored = { ...parseStored(folder.manifest.options), playFolder: undefined };
    const options = { ...parseOptions({ ...stored, ...changed }), out: path };
    await updateResults(folder, control.registry);
    folder.update({ benchmarks: storableSpecs(benchmarks) });
    await takeUpMends(folder, tasksThatFailed(folder, control.registry), { ...named, jobs: options.jobs }, control);
    control.signal.throwIfAborted();
    const { byTrial } = folder.results();
    const { preflightUsd = 0 } = folder.manifest;
    const spentUsd = [...byTrial.values()].flat().reduce((sum, result) => sum + result.spentUsd, preflightUsd);
    const isDone = (result: Result | undefined): boolean => result?.status === "graded" && !result.judgeError;
    const open = new Set(folder.manifest.trials.map(({ id }) => id).filter((id) => !isDone(byTrial.get(id)?.at(-1))));
    if (open.size === 0) {
      folder.update({ status: "finished", haltReason: undefined });
      return folder;
    }
    if (options.replay && !changes.replay) options.replay = findRecording(folder, options.replay);
    await withStoredPlan({ folder, options, named, open }, control, async ({ plan, restored, missing }) => {
      await executor({ ...plan, spentUsd }, control, async (jobs, attemptAll) => {
        folder.update({
          ...withPlan(folder.manifest, restored, jobs),
          options: { ...folder.manifest.options, ...storableOptions({ ...changed, inherited: options.inherited }) },
        });
        const inputs = { tasks: jobs.map(({ task }) => task), agents: jobs, mounts: plan.mounts };
        await keepInputs(folder, inputs, sayTo(control));
        await attemptAll(folder);
      });
      if (missing && folder.manifest.status === "finished") folder.update({ status: "halted", haltReason: missing });
    });
    return folder;
  });
}

/** Those that failed a trial by their own fault, and whose mended version could grade the agent's stored work. */
function tasksThatFailed(folder: RunFolder, registry: Registry): TaskRecord[] {
  const { byTrial } = folder.results();
  const { trials, tasks } = folder.manifest;
  const failed = trials.filter(({ id }) => ["task", "grader"].includes(byTrial.get(id)?.at(-1)?.error?.source ?? ""));
  return tasks.filter(
    ({ hash, benchmark }) => registry.benchmark(benchmark).gradingStart && failed.some(({ task }) => task === hash),
  );
}

/** Every id stands, but for the trials of a harness that could not be installed before, and now has a version. */
function withPlan(
  manifest: Manifest,
  restored: readonly TrialRecord[],
  jobs: readonly PlannedJob[],
): Pick<Manifest, "configurations" | "trials"> {
  const plan = planOf(jobs);
  const byId = <Record extends { id: string }>(records: readonly Record[]): Map<string, Record> =>
    new Map(records.map((record) => [record.id, record]));
  const [before, now] = [byId(restored), byId(plan.trials)];
  const standing = manifest.trials.filter(({ id }) => !before.has(id) || now.has(id));
  const trials = [...byId([...standing, ...plan.trials]).values()];
  const used = new Set(trials.map(({ configuration }) => configuration));
  const configurations = [...byId([...manifest.configurations, ...plan.configurations]).values()];
  return { trials, configurations: configurations.filter(({ id }) => used.has(id)) };
}
