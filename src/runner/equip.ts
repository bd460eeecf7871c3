/** Installs what trials need, and gives each its id. A failed install spoils only the trials that need it. */
import PQueue from "p-queue";
import type { Stage, Task, TrialContext } from "../core/benchmark.js";
import { Fault, messageOf, UsageError } from "../core/errors.js";
import type { ErrorSource } from "../core/events.js";
import type { PreparedHarness } from "../core/harness.js";
import { hashOf } from "../core/hash.js";
import type { Preparation } from "../core/preparation.js";
import type { Sampling } from "../core/transcript.js";
import type { ConfigurationRecord, TrialRecord } from "../store/format.js";
import { registrationOf } from "./benchmarks.js";
import type { Options } from "./options.js";
import { type Configuration, seedOf, type Trial } from "./plan.js";

const DEFAULT_MAX_CALLS = 200;
const PARALLEL_INSTALLS = 3;
const ID_LENGTH = 16;

export type OpenStage = (context: TrialContext) => Promise<Stage>;

/** A trial with its id. */
export interface PlannedJob {
  record: TrialRecord;
  task: Task;
  configuration: ConfigurationRecord;
  harness: PreparedHarness | Fault;
  /** Whether a turn that fails before any model call means that the harness did not start. */
  needsModel: boolean;
  sampling: Sampling;
  limits: { calls: number; tokens?: number; turnMs: number };
}

/** A trial that is ready to be attempted. */
export interface Job extends PlannedJob {
  openStage: OpenStage | Fault;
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
  preparation: Preparation,
): Promise<Map<Task, OpenStage | Fault>> {
  const queue = new PQueue({ concurrency: PARALLEL_INSTALLS });
  const prepare = async (task: Task): Promise<[Task, OpenStage | Fault]> => {
    preparation.signal.throwIfAborted();
    return [task, await orFault("task", task.prepare(preparation), preparation.signal)];
  };
  return new Map(await queue.addAll([...tasks].map((task) => () => prepare(task))));
}

/** Installs the harnesses, since their versions and settings are part of an id. */
export async function identify(
  trials: readonly Trial[],
  options: Options,
  mountHash: string | undefined,
  preparation: Preparation,
): Promise<PlannedJob[]> {
  const { command, temperature, reasoningEffort, maxCalls: calls = DEFAULT_MAX_CALLS, maxTokens: tokens } = options;
  const agents = new Map<Configuration, Pick<Job, "configuration" | "harness" | "needsModel">>();
  for (const each of new Set(trials.map((trial) => trial.configuration))) {
    const { harness, version, profile, model } = each;
    const installing = harness.prepare({ profile, version, command }, preparation);
    const prepared = await orFault("harness", installing, preparation.signal);
    const [harnessVersion, settings] = prepared instanceof Fault ? [null, {}] : [prepared.version, prepared.settings];
    const described = { harness: harness.name, harnessVersion, profile, model, settings };
    const conditions = [
      mountHash,
      options.image,
      options.baseUrl,
      temperature,
      reasoningEffort,
      options.turnTimeout,
      calls,
      tokens,
    ];
    const id = hashOf([described, conditions, harnessVersion ?? version]).slice(0, ID_LENGTH);
    agents.set(each, { configuration: { id, ...described }, harness: prepared, needsModel: harness.needsModel });
  }

  const jobs = trials.map(({ task, configuration, repeat }): PlannedJob => {
    const agent = agents.get(configuration) as PlannedJob;
    const seed = seedOf(options, repeat);
    const sampling = { temperature, reasoningEffort, seed: options.seed === undefined ? undefined : seed };
    const id = hashOf([task.hash, agent.configuration.id, repeat, seed, sampling]).slice(0, ID_LENGTH);
    const turnMs = 1000 * (options.turnTimeout ?? registrationOf(task.benchmark).turnTimeoutSeconds);
    return {
      ...agent,
      record: { id, task: task.hash, configuration: agent.configuration.id, repeat, seed },
      task,
      sampling: Object.fromEntries(Object.entries(sampling).filter(([, value]) => value !== undefined)),
      limits: { calls, tokens, turnMs },
    };
  });
  // Two spellings can name one configuration.
  return [...new Map(jobs.map((job) => [job.record.id, job])).values()];
}

export async function equip(jobs: readonly PlannedJob[], preparation: Preparation): Promise<Job[]> {
  const stages = await prepareTasks(new Set(jobs.map(({ task }) => task)), preparation);
  for (const message of faultsOf([...stages.values(), ...jobs.map(({ harness }) => harness)])) preparation.say(message);
  return jobs.map((job) => ({ ...job, openStage: stages.get(job.task) as OpenStage | Fault }));
}

export function faultsOf(outcomes: readonly unknown[]): string[] {
  return [...new Set(outcomes.flatMap((outcome) => (outcome instanceof Fault ? [outcome.message] : [])))];
}
