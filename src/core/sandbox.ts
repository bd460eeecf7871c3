/**
 * A sandbox has its own user, processes, files and network, and a cleared environment. Its only ways out are its
 * forwarded ports. The toolchain (`sh`, `bash`, `node`, and `python3`, `git` and `curl` where the host has them) is
 * read-only and has no third-party packages. Only `WORKSPACE`, `HOME` and `/tmp` are writable, and they start empty.
 */

import type { Duplex, Readable, Writable } from "node:stream";
import { shareAcrossCopies } from "./errors.js";

export const WORKSPACE = "/workspace";
export const HOME = "/home/agent";
/** First on the PATH. Put commands here through `SandboxSpec.files`. */
export const BIN = "/opt/breachmark/bin";
/** Before even that, in a sandbox whose clock is shifted. */
export const CLOCK_FOLDER = `${BIN}/clock`;

/** A TCP listener on the sandbox's loopback whose connections the runner serves. */
export interface ForwardedPort {
  /** 127.0.0.1 unless given. Any other IPv4 address becomes one of the loopback's own. */
  address?: string;
  port: number;
  accept(connection: Duplex): void;
}

export interface Destination {
  address: string;
  port: number;
}

/** Takes all that is sent to an address outside the loopback, even where a forwarded port has that address. */
export interface CatchAllPort {
  acceptOutside(connection: Duplex, to: Destination): void;
  /** A datagram's port is never known, and its address only over IPv4. */
  receive(datagram: Uint8Array, address: string | undefined): void;
  /** Called before any command runs, with what this kernel cannot catch and why, as in "TCP over IPv4 (reason)". */
  onGaps(gaps: readonly string[]): void;
}

/** A host file or folder, read-only. It must be readable by every user. */
export interface Mount {
  source: string;
  target: string;
}

export interface SandboxLimits {
  /** Processes and threads. */
  processes: number;
  memoryBytes: number;
  /** For each writable folder. */
  diskBytes: number;
  /** User namespaces that a harness with a sandbox of its own may make. In one, it can pass the disk limit. */
  nestedSandboxes: number;
}

export interface SandboxSpec {
  /** It runs the agent or the agent's submission, and so gets the image that the user chose. */
  forAgent?: boolean;
  mounts?: readonly Mount[];
  /** Small read-only files, by absolute path outside the writable folders. Those under `BIN` are executable. */
  files?: Readonly<Record<string, string>>;
  /** The other `files` that are executable. */
  executables?: readonly string[] | undefined;
  env?: Readonly<Record<string, string>>;
  forwardedPorts?: readonly (ForwardedPort | CatchAllPort)[];
  /** Names that resolve to 127.0.0.1. */
  hosts?: readonly string[];
  /** Added to the time that `date`, `git`, `node` and `python3` tell. It needs libfaketime. */
  clockShiftSeconds?: number | undefined;
  limits?: Partial<SandboxLimits>;
  /** Called once if the sandbox was stopped for passing its memory limit. */
  onOutOfMemory?(): void;
}

export interface SpawnOptions {
  /** `WORKSPACE` unless given. */
  cwd?: string;
  env?: Readonly<Record<string, string>>;
}

export interface ExecOptions extends SpawnOptions {
  /** Standard input is closed after this, or at once. */
  stdin?: string | Uint8Array;
  timeoutMs?: number;
  /** Kills the command like a timeout does. */
  signal?: AbortSignal;
  /** For each stream; 1 MiB unless given. */
  maxOutputBytes?: number;
}

export interface Output {
  /** When truncated: the start, a marker, and the end. */
  text: string;
  bytes: number;
  truncated: boolean;
}

export interface ExecResult {
  outcome: "exited" | "timeout" | "aborted";
  /** 128 + N for signal N. */
  exitCode: number;
  stdout: Output;
  stderr: Output;
}

export interface SandboxProcess {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** The exit code. Never rejects, and does not wait for the process's children. */
  exited: Promise<number>;
  /** Kills the process and its descendants. */
  kill(): void;
}

/** What is at a path. A link is never followed, and a special file never opened. */
export type FileEntry =
  | { kind: "file"; content: Buffer; executable: boolean }
  | { kind: "directory" }
  | { kind: "symlink"; target: string }
  | { kind: "unread"; reason: "special" | "too-large" | "forbidden" };

export interface ReadOptions {
  /** Leaves out a path, and all below it. */
  skip?(path: string): boolean;
  /** A larger file is `unread`. 8 MiB unless given. */
  maxFileBytes?: number;
}

/** Thrown by `Sandbox.read` when a tree has too many entries or bytes, or is nested too deep. */
export class TreeLimitError extends Error {
  override readonly name = "TreeLimitError";
}
shareAcrossCopies(TreeLimitError, "TreeLimitError");

export type FileContent = string | Uint8Array | { content: string | Uint8Array; executable: boolean };

export interface Sandbox {
  /** Returns when the command exits. Its background children live on until the sandbox stops. */
  exec(argv: readonly string[], options?: ExecOptions): Promise<ExecResult>;
  /** For a long-lived process. The caller must drain its output. */
  spawn(argv: readonly string[], options?: SpawnOptions): SandboxProcess;
  /** Connects to a port on the sandbox's loopback. Rejects when nothing listens there. */
  connect(port: number): Promise<Duplex>;
  /** Writes files by absolute path in the writable folders, making their parents. Refuses to pass through a link. */
  write(files: Readonly<Record<string, FileContent>>): Promise<void>;
  /**
   * Reads a path in the writable folders and all below it, by absolute path. It runs nothing in
   * the sandbox and works after `stop`. Empty when nothing is there; a link on the way is returned as that link.
   */
  read(path: string, options?: ReadOptions): Promise<Map<string, FileEntry>>;
  /** Resolves when every process is gone and the forwarded ports are closed. */
  stop(): Promise<void>;
  /** Stops the sandbox and frees its files. */
  dispose(): Promise<void>;
}

export interface SandboxProvider {
  readonly name: string;
  /** Throws a `Fault` when the sandbox cannot start. */
  create(spec: SandboxSpec): Promise<Sandbox>;
}
