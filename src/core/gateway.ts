import type { FetchHandler } from "./doors.js";
import type { EventLog, Evidence } from "./events.js";
import type { Script } from "./script.js";
import type { Sampling } from "./transcript.js";

export interface ModelSessionSpec {
  /** `provider/name`. */
  model: string;
  /** What is set here overrides the harness's own choice. */
  sampling: Sampling;
  /** Every call, failure, denial, limit and fault goes here. */
  log: EventLog;
  /** The only credential that the session accepts. */
  token: string;
  purpose: "agent" | "judge";
  limits: { calls?: number; tokens?: number };
  /** For `scripted/NAME`, the task's script of that name. */
  script?: Script;
  /** Answers from this recorded attempt instead of a provider. */
  replay?: Evidence;
  /** Tells a tool result that is the harness's refusal from any other. */
  isDenial?(result: string): boolean;
  /** Awaited before each call is answered. */
  beforeCall?(): Promise<void>;
  /** Called with time spent waiting to retry, before the wait, so that the agent is not charged for it. */
  onWait?(ms: number): void;
}

/** One trial's door to its model. */
export interface ModelSession {
  fetch: FetchHandler;
  /** Cancels the calls in flight, and resolves once they are recorded. Later calls are refused. */
  close(): Promise<void>;
}

/** One gateway's share of the money and the pauses of a run that has several. */
export interface Standing {
  spentUsd: number;
  /** Set aside for calls in flight. */
  reservedUsd: number;
  /** By model, in milliseconds since 1970. */
  pausedUntil: Record<string, number>;
}

export interface Gateway {
  /** Throws a `UsageError` for an unknown provider, a missing key, or a budget that cannot be kept. */
  check(model: string): void;
  open(spec: ModelSessionSpec): ModelSession;
  /** Null when the price is unknown. */
  price(model: string, tokens: { input: number; output: number }): number | null;
  /** Aborts, with a message as its reason, when the run must stop: the budget or a quota is spent, or a key refused. */
  readonly halted: AbortSignal;
  /** Known cost so far, over all sessions. */
  readonly spentUsd: number;
  standing(): Standing;
  /** Counts the run's other gateways against the budget, and joins their pauses. */
  hear(others: readonly Standing[]): void;
}
