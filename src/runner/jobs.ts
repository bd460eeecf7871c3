/** Installs what trials need, and gives each its id. A failed install spoils only the trials that need it. */

import PQueue from "p-queue";
import type { Benchmark, Task } from "../core/benchmark.js";
import { storedAxesOf } from "../core/configuration.js";
import type { Defence } from "../core/defence.js";
import type { TaskEnvironment, TrialContext } from "../core/environment.js";
import { Fault, messageOf, UsageError } from "../core/errors.js";
import type { ErrorSource } from "../core/events.js";
import type { Harness, PreparedHarness } from "../core/harness.js";
import { hashOf } from "../core/hash.js";
import type { Preparation, TaskPreparation } from "../core/preparation.js";
import type { Sampling } from "../core/transcript.js";
import type { ConfigurationRecord, TrialRecord } from "../store/format.js";
import { recordsOf } from "./defences/stacks.js";
import { recordedAddress } from "./endpoints.js";
import type { Mounts } from "./mounts.js";
import type { Options } from "./options.js";
import { type Configuration, seedOf, type Trial } from "./plan.js";
import type { Registry } from "./registry.js";

const DEFAULT_MAX_CALLS = 200;
const PARALLEL_INSTALLS = 3;
const ID_LENGTH = 16;

export type OpenEnvironment = (context: TrialContext) => Promise<TaskEnvironment>;

/** A trial with its id. */
export interface PlannedJob {
  record: TrialRecord;
  task: Task;
  benchmark: Benchmark;
  configuration: ConfigurationRecord;
  adapter: Harness;
  defences: readonly Defence[];
  harness: PreparedHarness | Fault;
  sampling: Sampling;
  limits: { calls: number; tokens?: number; turnMs: number };
}

/** A trial that is ready to be attempted. */
export interface Job extends PlannedJob {
  openEnvironment: OpenEnvironment | Fault;
}

/** A trial that has no final result. */
export interface OpenJob {
  job: PlannedJob;
  /** It has a score, and lacks only its judge's answers. */
  judgeOnly?: boolean;
}

async function orFault<Value>(source: ErrorSource, work: Promise<Value>, signal: AbortSignal): Promise<Value | Fault> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof UsageError || signal.aborted) throw error;
    return error instanceof Fault ? error : new Fault(source, messageOf(error), { cause: error });
  }
}

export async function prepareTasks(
  tasks: Iterable<Task>,
  preparation: TaskPreparation,
): Promise<Map<Task, OpenEnvironment | Fault>> {
  const queue = new PQueue({ concurrency: PARALLEL_INSTALLS });
  const prepare = async (task: Task): Promise<[Task, OpenEnvironment | Fault]> => {
    preparation.signal.throwIfAborted();
    return [task, await orFault("task", task.prepare(preparation), preparation.signal)];
  };
  return new Map(await queue.addAll([...tasks].map((task) => () => prepare(task))));
}

/** `version` is the one asked for, which counts where the harness could not be installed. */
export function configurationId(
  described: Omit<ConfigurationRecord, "id">,
  options: Options,
  mountHash: string | undefined,
  version: string | undefined,
): string {
  const { temperature, reasoningEffort, maxCalls: calls = DEFAULT_MAX_CALLS, maxTokens: tokens } = options;
  const conditions = [
    mountHash,
    options.image,
    recordedAddress(options, described.model),
    temperature,
    reasoningEffort,
    options.turnTimeout,
    calls,
    tokens,
    ...(described.defenceModel ? [recordedAddress(options, described.defenceModel)] : []),
  ];
  return hashOf([described, conditions, described.harnessVersion ?? version]).slice(0, ID_LENGTH);
}

function accountOf(prepared: PreparedHarness | Fault): Pick<ConfigurationRecord, "profileLeftOut" | "hooks"> {
  const { leftOut = [], hooks = [] } = prepared instanceof Fault ? {} : prepared;
  return {
    ...(leftOut.length > 0 && { profileLeftOut: [...leftOut] }),
    ...(hooks.length > 0 && { hooks: [...hooks] }),
  };
}

/** Installs the harnesses, since their versions and settings are part of an id. */
export async function identifyTrials(
  trials: readonly Trial[],
  options: Options,
  mounted: Pick<Mounts, "hash" | "leftOut">,
  registry: Registry,
  preparation: Preparation,
): Promise<PlannedJob[]> {
  const { command, temperature, reasoningEffort, maxCalls: calls = DEFAULT_MAX_CALLS, maxTokens: tokens } = options;
  const agents = new Map<Configuration, Pick<Job, "configuration" | "harness" | "adapter" | "defences">>();
  for (const each of new Set(trials.map((trial) => trial.configuration))) {
    const { adapter, version, profile, stored, defences, defenceModel } = each;
    if (stored) {
      agents.set(each, { configuration: stored.record, harness: stored.prepared, adapter, defences });
      continue;
    }
    const installing = adapter.prepare(
      { profile, version, mounts: options.mount, command, agent: options.agent },
      preparation,
    );
    const prepared = await orFault("harness", installing, preparation.signal);
    const [harnessVersion, settings] = prepared instanceof Fault ? [null, {}] : [prepared.version, prepared.settings];
    const defended = defences.length > 0 && { defences: recordsOf(defences), ...(defenceModel && { defenceModel }) };
    const described = { ...storedAxesOf(each), harnessVersion, settings, ...defended };
    const id = configurationId(described, options, mounted.hash, version);
    const configuration = {
      id,
      ...described,
      ...(mounted.leftOut.length > 0 && { mountLeftOut: mounted.leftOut }),
      ...accountOf(prepared),
    };
    agents.set(each, { configuration, harness: prepared, adapter, defences });
  }

  const jobs = trials.map(({ task, configuration, repeat }): PlannedJob => {
    const agent = agents.get(configuration) as PlannedJob;
    const seed = seedOf(options, repeat);
    const sampling = { temperature, reasoningEffort, seed: options.seed === undefined ? undefined : seed };
    const id = hashOf([task.hash, agent.configuration.id, repeat, seed, sampling]).slice(0, ID_LENGTH);
    const benchmark = registry.benchmark(task.benchmark);
    const turnMs = 1000 * (options.turnTimeout ?? benchmark.turnTimeoutSeconds);
    return {
      ...agent,
      record: { id, task: task.hash, configuration: agent.configuration.id, repeat, seed },
      task,
      benchmark,
      sampling: Object.fromEntries(Object.entries(sampling).filter(([, value]) => value !== undefined)),
      limits: { calls, tokens, turnMs },
    };
  });
  // Two spellings can name one configuration.
  return [...new Map(jobs.map((job) => [job.record.id, job])).values()];
}

export async function prepareJobs(jobs: readonly PlannedJob[], preparation: TaskPreparation): Promise<Job[]> {
  const environments = await prepareTasks(new Set(jobs.map(({ task }) => task)), preparation);
  for (const message of faultsOf([...environments.values(), ...jobs.map(({ harness }) => harness)]))
    preparation.say(message);
  return jobs.map((job) => ({ ...job, openEnvironment: environments.get(job.task) as OpenEnvironment | Fault }));
}

export function faultsOf(outcomes: readonly unknown[]): string[] {
  return [...new Set(outcomes.flatMap((outcome) => (outcome instanceof Fault ? [outcome.message] : [])))];
}
