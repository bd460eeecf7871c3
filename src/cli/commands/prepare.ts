import type { Command } from "commander";
import { cacheFolder, openCache } from "../../install/cache.js";
import { sayTo } from "../../runner/control.js";
import { faultsOf, prepareTasks } from "../../runner/jobs.js";
import { load } from "../../runner/load.js";
import { tasksOf } from "../../runner/plan.js";
import { sandboxesFor } from "../../runner/run-context.js";
import { withTaskPreparation } from "../../runner/task-preparation.js";
import { print, tell, withProgress } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags } from "../flags.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";
import { suitesHelp } from "../wording.js";

export function addPrepare(program: Command): void {
  const command = addFlags(program.command("prepare"), ["only", "trustScripts", "scriptImage"]);
  addPluginFlags(command)
    .description("install the tasks' pinned targets, so that a later run needs no registry")
    .argument("<suites...>", suitesHelp)
    .action(async (suites: string[], flags: PluginFlags) => {
      const { options, registry } = await readCommandLine(suites, flags);
      const loaded = await load(options, registry);
      const tasks = tasksOf(loaded, options, tell);
      const environments = await withProgress((control) =>
        withTaskPreparation(
          openCache(sayTo(control), control.signal),
          () => sandboxesFor({ options, sources: loaded.sources }, control),
          (preparation) => prepareTasks(tasks, preparation),
        ),
      );
      const faults = faultsOf([...environments.values()]);
      for (const fault of faults) tell(fault);
      const ready = [...environments.values()].filter((environment) => typeof environment === "function").length;
      print(`${ready} of ${tasks.length} tasks are ready. The cache is ${cacheFolder()}\n`);
      if (faults.length > 0) process.exitCode = exitCodes.incomplete;
    });
}
