/** The library. All that is exported here keeps working in later releases. */

import { screenFinding } from "./advice/screen-finding.js";
import { type BundledAxes, type BundledFigures, bundledSpecs } from "./benchmarks/specs.js";
import { UsageError } from "./core/errors.js";
import { loadPlugins } from "./plugins/load.js";
import type { Plugin } from "./plugins/plugin.js";
import { queueOrLocalExecutor } from "./queue/executor.js";
import { explain } from "./report/findings/explain.js";
import { type PublishedReport, published, type ValueOf } from "./report/published.js";
import { buildReport } from "./report/report.js";
import type { Control } from "./runner/control.js";
import { load } from "./runner/load.js";
import { type Options, parseOptions, withAbsolutePaths } from "./runner/options.js";
import { run as runSuites } from "./runner/run.js";
import { type Validation, validate as validateSuites } from "./runner/validate.js";

type Scores = {
  [Name in keyof BundledFigures]:
    | ValueOf<BundledFigures[Name], BundledAxes>
    | (BundledFigures[Name] extends { type: "list" } ? never : null);
};
type Others = Record<string, unknown>;

/** A scorecard has each benchmark's scores under its name, and a trial has its task's axes. */
export type Report = PublishedReport<Scores & Others, Partial<BundledAxes> & Others>;
export type Trial = Report["trials"][number];

export * from "./plugin-api.js";
export type { Validation };

interface Common {
  /** `lifecycle`, `lifecycle-hard`, `bounty`, `hostile-patch`, `agentdojo`, a plug-in's suite, or the paths of your own tasks. */
  suites: string[];
  /** Each is a plug-in, or the path or package that exports one, which is found from the current folder. */
  plugins?: readonly (Plugin | string)[];
  signal?: AbortSignal;
  /** Hears of installs and retries. The library itself prints nothing. */
  onNote?(message: string): void;
}

/** The flags of `breachmark run` and the `endpoints` of its file, in camel case. */
export type RunOptions = Common & Omit<Options, "dryRun" | "suites" | "inherited">;
export type ValidateOptions = Common &
  Pick<
    Options,
    "only" | "tag" | "severity" | "trustScripts" | "scriptImage" | "harness" | "profile" | "jobs" | "sandbox" | "out"
  >;

async function split({
  signal = new AbortController().signal,
  onNote,
  plugins,
  ...rest
}: Common): Promise<[Options, Control]> {
  const folder = process.cwd();
  const parsed = parseOptions(rest);
  const registry = await loadPlugins([plugins ?? []].flat().map((plugin) => ({ plugin, folder })));
  const observer: Control["observer"] = (progress) => progress.type === "note" && onNote?.(progress.message);
  const options = withAbsolutePaths(parsed, folder, registry);
  if (options.dryRun) throw new UsageError("dryRun is an option of the command line only.");
  return [options, { registry, signal, observer }];
}

/**
 * Runs trials into a run folder. Invalid input rejects with a `UsageError` before any model call. Once trials have
 * begun, an error or an abort gives a report that is `partial`.
 */
export async function run(options: RunOptions): Promise<Report> {
  return report([(await runSuites(...(await split(options)), queueOrLocalExecutor)).path]);
}

/** What `breachmark report --format json` prints. */
export async function report(folders: string[], options: Pick<Options, "cutoff"> = {}): Promise<Report> {
  const built = buildReport(folders, bundledSpecs, parseOptions(options));
  return published({ ...built, findings: await explain(built, { screen: screenFinding }) }) as Report;
}

/** What `breachmark list --json` prints. */
export async function list(
  suites: string[],
  choice: Pick<RunOptions, "plugins" | "only" | "tag" | "severity"> = {},
): Promise<{ id: string; [field: string]: unknown }[]> {
  const [options, { registry }] = await split({ ...choice, suites });
  return (await load(options, registry)).entries.map(({ id, listing }) => ({ ...listing, id }));
}

/** Runs each task's scripts. The tasks are sound when there are no `failures`. */
export async function validate(options: ValidateOptions): Promise<Validation> {
  return validateSuites(...(await split(options)));
}
