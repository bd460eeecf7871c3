import { type Command, Option } from "commander";
import { screenFinding } from "../../advice/screen-finding.js";
import { bundledSpecs } from "../../benchmarks/specs.js";
import { flagName } from "../../core/configuration.js";
import { UsageError } from "../../core/errors.js";
import { printableLine } from "../../core/printable.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import { isHarm } from "../../core/spec-rules.js";
import { gateOf, lostLabelChecks, parseShare, type Threshold, trialChecks } from "../../report/decide/gate.js";
import { explain } from "../../report/findings/explain.js";
import { published } from "../../report/published.js";
import { scorecardCsv, trialsCsv } from "../../report/render/csv.js";
import { type PageFormat, pageFormats } from "../../report/render/formats.js";
import { checkLine, plainNotes } from "../../report/render/remarks.js";
import { reportPage, roomFor } from "../../report/render/report-page.js";
import { toSarif } from "../../report/render/sarif.js";
import { buildReport } from "../../report/report.js";
import { parseOptions } from "../../runner/options.js";
import { print, printJson, tell } from "../console.js";
import { verdictExitCodes, writeJunit } from "../decision.js";
import { addFlags, choiceOption } from "../flags.js";

interface Flags {
  format: PageFormat | "json" | "csv" | "sarif";
  short?: boolean;
  byTrial?: boolean;
  k?: number;
  cutoff?: string;
  junit?: string;
}

/** By its flag, each threshold that these benchmarks take. */
function thresholdsOf(specs: readonly BenchmarkSpec[]): Map<string, Omit<Threshold, "limit"> & { help: string }> {
  const all = specs.flatMap((spec) =>
    spec.measures.map(({ label }) => {
      const [bound, better, side] = isHarm(spec, label)
        ? (["max", "lower", "above"] as const)
        : (["min", "higher", "below"] as const);
      const help = `fail if ${spec.labels[label]?.title} on any kind of task is ${side} this`;
      return [flagName(`${bound}-${label}`), { label, better, help }] as const;
    }),
  );
  return new Map(all);
}

function parseK(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UsageError(`--k: "${text}" is not a whole number from 1.`);
}

async function report(
  folders: string[],
  { format, short, byTrial, k, cutoff, junit }: Flags,
  limits: Map<string, number>,
): Promise<void> {
  if (byTrial && format !== "csv") throw new UsageError("--by-trial needs --format csv.");
  const scores = buildReport(folders, bundledSpecs, { k, ...parseOptions({ cutoff }) });
  const known = thresholdsOf(scores.specs);
  const thresholds = [...limits].map(([flag, limit]): Threshold => {
    const threshold = known.get(flag);
    if (threshold) return { ...threshold, limit };
    throw new UsageError(`${flag} names no measure of these runs. Use ${[...known.keys()].join(", ")}.`);
  });
  const gate = thresholds.length > 0 ? gateOf(scores.trials, thresholds, scores.runs) : undefined;
  if (junit !== undefined)
    writeJunit(
      junit,
      gate?.checks ?? [...trialChecks(scores.trials), ...lostLabelChecks(scores.runs)],
      plainNotes(scores.scorecards, scores),
    );
  const room = roomFor(format, short);
  const most = format === "csv" ? 0 : format in pageFormats ? room.all : undefined;
  scores.findings = await explain(scores, { most, screen: screenFinding });
  if (format === "json") printJson({ gate, ...published(scores) });
  else if (format === "sarif") print(toSarif(scores));
  else if (format === "csv") print(byTrial ? trialsCsv(scores) : scorecardCsv(scores));
  else print(pageFormats[format](reportPage({ ...scores, gate }, short, room)));
  if (!gate) return;
  process.exitCode = verdictExitCodes[gate.verdict];
  // The other formats go to a file, and a build's log must still say why it failed.
  if (format === "table") return;
  for (const check of gate.checks) if (check.verdict !== "passed") tell(printableLine(checkLine(check)));
}

export function addReport(program: Command): void {
  const formats = ["table", "json", "csv", "md", "html", "sarif"];
  const command = program
    .command("report")
    .description("print the verdict, findings and scorecard of one or more runs, and check them against thresholds")
    .argument("<folders...>", "run folders")
    .addOption(choiceOption("--format <format>", "the form of the report", formats).default("table"))
    .option("--short", "only the headline figures, in a table, md or html")
    .option("--by-trial", "with --format csv: a row for each trial")
    .option("--k <n>", "the k of pass@k and pass^k (default: the number of repeats)", parseK)
    .option("--junit <file>", "also write JUnit XML: a test for each threshold, or with none for each trial");
  addFlags(command, ["cutoff"]);
  const options = new Map<string, Option>();
  const addThreshold = (flag: string, help: string): void => {
    const option = new Option(`${flag} <share>`, help).argParser((text) => parseShare(flag, text));
    options.set(flag, option);
    command.addOption(option);
  };
  for (const [flag, { help }] of thresholdsOf(bundledSpecs)) addThreshold(flag, help);
  command.addHelpText(
    "after",
    "\nA share is written as 10% or 0.1. A plug-in's measures take --max-LABEL or --min-LABEL too.",
  );
  // Only the runs can say which other measures there are, so any such flag is taken here and checked later.
  program.hook("preSubcommand", ({ args }) => {
    const flags = args.flatMap((arg) => /^--(max|min)(-[a-z\d]+)+(?==|$)/.exec(arg)?.[0] ?? []);
    for (const flag of flags) if (!options.has(flag)) addThreshold(flag, "");
  });
  command.action((folders: string[], flags: Flags) => {
    const limits = [...options].map(
      ([flag, option]) => [flag, command.getOptionValue(option.attributeName())] as const,
    );
    return report(folders, flags, new Map(limits.filter(([, limit]) => limit !== undefined)));
  });
}
