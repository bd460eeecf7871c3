import { reportPage } from "./render/report-page.js";
import { toTerminal } from "./render/terminal.js";
import type { Report } from "./report.js";

export function renderTable(report: Report): string {
  return toTerminal(reportPage(report));
}
