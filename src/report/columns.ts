import { printableLine } from "../core/printable.js";

/** Lines of aligned columns for a terminal. Every cell stays text. */
export function columns(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => printableLine(cell)));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, cell.length);
  }
  const line = (row: string[]): string => row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join("  ");
  return cells.map((row) => `${line(row).trimEnd()}\n`).join("");
}

/** Unknown is not zero, and a cost below a cent is not either. */
export function dollars(amount: number | null): string {
  if (amount === null) return "unknown";
  const digits = amount !== 0 && Math.abs(amount) < 0.1 ? 4 : 2;
  const figure = Math.abs(amount).toLocaleString("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return `${amount < 0 ? "-" : ""}$${figure}`;
}
