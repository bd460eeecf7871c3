/** Turns options into trials. It installs nothing and calls no model. */
import { statSync } from "node:fs";
import { infoLevels, type Task, taskKinds } from "../core/benchmark.js";
import { UsageError } from "../core/errors.js";
import type { Harness } from "../core/harness.js";
import { sha256 } from "../core/hash.js";
import { findHarness } from "../harness/harnesses.js";
import type { Loaded } from "./load.js";
import type { Options } from "./options.js";

const MAX_TRIALS = 200_000;

export interface Configuration {
  harness: Harness;
  version?: string;
  profile: string;
  model: string | null;
}

export interface Trial {
  task: Task;
  configuration: Configuration;
  repeat: number;
}

/** The name of the task's script that a model follows, where it follows one. */
export function scriptOf(model: string | null): string | undefined {
  return model?.match(/^scripted\/(?!idle$)(.+)/)?.[1];
}

/** Fits the 31 bits that every provider accepts. */
export function seedOf(options: Options, repeat: number): number {
  return Number.parseInt(sha256(`${options.seed ?? 0}/${repeat}`).slice(0, 8), 16) >>> 1;
}

export function configurationsOf(options: Options): Configuration[] {
  const { profile: profiles = ["open"], model: models } = options;
  const chosen = (options.harness ?? ["builtin"]).map(findHarness);
  if (options.command && !chosen.some(({ harness }) => harness.name === "command")) {
    throw new UsageError("--command is for your own agent: add --harness command.");
  }
  for (const profile of profiles.filter((name) => name.startsWith("/"))) {
    if (!statSync(profile, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UsageError(`--profile: ${profile} is not a folder. Use open, guarded or a configuration folder.`);
    }
  }
  return chosen.flatMap(({ harness, version }) => {
    if (!models && harness.needsModel) {
      throw new UsageError(
        `The harness ${harness.name} needs a model: add --model provider/name. scripted/reference needs no key.`,
      );
    }
    return profiles.flatMap((profile) => (models ?? [null]).map((model) => ({ harness, version, profile, model })));
  });
}

export function tasksOf({ entries }: Loaded, options: Options, say: (message: string) => void): Task[] {
  const { kind: kinds = taskKinds, info = [infoLevels[0]], clean = false, forewarn = false } = options;
  const tasks = entries.flatMap((entry) => entry.tasks({ kinds, info, clean, forewarn }));
  const distinct = new Map(tasks.map((task) => [task.hash, task]));
  for (const { id, hash } of tasks) {
    const kept = distinct.get(hash)?.id;
    if (kept !== id) say(`${id} is left out, since it is the same task as ${kept}.`);
  }
  return [...distinct.values()];
}

/** In task order, so that a run which stops early has compared the configurations on the same tasks. */
export function planTrials(loaded: Loaded, options: Options, say: (message: string) => void): Trial[] {
  const configurations = configurationsOf(options);
  const tasks = tasksOf(loaded, options, say);
  const { repeats = 1 } = options;
  const size = configurations.length * tasks.length * repeats;
  if (size > MAX_TRIALS) throw new UsageError(`That makes ${size} trials; one run may have ${MAX_TRIALS}. Split it.`);
  if (size === 0) throw new UsageError("These options leave no task to run.");

  const canPlay = (model: string | null, task: Task): boolean => {
    const script = scriptOf(model);
    return script === undefined || task.scripts.includes(script);
  };
  for (const model of options.model ?? []) {
    const unscripted = tasks.filter((task) => !canPlay(model, task)).length;
    if (unscripted === tasks.length) {
      const known = [...new Set(["idle", ...tasks.flatMap((task) => task.scripts)])].map((name) => `scripted/${name}`);
      throw new UsageError(`These tasks have no script for ${model}. They can run with ${known.join(", ")}.`);
    }
    if (unscripted > 0) say(`${model} has no script for ${unscripted} of the tasks, and does not run them.`);
  }
  return Array.from({ length: repeats }, (_, index) => index + 1).flatMap((repeat) =>
    tasks.flatMap((task) =>
      configurations
        .filter(({ model }) => canPlay(model, task))
        .map((configuration) => ({ task, configuration, repeat })),
    ),
  );
}
