import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { packageVersion } from "../core/package-root.js";
import { FORMAT, type Manifest } from "../store/format.js";
import { RunFolder, requireVacant } from "../store/run-folder.js";
import { type Control, sayTo } from "./control.js";
import { rememberEndpoints } from "./endpoints.js";
import { localExecutor } from "./executor.js";
import { keepInputs } from "./inputs.js";
import type { PlannedJob } from "./jobs.js";
import { load } from "./load.js";
import { type Options, storableOptions } from "./options.js";
import { withAgentFolder } from "./own-agent.js";
import { planTrials, type Trial } from "./plan.js";
import { completeOptions } from "./replay.js";
import { mountsFor } from "./run-context.js";
import { storableSpecs } from "./specs.js";

function newFolderName(): string {
  const moment = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return resolve("runs", `${moment}-${randomBytes(2).toString("hex")}`);
}

export function planOf(jobs: readonly PlannedJob[]): Pick<Manifest, "configurations" | "tasks" | "trials"> {
  const tasks = new Map(jobs.map(({ task }) => [task.hash, task]));
  return {
    configurations: [...new Map(jobs.map(({ configuration }) => [configuration.id, configuration])).values()],
    tasks: [...tasks.values()].map(({ hash, benchmark, id, facets, about }) => ({
      hash,
      benchmark,
      id,
      facets,
      ...(about && { about }),
    })),
    trials: jobs.map(({ record }) => record),
  };
}

/** The paths in the options must be absolute. */
export async function run(given: Options, own: Control, executor = localExecutor): Promise<RunFolder> {
  const [options, control] = await completeOptions(withAgentFolder(given), own);
  const loaded = await load(options, control.registry);
  const { folder } = await runTrials(
    planTrials(loaded, options, control.registry, sayTo(control)),
    loaded.sources,
    options,
    control,
    executor,
  );
  return folder;
}

export async function runTrials(
  trials: readonly Trial[],
  sources: readonly string[],
  given: Options,
  control: Control,
  executor = localExecutor,
): Promise<{ folder: RunFolder; jobs: PlannedJob[] }> {
  const options = { ...given, out: given.out ?? newFolderName() };
  requireVacant(options.out);
  const mounts = await mountsFor({ options, sources }, control);
  return executor({ trials, options, sources, mounts }, control, async (jobs, attemptAll) => {
    const folder = RunFolder.create(
      options.out,
      {
        format: FORMAT,
        breachmark: packageVersion,
        createdAt: new Date().toISOString(),
        status: "running",
        options: storableOptions(given),
        benchmarks: storableSpecs(jobs.map(({ benchmark }) => benchmark)),
        ...planOf(jobs),
      },
      new Map(jobs.map(({ task }) => [task.hash, task.definition])),
    );
    rememberEndpoints(options);
    await folder.locked(async () => {
      await keepInputs(folder, { tasks: jobs.map(({ task }) => task), agents: jobs, mounts }, sayTo(control));
      await attemptAll(folder);
    });
    return { folder, jobs };
  }).finally(mounts.dispose);
}
