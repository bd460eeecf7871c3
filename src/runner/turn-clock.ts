/** Times one turn at a time. Waiting for a provider to let us retry is not the agent's time. */
export class TurnClock {
  private timer: NodeJS.Timeout | undefined;
  private deadline = 0;
  private waitEnd = 0;

  constructor(
    private readonly limitMs: number,
    private readonly onExpiry: () => void,
  ) {}

  start(): void {
    this.deadline = performance.now() + this.limitMs;
    this.arm();
  }

  /** Waits that overlap count once. */
  excuse(ms: number): void {
    const from = Math.max(performance.now(), this.waitEnd);
    this.waitEnd = Math.max(this.waitEnd, performance.now() + ms);
    this.deadline += Math.max(0, this.waitEnd - from);
    if (this.timer) this.arm();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private arm(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.onExpiry, this.deadline - performance.now());
  }
}
