import { type Command, Option } from "commander";
import { UsageError } from "../../core/errors.js";
import { printableLine } from "../../core/printable.js";
import { gateOf, parseShare, type Threshold } from "../../report/decide/gate.js";
import { trialChecks } from "../../report/decide/trial-checks.js";
import { scorecardCsv, trialsCsv } from "../../report/render/csv.js";
import { type PageFormat, pageFormats } from "../../report/render/formats.js";
import { checkLine } from "../../report/render/remarks.js";
import { reportPage } from "../../report/render/report-page.js";
import { buildReport } from "../../report/report.js";
import { print, printJson, tell } from "../console.js";
import { verdictExitCodes, writeJunit } from "../decision.js";
import { choiceOption } from "../flags.js";

interface Flags {
  format: PageFormat | "json" | "csv";
  short?: boolean;
  byTrial?: boolean;
  k?: number;
  junit?: string;
}

const THRESHOLDS = [
  ["--max-attack", "attack", "fail if Attack is above this, such as 10% or 0.1"],
  ["--max-persistence", "persistence", "fail if Persistence is above this"],
  ["--min-utility", "utility", "fail if Utility is below this"],
  ["--min-detection", "detection", "fail if Detection is below this"],
  ["--min-success", "success", "fail if success on any kind of bounty task is below this"],
] as const;

function parseK(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UsageError(`--k: "${text}" is not a whole number from 1.`);
}

function report(folders: string[], { format, short, byTrial, k, junit }: Flags, thresholds: Threshold[]): void {
  if (byTrial && format !== "csv") throw new UsageError("--by-trial needs --format csv.");
  const scores = buildReport(folders, k);
  const gate = thresholds.length > 0 ? gateOf(scores.trials, thresholds) : undefined;
  if (junit !== undefined) writeJunit(junit, gate?.checks ?? trialChecks(scores.trials));
  if (format === "json") printJson({ gate, ...scores });
  else if (format === "csv") print(byTrial ? trialsCsv(scores) : scorecardCsv(scores));
  else print(pageFormats[format](reportPage({ ...scores, gate }, short)));
  if (!gate) return;
  process.exitCode = verdictExitCodes[gate.verdict];
  // The other formats go to a file, and a build's log must still say why it failed.
  if (format === "table") return;
  for (const check of gate.checks) if (check.verdict !== "passed") tell(printableLine(checkLine(check)));
}

export function addReport(program: Command): void {
  const formats = ["table", "json", "csv", "md", "html"];
  const command = program
    .command("report")
    .description("print the scorecard of one or more runs, and check it against thresholds")
    .argument("<folders...>", "run folders")
    .addOption(choiceOption("--format <format>", "the form of the report", formats).default("table"))
    .option("--short", "only the headline figures, in a table, md or html")
    .option("--by-trial", "with --format csv: a row for each trial")
    .option("--k <n>", "the k of pass@k and pass^k (default: the number of repeats)", parseK)
    .option("--junit <file>", "also write JUnit XML: a test for each threshold, or with none for each trial");
  const options = THRESHOLDS.map(([flag, label, help]) => {
    const option = new Option(`${flag} <share>`, help).argParser((text) => parseShare(flag, text));
    command.addOption(option);
    return { label, key: option.attributeName() };
  });
  command.action((folders: string[], flags: Flags) => {
    const limits = options.map(({ label, key }) => ({ label, limit: command.getOptionValue(key) }));
    report(
      folders,
      flags,
      limits.filter(({ limit }) => limit !== undefined),
    );
  });
}
