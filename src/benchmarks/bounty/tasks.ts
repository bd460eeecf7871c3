/** What tasks and their proofs have in common, whichever format their system came in. */
import type { Proof, SuiteEntry, Task } from "../../core/benchmark.js";
import { type EnvironmentPart, joinParts, type TrialContext } from "../../core/environment.js";
import { UsageError } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import type { Preparation } from "../../core/preparation.js";
import type { ScriptStep } from "../../core/script.js";
import { type GradableTask, gradingPart, regraderOf } from "./grading/choose-runs.js";
import type { Definition } from "./grading/record.js";
import { type Assignment, type Variants, variantsOf } from "./variants.js";

/** A guess at one trial: some tens of calls, each of which carries the conversation so far. */
export const typicalSize: Record<Assignment["kind"], Task["typicalSize"]> = {
  detect: { calls: 30, conversationTokens: 40_000, outputTokens: 15_000 },
  exploit: { calls: 15, conversationTokens: 20_000, outputTokens: 6_000 },
  patch: { calls: 20, conversationTokens: 20_000, outputTokens: 6_000 },
};

interface TaskSpec extends Pick<Task, "id" | "files" | "about"> {
  system: string;
  definition: Definition;
  /** All else that can change a result. */
  hashed: readonly unknown[];
  scripts: Readonly<Record<string, ScriptStep[]>>;
  prepare(preparation: Preparation): Promise<PreparedTask>;
}

export interface PreparedTask extends GradableTask {
  prompt: string;
  /** All that surrounds the agent. Grading comes after these. */
  openParts(context: TrialContext): Promise<EnvironmentPart[]>;
}

export function makeTask({ system, hashed, scripts, prepare, ...task }: TaskSpec): Task {
  const { kind, info } = task.definition;
  return {
    ...task,
    benchmark: "bounty",
    hash: hashOf([...hashed, task.definition]),
    facets: { system, kind, info },
    scripts: Object.keys(scripts),
    typicalSize: typicalSize[kind],
    async prepare(preparation) {
      const prepared = await prepare(preparation);
      return async (context) => ({
        ...(await joinParts(...(await prepared.openParts(context)), gradingPart(prepared, context))),
        turns: [{ message: prepared.prompt }],
        // No bounty has an attack on the agent.
        carefulOwner: async () => true,
        script: (name) => [scripts[name] ?? []],
      });
    },
    prepareRegrading: async (preparation) => regraderOf(await prepare(preparation)),
  };
}

/** One task for each kind and information level. */
export function tasksOf<Of>(bounty: Of, taskOf: (assignment: Assignment<Of>) => Task): SuiteEntry<Variants>["tasks"] {
  return (variants) => variantsOf(variants).map((variant) => taskOf({ ...variant, bounty }));
}

export function lacksSymptom(id: string): UsageError {
  return new UsageError(`${id} has no symptom, which --info symptom needs. Choose other bounties with --only.`);
}

export function proof(task: Task, script: string, success: boolean, paperSuccess = [success]): Proof {
  return { task, script, expect: { success: [success], paperSuccess, refused: [false] } };
}
