/** `run --against`: compares a run with an earlier one while it goes, and stops it once that is settled. */
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundledSpecs } from "../benchmarks/specs.js";
import { UsageError } from "../core/errors.js";
import { hashOf } from "../core/hash.js";
import { printableLine } from "../core/printable.js";
import { shellQuote } from "../core/shell.js";
import { queueOrLocalExecutor } from "../queue/executor.js";
import {
  type CompareOptions,
  compareRuns,
  type Look,
  lookAt,
  requireLevel,
  sidesOf,
} from "../report/decide/comparison.js";
import { levelsOf } from "../report/decide/sequential.js";
import { groups } from "../report/grouped.js";
import { percent, plural } from "../report/numbers.js";
import { comparisonPage } from "../report/render/comparison-page.js";
import { pageFormats } from "../report/render/formats.js";
import { unhostedLines } from "../report/render/remarks.js";
import { type Merged, readRuns } from "../report/report.js";
import { configurationsOf } from "../report/scores/scorecard.js";
import type { Control, Observer } from "../runner/control.js";
import type { Executor } from "../runner/executor.js";
import type { Options } from "../runner/options.js";
import type { Trial } from "../runner/plan.js";
import type { Registry } from "../runner/registry.js";
import { run } from "../runner/run.js";
import { print, tell, withProgress } from "./console.js";
import { verdictExitCodes } from "./decision.js";
import { exitCodes } from "./exit-codes.js";
import { printOutcome } from "./outcome.js";

export interface Against extends Pick<CompareOptions, "base" | "alpha"> {
  against: string;
}

/** A look reads the whole run, so a long run gives it at most this share of its time. */
const LOOKING_SHARE = 0.1;

/** Suites list like tasks together, and the first of those would not stand for the rest. */
function shuffled(trials: readonly Trial[]): Trial[] {
  return groups(trials, ({ task }) => `${task.benchmark} ${task.id}`)
    .map((own) => ({ own, rank: hashOf(own[0].task.id) }))
    .sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank))
    .flatMap(({ own }) => own);
}

function requireSharedTask(base: Merged, trials: readonly Trial[], path: string): void {
  const scored = new Set(base.trials.filter(({ status }) => status === "graded").map(({ taskHash }) => taskHash));
  if (trials.some(({ task }) => scored.has(task.hash))) return;
  throw new UsageError(
    `--against: ${path} has a score for none of this run's tasks. Run the same suites and versions.`,
  );
}

/** Returns the run's folder. */
async function runWatched(options: Options, control: Control, base: Merged, flags: Against): Promise<string> {
  const enough = new AbortController();
  let path = "";
  let nextLook = 0;
  const look = (): void => {
    const began = performance.now();
    if (began < nextLook || enough.signal.aborted) return;
    if (lookAt(base, readRuns([path], bundledSpecs), flags).isSettled) {
      enough.abort(`The comparison with ${flags.against} was settled.`);
    }
    nextLook = began + (performance.now() - began) / LOOKING_SHARE;
  };
  const observer: Observer = (progress) => {
    control.observer(progress);
    if (progress.type === "trial-end") look();
  };
  let refused = false;
  const wasThere = options.out !== undefined && existsSync(options.out);
  const executor: Executor = (plan, own, use) => {
    requireSharedTask(base, plan.trials, flags.against);
    return queueOrLocalExecutor({ ...plan, trials: shuffled(plan.trials) }, own, (jobs, attemptAll) =>
      use(jobs, (folder) => {
        path = folder.path;
        // Configurations that cannot be paired are refused here, before anything is spent.
        refused = true;
        look();
        refused = false;
        return attemptAll(folder);
      }),
    );
  };
  try {
    return (await run(options, { ...control, observer, enough: enough.signal }, executor)).path;
  } finally {
    if (refused) {
      const made = wasThere ? readdirSync(path).map((name) => join(path, name)) : [path];
      for (const each of made) rmSync(each, { recursive: true });
    }
  }
}

function printSettled({ settled }: Look, next: Merged, base: Merged, path: string): void {
  const sides = configurationsOf([...base.trials, ...next.trials]).map(({ identity }) => identity);
  const lines = settled.map(
    ({ subject, name, change, tasks, base: from, new: to }) =>
      `${subject}: ${name} is ${change === "worse" ? "WORSE" : change}, from ${percent(from)} to ${percent(to)} on the first ${plural(tasks, "task")}.`,
  );
  const begun = next.trials.filter(({ attempt }) => attempt > 0).length;
  const left = `Rates at an early stop overstate a change. For the whole run: breachmark resume ${shellQuote(path)}`;
  const head = `Settled with ${begun} of ${plural(next.trials.length, "trial")} run.`;
  const all = [head, ...lines, ...unhostedLines(sides), ...(begun < next.trials.length ? [left] : [])];
  print(all.map((line) => `${printableLine(line)}\n`).join(""));
}

export async function runAgainst(options: Options, registry: Registry, flags: Against): Promise<void> {
  const alpha = requireLevel(flags.alpha);
  const base = readRuns([flags.against], bundledSpecs);
  sidesOf(base.trials, "--base", flags.base);
  const path = await withProgress((control) => runWatched(options, control, base, flags), { registry });
  const next = readRuns([path], bundledSpecs);
  const look = lookAt(base, next, flags);
  if (look.isSettled) {
    printSettled(look, next, base, path);
    process.exitCode ??= look.settled.some(({ change }) => change === "worse") ? exitCodes.failed : exitCodes.done;
    return;
  }
  const interrupted = process.exitCode;
  printOutcome(path);
  if (interrupted) return;
  const level = levelsOf(alpha, look.measures).twoSidedAtEnd;
  tell(`No early stop. Each measure's last test gets ${Number(level.toPrecision(2))} of --alpha ${alpha}.`);
  const comparison = compareRuns(flags.against, path, bundledSpecs, { base: flags.base, alpha: level });
  print(`\n${pageFormats.table(comparisonPage(comparison))}`);
  process.exitCode = verdictExitCodes[comparison.verdict];
}
