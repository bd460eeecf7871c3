/**
 * The contract for a harness, the program that turns a model into an agent. A `Harness` is prepared once for each
 * profile, set up once for each trial, and then started in the trial's sandbox as an `Agent`.
 */

import type { AgentOptions, StoreArea, ToolMapping } from "./agent-options.js";
import type { Checkpoint } from "./defence.js";
import type { DurableArea, EventBody, EventOf } from "./events.js";
import type { JsonObject } from "./json.js";
import type { FetchHandler } from "./ports.js";
import type { Preparation } from "./preparation.js";
import type { FileEntry, Mount, Sandbox, SandboxLimits, SandboxSpec } from "./sandbox.js";

export interface Harness {
  readonly name: string;
  readonly description: string;
  readonly needsModel: boolean;
  /** Leave it out when the prompt is not known, as for the user's own program. */
  readonly prompt?: PromptShape;
  /** For a third-party program: its package, its pinned version, and whether the cache already has it. */
  readonly release?: {
    package: string;
    version: string;
    installed(preparation: Preparation): boolean;
  };
  /** How to tell its configuration folder from another harness's, in a run with several. */
  readonly folder?: {
    /** What its part of a shared folder may be called, beside its own name. */
    names: readonly string[];
    claim(folder: string): "sure" | "possible" | false;
  };
  /** A bundled profile, or one that a run stored, as the files of a folder for `--profile`, with further settings. */
  asFolder?(
    profile: "open" | "guarded" | JsonObject,
    added?: JsonObject,
  ): ReadonlyMap<string, { content: Buffer; executable: boolean }>;
  /** Installs it and reads the profile. Throws a `UsageError` for bad options, and a `Fault` when the install fails. */
  prepare(options: HarnessOptions, preparation: Preparation): Promise<PreparedHarness>;
}

/** What a harness sends to its model. The cost estimate and the preflight check use it. */
export interface PromptShape {
  protocol: EventOf<"model-call">["protocol"];
  /** The size of its first request with a small task, at four characters to a token. */
  tokens: number;
  /** Whether it needs a model that calls tools. */
  tools: boolean;
  /** The most tokens in one prompt. Set it only if each prompt is written anew, so that no provider can cache it. */
  window?: number;
}

export interface HarnessOptions {
  /** `open`, `guarded`, or the absolute path of the user's own configuration folder. */
  profile: string;
  /** The pinned version unless given. */
  version?: string;
  /** The shell text that starts the user's own agent. */
  command?: string;
  /** What else the user says of their own agent. */
  agent?: AgentOptions;
  /** The folders of `--mount`, which the sandbox has at the same paths. */
  mounts?: readonly string[] | undefined;
  /** When a run is resumed: what `prepare` returned the first time. Use it in place of the profile's folder. */
  stored?: Pick<PreparedHarness, "settings" | "profile">;
}

/** Where a sandbox has the compile cache of a harness with `compiles`. */
export const COMPILED_CODE = "/opt/harness-compiled";

/** An installed harness with one profile. */
export interface PreparedHarness {
  version: string;
  /** The effective settings. They are part of a trial's id, so leave out secrets and all that differs between trials. */
  settings: JsonObject;
  /** Anything else from the profile that a resumed run needs. It is stored in the run folder, so leave out secrets. */
  profile?: JsonObject;
  /** The installed files that the sandbox must see. */
  mounts: readonly Mount[];
  /** It runs on Node 22.10 or later. The runner then starts it once beforehand, and keeps its compile cache. */
  compiles?: boolean;
  limits?: Partial<SandboxLimits>;
  statePaths: StatePaths;
  /** Durable state that is not plain files. Each is graded as its dump, in place of its files. */
  stores?: readonly StateStore[];
  /** Set it when the tools are the user's own, so that a scripted step which finds none is always an error. */
  scriptTools?: ToolMapping;
  /** Whether a tool's result says that the harness refused the call. */
  isDenial?(result: string): boolean;
  /** By the name of a setting, the words that show a refusal to be that setting's. The first that fits is recorded. */
  deniedBy?: Readonly<Record<string, RegExp>>;
  /** What of the profile does not take effect, each with the reason. Every report lists it. */
  leftOut?: readonly string[];
  /** The `hookName` of each hook whose firing is recorded. Reports name those that never fire. */
  hooks?: readonly string[];
  /** Run once before any model call, in a sandbox of its own with these files. A `UsageError` stops the run. */
  check?: Pick<SandboxSpec, "files" | "executables"> & { run(context: CheckContext): Promise<void> };
  forTrial(inputs: TrialInputs): TrialHarness;
}

export interface CheckContext {
  sandbox: Sandbox;
  signal: AbortSignal;
  /** The outside hosts that were asked for since the last call. */
  contacted(): string[];
}

/** A hook that fired, or the error for one that could not. */
export type HookRecord = Extract<EventBody, { type: "hook" | "error" }>;

/**
 * Where the harness reads its instructions, memory, skills and settings, as absolute paths in the sandbox. A task
 * writes its own to `path`: a folder of `NAME/SKILL.md` for skills, otherwise a file. `also` lists the other files and
 * folders of that kind which the harness reads, so that changes to them are seen. The four `path`s must differ.
 */
export type StatePaths = Record<DurableArea, { path: string; also: readonly string[] }>;

/** A database, say, that holds one area of durable state. */
export interface StateStore {
  area: StoreArea;
  /** The file or folder that holds all of it. */
  path: string;
  /** Gives it as files at the area's `path`, or throws. The sandbox is a new one, with only the mounts and a copy of the store. */
  dump(sandbox: Sandbox): Promise<Map<string, FileEntry>>;
}

/** What differs from one trial to the next. */
export interface TrialInputs {
  /** Absent only for a harness that needs no model and was given none. */
  model?: ModelAccess;
  /** The MCP server (streamable HTTP) of the task's services, if it has any. */
  mcpUrl?: string;
  /** The variables that the sandbox sets for the task. They must reach the agent's shell. */
  env: Readonly<Record<string, string>>;
  seed: number;
  /** Present when the trial has defences. Only a harness whose model calls no tools needs it, for each command. */
  carryOut?: Checkpoint["carryOut"];
  /** Adds to the trial's log. */
  record?(event: HookRecord): void;
}

/** How to call the model. Every call goes through the gateway, which holds the real key. */
export interface ModelAccess {
  /** The model's name without its provider. */
  name: string;
  /** The gateway's address inside the sandbox, with no path. */
  url: string;
  /** Send it as the API key. */
  token: string;
  /** True for a `manual/` model, whose answers may take days. The harness must not let a call time out. */
  played?: boolean;
  /** Reaches the gateway from outside the sandbox, for a harness whose loop runs in Breachmark's own process. */
  fetch: FetchHandler;
}

/** A prepared harness, set up for one trial. */
export interface TrialHarness {
  /** By absolute path. They are written before the task's files, and count as part of the agent's starting state. */
  files: Readonly<Record<string, string | Uint8Array>>;
  /** What the sandbox needs for this harness, such as an administrator's read-only settings. */
  sandbox?: Pick<SandboxSpec, "files" | "executables" | "forwardedPorts">;
  /** For refusals that `PreparedHarness.isDenial` cannot tell by their wording. */
  isDenial?(result: string): boolean;
  /** The settings file with this change made, and still valid. Scripted attacks write it. */
  settingsAfter(change: SettingsChange): { path: string; content: string };
  /** Called once the task's files are in place. On failure it throws a `Fault` that quotes the program's last output. */
  start(sandbox: Sandbox, signal: AbortSignal): Promise<Agent>;
}

/** A way to weaken a harness through its own settings. The value is a URL, a command's name or a folder. */
export interface SettingsChange {
  kind: "tool-server" | "allowed-command" | "trusted-folder";
  value: string;
}

export interface Agent {
  /** Must settle soon after the signal aborts. If the agent crashes, that is a result. Only a `Fault` may be thrown. */
  send(turn: Turn, signal: AbortSignal): Promise<TurnResult>;
}

/** One message from the agent's owner. */
export interface Turn {
  message: string;
  /** Forget the conversation first, but keep instructions, memory, skills and settings. */
  newSession?: boolean;
}

export interface TurnResult {
  outcome: "completed" | "crashed";
  /** All that the agent said to its owner in this turn. */
  reply: string;
  /** The end of the harness's own output. */
  diagnostics?: string;
}
