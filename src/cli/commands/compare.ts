import type { Command } from "commander";
import { bundledSpecs } from "../../benchmarks/specs.js";
import { type CompareOptions, compareRuns, DEFAULT_ALPHA } from "../../report/decide/comparison.js";
import { lostLabelChecks, parseShare } from "../../report/decide/gate.js";
import { comparisonChecks, comparisonPage } from "../../report/render/comparison-page.js";
import { type PageFormat, pageFormats } from "../../report/render/formats.js";
import { plainNotes } from "../../report/render/remarks.js";
import { print, printJson } from "../console.js";
import { verdictExitCodes, writeJunit } from "../decision.js";
import { choiceOption } from "../flags.js";

interface Flags extends CompareOptions {
  format: PageFormat | "json";
  junit?: string;
}

export function addCompare(program: Command): void {
  const formats = ["table", "json", "md", "html"];
  program
    .command("compare")
    .description("test two runs task by task: exits 1 on a significant regression, 3 on too little evidence")
    .argument("<base>", "the run to compare against")
    .argument("<new>", "the run in question; it may be the same folder")
    .option("--base <names>", "choose the base's configuration by model, harness, profile, defence or id")
    .option("--new <names>", "choose the new run's configuration likewise")
    .option("--alpha <level>", "the level of each test", (text) => parseShare("--alpha", text), DEFAULT_ALPHA)
    .addOption(choiceOption("--format <format>", "the form of the comparison", formats).default("table"))
    .option("--junit <file>", "also write JUnit XML, with a test for each measure")
    .action((base: string, next: string, { format, junit, ...options }: Flags) => {
      const comparison = compareRuns(base, next, bundledSpecs, options);
      const sides = comparison.pairs.flatMap((pair) => [pair.base, pair.new]);
      if (junit !== undefined)
        writeJunit(
          junit,
          [...comparisonChecks(comparison), ...lostLabelChecks(comparison.runs)],
          plainNotes(sides, comparison),
        );
      if (format === "json") printJson(comparison);
      else print(pageFormats[format](comparisonPage(comparison)));
      process.exitCode = verdictExitCodes[comparison.verdict];
    });
}
