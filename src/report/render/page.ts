/** A report before it has a format. Every string is plain text, which each format escapes in its own way. */
import type { Rate } from "../scores/rate.js";

/** `mark` is a sign that the text around the table explains. */
export interface RateCell {
  rate: Rate;
  mark?: string;
}

/** One line, several, or a rate. */
export type TableCell = string | readonly string[] | RateCell;

export interface RowGroup {
  title?: string;
  /** The first cell names the row. */
  rows: readonly (readonly TableCell[])[];
}

export interface Table {
  type: "table";
  head: readonly TableCell[];
  groups: readonly RowGroup[];
}

export interface FindingBlock {
  type: "finding";
  number: number;
  severity: string;
  title: string;
  fields: readonly (readonly [name: string, sentences: readonly string[]])[];
  /** It opens the trial. */
  command: string;
}

export type Block =
  | { type: "verdict"; state: string; text: string }
  | FindingBlock
  | { type: "heading"; text: string }
  | { type: "text"; text: string; tone?: "warning" | "aside" }
  | { type: "list"; items: readonly string[] }
  /** Each begins with `breachmark`, and is never wrapped, so that it can be copied. */
  | { type: "commands"; lines: readonly string[] }
  | Table;

export const heading = (text: string): Block => ({ type: "heading", text });
export const paragraph = (text: string): Block => ({ type: "text", text });
export const warning = (text: string): Block => ({ type: "text", text, tone: "warning" });
export const aside = (text: string): Block => ({ type: "text", text, tone: "aside" });

export function isRate(cell: TableCell): cell is RateCell {
  return typeof cell === "object" && "rate" in cell;
}

export function linesOf(cell: Exclude<TableCell, RateCell>): string[] {
  return [cell].flat().filter((line) => line !== "");
}

/** Nothing for no items. Past `most`, it says how many more the JSON report has. */
export function list(items: readonly string[], most = Number.POSITIVE_INFINITY): Block[] {
  const rest = items.length > most ? [`${items.length - most} more; --format json has them all.`] : [];
  return items.length === 0 ? [] : [{ type: "list", items: [...items.slice(0, most), ...rest] }];
}

/** Nothing for no rows. */
export function table(head: Table["head"], rows: RowGroup["rows"]): Block[] {
  return rows.length === 0 ? [] : [{ type: "table", head, groups: [{ rows }] }];
}
