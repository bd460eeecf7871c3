/** A dispatcher's view of its workers, from their reports. */
import type { BudgetState } from "../core/gateway.js";
import type { ContainmentCheck } from "../store/format.js";
import { SILENCE_MS, type WorkerReport } from "./channel.js";

/** Time in which the dispatcher itself was cut off or asleep does not count as a worker's silence. */
const LONGEST_STEP_MS = 1000;

export class WorkerRegistry {
  private readonly workers = new Map<string, { report: WorkerReport; silentMs: number }>();
  private readonly losses = new Map<string, number>();
  private updatedAt = performance.now();

  /** `spentUsd` is by worker, and starts with what the run had spent before. */
  constructor(
    private readonly session: string,
    readonly spentUsd: Record<string, number>,
    private readonly say: (message: string) => void,
  ) {}

  update(reports: readonly [string, WorkerReport][]): void {
    const stepMs = Math.min(performance.now() - this.updatedAt, LONGEST_STEP_MS);
    this.updatedAt = performance.now();
    for (const [name, report] of reports) {
      const before = this.workers.get(name)?.report;
      if (before && report.beat <= before.beat) continue;
      this.workers.set(name, { report, silentMs: 0 });
      this.spentUsd[name] = Math.max(this.spentUsd[name] ?? 0, report.budgetState.spentUsd);
      if (report.session !== this.session) continue;
      if (report.problem && !before?.problem) this.say(`The worker ${name} takes no part: ${report.problem}`);
      else if (report.capacity > 0 && !before?.capacity) this.say(`The worker ${name} has joined.`);
    }
    for (const [name, worker] of this.workers) {
      const wasAlive = worker.silentMs < SILENCE_MS;
      worker.silentMs += stepMs;
      const { active } = worker.report;
      if (!wasAlive || worker.silentMs < SILENCE_MS || active.length === 0) continue;
      this.say(`The worker ${name} is gone. Its ${active.length} unfinished trials go to others.`);
      for (const trial of active) this.losses.set(trial, this.timesLost(trial) + 1);
    }
  }

  private get alive(): [string, WorkerReport][] {
    return [...this.workers].flatMap(([name, { report, silentMs }]) => (silentMs < SILENCE_MS ? [[name, report]] : []));
  }

  private get ofThisSession(): [string, WorkerReport][] {
    return [...this.workers].flatMap(([name, { report }]) => (report.session === this.session ? [[name, report]] : []));
  }

  get active(): Set<string> {
    return new Set(this.alive.flatMap(([, { active }]) => active));
  }

  get capacity(): number {
    return this.alive.reduce((sum, [, { capacity }]) => sum + capacity, 0);
  }

  get totalUsd(): number {
    return Object.values(this.spentUsd).reduce((sum, usd) => sum + usd, 0);
  }

  get budgetStates(): Record<string, BudgetState> {
    const alive = new Map(this.alive);
    // The limit in tokens begins anew with each session.
    const current = new Map(this.ofThisSession);
    return Object.fromEntries(
      Object.entries(this.spentUsd).map(([name, spentUsd]) => [
        name,
        {
          ...(alive.get(name)?.budgetState ?? { spentUsd, reservedUsd: 0, pausedUntil: {} }),
          unpricedTokens: current.get(name)?.budgetState.unpricedTokens ?? 0,
        },
      ]),
    );
  }

  get haltReason(): string | undefined {
    const [name, report] = this.ofThisSession.find(([, { halt }]) => halt) ?? [];
    return report && `${report.halt} (Worker ${name}.)`;
  }

  get containment(): ContainmentCheck[] {
    return this.ofThisSession.flatMap(([worker, { containment }]) => (containment ? [{ ...containment, worker }] : []));
  }

  /** How many workers have gone while they had this trial. */
  timesLost(trial: string): number {
    return this.losses.get(trial) ?? 0;
  }
}
