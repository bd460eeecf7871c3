/**
 * The runner and the container helper speak HTTP/2 over the container's standard streams, which every engine carries.
 * A call is one request to `/call`. A request to `/stream/N` opens the runner's end of the helper's stream N.
 *
 * JSON-RPC would not do: files and connections are binary, each stream needs its own flow control, and the helper can
 * import no package.
 */
import type {
  Destination,
  ExecOptions,
  ExecResult,
  FileContent,
  FileEntry,
  SandboxLimits,
} from "../../core/sandbox.js";
import type { Command } from "../linux/command.js";

/** No session may be ended for its size or its number of streams: the runner's own limits bound both. */
export const SESSION_OPTIONS = { maxSessionMemory: 4096, peerMaxConcurrentStreams: 2 ** 31 - 1 };

export interface Setup {
  files: { path: string; content: string; mode: number }[];
  /** Whether an empty folder covers the image's `/root`, so that the agent can be let through to a mount below it. */
  coversRoot: boolean;
  addresses: string[];
  forwardedPorts: { address: string; port: number }[];
  catchesOutside: boolean;
  limits: SandboxLimits;
}

/** What the helper reports without being asked. */
export type HelperEvent =
  | { type: "connection"; portIndex: number; stream: number }
  | { type: "outside-connection"; to: Destination; stream: number }
  | { type: "datagram"; datagram: Uint8Array; address: string | undefined }
  | { type: "out-of-memory" };

/** The runner decides what is skipped, so a tree is read one level further in each round. */
export interface ReadRound {
  path: string;
  maxFileBytes?: number;
  /** Absent when nothing is skipped. */
  choice?: { approved: Set<string>; level: number };
}

export type ReadAnswer = { entries: Map<string, FileEntry> } | { undecided: string[] } | { pastLimit: string };

export interface HelperCalls {
  /** Returns the kinds of outgoing traffic that the kernel cannot catch. */
  setUp(setup: Setup): Promise<string[]>;
  /** Waits until there is at least one. */
  nextEvents(): Promise<HelperEvent[]>;
  exec(id: number, command: Command, options: Omit<ExecOptions, "signal">): Promise<ExecResult>;
  /** Returns the ids of its streams. `stdio` takes standard input and gives standard output. */
  spawn(id: number, command: Command): Promise<{ stdio: number; stderr: number }>;
  wait(id: number): Promise<number>;
  kill(id: number): Promise<void>;
  connect(port: number): Promise<number>;
  write(files: Readonly<Record<string, FileContent>>): Promise<void>;
  read(round: ReadRound): Promise<ReadAnswer>;
  stop(): Promise<void>;
}

export type Reply = { value: unknown } | { failure: string };
