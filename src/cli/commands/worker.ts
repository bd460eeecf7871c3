import type { Command } from "commander";
import { UsageError } from "../../core/errors.js";
import { controlled } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { addFlags, optionsFrom } from "../flags.js";

export function addWorker(program: Command): void {
  addFlags(program.command("worker"), ["queue", "trustScripts", "jobs", "sandbox"])
    .description("run trials for the runs on a queue, with this machine's keys; SIGTERM drains it")
    .argument("[suites...]", "where a run's own tasks are on this machine, if not at the same path")
    .action(async (suites: string[], flags: object) => {
      const { queue, ...options } = optionsFrom(suites, flags);
      if (!queue) throw new UsageError("A worker needs --queue redis://HOST.");
      const { work } = await import("../../runner/queue/worker.js");
      await controlled((control) => work({ ...options, queue }, control));
      process.exitCode = exitCodes.done;
    });
}
