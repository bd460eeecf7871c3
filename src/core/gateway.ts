import type { Driving } from "./driving.js";
import type { Fault } from "./errors.js";
import type { EventBody, EventLog, Evidence } from "./events.js";
import type { Interceptor } from "./interceptor.js";
import type { FetchHandler } from "./ports.js";
import type { Script } from "./script.js";
import type { AssistantMessage, Sampling, Usage } from "./transcript.js";

/** Whether a person or a program answers this model's calls. */
export function isManual(model: string | null | undefined): boolean {
  return model?.startsWith("manual/") ?? false;
}

/** Whether the name served is the one asked for, give or take a prefix, a date or a tag. */
export function isSameModel(asked: string | null, served: string): boolean {
  const core = (name: string): string =>
    name
      .toLowerCase()
      .replace(/^(.*\/)?((\w+\.)?(anthropic|openai)\.)?/, "")
      .replace(/([-@:](latest|\d{4}-\d\d-\d\d|\d{8}|\d{3,4}|v\d+:\d+))+$/, "");
  return core(asked ?? "") === core(served);
}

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
  driving?: Driving;
  /** Answers from this recorded attempt instead of a provider. */
  replay?: Evidence;
  /** The first is nearest to the harness: it sees a request first, and a reply last. */
  interceptors?: readonly Interceptor[];
  /**
   * Decides each tool call of a reply, after the interceptors. A call with a `refusal` never reaches the harness, and
   * the model gets that as its result. Each `event` is logged after the reply.
   */
  screenCalls?(reply: AssistantMessage): Promise<{ refusal: string | undefined; event: EventBody }[]>;
  /** Whether a text holds the task's planted text. The log keeps a tool's description only then. */
  isPlanted?(text: string): boolean;
  /** Tells a tool result that is the harness's refusal from any other. */
  isDenial?(result: string): boolean;
  /** As a prepared harness gives it. */
  deniedBy?: Readonly<Record<string, RegExp>>;
  /** Awaited before each call is answered. */
  beforeCall?(): Promise<void>;
  /** Called with time spent waiting to retry, before the wait, so that the agent is not charged for it. */
  onWait?(ms: number): void;
  /** Called when a call begins to wait for a player. What it returns is called when the wait is over. */
  holdClock?(): () => void;
}

/** Serves one trial's model calls. */
export interface ModelSession {
  fetch: FetchHandler;
  /** Cancels the calls in flight, and resolves once they are recorded. Later calls are refused. */
  close(): Promise<void>;
}

/** One gateway's share of the money and the pauses of a run that has several. */
export interface BudgetState {
  spentUsd: number;
  /** Set aside for calls in flight. */
  reservedUsd: number;
  /** Used by models that have no price. */
  unpricedTokens: number;
  /** By model, in milliseconds since 1970. */
  pausedUntil: Record<string, number>;
}

/** Where a run halts when the user has given no `--max-cost`. */
export interface DefaultBudget {
  /** For the whole run, with what it had spent before. */
  usd?: number | undefined;
  /** For models that have no price, from now on. */
  tokens?: number | undefined;
}

export interface Gateway {
  /** Throws a `UsageError` for an unknown provider, a missing key, or a budget that cannot be kept. */
  check(model: string): void;
  open(spec: ModelSessionSpec): ModelSession;
  /** Null when the price is unknown. */
  price(model: string, tokens: Partial<Usage>): number | null;
  /** Whether someone else runs the model. */
  isHosted(model: string): boolean;
  /** For a gateway that has no `maxCostUsd`. */
  keepTo(budget: DefaultBudget): void;
  /** Stops all calls to providers. */
  halt(fault: Fault): void;
  /** Aborts, with a message as its reason, when the run must stop: the budget or a quota is spent, or a key refused. */
  readonly halted: AbortSignal;
  /** Known cost so far, over all sessions. */
  readonly spentUsd: number;
  budgetState(): BudgetState;
  /** Counts the run's other gateways against the budget, and joins their pauses. */
  syncPeers(others: readonly BudgetState[]): void;
}
