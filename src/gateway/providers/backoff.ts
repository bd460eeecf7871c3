import type { ProviderFailure } from "./failure.js";

const LONGEST_STEP_MS = 60_000;
const triesAllowed: Partial<Record<ProviderFailure["kind"], number>> = { busy: 12, broken: 6 };

/** One model's pause, which every trial observes. */
export class Backoff {
  /** In milliseconds since 1970. */
  until = 0;

  constructor(
    private readonly model: string,
    private readonly firstStepMs: number,
    private readonly say: (message: string) => void,
  ) {}

  get remainingMs(): number {
    return Math.max(0, this.until - Date.now());
  }

  /** Pauses all calls after a call's `tries`th failure. Undefined means that the call is not worth another try. */
  pauseAfter(failure: ProviderFailure, tries: number): number | undefined {
    if (tries >= (triesAllowed[failure.kind] ?? 0)) return undefined;
    const stepMs = Math.min(this.firstStepMs * 2 ** (tries - 1), LONGEST_STEP_MS);
    const pauseMs = Math.ceil(failure.response?.retryAfterMs ?? stepMs);
    // Trials that fail together make one line.
    if (this.remainingMs === 0 || pauseMs > this.remainingMs + 1000) {
      this.say(`Waiting ${Math.round(pauseMs / 100) / 10} s to retry ${this.model}. ${failure.message.slice(0, 160)}`);
    }
    this.until = Math.max(this.until, Date.now() + pauseMs);
    return Math.max(pauseMs, this.remainingMs);
  }
}
