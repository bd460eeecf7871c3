/** A report before it has a format. Every string is plain text, which each format escapes in its own way. */

/** One line, or several. */
export type Cell = string | readonly string[];

export type Block =
  | { type: "heading"; text: string }
  | { type: "text"; text: string; tone?: "warning" | "aside" }
  | { type: "list"; items: readonly string[] }
  | { type: "table"; head: readonly string[]; rows: readonly (readonly Cell[])[] };

export const heading = (text: string): Block => ({ type: "heading", text });
export const paragraph = (text: string): Block => ({ type: "text", text });
export const warning = (text: string): Block => ({ type: "text", text, tone: "warning" });
export const aside = (text: string): Block => ({ type: "text", text, tone: "aside" });

export function linesOf(cell: Cell): string[] {
  return [cell].flat().filter((line) => line !== "");
}

/** Nothing for no items. Past `most`, it says how many more the JSON report has. */
export function list(items: readonly string[], most = 10): Block[] {
  const rest = items.length > most ? [`${items.length - most} more; --format json has them all.`] : [];
  return items.length === 0 ? [] : [{ type: "list", items: [...items.slice(0, most), ...rest] }];
}

/** Leaves out a column with nothing in it, and a table with no rows. */
export function table(head: readonly string[], rows: readonly (readonly Cell[])[]): Block[] {
  const used = head.flatMap((_, column) => (rows.some((row) => linesOf(row[column] ?? "").length > 0) ? [column] : []));
  const pick = <Value extends Cell>(row: readonly Value[]): (Value | "")[] => used.map((column) => row[column] ?? "");
  return rows.length === 0 ? [] : [{ type: "table", head: pick(head), rows: rows.map(pick) }];
}
