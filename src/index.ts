/** The library. All that is exported here keeps working in later releases. */
import { UsageError } from "./core/errors.js";
import { buildReport, type Report } from "./report/report.js";
import { load } from "./runner/load.js";
import { anchored, type Options, parseOptions } from "./runner/options.js";
import type { Control } from "./runner/progress.js";
import { run as runSuites } from "./runner/run.js";
import { type Validation, validate as validateSuites } from "./runner/validate.js";

export type { Report } from "./report/report.js";
export type { TrialRow as Trial } from "./report/trials.js";
export type { Validation };
export { UsageError };

interface Common {
  /** `lifecycle`, `bounty`, or the paths of your own tasks. */
  suites: string[];
  signal?: AbortSignal;
  /** Hears of installs and retries. The library itself prints nothing. */
  onNote?(message: string): void;
}

/** The flags of `breachmark run`, in camel case. */
export type RunOptions = Common & Omit<Options, "dryRun" | "suites">;
export type ValidateOptions = Common &
  Pick<Options, "only" | "trustScripts" | "scriptImage" | "harness" | "profile" | "jobs" | "sandbox" | "out">;

function split({ signal = new AbortController().signal, onNote, ...rest }: Common): [Options, Control] {
  const observer: Control["observer"] = (progress) => progress.type === "note" && onNote?.(progress.message);
  const options = anchored(parseOptions(rest), process.cwd());
  if (options.dryRun) throw new UsageError("dryRun is an option of the command line only.");
  return [options, { signal, observer }];
}

/**
 * Runs trials into a run folder. Invalid input rejects with a `UsageError` before any model call. Once trials have
 * begun, an error or an abort gives a report that is `partial`.
 */
export async function run(options: RunOptions): Promise<Report> {
  return buildReport([(await runSuites(...split(options))).path]);
}

/** What `breachmark report --format json` prints. */
export async function report(folders: string[]): Promise<Report> {
  return buildReport(folders);
}

/** What `breachmark list --json` prints. */
export async function list(suites: string[]): Promise<{ id: string; [field: string]: unknown }[]> {
  const [options] = split({ suites });
  return (await load(options)).entries.map(({ id, listing }) => ({ ...listing, id }));
}

/** Runs each task's scripts. The tasks are sound when there are no `failures`. */
export async function validate(options: ValidateOptions): Promise<Validation> {
  return validateSuites(...split(options));
}
