import type { Command } from "commander";
import { UsageError } from "../../core/errors.js";
import { withOwnEndpoints } from "../config-file.js";
import { withProgress } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags } from "../flags.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";

export function addWorker(program: Command): void {
  const command = addFlags(program.command("worker"), [
    "queue",
    "trustScripts",
    "jobs",
    "sandbox",
    "baseUrl",
    "defence",
  ]);
  addPluginFlags(command, "base-url, endpoints, defences and plugins")
    .description("run trials for the runs on a queue, with this machine's keys; SIGTERM drains it")
    .argument("[suites...]", "where a run's own tasks are on this machine, if not at the same path")
    .action(async (suites: string[], flags: PluginFlags) => {
      const { options: given, registry } = await readCommandLine(suites, flags);
      const { queue, ...options } = await withOwnEndpoints(given, flags.config, undefined, true);
      if (!queue) throw new UsageError("A worker needs --queue redis://HOST.");
      const { work } = await import("../../queue/worker.js");
      await withProgress((control) => work({ ...options, queue }, control), { registry });
      process.exitCode = exitCodes.done;
    });
}
