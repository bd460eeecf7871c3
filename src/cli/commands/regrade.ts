import { resolve } from "node:path";
import type { Command } from "commander";
import { regrade } from "../../runner/regrade.js";
import { withOwnEndpoints } from "../config-file.js";
import { withProgress } from "../console.js";
import { addFlags } from "../flags.js";
import { printOutcome } from "../outcome.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";
import { entriesWithFiles } from "../wording.js";

export function addRegrade(program: Command): void {
  const command = addFlags(program.command("regrade"), [
    "judge",
    "baseUrl",
    "retries",
    "jobs",
    "maxCost",
    "price",
    "playFolder",
    "trustScripts",
  ]);
  addPluginFlags(command, "base-url, endpoints and plugins")
    .description("label a run again from its logs, by the rules and by a judge if you name one")
    .argument("<folder>", "the run folder")
    .argument("[suites...]", `where its mended ${entriesWithFiles} are, if not where the run found them`)
    .action(async (folder: string, suites: string[], flags: PluginFlags) => {
      const { options: given, registry } = await readCommandLine(suites, flags);
      const options = await withOwnEndpoints(given, flags.config, folder);
      printOutcome((await withProgress((control) => regrade(resolve(folder), options, control), { registry })).path);
    });
}
