/** A dispatcher's view of its workers, from their reports. */
import type { Standing } from "../../core/gateway.js";
import type { ContainmentCheck } from "../../store/format.js";
import { SILENCE_MS, type WorkerReport } from "./channel.js";

/** Time in which the dispatcher itself heard nothing, or was asleep, is not held against a worker. */
const LONGEST_STEP_MS = 1000;

export class Crew {
  private readonly members = new Map<string, { report: WorkerReport; silentMs: number }>();
  private readonly losses = new Map<string, number>();
  private heardAt = performance.now();

  /** `spentUsd` is by worker, and starts with what the run had spent before. */
  constructor(
    private readonly session: string,
    readonly spentUsd: Record<string, number>,
    private readonly say: (message: string) => void,
  ) {}

  hear(reports: readonly [string, WorkerReport][]): void {
    const stepMs = Math.min(performance.now() - this.heardAt, LONGEST_STEP_MS);
    this.heardAt = performance.now();
    for (const [name, report] of reports) {
      const before = this.members.get(name)?.report;
      if (before && report.beat <= before.beat) continue;
      this.members.set(name, { report, silentMs: 0 });
      this.spentUsd[name] = Math.max(this.spentUsd[name] ?? 0, report.standing.spentUsd);
      if (report.session !== this.session) continue;
      if (report.problem && !before?.problem) this.say(`The worker ${name} takes no part: ${report.problem}`);
      else if (report.capacity > 0 && !before?.capacity) this.say(`The worker ${name} has joined.`);
    }
    for (const [name, member] of this.members) {
      const wasAlive = member.silentMs < SILENCE_MS;
      member.silentMs += stepMs;
      const { active } = member.report;
      if (!wasAlive || member.silentMs < SILENCE_MS || active.length === 0) continue;
      this.say(`The worker ${name} is gone. Its ${active.length} unfinished trials go to others.`);
      for (const trial of active) this.losses.set(trial, this.timesLost(trial) + 1);
    }
  }

  private get living(): [string, WorkerReport][] {
    return [...this.members].flatMap(([name, { report, silentMs }]) => (silentMs < SILENCE_MS ? [[name, report]] : []));
  }

  private get ofThisSession(): [string, WorkerReport][] {
    return [...this.members].flatMap(([name, { report }]) => (report.session === this.session ? [[name, report]] : []));
  }

  get active(): Set<string> {
    return new Set(this.living.flatMap(([, { active }]) => active));
  }

  get capacity(): number {
    return this.living.reduce((sum, [, { capacity }]) => sum + capacity, 0);
  }

  get totalUsd(): number {
    return Object.values(this.spentUsd).reduce((sum, usd) => sum + usd, 0);
  }

  get standings(): Record<string, Standing> {
    const past = Object.entries(this.spentUsd).map(([name, spentUsd]) => [
      name,
      { spentUsd, reservedUsd: 0, pausedUntil: {} },
    ]);
    return Object.fromEntries([...past, ...this.living.map(([name, { standing }]) => [name, standing])]);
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
