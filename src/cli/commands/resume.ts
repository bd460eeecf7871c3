import { resolve } from "node:path";
import type { Command } from "commander";
import { queueOrLocalExecutor } from "../../queue/executor.js";
import { resume } from "../../runner/resume.js";
import { withOwnEndpoints } from "../config-file.js";
import { withProgress } from "../console.js";
import { addFlags } from "../flags.js";
import { printOutcome } from "../outcome.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";
import { entriesWithFiles } from "../wording.js";

export function addResume(program: Command): void {
  const command = addFlags(program.command("resume"), [
    "jobs",
    "maxCost",
    "preflight",
    "playFolder",
    "price",
    "queue",
    "trustScripts",
    "mount",
    "profile",
    "defence",
    "replay",
    "baseUrl",
    "retries",
  ]);
  addPluginFlags(command, "base-url, endpoints, defences and plugins")
    .description("finish a run: attempt every trial that has no score")
    .argument("<folder>", "the run folder")
    .argument("[suites...]", `where its ${entriesWithFiles} are now, if the run folder lacks them`)
    .action(async (folder: string, suites: string[], flags: PluginFlags) => {
      const { options: given, registry } = await readCommandLine(suites, flags);
      const changes = await withOwnEndpoints(given, flags.config, folder, true);
      printOutcome(
        (await withProgress((control) => resume(resolve(folder), changes, control, queueOrLocalExecutor), { registry }))
          .path,
      );
    });
}
