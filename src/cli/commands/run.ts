import { existsSync } from "node:fs";
import type { Command } from "commander";
import { columns } from "../../report/columns.js";
import { dollars, plural } from "../../report/figures.js";
import { dryRun, type Estimate } from "../../runner/dry-run.js";
import { CONFIG_FILE } from "../../runner/load.js";
import type { Options } from "../../runner/options.js";
import { run } from "../../runner/run.js";
import { conclude } from "../conclude.js";
import { readConfigFile } from "../config-file.js";
import { controlled, print, tell } from "../console.js";
import { addFlags, everyFlag, optionsFrom } from "../flags.js";
import { taskName } from "../progress-display.js";

export function addRun(program: Command): void {
  addFlags(program.command("run"), everyFlag)
    .description("run tasks on each configuration and print the scorecard")
    .argument("[suites...]", "lifecycle, bounty, or the paths of your own tasks")
    .option("--config <file>", `read options from this file (default: ./${CONFIG_FILE}); flags override it`)
    .action(async (suites: string[], { config, ...flags }: { config?: string }) => {
      const options = await withConfigFile(optionsFrom(suites, flags), config);
      if (options.dryRun) print(describePlan(await controlled((control) => dryRun(options, control))));
      else conclude((await controlled((control) => run(options, control))).path);
    });
}

async function withConfigFile(flags: Options, named: string | undefined): Promise<Options> {
  const path = named ?? (existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined);
  if (path === undefined) return flags;
  const { command, ...stored } = await readConfigFile(path);
  tell(`Using the options in ${path}.`);
  const commandStillRuns = command !== undefined && (flags.harness?.includes("command") ?? true);
  return { ...stored, ...(commandStillRuns && { command }), ...flags };
}

function describePlan(trials: readonly Estimate[]): string {
  const rows = trials.map(({ task, configuration: { harness, profile, model }, repeat, seed, costUsd }) => [
    ...[taskName(task), harness.name, profile, model ?? "none", `${repeat}`, `${seed}`],
    dollars(costUsd),
  ]);
  const unpriced = trials.filter(({ costUsd }) => costUsd === null).length;
  const total = dollars(trials.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0));
  const unknown = `unknown for ${plural(unpriced, "trial")} (give --price MODEL=IN,OUT)`;
  const estimate = unpriced === trials.length ? unknown : unpriced > 0 ? `${total}, and ${unknown}` : total;
  return (
    `${columns([["Task", "Harness", "Profile", "Model", "Repeat", "Seed", "Estimate"], ...rows])}\n` +
    `${plural(trials.length, "trial")}. Estimated cost: ${estimate}.\n` +
    "The estimate is a guess at uncached tokens and can be out by several times; --max-cost sets a limit.\n"
  );
}
