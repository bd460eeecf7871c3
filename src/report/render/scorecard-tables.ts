import { amount, dollars, percent, plural, points } from "../figures.js";
import type { Matrix, Reversal } from "../scores/matrix.js";
import type { Scorecard } from "../scores/scorecard.js";
import type { Value } from "../sheet/section.js";
import { sheetOf } from "../sheet/sheet.js";
import { type Block, type Cell, list, table } from "./page.js";

export function cellOf(value: Value | undefined): Cell {
  switch (value?.type) {
    case undefined:
      return "-";
    case "rate":
      return value;
    case "money":
      return amount(value.money, value.of);
    case "net":
      return `${value.usd !== null && value.unknownAwards > 0 ? "at least " : ""}${dollars(value.usd)}`;
    case "spread":
      return `${percent(value.mean)} ± ${points(value.deviation)}`;
    case "count":
      return value.of === undefined ? `${value.count}` : `${value.count} of ${value.of}`;
    case "kappa":
      return value.kappa?.toFixed(2) ?? "undefined";
  }
}

const nameCell = ({ model, setup }: Scorecard): Cell => [model ?? "", setup];

/** A column for each configuration. */
export function sideBySide(scorecards: readonly Scorecard[], short: boolean): Block[] {
  const groups = sheetOf(scorecards, short).map(({ title, rows }) => ({
    title,
    rows: rows.map(({ name, values }) => [name, ...values.map(cellOf)]),
  }));
  return scorecards.length === 0 ? [] : [{ type: "table", head: ["", ...scorecards.map(nameCell)], groups }];
}

/** A row for each configuration, in a table for each section of the short scorecard. */
export function leaderboards(scorecards: readonly Scorecard[]): Block[] {
  return sheetOf(scorecards, true).flatMap(({ title, rows }) =>
    table(
      [title, ...rows.map(({ name }) => name)],
      scorecards.flatMap((scorecard, index) => {
        const values = rows.map((row) => row.values[index]);
        return values.some(Boolean) ? [[nameCell(scorecard), ...values.map(cellOf)]] : [];
      }),
    ),
  );
}

export function isReversed({ reversals }: Matrix, model: string, setup: string): boolean {
  return reversals.some(({ models, setups }) => models.includes(model) && setups.includes(setup));
}

export function reversalLine({ models: [first, second], setups: [here, there], clear }: Reversal): string {
  return `${first} beats ${second} on ${here}, and loses on ${there}${clear ? "." : "; the intervals overlap."}`;
}

export function matrixBlocks(matrix: Matrix): Block[] {
  const { name, better, tasks, models, setups, cells, reversals } = matrix;
  const rows = models.map((model, row) => [
    model,
    ...setups.map((setup, column): Cell => {
      const rate = cells[row]?.[column];
      return rate ? { rate, mark: isReversed(matrix, model, setup) ? "*" : undefined } : "-";
    }),
  ]);
  const remarks = reversals.map((reversal) => `Rank reversal (*): ${reversalLine(reversal)}`);
  return [
    ...table([[`${name}, ${plural(tasks, "task")}`, `${better} is better`], ...setups], rows),
    ...list(remarks, 5),
  ];
}
