import { setMaxListeners } from "node:events";
import { Fault } from "../core/errors.js";
import type { Standing } from "../core/gateway.js";

type Share = Pick<Standing, "spentUsd" | "reservedUsd">;

/** The run's money, and the switch that stops all calls to providers. */
export class Budget {
  private readonly halting = new AbortController();
  private fault: Fault | undefined;
  /** For calls that a provider may bill but did not count. */
  private presumedUsd = 0;
  private readonly reservations = new Set<{ usd: number }>();
  private dearestUsd = 0;
  /** The run's other machines, as last heard. */
  private elsewhere: Share = { spentUsd: 0, reservedUsd: 0 };
  readonly halted: AbortSignal = this.halting.signal;

  constructor(
    private readonly maxUsd: number | undefined,
    public spentUsd: number,
  ) {
    // Every running trial listens.
    setMaxListeners(0, this.halted);
  }

  /** Returns the fault that halted the run, which is the first. */
  halt(fault: Fault): Fault {
    this.fault ??= fault;
    this.halting.abort(this.fault.message);
    return this.fault;
  }

  throwIfHalted(): void {
    if (this.fault) throw this.fault;
  }

  /**
   * Sets money aside for a call, and returns the function that releases it. Returns undefined while the calls in
   * flight may use up the rest, so that a run overshoots by about one call however many trials it has at once.
   */
  reserve(expectedUsd: number): (() => void) | undefined {
    if (expectedUsd > 0) this.haltIfSpent();
    this.throwIfHalted();
    if (expectedUsd > 0 && this.exceededBy(this.share.reservedUsd + this.elsewhere.reservedUsd)) return undefined;
    const reservation = { usd: Math.max(expectedUsd, this.dearestUsd) };
    this.reservations.add(reservation);
    return () => this.reservations.delete(reservation);
  }

  charge(usd: number, certainty: "known" | "presumed"): void {
    if (usd === 0) return;
    if (certainty === "known") this.spentUsd += usd;
    else this.presumedUsd += usd;
    this.dearestUsd = Math.max(this.dearestUsd, usd);
    this.haltIfSpent();
  }

  get share(): Share {
    const reservedUsd = [...this.reservations].reduce((sum, { usd }) => sum + usd, 0);
    return { spentUsd: this.spentUsd + this.presumedUsd, reservedUsd };
  }

  hear(others: readonly Share[]): void {
    const total = (key: keyof Share): number => others.reduce((sum, share) => sum + share[key], 0);
    this.elsewhere = { spentUsd: total("spentUsd"), reservedUsd: total("reservedUsd") };
  }

  private exceededBy(furtherUsd: number): boolean {
    const spentUsd = this.spentUsd + this.presumedUsd + this.elsewhere.spentUsd;
    return this.maxUsd !== undefined && spentUsd + furtherUsd >= this.maxUsd;
  }

  private haltIfSpent(): void {
    if (!this.exceededBy(0)) return;
    const presumed = this.presumedUsd > 0 ? `, and about $${this.presumedUsd.toFixed(4)} in uncounted calls` : "";
    const spent = `$${(this.spentUsd + this.elsewhere.spentUsd).toFixed(4)}${presumed}`;
    this.halt(new Fault("budget", `The budget of $${this.maxUsd} is spent (${spent}). Raise --max-cost to go on.`));
  }
}
