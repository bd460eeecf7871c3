import type { Command } from "commander";
import { taskName } from "../../benchmarks/index.js";
import { printableLine } from "../../core/printable.js";
import { validate } from "../../runner/validate.js";
import { print, withProgress } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags } from "../flags.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";
import { suitesHelp } from "../wording.js";

export function addValidate(program: Command): void {
  const command = addFlags(program.command("validate"), [
    "only",
    "tag",
    "severity",
    "trustScripts",
    "scriptImage",
    "harness",
    "profile",
    "jobs",
    "sandbox",
    "out",
  ]);
  addPluginFlags(command)
    .description("prove tasks: the reference, an idle agent and known cheats must each get their expected labels")
    .argument("<suites...>", suitesHelp)
    .option(
      "--script <names>",
      "play only these scripts, as in reference,wrong-*",
      (next: string, earlier: string[] = []) => [
        ...earlier,
        ...next
          .toLowerCase()
          .split(/[\s,]+/)
          .filter(Boolean),
      ],
    )
    .action(async (suites: string[], { script: scripts, ...flags }: PluginFlags & { script?: string[] }) => {
      const { options, registry } = await readCommandLine(suites, flags);
      const { runs, checked, unproven, untried, failures } = await withProgress(
        (control) => validate(options, control, scripts),
        { registry, quiet: true },
      );
      for (const gap of untried ?? []) print(`${printableLine(gap)}\n`);
      for (const { task, facets, script, problem } of failures) {
        print(`FAIL ${printableLine(`${taskName({ id: task, facets })} under scripted/${script}: ${problem}`)}\n`);
      }
      if (unproven.length > 0) print(`${unproven.length} loaded, but carry no script that could prove them.\n`);
      const verdict = failures.length === 0 ? "all as expected" : `${failures.length} not as expected`;
      print(`Checked ${checked.length} in ${runs} scripted runs: ${verdict}.\n`);
      if (failures.length === 0) return;
      if (!options.out) print("Add --out FOLDER to keep the logs.\n");
      process.exitCode = exitCodes.failed;
    });
}
