/** Turns options into trials. It installs nothing and calls no model. */

import type { Task } from "../core/benchmark.js";
import { type Axes, type ConfigurationAxis, NONE } from "../core/configuration.js";
import type { Defence } from "../core/defence.js";
import { UsageError } from "../core/errors.js";
import type { Harness, PreparedHarness } from "../core/harness.js";
import { sha256 } from "../core/hash.js";
import { isScripted } from "../core/script.js";
import type { ConfigurationRecord } from "../store/format.js";
import { defenceModelOf } from "./defences/model.js";
import type { Loaded } from "./load.js";
import type { Options } from "./options.js";
import { requireOwnHarness } from "./own-agent.js";
import { profilesByHarness } from "./profile-choice.js";
import type { Registry } from "./registry.js";

const MAX_TRIALS = 200_000;

/** Each axis's value where its option is not given. A plan varies the last axis fastest. */
export const defaultAxes: Axes = { harness: "builtin", profile: "open", model: null, defence: NONE, owner: NONE };
export const plannedAxes = Object.keys(defaultAxes) as ConfigurationAxis[];

export interface Configuration extends Axes {
  /** What `harness` names. */
  adapter: Harness;
  version?: string;
  /** What `defence` names, and the model that they ask, if any does. */
  defences: readonly Defence[];
  defenceModel?: string;
  /** In a resumed run: its record, which stands, and the harness as it was prepared from that. */
  stored?: { record: ConfigurationRecord; prepared: PreparedHarness };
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

function stackOf(
  stack: string,
  options: Options,
  registry: Registry,
): Pick<Configuration, "defences" | "defenceModel"> {
  const defences = stack === NONE ? [] : stack.split("+").map((name) => registry.defence(name));
  if (new Set(defences).size < defences.length) throw new UsageError(`--defence: ${stack} names a defence twice.`);
  const needy = defences.find(({ needsModel }) => needsModel);
  if (!needy) return { defences };
  const defenceModel = defenceModelOf(options);
  if (defenceModel && !isScripted(defenceModel)) return { defences, defenceModel };
  throw new UsageError(
    `The defence ${needy.name} needs a model that is not scripted: add --defence-model provider/name.`,
  );
}

export function configurationsOf(options: Options, registry: Registry): Configuration[] {
  const values = { ...options, owner: options.owner ?? ["careful", "approving"] };
  const adapterOf = (spelling: string): Harness => registry.harness(spelling).harness;
  const harnesses = (options.harness ?? [defaultAxes.harness]).map(adapterOf);
  const profiles = options.profile && profilesByHarness(options.profile, harnesses);
  const valuesOf = (axis: ConfigurationAxis, { harness }: Axes): readonly string[] | undefined =>
    axis === "profile" ? profiles?.get(adapterOf(harness).name) : values[axis];
  const combinations = plannedAxes.reduce<Axes[]>(
    (earlier, axis) =>
      earlier.flatMap((axes) => valuesOf(axis, axes)?.map((value) => ({ ...axes, [axis]: value })) ?? axes),
    [defaultAxes],
  );
  const configurations = combinations.flatMap((axes): Configuration[] => {
    const { harness: adapter, version } = registry.harness(axes.harness);
    const stack = stackOf(axes.defence, options, registry);
    const configuration = { ...axes, harness: adapter.name, adapter, version, ...stack };
    // Where nothing asks, the owner makes no difference.
    if (stack.defences.some(({ asks }) => asks)) return [configuration];
    return axes.owner === values.owner[0] ? [{ ...configuration, owner: NONE }] : [];
  });
  if (options.owner && !options.defence) throw new UsageError("--owner is for a defence: add --defence.");
  if (options.defenceModel && !options.defence) {
    throw new UsageError("--defence-model is for a defence: add --defence filter.");
  }
  requireOwnHarness(
    options,
    configurations.map(({ harness }) => harness),
  );
  const lacking = configurations.find(({ adapter, model }) => adapter.needsModel && !model);
  if (!lacking) return configurations;
  throw new UsageError(
    `The harness ${lacking.harness} needs a model: add --model provider/name. scripted/reference needs no key.`,
  );
}

export function tasksOf({ entries }: Loaded, options: Options, say: (message: string) => void): Task[] {
  for (const doubt of entries.flatMap(({ doubts = [] }) => doubts)) say(doubt);
  const tasks = entries.flatMap((entry) => entry.tasks(options));
  const distinct = new Map(tasks.map((task) => [task.hash, task]));
  for (const { id, hash } of tasks) {
    const kept = distinct.get(hash)?.id;
    if (kept !== id) say(`${id} is left out, since it is the same task as ${kept}.`);
  }
  return [...distinct.values()];
}

/** In task order, so that a run which stops early has compared the configurations on the same tasks. */
export function planTrials(
  loaded: Loaded,
  options: Options,
  registry: Registry,
  say: (message: string) => void,
): Trial[] {
  const configurations = configurationsOf(options, registry);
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
