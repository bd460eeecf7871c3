import PQueue from "p-queue";
import { appointJudge } from "../core/questions.js";
import { createGateway } from "../gateway/gateway.js";
import type { Result, TaskRecord } from "../store/format.js";
import { RunFolder } from "../store/run-folder.js";
import { type Control, sayTo } from "./control.js";
import { announceJudgeBudget } from "./cost/default-budget.js";
import { Judge, judgeOf } from "./judge/judge.js";
import { takeUpMends } from "./mend.js";
import { NO_JUDGE, type Options } from "./options.js";
import type { UserPaths } from "./originals.js";
import { resultOf, reusingGrades, withCostOf } from "./result.js";
import { gatewayOptions } from "./run-context.js";
import { storableSpecs } from "./specs.js";

/**
 * Grades every attempt again from its log, by this release's rules, and each stored submission whose task has been
 * mended. Stored answers stand unless a judge is named.
 */
export function regrade(
  path: string,
  options: Pick<UserPaths, "suites" | "trustScripts"> &
    Pick<Options, "judge" | "baseUrl" | "endpoints" | "retries" | "maxCost" | "price" | "jobs" | "playFolder">,
  control: Control,
): Promise<RunFolder> {
  const folder = RunFolder.open(path);
  const benchmarks = control.registry.benchmarksOf(folder);
  const gateway = createGateway(gatewayOptions({ ...options, out: path }, control));
  const { judge: named, jobs = 4 } = options;
  const { signal, registry } = control;
  const choice = judgeOf({ judge: named });
  if (choice) gateway.check(choice.model);
  const judge = choice && new Judge(choice, { benchmarks, gateway, signal, say: sayTo(control) });

  async function regradeTrial(trial: string, task: TaskRecord | undefined, earlier: Result[] = []): Promise<void> {
    const benchmark = registry.benchmark(task?.benchmark ?? "");
    const definition = folder.definition(task?.hash ?? "");
    for (const attempt of signal.aborted ? [] : folder.attempts(trial)) {
      const stored = folder.attempt(trial, attempt);
      const grading = reusingGrades({ benchmark, task: { definition, facets: task?.facets ?? {} } });
      const grade = (): Result => resultOf({ trial, attempt }, grading, stored);
      if (named && grade().status === "graded") {
        if (named === NO_JUDGE) appointJudge(stored.log, null);
        await judge?.review(grading.benchmark, definition, stored.log);
      }
      stored.broken.throwIfAborted();
      const result = withCostOf(
        earlier.find((each) => each.attempt === attempt),
        grade(),
      );
      if (stored.bytes() > 0) await folder.keep(result);
      else folder.record(result);
    }
  }

  return folder.locked(async () => {
    await takeUpMends(folder, folder.manifest.tasks, options, control);
    const tasks = new Map(folder.manifest.tasks.map((task) => [task.hash, task]));
    const { byTrial } = folder.results();
    if (choice) {
      const judged = folder.manifest.trials.flatMap(({ id, task }) =>
        folder.attempts(id).map(() => registry.benchmark(tasks.get(task)?.benchmark ?? "")),
      );
      gateway.keepTo(await announceJudgeBudget(judged, options, { gateway, spentUsd: 0, say: sayTo(control) }));
    }
    const queue = new PQueue({ concurrency: jobs });
    await queue.addAll(
      folder.manifest.trials.map(
        ({ id, task }) =>
          () =>
            regradeTrial(id, tasks.get(task), byTrial.get(id)),
      ),
    );
    folder.update({ benchmarks: storableSpecs(benchmarks) });
    if (named) folder.update({ options: { ...folder.manifest.options, judge: named } });
    if (gateway.halted.aborted) sayTo(control)(`${gateway.halted.reason}`);
    return folder;
  });
}
