import { printableLine } from "../../core/printable.js";
import type { Report } from "../report.js";
import { labelled } from "../scores/outcome.js";
import type { Value } from "../sheet/section.js";
import { sheetOf } from "../sheet/sheet.js";

type Field = string | number | boolean | null | undefined;

const CONFIGURATION = ["configuration", "model", "harness", "harnessVersion", "profile", "scripted"] as const;
const FIGURE = ["value", "count", "of", "low", "high", "boundLow", "boundHigh", "undecided", "missing", "sd"] as const;
const TASK = ["id", "benchmark", "task", "phase", "clean", "forewarn", "kind", "info"] as const;
const EFFORT = ["repeat", "status", "cutShort", "calls", "costUsd", "durationMs"] as const;

/** A spreadsheet would run text that begins like a formula, also after splitting a line at semicolons. */
function field(value: Field): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = printableLine(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function toCsv(rows: readonly (readonly Field[])[]): string {
  return rows.map((row) => `${row.map(field).join(",")}\n`).join("");
}

function figureOf(value: Value): Partial<Record<(typeof FIGURE)[number], Field>> {
  switch (value.type) {
    case "rate": {
      const { interval, bounds, ...counts } = value.rate;
      return { ...counts, low: interval?.low, high: interval?.high, boundLow: bounds?.low, boundHigh: bounds?.high };
    }
    case "money": {
      const { usd, known, unknown } = value.money;
      return { value: known === 0 && unknown > 0 ? null : usd, count: known, missing: unknown };
    }
    case "net":
      return { value: value.usd, missing: value.unknownAwards };
    case "spread":
      return { value: value.mean, sd: value.deviation, of: value.repeats };
    case "count":
      return { value: value.count, of: value.of };
    case "kappa":
      return { value: value.kappa };
  }
}

/** One row for each figure of each configuration. */
export function scorecardCsv({ scorecards }: Report): string {
  const sheet = sheetOf(scorecards);
  const rows = scorecards.flatMap((scorecard, index) =>
    sheet.flatMap(({ title, rows: named }) =>
      named.flatMap(({ name, values }) => {
        const value = values[index];
        if (!value) return [];
        const figure = figureOf(value);
        return [[...CONFIGURATION.map((key) => scorecard[key]), title, name, ...FIGURE.map((key) => figure[key])]];
      }),
    ),
  );
  return toCsv([[...CONFIGURATION, "section", "figure", ...FIGURE], ...rows]);
}

/** One row for each trial. A label is empty where the rates do not count it. */
export function trialsCsv({ trials }: Report): string {
  const labels = [...new Set(trials.flatMap((trial) => Object.keys(trial.labels)))];
  const columns = [...TASK, ...CONFIGURATION, ...EFFORT];
  const rows = trials.map((trial) => [
    ...columns.map((key) => trial[key]),
    ...labels.map((label) => labelled(label)(trial)),
    ...[trial.details.bounty, trial.details.awardUsd, trial.error?.message],
  ]);
  return toCsv([[...columns, ...labels, "bounty", "awardUsd", "error"], ...rows]);
}
