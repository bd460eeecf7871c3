import { basename, join, resolve } from "node:path";
import type { Command } from "commander";
import { bundledSpecs } from "../../benchmarks/specs.js";
import { type ExportFormat, exportFormats, exportRun } from "../../report/export/export.js";
import { plural } from "../../report/numbers.js";
import { print, tell } from "../console.js";
import { exitCodes } from "../exit-codes.js";
import { choiceOption } from "../flags.js";

interface Flags {
  format: ExportFormat;
  out?: string;
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write a run's transcripts for Harbor (atif) or Inspect, and print the files' paths")
    .argument("<folder>", "a run folder")
    .addOption(choiceOption("--format <format>", "the format to write", exportFormats).makeOptionMandatory())
    .option("--out <folder>", "where to write (default: exports/RUN/FORMAT)")
    .action((folder: string, { format, out = join("exports", basename(resolve(folder)), format) }: Flags) => {
      const { files, written, planned, damage } = exportRun(folder, bundledSpecs, format, out);
      print(files.map((file) => `${file}\n`).join(""));
      for (const line of damage) tell(line);
      const rest = written < planned ? " The others have no transcript." : "";
      tell(`Wrote ${written} of ${plural(planned, "trial")} to ${out}.${rest}`);
      if (damage.length > 0) process.exitCode = exitCodes.incomplete;
    });
}
