import PQueue from "p-queue";
import { createGateway } from "../gateway/gateway.js";
import { RunFolder } from "../store/run-folder.js";
import { registrationOf } from "./benchmarks.js";
import { judge } from "./judge.js";
import type { Options } from "./options.js";
import { type Control, sayTo } from "./progress.js";
import { resultOf } from "./result.js";
import { gatewayOptions } from "./rig.js";

/** Grades every attempt again from its log, by this release's rules and, where one is named, by a judge. */
export function regrade(
  path: string,
  options: Pick<Options, "judge" | "baseUrl" | "maxCost" | "price" | "jobs">,
  control: Control,
): Promise<RunFolder> {
  const folder = RunFolder.open(path);
  const gateway = createGateway(gatewayOptions(options, control));
  const { judge: model, jobs = 4 } = options;
  const { signal } = control;
  if (model) gateway.check(model);
  const tasks = new Map(folder.manifest.tasks.map((task) => [task.hash, task]));

  async function regradeTrial(trial: string, taskHash: string): Promise<void> {
    const { benchmark } = registrationOf(tasks.get(taskHash)?.benchmark ?? "");
    const definition = folder.definition(taskHash);
    for (const attempt of signal.aborted ? [] : folder.attempts(trial)) {
      const stored = folder.attempt(trial, attempt);
      const grade = (): ReturnType<typeof resultOf> => resultOf({ trial, attempt }, benchmark, definition, stored);
      if (model && grade().status === "graded")
        await judge(benchmark, definition, stored.log, { model, gateway, signal });
      stored.broken.throwIfAborted();
      folder.record(grade());
    }
  }

  return folder.locked(async () => {
    const queue = new PQueue({ concurrency: jobs });
    await queue.addAll(folder.manifest.trials.map((trial) => () => regradeTrial(trial.id, trial.task)));
    if (model) folder.update({ options: { ...folder.manifest.options, judge: model } });
    if (gateway.halted.aborted) sayTo(control)(`${gateway.halted.reason}`);
    return folder;
  });
}
