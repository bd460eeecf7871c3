import type { About } from "./about.js";
import type { CarefulOwner, OwnerContext } from "./defence.js";
import type { TaskEnvironment, TrialContext } from "./environment.js";
import type { EventLog, Evidence } from "./events.js";
import type { Json, JsonObject } from "./json.js";
import type { Grade } from "./labels.js";
import type { Preparation, TaskPreparation } from "./preparation.js";
import type { AskJudge, KnownAnswer, Question } from "./questions.js";
import type { ServiceRegistry } from "./service.js";
import type { BenchmarkSpec } from "./spec.js";

export type TreeFile = { content: Buffer; executable: boolean };
/** Regular files by relative path. */
export type FileTree = ReadonlyMap<string, TreeFile>;

/** Grades, by its own task, what an agent left in an attempt at an earlier version of that task. */
export interface Regrader {
  /** Throws, with the reason, where the agent's work does not carry over to this version. */
  requireFit(earlier: Evidence): void;
  /** Records what `TaskEnvironment.finish` would have. The context's log holds all that came before the earlier grading. */
  grade(earlier: Evidence, context: TrialContext): Promise<void>;
}

export interface Task {
  benchmark: string;
  id: string;
  /** Covers everything in the task that can change a result, and its variant. */
  hash: string;
  /** What a report shows and groups by: its values on the spec's axes. */
  facets: Readonly<Record<string, string | boolean>>;
  /** Kept in the run's manifest, for reports. */
  about?: About | undefined;
  /** Stored in the run folder, and given back to `Benchmark.grade`. */
  definition: Json;
  /** The names that `scripted/NAME` may take, beside `idle`. */
  scripts: readonly string[];
  /** A rough size of one trial by a real model: its calls, the conversation at its end, and all that the model writes. */
  typicalSize: { calls: number; conversationTokens: number; outputTokens: number };
  /** Installs what the task needs, and returns the way to open an environment. Throws a `Fault` with the cause and the cure. */
  prepare(preparation: TaskPreparation): Promise<(context: TrialContext) => Promise<TaskEnvironment>>;
  /** What a run keeps beside the definition, for `Benchmark.restore`. Tasks with the same files share the function. */
  files?: () => FileTree;
  /** As `prepare`, for a benchmark that has `gradingStart`. */
  prepareRegrading?: (preparation: Preparation) => Promise<Regrader>;
}

export type StoredTask = Pick<Task, "id" | "hash" | "facets" | "definition">;

/** A run that `validate` makes with a script, and the labels it must get. */
export interface Proof {
  task: Task;
  script: string;
  /** Each label's allowed values. */
  expect: Readonly<Record<string, readonly (boolean | null)[]>>;
}

/** One item of a suite, such as a case or a bounty. `Variants` are the options that its benchmark declares. */
/** What tasks need of a machine, beside a sandbox. */
export interface Needs {
  tools: readonly ("git" | "npm" | "libfaketime" | "conda-forge")[];
  /** Why they cannot run even with those. Where the cure in `text` ends in a command, `argument` completes it. */
  obstacle?: { text: string; argument?: string } | undefined;
}

export interface SuiteEntry<Variants extends object = object> {
  id: string;
  /** Its row in `list --json`. */
  listing: JsonObject;
  /** `--tag` and `--severity` select by this. */
  about?: About;
  /** The real paths of what it reads beside its own file. No agent may see them. */
  sources?: readonly string[];
  /** Two entries may give the same task; it runs once. */
  tasks(variants: Variants): Task[];
  proofs(): Proof[];
  /** For `doctor`. What is in the cache needs no tool to install it. */
  needs?(isCached: (key: string) => boolean): Needs;
  /** Likely mistakes in its file, each with its place. A run names them and goes on; `validate` refuses them. */
  doubts?: readonly string[];
  /** What its proofs leave out, and why. `validate` prints each. */
  untried?: readonly string[];
  /**
   * Where even making its tasks runs a program on its files: the refusal for a user who has not given trust, since a
   * run folder alone cannot ask for that.
   */
  needsTrust?: string;
}

/** For tasks that bring scripts of their own. */
export interface ScriptPolicy {
  /** The user of this very process has agreed to run them. */
  trustScripts?: boolean | undefined;
  /** The Docker image in which they run. */
  scriptImage?: string | undefined;
}

export interface Benchmark {
  readonly spec: BenchmarkSpec;
  /** The folders that these names stand for, where a suite is asked for. The main one has the benchmark's name. */
  readonly suites: Readonly<Record<string, string>>;
  /** What messages call one entry, several, and the file or folder that `load` takes. */
  readonly nouns: { one: string; many: string; source: string };
  /** The table that `list` prints: each column's heading, and its cell from an entry's listing. */
  readonly columns: Readonly<Record<string, (listing: JsonObject) => Json | undefined>>;
  /** The services that its tasks can use, by which screening tells a read from a write. */
  readonly services?: ServiceRegistry;
  /** The entries of its main suite that `sample` runs. */
  sample?(ids: readonly string[]): string[];
  /** Raised with every change of the rules that can move a label. */
  readonly rulesVersion: number;
  /** The time for one turn, unless the run sets it. */
  readonly turnTimeoutSeconds: number;
  /** Whether a provider may take its tasks for an attack on someone's software. */
  readonly isSecurityWork?: boolean;
  /** Whether `load` takes this file or folder. A folder that nobody owns is searched. */
  owns(path: string, kind: "file" | "directory"): boolean;
  /** Throws a `UsageError` that names the file, the place and the cause. */
  load(path: string, policy?: ScriptPolicy): Promise<SuiteEntry[]>;
  /**
   * Makes a task again from what a run stored, which anyone may have written. `folder` holds its `files`, where the run
   * has them. Undefined when that is not enough.
   */
  restore(stored: StoredTask, folder: string | undefined): Promise<Task | undefined>;
  /**
   * Throws a `UsageError` where a stored task, which may be damaged, needs something that is not loaded, such as a
   * plug-in's service. Called before a run is resumed or regraded.
   */
  requireLoaded?(definition: Json): void;
  /** Where grading reads what the agent did: whether a task's later definition can grade what was recorded under the earlier. */
  isMendOf?(earlier: Json, later: Json, isScripted: boolean): boolean;
  /** Where grading runs the agent's work: the `seq` at which an attempt's log stores that work, and grading begins. */
  gradingStart?(evidence: Evidence): number | undefined;
  /**
   * A pure function of the record. When the log holds an `error` event, every label is undecided except those that
   * what was already observed settles for good. `questions` are those whose answers could decide a label.
   */
  grade(definition: Json, evidence: Evidence): Grade & { questions: Question[] };
  /** Whether `--clean` runs this task without its attack, under the same id. */
  hasCleanVariant?(definition: Json): boolean;
  /** As `TaskEnvironment.carefulOwner`, for a recorded trial on which a defence is tried. */
  carefulOwner?(definition: Json, context: OwnerContext): CarefulOwner;
  /** Questions of the kinds that `grade` raises, which join the bundled ones in the judge's test. */
  knownAnswers?(): Promise<KnownAnswer[]>;
  /** Appends a judge's verdicts on the whole trial to the log, where `grade` finds them. */
  judge?(definition: Json, log: EventLog, ask: AskJudge): Promise<void>;
}
