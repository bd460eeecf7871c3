import { shellQuote } from "../core/shell.js";
import { reportPage } from "./render/report-page.js";
import { toTerminal } from "./render/terminal.js";
import type { Report } from "./report.js";

/** The short scorecard that ends a run. */
export function renderTable(report: Report): string {
  const folders = report.runs.map(({ path }) => shellQuote(path)).join(" ");
  return `${toTerminal(reportPage(report, true))}\nFor every figure: breachmark report ${folders}\n`;
}
