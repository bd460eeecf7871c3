/** Trials run on this machine or, with `--queue`, on workers. Both fill the same run folder. */
import type { RunFolder } from "../store/run-folder.js";
import type { PlannedJob } from "./equip.js";
import { execute } from "./execute.js";
import type { Control } from "./progress.js";
import { openRecording } from "./replay.js";
import { type Assembly, withRig } from "./rig.js";

/** `attemptAll` attempts every trial that has no score yet, in a folder that the caller has locked. */
export type UseExecutor<Value> = (
  jobs: PlannedJob[],
  attemptAll: (folder: RunFolder) => Promise<void>,
) => Promise<Value>;

export async function withExecutor<Value>(
  assembly: Assembly,
  control: Control,
  use: UseExecutor<Value>,
): Promise<Value> {
  const { options } = assembly;
  if (options.queue ?? options.store)
    return (await import("./queue/dispatch.js")).withDispatcher(assembly, control, use);
  return withRig(assembly, control, (rig, jobs) => {
    const recording = options.replay === undefined ? undefined : openRecording(options.replay, jobs);
    return use(jobs, (folder) => execute({ folder, jobs, options, rig, observer: control.observer, recording }));
  });
}
