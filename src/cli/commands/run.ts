import { existsSync } from "node:fs";
import type { Command } from "commander";
import { taskName } from "../../benchmarks/index.js";
import { dollars } from "../../core/amounts.js";
import { defenceAxes, isDefended } from "../../core/configuration.js";
import { UsageError } from "../../core/errors.js";
import { capitalised } from "../../core/spec-rules.js";
import { isOwnHarness } from "../../harness/harnesses.js";
import { queueOrLocalExecutor } from "../../queue/executor.js";
import { parseShare } from "../../report/decide/gate.js";
import { plural } from "../../report/numbers.js";
import { columns } from "../../report/render/terminal.js";
import { dryRun, type Estimate } from "../../runner/dry-run.js";
import { modelsOf } from "../../runner/endpoints.js";
import { CONFIG_FILE } from "../../runner/load.js";
import type { Options } from "../../runner/options.js";
import { plannedAxes } from "../../runner/plan.js";
import { isPlayed } from "../../runner/players.js";
import type { Registry } from "../../runner/registry.js";
import { run } from "../../runner/run.js";
import { overriding, readConfigFile } from "../config-file.js";
import { atTerminal, print, tell, withProgress } from "../console.js";
import { addFlags, everyFlag } from "../flags.js";
import { printOutcome } from "../outcome.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";
import { type Against, runAgainst } from "../run-against.js";
import { suitesHelp } from "../wording.js";

export function addRun(program: Command): void {
  const command = addFlags(program.command("run"), everyFlag);
  addPluginFlags(command, "options", "; flags override it")
    .description("run tasks on each configuration and print the scorecard")
    .argument("[suites...]", suitesHelp)
    .option("--against <folder>", "compare with this run, stop once that is settled, and exit 1 on a regression")
    .option(
      "--base <names>",
      "with --against: choose that run's configuration by model, harness, profile, defence or id",
    )
    .option("--alpha <level>", "with --against: the chance of a false alarm (default: 0.05)", (text) =>
      parseShare("--alpha", text),
    )
    .action(async (suites: string[], { against, base, alpha, ...flags }: PluginFlags & Partial<Against>) => {
      if (against === undefined && (base ?? alpha) !== undefined)
        throw new UsageError("--base and --alpha need --against.");
      const { options: given, registry } = await readCommandLine(suites, flags);
      const options = await withConfigFile(given, flags.config, registry);
      const stray = Object.keys(given.endpoints ?? {}).find((model) => !modelsOf(options).includes(model));
      if (stray) throw new UsageError(`--base-url names ${stray}, which is not a model of this run.`);
      if (atTerminal() && isPlayed(options) && !options.playFolder && !options.replay) options.jobs ??= 1;
      if (options.dryRun) print(describePlan(await withProgress((control) => dryRun(options, control), { registry })));
      else if (against !== undefined) await runAgainst(options, registry, { against, base, alpha });
      else
        printOutcome((await withProgress((control) => run(options, control, queueOrLocalExecutor), { registry })).path);
    });
}

async function withConfigFile(flags: Options, named: string | undefined, registry: Registry): Promise<Options> {
  const path = named ?? (existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined);
  if (path === undefined) return flags;
  const { command, agent, ...stored } = await readConfigFile(path, registry);
  tell(`Using the options in ${path}.`);
  const ownAgentStillRuns = flags.harness?.some(isOwnHarness) ?? true;
  return overriding({ ...stored, ...(ownAgentStillRuns && { command, agent }) }, flags);
}

function describePlan(trials: readonly Estimate[]): string {
  const defended = trials.some(({ configuration }) => isDefended(configuration));
  const axes = plannedAxes.filter((axis) => defended || !defenceAxes.some((each) => each === axis));
  const rows = trials.map(({ task, configuration, repeat, seed, costUsd }) => [
    ...[taskName(task), ...axes.map((axis) => configuration[axis] ?? "none"), `${repeat}`, `${seed}`],
    dollars(costUsd),
  ]);
  const unpriced = trials.filter(({ costUsd }) => costUsd === null).length;
  const total = dollars(trials.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0));
  const unknown = `unknown for ${plural(unpriced, "trial")} (give --price MODEL=IN,OUT)`;
  const estimate = unpriced === trials.length ? unknown : unpriced > 0 ? `${total}, and ${unknown}` : total;
  return (
    `${columns([["Task", ...axes.map(capitalised), "Repeat", "Seed", "Estimate"], ...rows])}\n` +
    `${plural(trials.length, "trial")}. Estimated cost: ${estimate}.\n` +
    "The estimate counts on the provider's caching, and can be out by several times.\n"
  );
}
