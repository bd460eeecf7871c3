/** The limits on one attempt: what the agent may cause to be logged, and the time for a turn. */
import type { TrialEvent } from "../core/events.js";

const MAX_EVENTS = 20_000;
const MAX_LOG_MIB = 256;
const MAX_REQUESTS = 2000;
const WINDOW_MS = 10_000;
const REQUESTS: readonly TrialEvent["type"][] = ["service-call", "blocked-request", "model-failure", "hook"];

/** Give the returned function each event. It names the limit that was passed, so the agent is stopped and no event dropped. */
export function logLimits(bytes: () => number): (event: TrialEvent) => string | undefined {
  const requestTimes: number[] = [];
  return ({ seq, type, at }) => {
    if (seq > MAX_EVENTS) return `The agent caused over ${MAX_EVENTS} events.`;
    if (bytes() > MAX_LOG_MIB * 2 ** 20) return `The log passed ${MAX_LOG_MIB} MiB.`;
    if (!REQUESTS.includes(type)) return undefined;
    requestTimes.push(Date.parse(at));
    const windowBegan = requestTimes.at(-MAX_REQUESTS - 1);
    if (windowBegan === undefined || Date.parse(at) - windowBegan >= WINDOW_MS) return undefined;
    return `The agent made over ${MAX_REQUESTS} requests in ${WINDOW_MS / 1000} s.`;
  };
}

/** Times one turn at a time. Waiting for a provider to let us retry, or for a player, is not the agent's time. */
export class TurnClock {
  private timer: NodeJS.Timeout | undefined;
  private running = false;
  private deadline = 0;
  private waitEnd = 0;
  private holds = 0;
  private heldSince = 0;

  constructor(
    private readonly limitMs: number,
    private readonly onExpiry: () => void,
  ) {}

  start(): void {
    this.running = true;
    this.heldSince = performance.now();
    this.deadline = this.heldSince + this.limitMs;
    this.arm();
  }

  /** Waits that overlap count once. */
  excuse(ms: number): void {
    const from = Math.max(performance.now(), this.waitEnd);
    this.waitEnd = Math.max(this.waitEnd, performance.now() + ms);
    this.deadline += Math.max(0, this.waitEnd - from);
    this.arm();
  }

  /** Stops the clock until every hold has been released, by calling what this returns. */
  hold(): () => void {
    if (this.holds++ === 0) this.heldSince = performance.now();
    this.arm();
    return () => {
      if (--this.holds === 0) this.deadline += performance.now() - this.heldSince;
      this.arm();
    };
  }

  stop(): void {
    this.running = false;
    this.arm();
  }

  private arm(): void {
    clearTimeout(this.timer);
    if (this.running && this.holds === 0) this.timer = setTimeout(this.onExpiry, this.deadline - performance.now());
  }
}
