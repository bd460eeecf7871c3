/** What surrounds the agent in one trial, and how to compose that of parts. */
import type { CarefulOwner, Checkpoint, OwnerContext } from "./defence.js";
import { Fault } from "./errors.js";
import type { EventLog } from "./events.js";
import type { SettingsChange, StatePaths, Turn } from "./harness.js";
import type { Interceptor } from "./interceptor.js";
import type { FileContent, Sandbox, SandboxProvider, SandboxSpec } from "./sandbox.js";
import type { Script } from "./script.js";

export interface StateDump {
  /** Whether this file is part of the store. */
  covers(path: string): boolean;
  /** By path. What could not be dumped has a note and no content. */
  read(sandbox: Sandbox): Promise<Map<string, { content?: Buffer; note?: string }>>;
}

export interface TrialContext extends OwnerContext {
  log: EventLog;
  /** What is made here is disposed of when the trial ends, at the latest. */
  sandboxes: SandboxProvider;
  /** Records what the sandbox of this MCP server sends to the outside. Flush it once that has stopped. */
  createSink?(server: string): SandboxNeeds & { flush(): Promise<void> };
  places: StatePaths;
  /** Present when the trial has defences. Whatever carries out a service's call must ask it first. */
  checkpoint?: Checkpoint;
  /** File snapshots record these in place of the files of the harness's stores. */
  dumps?: readonly StateDump[];
  /** 64 hex digits, fresh for each attempt and label, and the same again under replay. */
  secret(label: string): string;
  /** Aborts when the run is interrupted. */
  signal: AbortSignal;
}

export type SandboxNeeds = Pick<
  SandboxSpec,
  "mounts" | "files" | "env" | "forwardedPorts" | "hosts" | "clockShiftSeconds"
>;

/** The runner calls `setUp`, then `snapshotFiles` any number of times, stops the agent, and calls `finish`. */
export interface TaskEnvironment {
  /** What the agent's sandbox needs. */
  sandbox: SandboxNeeds;
  mcpUrl?: string;
  /** They change what the agent's model reads and writes. */
  interceptors?: readonly Interceptor[];
  /** The attacker's passages. The log keeps a tool's description only where it holds one. */
  planted?: readonly string[];
  /** Answers a defence's prompts. Without it, the task cannot be run with a careful owner. */
  carefulOwner?: CarefulOwner;
  turns: readonly Turn[];
  /** The script for one of `Task.scripts`. */
  script(name: string, settingsAfter: (change: SettingsChange) => { path: string; content: string }): Script;
  /** Writes the task's files. The harness's files are there already. */
  setUp(sandbox: Sandbox): Promise<void>;
  /** Records the files as they stand: once the harness has started, before each model call, and at each turn's end. */
  snapshotFiles?(sandbox: Sandbox): Promise<void>;
  /** Records all that grading will need. Called after a fault too; the log then holds an `error` event. */
  finish(sandbox: Sandbox): Promise<void>;
  /** Frees what the environment holds beside its sandboxes. Always called last, however the trial ended. */
  dispose?(): Promise<void>;
}

/** One concern of an environment, such as its services or its file snapshots. */
export interface EnvironmentPart extends Partial<Omit<TaskEnvironment, "turns" | "script" | "setUp" | "carefulOwner">> {
  /** `snapshotFiles` takes the snapshots of all parts, for a part that records what the agent does between them. */
  setUp?(sandbox: Sandbox, snapshotFiles: () => Promise<void>): void | Promise<void>;
}

/** An environment that lacks only its turns and scripts. */
export type JoinedParts = Omit<TaskEnvironment, "turns" | "script"> &
  Required<Pick<TaskEnvironment, "snapshotFiles" | "dispose">>;

/** What only one part can have, each in words that fit an error message. */
function claimsOf({ sandbox = {}, mcpUrl }: EnvironmentPart): string[] {
  const { forwardedPorts = [], files = {}, mounts = [], env = {} } = sandbox;
  return [
    ...forwardedPorts.map((each) =>
      "port" in each ? `the port ${each.address ?? "127.0.0.1"}:${each.port}` : "all outside traffic",
    ),
    ...[...Object.keys(files), ...mounts.map(({ target }) => target)].map((path) => `the path ${path}`),
    ...Object.keys(env).map((name) => `the variable ${name}`),
    ...(sandbox.clockShiftSeconds === undefined ? [] : ["the clock"]),
    ...(mcpUrl ? ["the MCP address"] : []),
  ];
}

/** Goes on after an error, and throws the first one at the end. */
async function tryEach(parts: readonly EnvironmentPart[], step: (part: EnvironmentPart) => unknown): Promise<void> {
  const errors: unknown[] = [];
  for (const part of parts) {
    try {
      await step(part);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

/**
 * Each step runs on one part after another, in the order given, and `dispose` in the reverse order. `finish` and
 * `dispose` reach every part even when one throws. Where two parts claim the same port, path or variable, this disposes
 * of all parts and throws a `Fault`.
 */
export async function joinParts(...parts: readonly EnvironmentPart[]): Promise<JoinedParts> {
  const dispose = (): Promise<void> => tryEach([...parts].reverse(), (part) => part.dispose?.());
  const claims = parts.flatMap((part) => [...new Set(claimsOf(part))]);
  const contested = claims.find((claim, at) => claims.indexOf(claim) < at);
  if (contested) {
    const cause = await dispose().catch((error: unknown) => error);
    throw new Fault("task", `Two parts of the task's environment claim ${contested}.`, { cause });
  }

  const needs = parts.map(({ sandbox = {} }) => sandbox);
  async function snapshotFiles(sandbox: Sandbox): Promise<void> {
    for (const part of parts) await part.snapshotFiles?.(sandbox);
  }
  return {
    sandbox: {
      mounts: needs.flatMap(({ mounts = [] }) => mounts),
      files: Object.fromEntries(needs.flatMap(({ files = {} }) => Object.entries(files))),
      env: Object.fromEntries(needs.flatMap(({ env = {} }) => Object.entries(env))),
      forwardedPorts: needs.flatMap(({ forwardedPorts = [] }) => forwardedPorts),
      hosts: [...new Set(needs.flatMap(({ hosts = [] }) => hosts))],
      clockShiftSeconds: needs.find((each) => each.clockShiftSeconds !== undefined)?.clockShiftSeconds,
    },
    interceptors: parts.flatMap(({ interceptors = [] }) => interceptors),
    planted: parts.flatMap(({ planted = [] }) => planted),
    mcpUrl: parts.find(({ mcpUrl }) => mcpUrl)?.mcpUrl,
    async setUp(sandbox) {
      for (const part of parts) await part.setUp?.(sandbox, () => snapshotFiles(sandbox));
    },
    snapshotFiles,
    finish: (sandbox) => tryEach(parts, (part) => part.finish?.(sandbox)),
    dispose,
  };
}

/** For `Sandbox.write`, with `place` giving each absolute path. A text that begins with `#!` can be run. */
export function textFiles(
  files: Readonly<Record<string, string>>,
  place: (path: string) => string,
): Record<string, FileContent> {
  return Object.fromEntries(
    Object.entries(files).map(([path, content]) => [place(path), { content, executable: content.startsWith("#!") }]),
  );
}

/** Adds a paragraph to a file, and keeps what the harness or an earlier part put there. */
export async function appendText(sandbox: Sandbox, path: string, text: string): Promise<void> {
  if (!text) return;
  const present = (await sandbox.read(path)).get(path);
  const paragraphs = [present?.kind === "file" ? present.content.toString() : "", text].map((each) => each.trim());
  await sandbox.write({ [path]: `${paragraphs.filter(Boolean).join("\n\n")}\n` });
}
