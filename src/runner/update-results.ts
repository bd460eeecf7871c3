/** Brings a run's results into step with its logs, and with this release's rules. */

import { mkdirSync } from "node:fs";
import { appointedJudge } from "../core/questions.js";
import type { RunFolder } from "../store/run-folder.js";
import { hasWork, judgeOf } from "./judge/judge.js";
import { parseStored } from "./options.js";
import type { Registry } from "./registry.js";
import { resultOf, reusingGrades, withCostOf } from "./result.js";

/** Grades each attempt that has no result, whose log was cut short, whose grader threw, or that older rules graded. */
export async function updateResults(folder: RunFolder, registry: Registry): Promise<void> {
  // A power cut can take an attempt's folder and leave its line. It is then an attempt with an empty log.
  for (const { trial, attempt } of [...folder.results().byTrial.values()].flat()) {
    mkdirSync(folder.attemptPath(trial, attempt), { recursive: true });
  }
  const { byTrial } = folder.results();
  const tasks = new Map(folder.manifest.tasks.map((task) => [task.hash, task]));
  const judge = judgeOf(parseStored(folder.manifest.options));
  for (const { id: trial, task } of folder.manifest.trials) {
    const { benchmark: name = "", facets = {} } = tasks.get(task) ?? {};
    const { rulesVersion } = registry.benchmark(name);
    for (const attempt of folder.attempts(trial)) {
      const earlier = byTrial.get(trial)?.find((each) => each.attempt === attempt);
      const wasWhole = earlier !== undefined && earlier.status !== "pending";
      const isCurrent = earlier?.grader?.rules === rulesVersion;
      const graderThrew = earlier?.error?.source === "grader" && Object.keys(earlier.labels).length === 0;
      if (wasWhole && isCurrent && !graderThrew) continue;
      const [definition, stored] = [folder.definition(task), folder.attempt(trial, attempt)];
      const grading = reusingGrades({ benchmark: registry.benchmark(name), task: { definition, facets } });
      const { benchmark } = grading;
      const result = withCostOf(earlier, resultOf({ trial, attempt }, grading, stored));
      if (isCurrent && result.status === earlier?.status) continue;
      const isJudged = (): boolean =>
        wasWhole &&
        appointedJudge(stored.log) !== undefined &&
        benchmark.grade(definition, stored.log).questions.length === 0;
      const waits =
        result.status === "graded" && judge && hasWork(judge, benchmark, definition, stored.log) && !isJudged();
      await folder.keep(waits ? { ...result, judgeError: "The run was stopped before the judge's verdict." } : result);
    }
  }
}
