import { columns } from "./columns.js";
import type { Report } from "./report.js";

export function renderTable({ trials }: Report): string {
  return columns(
    trials.map(({ task, kind, harness, profile, model, status, labels, error }) => [
      ...[task, kind ?? "", harness, profile, model ?? "", status],
      error?.message ??
        Object.entries(labels)
          .map(([name, value]) => `${name}=${value}`)
          .join(" "),
    ]),
  );
}
