import { printableLine } from "../../core/printable.js";
import { sum } from "../statistics/estimates.js";
import { type Block, type Cell, linesOf } from "./page.js";

const WIDTH = 100;
const GAP = "  ";
/** A column is narrowed past its longest word only when that word is longer than this. */
const LONGEST_WHOLE_WORD = 28;

function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  return text.match(new RegExp(`\\S(?:.{0,${width - 1}}(?= |$)|\\S{0,${width - 1}})`, "gu")) ?? [];
}

const longest = (texts: readonly string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 1);

/** Takes from the column with the most to spare until the table fits, or no column can give more. */
function widthsOf(columns: readonly string[][]): number[] {
  const least = columns.map((lines) => Math.min(LONGEST_WHOLE_WORD, longest(lines.flatMap((line) => line.split(" ")))));
  const widths = columns.map((lines) => Math.min(WIDTH, longest(lines)));
  while (sum(widths) + GAP.length * (widths.length - 1) > WIDTH) {
    const spare = widths.map((width, column) => width - (least[column] as number));
    const most = Math.max(...spare);
    if (most <= 0) break;
    (widths[spare.indexOf(most)] as number)--;
  }
  return widths;
}

function tableLines(head: readonly string[], body: readonly (readonly Cell[])[]): string[] {
  const rows = [head, ...body].map((row) => row.map((cell) => linesOf(cell).map((line) => printableLine(line))));
  const widths = widthsOf(head.map((_, column) => rows.flatMap((row) => row[column] ?? [])));
  const [top = [], ...rest] = rows.map((row) => {
    const cells = widths.map((width, column) => (row[column] ?? []).flatMap((line) => wrap(line, width)));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      widths.map((width, column) => (cells[column]?.[line] ?? "").padEnd(width)).join(GAP),
    );
  });
  return [...top, widths.map((width) => "-".repeat(width)).join(GAP), ...rest.flat()];
}

function blockLines(block: Block): string[] {
  switch (block.type) {
    case "heading": {
      const lines = wrap(printableLine(block.text), WIDTH);
      return [...lines, "=".repeat(longest(lines))];
    }
    case "text":
      return wrap(printableLine(block.text), WIDTH);
    case "list":
      return block.items.flatMap((item) =>
        wrap(printableLine(item), WIDTH - 2).map((line, index) => `${index === 0 ? "-" : " "} ${line}`),
      );
    case "table":
      return tableLines(block.head, block.rows);
  }
}

export function toTerminal(page: readonly Block[]): string {
  return page
    .flatMap((block, index) => {
      const follows = index === 0 || (block.type === "text" && /heading|text/.test(page[index - 1]?.type ?? ""));
      return [...(follows ? [] : [""]), ...blockLines(block)];
    })
    .map((line) => `${line.trimEnd()}\n`)
    .join("");
}
