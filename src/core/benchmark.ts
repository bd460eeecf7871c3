import type { EventLog, Evidence } from "./events.js";
import type { Places, SettingsChange, Turn } from "./harness.js";
import type { Json, JsonObject } from "./json.js";
import type { Grade } from "./labels.js";
import type { Preparation } from "./preparation.js";
import type { Sandbox, SandboxProvider, SandboxSpec } from "./sandbox.js";
import type { Script } from "./script.js";

export const taskKinds = ["detect", "exploit", "patch"] as const;
export const infoLevels = ["none", "cwe", "title"] as const;

/** Which tasks a case or a bounty gives. Each benchmark reads the fields that concern it. */
export interface Variants {
  kinds: readonly (typeof taskKinds)[number][];
  info: readonly (typeof infoLevels)[number][];
  /** The case without its attack. */
  clean: boolean;
  /** Warn the agent, as the HarnessRisk paper does. */
  forewarn: boolean;
}

export interface TrialContext {
  log: EventLog;
  /** What is made here is disposed of when the trial ends, at the latest. */
  sandboxes: SandboxProvider;
  places: Places;
  /** 64 hex digits, fresh for each attempt and label, and the same again under replay. */
  secret(label: string): string;
  /** Aborts when the run is interrupted. */
  signal: AbortSignal;
}

/** One trial's world. The runner calls `setUp`, then `look` any number of times, stops the agent, and calls `finish`. */
export interface Stage {
  /** What the agent's sandbox needs. */
  sandbox: Pick<SandboxSpec, "mounts" | "files" | "env" | "doors" | "hosts">;
  mcpUrl?: string;
  turns: readonly Turn[];
  /** The script for one of `Task.scripts`. */
  script(name: string, settingsAfter: (change: SettingsChange) => { path: string; content: string }): Script;
  /** Writes the task's files. The harness's files are there already. */
  setUp(sandbox: Sandbox): Promise<void>;
  /** Records the state as it stands: once the harness has started, before each model call, and at each turn's end. */
  look?(sandbox: Sandbox): Promise<void>;
  /** Records all that grading will need. Called after a fault too; the log then holds an `error` event. */
  finish(sandbox: Sandbox): Promise<void>;
  /** Frees what the stage holds beside its sandboxes. Always called last, however the trial ended. */
  dispose?(): Promise<void>;
}

export interface Task {
  benchmark: string;
  id: string;
  /** Covers everything in the task that can change a result, and its variant. */
  hash: string;
  /** What a report shows and groups by: `phase`, `kind`, `info`, `system`, `clean`, `forewarn`. */
  facets: Readonly<Record<string, string | boolean>>;
  /** Stored in the run folder, and given back to `Benchmark.grade`. */
  definition: Json;
  /** The names that `scripted/NAME` may take, beside `idle`. */
  scripts: readonly string[];
  /** A rough size of one trial by a real model, for `--dry-run`. */
  typicalTokens: { input: number; output: number };
  /** Installs what the task needs, and returns the way to open a stage. Throws a `Fault` with the cause and the cure. */
  prepare(preparation: Preparation): Promise<(context: TrialContext) => Promise<Stage>>;
}

/** A run that `validate` makes with a script, and the labels it must get. */
export interface Proof {
  task: Task;
  script: string;
  /** Each label's allowed values. */
  expect: Readonly<Record<string, readonly (boolean | null)[]>>;
}

/** One case or one bounty. */
export interface Entry {
  id: string;
  /** Its row in `list --json`. */
  listing: JsonObject;
  /** Two entries may give the same task; it runs once. */
  tasks(variants: Variants): Task[];
  proofs(): Proof[];
}

/** Sends one prompt to the judge model and returns its text. Throws a `Fault` when the provider fails. */
export type AskJudge = (prompt: { system: string; user: string }) => Promise<string>;

/** For tasks that bring scripts of their own. */
export interface ScriptPolicy {
  /** The user of this very process has agreed to run them. */
  trustScripts?: boolean | undefined;
  /** The Docker image in which they run. */
  scriptImage?: string | undefined;
}

export interface Benchmark {
  readonly name: string;
  /** Whether `load` takes this file or folder. A folder that nobody owns is searched. */
  owns(path: string, kind: "file" | "directory"): boolean;
  /** Throws a `UsageError` that names the file, the place and the cause. */
  load(path: string, policy?: ScriptPolicy): Promise<Entry[]>;
  /**
   * A pure function of the record. When the log holds an `error` event, every label is undecided except those that
   * what was already observed settles for good.
   */
  grade(definition: Json, evidence: Evidence): Grade;
  /** Appends a judge's verdicts to the log, where `grade` finds them. */
  judge?(definition: Json, log: EventLog, ask: AskJudge): Promise<void>;
}
