import { type Command, Option } from "commander";
import { buildReport } from "../../report/report.js";
import { renderTable } from "../../report/table.js";
import { print, printJson } from "../console.js";

export function addReport(program: Command): void {
  program
    .command("report")
    .description("print the scorecard of one or more runs")
    .argument("<folders...>", "run folders")
    .addOption(new Option("--format <format>", "the form of the report").choices(["table", "json"]).default("table"))
    .action((folders: string[], { format }: { format: string }) => {
      const report = buildReport(folders);
      if (format === "json") printJson(report);
      else print(renderTable(report));
    });
}
