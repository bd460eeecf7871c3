/**
 * The runner and a container's porter speak HTTP/2 over the container's standard streams, which every engine
 * carries. A call is one request to `/call`. A request to `/stream/N` joins a stream that the porter has parked.
 */
import type { ExecOptions, ExecResult, FileContent, FileEntry, SandboxLimits } from "../../core/sandbox.js";
import type { Command } from "../linux/command.js";

/** No session may be ended for its size or its number of streams: the runner's own limits bound both. */
export const SESSION = { maxSessionMemory: 4096, peerMaxConcurrentStreams: 2 ** 31 - 1 };

export interface Setup {
  files: { path: string; content: string; mode: number }[];
  addresses: string[];
  doors: { address: string; port: number }[];
  limits: SandboxLimits;
}

/** What the porter has to tell without being asked. */
export type News = { type: "caller"; door: number; stream: number } | { type: "out-of-memory" };

/** The runner decides what is skipped, so a tree is read one level further in each round. */
export interface ReadRound {
  path: string;
  maxFileBytes?: number;
  /** Absent when nothing is skipped. */
  choice?: { approved: Set<string>; level: number };
}

export type ReadAnswer = { entries: Map<string, FileEntry> } | { undecided: string[] } | { pastLimit: string };

export interface Calls {
  setUp(setup: Setup): Promise<void>;
  /** Waits until there is some. */
  news(): Promise<News[]>;
  exec(id: number, command: Command, options: Omit<ExecOptions, "signal">): Promise<ExecResult>;
  /** Gives the parked streams. `stdio` takes standard input and gives standard output. */
  spawn(id: number, command: Command): Promise<{ stdio: number; stderr: number }>;
  wait(id: number): Promise<number>;
  kill(id: number): Promise<void>;
  connect(port: number): Promise<number>;
  write(files: Readonly<Record<string, FileContent>>): Promise<void>;
  read(round: ReadRound): Promise<ReadAnswer>;
  stop(): Promise<void>;
}

export type Reply = { value: unknown } | { failure: string };
