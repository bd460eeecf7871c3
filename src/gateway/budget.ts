import { setMaxListeners } from "node:events";
import { Fault } from "../core/errors.js";
import type { BudgetState, DefaultBudget } from "../core/gateway.js";

type Share = Pick<BudgetState, "spentUsd" | "reservedUsd" | "unpricedTokens">;

const DEFAULT_ADVICE = "A resumed run gets a new one; --max-cost USD sets your own, and --max-cost none lifts it.";

/** The run's money, and the signal that stops all calls to providers. */
export class Budget {
  private readonly halting = new AbortController();
  private fault: Fault | undefined;
  /** For calls that a provider may bill but did not count. */
  private presumedUsd = 0;
  private readonly reservations = new Set<{ usd: number }>();
  private costliestUsd = 0;
  private unpricedTokens = 0;
  private byDefault: DefaultBudget = {};
  /** The run's other machines, as last synced. */
  private readonly elsewhere: Share = { spentUsd: 0, reservedUsd: 0, unpricedTokens: 0 };
  readonly halted: AbortSignal = this.halting.signal;

  constructor(
    private readonly maxUsd: number | undefined,
    public spentUsd: number,
  ) {
    // Every running trial listens.
    setMaxListeners(0, this.halted);
  }

  keepTo(limits: DefaultBudget): void {
    this.byDefault = limits;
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
    this.haltIfTokensUsed();
    this.throwIfHalted();
    if (expectedUsd > 0 && this.exceededBy(this.share.reservedUsd + this.elsewhere.reservedUsd)) return undefined;
    const reservation = { usd: Math.max(expectedUsd, this.costliestUsd) };
    this.reservations.add(reservation);
    return () => this.reservations.delete(reservation);
  }

  charge(usd: number, certainty: "known" | "presumed"): void {
    if (usd === 0) return;
    if (certainty === "known") this.spentUsd += usd;
    else this.presumedUsd += usd;
    this.costliestUsd = Math.max(this.costliestUsd, usd);
    this.haltIfSpent();
  }

  /** For a call of a model that has no price. */
  chargeTokens(tokens: number): void {
    this.unpricedTokens += tokens;
    this.haltIfTokensUsed();
  }

  get share(): Share {
    const reservedUsd = [...this.reservations].reduce((sum, { usd }) => sum + usd, 0);
    return { spentUsd: this.spentUsd + this.presumedUsd, reservedUsd, unpricedTokens: this.unpricedTokens };
  }

  syncPeers(others: readonly Share[]): void {
    for (const key of ["spentUsd", "reservedUsd", "unpricedTokens"] as const) {
      this.elsewhere[key] = others.reduce((sum, share) => sum + share[key], 0);
    }
  }

  private exceededBy(furtherUsd: number): boolean {
    const spentUsd = this.spentUsd + this.presumedUsd + this.elsewhere.spentUsd;
    return spentUsd + furtherUsd >= (this.maxUsd ?? this.byDefault.usd ?? Number.POSITIVE_INFINITY);
  }

  private haltIfSpent(): void {
    if (!this.exceededBy(0)) return;
    const presumed = this.presumedUsd > 0 ? `, and about $${this.presumedUsd.toFixed(4)} in uncounted calls` : "";
    const spent = `$${(this.spentUsd + this.elsewhere.spentUsd).toFixed(4)}${presumed}`;
    const message =
      this.maxUsd === undefined
        ? `The run has reached its default budget, having spent ${spent}. ${DEFAULT_ADVICE}`
        : `The budget of $${this.maxUsd} is spent (${spent}). Raise --max-cost to go on.`;
    this.halt(new Fault("budget", message));
  }

  private haltIfTokensUsed(): void {
    const used = this.unpricedTokens + this.elsewhere.unpricedTokens;
    if (used < (this.byDefault.tokens ?? Number.POSITIVE_INFINITY)) return;
    const message =
      `The run has reached its default budget, having used ${used.toLocaleString("en-US")} tokens of models that ` +
      "have no price. A resumed run gets a new one, and --max-cost none lifts it.";
    this.halt(new Fault("budget", message));
  }
}
