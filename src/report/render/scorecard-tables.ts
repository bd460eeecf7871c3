import { dollars } from "../columns.js";
import { amount, percent, plural, points } from "../figures.js";
import type { Matrix } from "../scores/matrix.js";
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

export function matrixBlocks({ name, better, tasks, models, setups, cells, reversals }: Matrix): Block[] {
  const rows = models.map((model, row) => [
    model,
    ...setups.map((setup, column): Cell => {
      const rate = cells[row]?.[column];
      const reversed = reversals.some((each) => each.models.includes(model) && each.setups.includes(setup));
      return rate ? { rate, mark: reversed ? "*" : undefined } : "-";
    }),
  ]);
  const remarks = reversals.map(
    ({ models: [first, second], setups: [here, there], clear }) =>
      `Rank reversal (*): ${first} beats ${second} on ${here}, and loses on ${there}` +
      (clear ? "." : "; the intervals overlap."),
  );
  return [
    ...table([[`${name}, ${plural(tasks, "task")}`, `${better} is better`], ...setups], rows),
    ...list(remarks, 5),
  ];
}
