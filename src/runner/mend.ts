/** Moves a run's trials to later versions of their tasks, where those can grade what was recorded. */
import { UsageError } from "../core/errors.js";
import { hashOf } from "../core/hash.js";
import { isScripted } from "../core/script.js";
import { capitalised } from "../core/spec-rules.js";
import type { TaskRecord } from "../store/format.js";
import type { RunFolder } from "../store/run-folder.js";
import { type Control, sayTo } from "./control.js";
import { keepInputs } from "./inputs.js";
import type { Options } from "./options.js";
import { findOriginals, type UserPaths } from "./originals.js";
import { type Mend, regradeSubmissions } from "./stored-submissions.js";

type Say = (message: string) => void;

/** Of the tasks that are graded by what the agent did, those of which only the checks have changed. */
function mendedChecks(folder: RunFolder, mends: readonly Mend[], say: Say): Mend[] {
  const hasScript = folder.manifest.configurations.some(({ model }) => isScripted(model));
  const fitting = mends.filter(({ benchmark, record, task }) =>
    benchmark.isMendOf?.(folder.definition(record.hash), task.definition, hasScript),
  );
  const kept = mends
    .filter((mend) => mend.benchmark.isMendOf && !fitting.includes(mend))
    .map(({ record }) => record.id);
  const what = capitalised([...new Set(fitting.map(({ benchmark }) => benchmark.nouns.many))].join(" and "));
  if (what) say(`${what} whose checks have changed since the run, and are graded by the new ones: ${fitting.length}.`);
  if (kept.length > 0)
    say(`These have changed in more than their checks, and are graded as they were: ${kept.join(", ")}.`);
  return fitting;
}

/** The trials keep their ids. */
async function moveTrials(folder: RunFolder, mends: readonly Mend[], say: Say): Promise<void> {
  if (mends.length === 0) return;
  const tasks = mends.map(({ task }) => task);
  for (const { hash, definition } of tasks) folder.storeDefinition(hash, definition);
  await keepInputs(folder, { tasks }, say);
  const later = new Map(mends.map(({ record, task }) => [record.hash, task.hash]));
  const abouts = new Map(mends.map(({ record, task }) => [record.hash, task.about]));
  const now = (hash: string): string => later.get(hash) ?? hash;
  folder.update({
    tasks: folder.manifest.tasks.map((task) => ({
      ...task,
      hash: now(task.hash),
      about: abouts.get(task.hash) ?? task.about,
    })),
    trials: folder.manifest.trials.map((trial) => ({ ...trial, task: now(trial.task) })),
  });
}

/** Looks for later versions of these tasks among the user's own files, which it reads once. */
export async function takeUpMends(
  folder: RunFolder,
  records: readonly TaskRecord[],
  given: UserPaths & Pick<Options, "jobs">,
  control: Control,
): Promise<void> {
  const [say, { registry }] = [sayTo(control), control];
  const wanted = records
    .map((record) => ({ record, benchmark: registry.benchmark(record.benchmark) }))
    .filter(({ benchmark }) => benchmark.isMendOf ?? benchmark.gradingStart);
  if (wanted.length === 0) return;
  const wantedRecords = wanted.map(({ record }) => record);
  const { tasks, sources, problems } = await findOriginals(folder, wantedRecords, given, registry);
  if (given.suites && problems.length > 0) throw new UsageError(problems.join("\n"));
  for (const problem of problems) say(`Not checked for mends: ${problem}`);

  const abouts = new Map(tasks.map(({ hash, about }) => [hash, about]));
  const described = folder.manifest.tasks.map((task) => ({ ...task, about: abouts.get(task.hash) ?? task.about }));
  if (hashOf(described) !== hashOf(folder.manifest.tasks)) folder.update({ tasks: described });

  const unfound = new Set<string>();
  const mends = wanted.flatMap(({ record, benchmark }): Mend[] => {
    const versions = tasks.filter(({ id, facets }) => id === record.id && hashOf(facets) === hashOf(record.facets));
    const [task] = versions;
    if (!task && benchmark.gradingStart) unfound.add(record.id);
    return task && versions.every(({ hash }) => hash !== record.hash) ? [{ benchmark, record, task }] : [];
  });
  const fitting = mendedChecks(folder, mends, say);
  const byLogAlone = fitting.filter(({ task }) => !task.prepareRegrading);
  await moveTrials(folder, byLogAlone, say);
  if (unfound.size > 0 && problems.length === 0) {
    const ids = [...unfound].join(", ");
    say(`Not checked for mends: the files of ${ids} were not found. Name their folder after the run's.`);
  }
  const gradable = mends.filter((mend) => !mend.benchmark.isMendOf || fitting.includes(mend));
  await moveTrials(folder, await regradeSubmissions(folder, gradable, { sources, jobs: given.jobs }, control), say);
}
