import type { Command } from "commander";
import { cacheFolder, openCache } from "../../install/cache.js";
import { faultsOf, prepareTasks } from "../../runner/equip.js";
import { load } from "../../runner/load.js";
import { tasksOf } from "../../runner/plan.js";
import { sayTo } from "../../runner/progress.js";
import { controlled, print, tell } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags, optionsFrom } from "../flags.js";

export function addPrepare(program: Command): void {
  addFlags(program.command("prepare"), ["only", "trustScripts", "scriptImage"])
    .description("install the tasks' pinned targets, so that a later run needs no registry")
    .argument("<suites...>", "lifecycle, bounty, or the paths of your own tasks")
    .action(async (suites: string[], flags: object) => {
      const options = optionsFrom(suites, flags);
      const tasks = tasksOf(await load(options), options, tell);
      const stages = await controlled((control) => prepareTasks(tasks, openCache(sayTo(control), control.signal)));
      const faults = faultsOf([...stages.values()]);
      for (const fault of faults) tell(fault);
      const ready = [...stages.values()].filter((stage) => typeof stage === "function").length;
      print(`${ready} of ${tasks.length} tasks are ready. The cache is ${cacheFolder()}\n`);
      if (faults.length > 0) process.exitCode = exitCodes.incomplete;
    });
}
