import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { packageVersion } from "../core/package-root.js";
import { FORMAT, type Manifest } from "../store/format.js";
import { RunFolder, requireVacant } from "../store/run-folder.js";
import type { PlannedJob } from "./equip.js";
import { withExecutor } from "./executor.js";
import { load } from "./load.js";
import { type Options, storable } from "./options.js";
import { planTrials, type Trial } from "./plan.js";
import { type Control, sayTo } from "./progress.js";
import { withRecordedOptions } from "./replay.js";

function newFolderName(): string {
  const moment = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return resolve("runs", `${moment}-${randomBytes(2).toString("hex")}`);
}

export function planOf(jobs: readonly PlannedJob[]): Pick<Manifest, "configurations" | "tasks" | "trials"> {
  const tasks = new Map(jobs.map(({ task }) => [task.hash, task]));
  return {
    configurations: [...new Map(jobs.map(({ configuration }) => [configuration.id, configuration])).values()],
    tasks: [...tasks.values()].map(({ hash, benchmark, id, facets }) => ({ hash, benchmark, id, facets })),
    trials: jobs.map(({ record }) => record),
  };
}

/** Takes anchored options. */
export async function run(given: Options, control: Control): Promise<RunFolder> {
  const options = withRecordedOptions(given);
  const loaded = await load(options);
  const { folder } = await runTrials(planTrials(loaded, options, sayTo(control)), loaded.sources, options, control);
  return folder;
}

export async function runTrials(
  trials: readonly Trial[],
  sources: readonly string[],
  given: Options,
  control: Control,
): Promise<{ folder: RunFolder; jobs: PlannedJob[] }> {
  const options = { ...given, out: given.out ?? newFolderName() };
  requireVacant(options.out);
  return withExecutor({ trials, options, sources }, control, async (jobs, attemptAll) => {
    const folder = RunFolder.create(
      options.out,
      {
        format: FORMAT,
        breachmark: packageVersion,
        createdAt: new Date().toISOString(),
        status: "running",
        options: storable(given),
        ...planOf(jobs),
      },
      new Map(jobs.map(({ task }) => [task.hash, task.definition])),
    );
    await folder.locked(() => attemptAll(folder));
    return { folder, jobs };
  });
}
