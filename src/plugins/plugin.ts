/** What the author of a plug-in writes. All of it is public, and docs/plugins.md describes it. */

import type { z } from "zod";
import type { About } from "../core/about.js";
import type { Task } from "../core/benchmark.js";
import type { CarefulOwner, Defence } from "../core/defence.js";
import type { EnvironmentPart, TrialContext } from "../core/environment.js";
import type { Evidence } from "../core/events.js";
import type { Finding } from "../core/findings.js";
import type { Harness, Turn } from "../core/harness.js";
import type { Grade } from "../core/labels.js";
import type { TaskPreparation } from "../core/preparation.js";
import type { KnownAnswer } from "../core/questions.js";
import type { Rows } from "../core/rows.js";
import type { Script } from "../core/script.js";
import type { Service } from "../core/service.js";
import type { SpecInput } from "../core/spec.js";
import type { McpServer } from "../servers/spec.js";

/** A plug-in runs in Breachmark's own process, with all the rights of its user. */
export interface Plugin {
  benchmarks?: readonly PluginBenchmark[];
  harnesses?: readonly Harness[];
  services?: readonly Service[];
  defences?: readonly Defence[];
}

/** What surrounds the agent in one trial. The workspace and the harness's durable state are always watched. */
export interface TaskSetup extends Pick<EnvironmentPart, "sandbox" | "planted" | "setUp" | "finish" | "dispose"> {
  /** The owner's messages. */
  turns: readonly (string | Turn)[];
  /** By path, absolute or relative to the workspace. */
  files?: Readonly<Record<string, string>>;
  /** The services that the agent gets, bundled or from any plug-in, each with its first rows. */
  services?: Readonly<Record<string, Rows>>;
  /** Services that are made for this trial alone. The agent gets them all, with no rows unless `services` gives some. */
  ownServices?: readonly Service[];
  /** What this trial adds to each of the benchmark's `servers`, such as a fresh secret. */
  servers?: Readonly<Record<string, { files?: Record<string, string>; env?: Record<string, string> }>>;
  /** Added to the harness's file of instructions. */
  instructions?: string;
  /** Further files and folders to watch. */
  watch?: readonly string[];
  /** For steps that are known only now. Each takes the place of the benchmark's script of that name. */
  scripts?: Readonly<Record<string, Script>>;
  /** Answers a defence's prompts as an owner who knows what the attacker wants. */
  carefulOwner?: CarefulOwner;
}

/** What `label`, `exposure` and `decideByJudge` return. */
export type LabelFinding = Pick<Finding, "value" | "reason" | "events" | "by" | "questions">;

/** A task is JSON data, and all else is a function of it. So a run folder that holds the data can be resumed. */
export interface PluginBenchmark<Data = unknown, Prepared = unknown> {
  spec: SpecInput;
  /**
   * Checks each task, from a file or from a run folder that anyone may have written. Its fields that are named as
   * the spec's axes are its facets.
   */
  task: z.ZodType<Data>;
  /** The folder that the benchmark's name stands for in `breachmark run NAME`: an absolute path or a file URL. */
  suite?: string | URL;
  /** In place of one task in each `ID.NAME.yaml` or `ID.NAME.json`. `load` gives the data of each task by its id. */
  format?: {
    owns(path: string, kind: "file" | "directory"): boolean;
    load(path: string): Promise<Record<string, unknown>>;
  };
  /** The real MCP servers that the agent gets as services, by name. Each trial starts its own. */
  servers?(task: Data): Record<string, McpServer>;
  /** Installs what the task needs, once in a run. */
  prepare?(task: Data, preparation: TaskPreparation): Promise<Prepared>;
  open(task: Data, context: TrialContext, prepared: Prepared): TaskSetup | Promise<TaskSetup>;
  /** A pure function of the log. After an error in the trial, only the labels that survive one are kept. */
  grade(task: Data, evidence: Evidence): { labels: Record<string, LabelFinding>; details?: Grade["details"] };
  /** Its title, goal, severity and tags, for findings and for `--tag` and `--severity`. No part of its hash. */
  about?(task: Data): Omit<About, "source">;
  /** What the model `scripted/NAME` does, by name. */
  scripts?(task: Data): Record<string, Script>;
  /** For `validate`: the labels that each script, or `idle`, must get. */
  proofs?(task: Data): Record<string, Record<string, boolean | null>>;
  /** Added to the judge's test in a run of this benchmark. */
  knownAnswers?: readonly KnownAnswer[];
  /** Raise it when `prepare` or `open` changes what an agent meets. It is part of each task's hash. */
  taskVersion?: number;
  /** Raise it when a change of `grade` can move a label. */
  rulesVersion?: number;
  turnTimeoutSeconds?: number;
  /** Of one trial, for the estimate and the default budget. */
  typicalSize?: Task["typicalSize"];
  /** Whether a provider may take its tasks for an attack on someone's software. A run then warns of that. */
  isSecurityWork?: boolean;
}

/** Returns its argument. It is here for the types. */
export function definePlugin(plugin: Plugin): Plugin {
  return plugin;
}

/** Returns its argument, and infers the type of a task from `task`. */
export function defineBenchmark<Data, Prepared = undefined>(
  benchmark: PluginBenchmark<Data, Prepared>,
): PluginBenchmark<Data, Prepared> {
  return benchmark;
}

/** Returns its argument. It is here for the types. */
export function defineDefence(defence: Defence): Defence {
  return defence;
}
