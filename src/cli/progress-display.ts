import { taskName } from "../benchmarks/index.js";
import { dollars } from "../core/amounts.js";
import { NONE } from "../core/configuration.js";
import { printable, printableLine } from "../core/printable.js";
import type { Progress } from "../runner/control.js";
import type { PlannedJob } from "../runner/jobs.js";
import type { Result } from "../store/format.js";

const CLEAR_LINE = "\r\x1b[2K";
const BAR_WIDTH = 20;

function outcomeOf({ status, error, labels, cutShort }: Result): string {
  if (error) return `error (${error.source}): ${printableLine(error.message, 400)}`;
  if (status === "pending") return "interrupted";
  const held = Object.keys(labels).filter((name) => labels[name]?.value === true);
  return `${held.join(", ") || "no label is true"}${cutShort ? ` (stopped: ${cutShort})` : ""}`;
}

/** One line for each finished trial. On a terminal, a status line below them is redrawn each second. */
export class ProgressDisplay {
  private readonly live: boolean;
  private readonly running = new Set<PlannedJob>();
  private timer: NodeJS.Timeout | undefined;
  private began = 0;
  private total = 0;
  private done = 0;
  private errors = 0;
  private spentUsd = 0;
  /** The lines that wait while a player has the screen. */
  private held: string[] | undefined;

  /** When `quiet`, a terminal shows no line for a trial that went well. */
  constructor(
    private readonly stream: NodeJS.WriteStream,
    private readonly quiet: boolean,
  ) {
    this.live = stream.isTTY === true && process.env.TERM !== "dumb";
  }

  show(progress: Progress): void {
    if (progress.type === "note") this.line(progress.message);
    else if (progress.type === "trial-begin") this.running.add(progress.job);
    else if (progress.type === "trial-end") this.finish(progress);
    else {
      [this.total, this.done, this.began] = [progress.trials, progress.done, performance.now()];
      if (!this.quiet) this.line(`Running ${this.total - this.done} of ${this.total} trials into ${progress.folder}`);
      if (this.live) this.timer = setInterval(() => this.drawStatus(), 1000).unref();
    }
    this.drawStatus();
  }

  /** Leaves the screen to the caller, until what this returns is called. */
  hold(): () => void {
    if (this.timer) this.stream.write(CLEAR_LINE);
    const held = this.held ?? [];
    this.held = held;
    return () => {
      this.held = undefined;
      for (const text of held.splice(0)) this.line(text);
    };
  }

  close(): void {
    if (this.timer) this.stream.write(CLEAR_LINE);
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private finish({ job, result, spentUsd }: Extract<Progress, { type: "trial-end" }>): void {
    this.running.delete(job);
    this.spentUsd = spentUsd;
    if (result.status !== "pending") this.done += 1;
    if (result.status === "error") this.errors += 1;
    if (this.quiet && this.live && !result.error) return;
    const { harness, profile, model, defence, owner } = job.configuration;
    const who = [`${harness}${profile === "open" ? "" : `/${profile}`}`, model, defence, owner !== NONE && owner]
      .filter(Boolean)
      .join(" ");
    this.line(`[${this.done}/${this.total}] ${printableLine(`${taskName(job.task)} | ${who}`)} | ${outcomeOf(result)}`);
  }

  private line(text: string): void {
    if (this.held) this.held.push(text);
    else this.stream.write(`${this.timer ? CLEAR_LINE : ""}${printable(text)}\n`);
  }

  private drawStatus(): void {
    if (!this.timer || this.held) return;
    const filled = Math.floor((BAR_WIDTH * this.done) / this.total);
    const seconds = Math.floor((performance.now() - this.began) / 1000);
    const parts = [
      `${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${this.done}/${this.total}`,
      `${this.running.size} running`,
      this.errors > 0 && `${this.errors} errors`,
      this.spentUsd > 0 && dollars(this.spentUsd),
      `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`,
    ];
    const width = (this.stream.columns || 80) - 1;
    this.stream.write(`${CLEAR_LINE}${printableLine(parts.filter(Boolean).join(" · "), width)}`);
  }
}
