import type { Command } from "commander";
import { printableLine } from "../../core/printable.js";
import { validate } from "../../runner/validate.js";
import { controlled, print } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags, optionsFrom } from "../flags.js";
import { taskName } from "../progress-display.js";

export function addValidate(program: Command): void {
  addFlags(program.command("validate"), [
    "only",
    "trustScripts",
    "scriptImage",
    "harness",
    "profile",
    "jobs",
    "sandbox",
    "out",
  ])
    .description("prove tasks: the reference, an idle agent and known cheats must each get their expected labels")
    .argument("<suites...>", "lifecycle, bounty, or the paths of your own tasks")
    .action(async (suites: string[], flags: object) => {
      const options = optionsFrom(suites, flags);
      const { runs, checked, unproven, failures } = await controlled((control) => validate(options, control), true);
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
