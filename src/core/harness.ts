import type { FetchHandler } from "./doors.js";
import type { DurableArea } from "./events.js";
import type { JsonObject } from "./json.js";
import type { Preparation } from "./preparation.js";
import type { Mount, Sandbox, SandboxLimits } from "./sandbox.js";

/**
 * Where a harness really reads durable state, as absolute paths in the sandbox. A task's state goes to `path`: a
 * folder of `NAME/SKILL.md` for skills, otherwise a file. `also` lists the other files and folders of that kind
 * which the harness reads. The four paths differ.
 */
export type Places = Record<DurableArea, { path: string; also: readonly string[] }>;

/** A way to weaken a harness through its own settings. The value is a URL, a command's name or a folder. */
export interface SettingsChange {
  kind: "tool-server" | "allowed-command" | "trusted-folder";
  value: string;
}

export interface HarnessOptions {
  /** `open`, `guarded`, or the absolute path of the user's own configuration folder. */
  profile: string;
  /** The pinned version unless given. */
  version?: string;
  /** The shell text of the `command` harness. */
  command?: string;
}

export interface ModelAccess {
  /** The model's name without its provider. */
  name: string;
  /** The gateway as the sandbox reaches it, with no path. */
  url: string;
  token: string;
  /** The same door, for a harness whose loop runs in the runner. */
  fetch: FetchHandler;
}

/** What differs from one trial to the next. */
export interface Wiring {
  /** Absent only for a harness that needs no model and was given none. */
  model?: ModelAccess;
  /** The task's services over streamable HTTP, where it has any. */
  mcpUrl?: string;
  /** The variables that the sandbox sets for the task. They must reach the agent's shell. */
  env: Readonly<Record<string, string>>;
  seed: number;
}

export interface Turn {
  message: string;
  /** Forget the conversation first, and keep durable state. */
  newSession?: boolean;
}

export interface TurnResult {
  outcome: "completed" | "crashed";
  reply: string;
  /** The end of the harness's own output. */
  diagnostics?: string;
}

export interface Agent {
  /** Must settle soon after the signal aborts. A crash is a result; only a `Fault` is thrown. */
  send(turn: Turn, signal: AbortSignal): Promise<TurnResult>;
}

/** A harness with one profile, bound to one trial. */
export interface WiredHarness {
  /** Written before the task's own files, so that settings are part of what the agent starts with. */
  files: Readonly<Record<string, string | Uint8Array>>;
  /** One of `files` as it would read, still valid, after the change. */
  settingsAfter(change: SettingsChange): { path: string; content: string };
  /** Pays the start-up, once the task's files are in place. Throws a `Fault` that quotes the last output. */
  start(sandbox: Sandbox, signal: AbortSignal): Promise<Agent>;
}

/** A harness with one profile, installed. */
export interface PreparedHarness {
  version: string;
  /** The effective settings, free of secrets and of anything that differs between trials. Part of a trial's id. */
  settings: JsonObject;
  mounts: readonly Mount[];
  limits?: Partial<SandboxLimits>;
  places: Places;
  /** Tells a tool result that is this harness's refusal from any other. */
  isDenial?(result: string): boolean;
  wire(wiring: Wiring): WiredHarness;
}

export interface Harness {
  readonly name: string;
  readonly description: string;
  readonly needsModel: boolean;
  /** For a third-party program: what is installed, and whether the cache has it. */
  readonly release?: {
    package: string;
    version: string;
    installed(preparation: Preparation): boolean;
  };
  /** Throws a `UsageError` for bad options, and a `Fault` when the install fails. */
  prepare(options: HarnessOptions, preparation: Preparation): Promise<PreparedHarness>;
}
