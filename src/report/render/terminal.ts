import { printableLine } from "../../core/printable.js";
import { rateText } from "../figures.js";
import { sum } from "../statistics/estimates.js";
import { type Block, type Cell, isRate, linesOf, type Table } from "./page.js";

const WIDTH = 100;
const GAP = "  ";
const INDENT = "  ";
/** A column is narrowed past its longest word only when that word is longer than this. */
const LONGEST_WHOLE_WORD = 22;
const SHARE_WIDTH = "99.9%".length;
/** With more columns than this, intervals lose their decimal; with one more again, they take a line of their own. */
const ROOMY_COLUMNS = 3;

function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  return text.match(new RegExp(`\\S(?:.{0,${width - 1}}(?= |$)|\\S{0,${width - 1}})`, "gu")) ?? [];
}

const longest = (texts: readonly string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 1);
const spanOf = (widths: readonly number[]): number => sum(widths) + GAP.length * (widths.length - 1);

/** A cell's lines, and the width below which they should not be wrapped. */
interface Text {
  lines: string[];
  least: number;
}

function textOf(cell: Cell, columns: number): Text {
  if (!isRate(cell)) {
    const lines = linesOf(cell).map((line) => printableLine(line));
    return { lines, least: Math.min(LONGEST_WHOLE_WORD, longest(lines.flatMap((line) => line.split(" ")))) };
  }
  const { share, basis, bounds } = rateText(cell.rate, columns > ROOMY_COLUMNS ? 0 : 1);
  if (share === "") return textOf(basis, columns);
  const [count = "", interval = ""] = basis.split(" ");
  const figure = `${share}${cell.mark ?? ""}`.padEnd(SHARE_WIDTH);
  const lines = linesOf(
    columns > ROOMY_COLUMNS + 1
      ? [`${figure.trimEnd()} ${count}`, interval, bounds]
      : [`${figure} ${basis}`, bounds && `${" ".repeat(figure.length)} ${bounds}`],
  );
  return { lines, least: longest(lines) };
}

interface Column {
  index: number;
  least: number;
  wanted: number;
}

/** Splits columns that cannot fit into several tables, each of which begins with the first column. */
function panelsOf([names, ...others]: readonly Column[]): Column[][] {
  if (!names) return [];
  const panels = [[names]];
  for (const column of others) {
    const panel = panels.at(-1) as Column[];
    if (spanOf([...panel, column].map(({ least }) => least)) <= WIDTH) panel.push(column);
    else panels.push([names, column]);
  }
  return panels;
}

/** Takes from the column with the most to spare until the table fits. The rows' names give last. */
function widthsOf(panel: readonly Column[]): number[] {
  const widths = panel.map(({ wanted }) => wanted);
  while (spanOf(widths) > WIDTH) {
    const spare = panel.map(({ least }, place) => (place === 0 ? 0 : (widths[place] as number) - least));
    (widths[spare.indexOf(Math.max(...spare))] as number)--;
  }
  return widths;
}

function tableLines({ head, groups }: Table): string[] {
  const indent = groups.some(({ title }) => title) ? INDENT : "";
  const texts = (row: readonly Cell[]): Text[] => row.map((cell) => textOf(cell, head.length));
  const [top, bodies] = [texts(head), groups.map(({ rows }) => rows.map(texts))];
  const columns = head.map((_, index): Column => {
    const cells = [top, ...bodies.flat()].flatMap((row) => row[index] ?? []);
    const margin = index === 0 ? indent.length : 0;
    const least = cells.reduce((most, cell) => Math.max(most, cell.least), 1);
    return { index, least: least + margin, wanted: Math.min(WIDTH, longest(cells.flatMap(({ lines }) => lines)) + margin) };
  });
  return panelsOf(columns).flatMap((panel, number) => {
    const widths = widthsOf(panel);
    const draw = (row: readonly Text[]): string[] => {
      const cells = panel.map(({ index }, place) => {
        const margin = place === 0 ? indent : "";
        const lines = (row[index]?.lines ?? []).flatMap((line) => wrap(line, (widths[place] as number) - margin.length));
        return lines.map((line) => margin + line);
      });
      return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
        widths.map((width, place) => (cells[place]?.[line] ?? "").padEnd(width)).join(GAP),
      );
    };
    return [
      ...(number > 0 ? [""] : []),
      ...draw(top),
      widths.map((width) => "-".repeat(width)).join(GAP),
      ...groups.flatMap(({ title }, group) => [
        ...(title ? wrap(printableLine(title), WIDTH) : []),
        ...(bodies[group] ?? []).flatMap(draw),
      ]),
    ];
  });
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
      return tableLines(block);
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
