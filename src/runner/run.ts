import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { jsonObjectSchema } from "../core/json.js";
import { packageVersion } from "../core/package-root.js";
import { FORMAT, type Manifest } from "../store/format.js";
import { RunFolder, requireVacant } from "../store/run-folder.js";
import type { Job } from "./equip.js";
import { execute } from "./execute.js";
import { load } from "./load.js";
import type { Options } from "./options.js";
import { planTrials, type Trial } from "./plan.js";
import { type Control, sayTo } from "./progress.js";
import { openRecording, withRecordedOptions } from "./replay.js";
import { withRig } from "./rig.js";

function newFolderName(): string {
  const moment = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return resolve("runs", `${moment}-${randomBytes(2).toString("hex")}`);
}

export function planOf(jobs: readonly Job[]): Pick<Manifest, "configurations" | "tasks" | "trials"> {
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
): Promise<{ folder: RunFolder; jobs: Job[] }> {
  const options = { ...given, out: given.out ?? newFolderName() };
  requireVacant(options.out);
  return withRig({ trials, options, sources }, control, async (rig, jobs) => {
    const recording = options.replay === undefined ? undefined : openRecording(options.replay, jobs);
    const folder = RunFolder.create(
      options.out,
      {
        format: FORMAT,
        breachmark: packageVersion,
        createdAt: new Date().toISOString(),
        status: "running",
        options: jsonObjectSchema.parse(given),
        ...planOf(jobs),
      },
      new Map(jobs.map(({ task }) => [task.hash, task.definition])),
    );
    await folder.locked(() => execute({ folder, jobs, options, rig, observer: control.observer, recording }));
    return { folder, jobs };
  });
}
