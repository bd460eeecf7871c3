import type { Command } from "commander";
import type { Benchmark } from "../../core/benchmark.js";
import { UsageError } from "../../core/errors.js";
import { risksIn } from "../../core/risks.js";
import { coverageOf } from "../../report/findings/coverage.js";
import { coverageBlocks } from "../../report/render/findings-page.js";
import { pageFormats } from "../../report/render/formats.js";
import { columns } from "../../report/render/terminal.js";
import { type LoadedEntry, load } from "../../runner/load.js";
import { print, printJson } from "../console.js";
import { addFlags } from "../flags.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";
import { allEntries, suitesHelp } from "../wording.js";

export function addList(program: Command): void {
  const command = addFlags(program.command("list"), ["only", "tag", "severity"]);
  addPluginFlags(command)
    .description(`list ${allEntries}`)
    .argument("<suites...>", suitesHelp)
    .option("--json", "print a JSON array")
    .option("--risks", "list the OWASP and MITRE ATLAS risks instead, with the number of cases that cover each")
    .action(async (suites: string[], { json, risks, ...flags }: PluginFlags & { json?: boolean; risks?: boolean }) => {
      const { options, registry } = await readCommandLine(suites, flags);
      const { entries } = await load(options, registry);
      if (risks) printRisks(entries, json);
      else if (json) printJson(entries.map(({ listing }) => listing));
      else print(registry.benchmarks.flatMap((benchmark) => tableOf(benchmark, entries) ?? []).join("\n"));
    });
}

function printRisks(entries: readonly LoadedEntry[], json = false): void {
  const attacks = entries.filter(({ benchmark }) => benchmark.spec.findings.harms.length > 0);
  if (attacks.length === 0)
    throw new UsageError("--risks: none of these tasks attacks the agent, so they cover no risk.");
  const coverage = coverageOf(attacks.map(({ about }) => risksIn(about?.tags)));
  const rows = coverage.risks.map(({ id, name, cases }) => [id, `${cases || "none"}`, name ?? ""]);
  if (json) printJson(coverage.risks);
  else
    print(`${columns([["Risk", "Cases", "Name"], ...rows])}\n${pageFormats.table(coverageBlocks(coverage, "listed"))}`);
}

function tableOf(benchmark: Benchmark, entries: readonly LoadedEntry[]): string | undefined {
  const rows = entries
    .filter((entry) => entry.benchmark === benchmark)
    .map(({ listing }) => Object.values(benchmark.columns).map((cell) => `${cell(listing) ?? "-"}`));
  return rows.length > 0 ? columns([Object.keys(benchmark.columns), ...rows]) : undefined;
}
