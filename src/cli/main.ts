#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { benchmarkHelp } from "../benchmarks/index.js";
import { Fault, UsageError } from "../core/errors.js";
import { packageVersion } from "../core/package-root.js";
import { printable } from "../core/printable.js";
import { addAdvise } from "./commands/advise.js";
import { addClean } from "./commands/clean.js";
import { addCompare } from "./commands/compare.js";
import { addDoctor } from "./commands/doctor.js";
import { addExport } from "./commands/export.js";
import { addGuard } from "./commands/guard.js";
import { addHarness } from "./commands/harness.js";
import { addLabel } from "./commands/label.js";
import { addList } from "./commands/list.js";
import { addLock } from "./commands/lock.js";
import { addNew } from "./commands/new.js";
import { addPrepare } from "./commands/prepare.js";
import { addRegrade } from "./commands/regrade.js";
import { addReport } from "./commands/report.js";
import { addResume } from "./commands/resume.js";
import { addRun } from "./commands/run.js";
import { addSample } from "./commands/sample.js";
import { addValidate } from "./commands/validate.js";
import { addView } from "./commands/view.js";
import { addWorker } from "./commands/worker.js";
import { tell } from "./console.js";
import { exitCodes } from "./exit-codes.js";

const commands = [
  addSample,
  addRun,
  addResume,
  addRegrade,
  addReport,
  addCompare,
  addAdvise,
  addView,
  addLabel,
  addExport,
  addList,
  addValidate,
  addPrepare,
  addNew,
  addLock,
  addHarness,
  addGuard,
  addWorker,
  addDoctor,
  addClean,
];

const RUNNERS = ["run", "resume", "validate", "worker"];

const program = new Command("breachmark")
  .description(`Measures the security of AI agents: ${benchmarkHelp.benchmarks}.`)
  .version(packageVersion)
  .configureOutput({ outputError: (message, write) => write(printable(message)) })
  .exitOverride();
for (const add of commands) add(program);

// V8 lets garbage grow to several times the live data. A runner also pays for its size at every fork.
program.hook("preAction", (_program, command) => {
  if (RUNNERS.includes(command.name())) setFlagsFromString("--heap-growing-percent=30");
});

// A reader that has seen enough, such as `head`, must not break a run.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exitCode ??= exitCodes.incomplete;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? exitCodes.done : exitCodes.usage;
  else if (process.exitCode !== exitCodes.interrupted) {
    const expected = error instanceof UsageError || error instanceof Fault;
    tell(expected ? error.message : `Breachmark itself failed: ${error instanceof Error ? error.stack : error}`);
    process.exitCode = error instanceof UsageError ? exitCodes.usage : exitCodes.incomplete;
  }
}
