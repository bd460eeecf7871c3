import { printableLine } from "../core/printable.js";
import { shellQuote } from "../core/shell.js";
import { reportPage } from "./render/report-page.js";
import { toTerminal } from "./render/terminal.js";
import type { Report } from "./report.js";

/** The short scorecard that ends a run. */
export function shortScorecard(report: Report): string {
  const folders = report.runs.map(({ path }) => shellQuote(path)).join(" ");
  const next = (what: string, command: string): string => `${what} breachmark ${command} ${printableLine(folders)}\n`;
  return `${toTerminal(reportPage(report, true), 80)}\n${next("Every figure:", "report")}${next("Every trial: ", "view")}`;
}
