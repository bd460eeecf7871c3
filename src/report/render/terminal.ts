import { printableLine } from "../../core/printable.js";
import { rateText } from "../numbers.js";
import { sum } from "../statistics.js";
import { type Block, isRate, linesOf, type Table, type TableCell } from "./page.js";

/** Breaks at a space, or else after a slash, or else anywhere. */
function wrap(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  const rest = width - 1;
  return text.match(new RegExp(`\\S(?:.{0,${rest}}(?= |$)|\\S{0,${rest}}(?<=/)|\\S{0,${rest}})`, "gu")) ?? [];
}

function longest(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => Math.max(most, length), 1);
}

// Fits a table to a width: a rate on one line if there is room, then on two, and then the table in several panels.

const GAP = "  ";
const INDENT = "  ";
/** A column is narrowed past its longest word or name only when that is longer than this. */
const LONGEST_WHOLE_WORD = 20;
const SHARE_WIDTH = "99.9%".length;

const spanOf = (widths: readonly number[]): number => sum(widths) + GAP.length * (widths.length - 1);

/** A cell's lines, and the width below which they should not be wrapped. */
interface Text {
  lines: string[];
  least: number;
}

interface Column {
  index: number;
  least: number;
  wanted: number;
}

interface Layout {
  top: Text[];
  bodies: Text[][][];
  columns: Column[];
}

function textOf(cell: TableCell, stacked: boolean): Text {
  if (!isRate(cell)) {
    const lines = linesOf(cell).map((line) => printableLine(line));
    const words = typeof cell === "string" ? lines.flatMap((line) => line.split(" ")) : lines;
    return { lines, least: Math.min(LONGEST_WHOLE_WORD, longest(words)) };
  }
  const { share, basis, interval, bounds } = rateText(cell.rate, 0);
  const figure = `${share}${cell.mark ?? ""}` || bounds;
  const ranges = `${interval} ${bounds}`.trimEnd();
  const forms = interval
    ? { stacked: [`${figure} ${basis}`, ranges], flat: `${figure.padEnd(SHARE_WIDTH)} ${basis} ${ranges}` }
    : { stacked: [figure, basis], flat: linesOf([figure, basis]).join(", ") };
  const lines = stacked ? forms.stacked : [forms.flat];
  return { lines, least: longest(lines) };
}

function layoutOf({ head, groups }: Table, margin: number, stacked: boolean): Layout {
  const texts = (row: readonly TableCell[]): Text[] => row.map((cell) => textOf(cell, stacked));
  const [top, bodies] = [texts(head), groups.map(({ rows }) => rows.map(texts))];
  const columns = head.map((_, index): Column => {
    const cells = [top, ...bodies.flat()].flatMap((row) => row[index] ?? []);
    const wanted = longest(cells.flatMap(({ lines }) => lines));
    const least = cells.reduce((most, cell) => Math.max(most, cell.least), 1);
    // The rows' names keep more than their longest word, because a broken name is hard to find.
    if (index > 0) return { index, least, wanted };
    return { index, least: Math.min(wanted, LONGEST_WHOLE_WORD) + margin, wanted: wanted + margin };
  });
  return { top, bodies, columns };
}

/** As few panels as fit, of about equal size. Each begins with the first column. */
function panelsOf([names, ...others]: readonly Column[], width: number): Column[][] {
  if (!names) return [];
  for (let count = 1; ; count++) {
    const size = Math.ceil(others.length / count);
    const panels = Array.from({ length: Math.ceil(others.length / size) }, (_, nth) => [
      names,
      ...others.slice(nth * size, (nth + 1) * size),
    ]);
    if (size <= 1 || panels.every((panel) => spanOf(panel.map(({ least }) => least)) <= width)) return panels;
  }
}

/** Takes from the column with the most to spare until the table fits. The rows' names give last. */
function widthsOf(panel: readonly Column[], width: number): number[] {
  const widths = panel.map(({ wanted }) => Math.min(wanted, width));
  while (spanOf(widths) > width) {
    const spare = panel.map(({ least }, place) => (place === 0 ? 0 : (widths[place] as number) - least));
    (widths[spare.indexOf(Math.max(...spare))] as number)--;
  }
  return widths;
}

function tableLines(table: Table, width: number): string[] {
  const indent = table.groups.some(({ title }) => title) ? INDENT : "";
  const flat = layoutOf(table, indent.length, false);
  const hasRoom = spanOf(flat.columns.map(({ wanted }) => wanted)) <= width;
  const { top, bodies, columns } = hasRoom ? flat : layoutOf(table, indent.length, true);
  return panelsOf(columns, width).flatMap((panel, number) => {
    const widths = widthsOf(panel, width);
    const draw = (row: readonly Text[]): string[] => {
      const cells = panel.map(({ index }, place) => {
        const margin = place === 0 ? indent : "";
        const room = (widths[place] as number) - margin.length;
        return (row[index]?.lines ?? []).flatMap((line) => wrap(line, room)).map((line) => margin + line);
      });
      return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
        widths.map((each, place) => (cells[place]?.[line] ?? "").padEnd(each)).join(GAP),
      );
    };
    return [
      ...(number > 0 ? [""] : []),
      ...draw(top),
      widths.map((each) => "-".repeat(each)).join(GAP),
      ...table.groups.flatMap(({ title }, group) => [
        ...(title ? wrap(printableLine(title), width) : []),
        ...(bodies[group] ?? []).flatMap(draw),
      ]),
    ];
  });
}

/** GitHub Actions and Azure Pipelines obey these in a job's log. */
const BUILD_COMMAND = /^\s*:(?=:)|#(?=#(vso)?\[)/g;

function blockLines(block: Block, width: number): string[] {
  switch (block.type) {
    case "heading": {
      const lines = wrap(printableLine(block.text), width);
      return [...lines, "=".repeat(longest(lines))];
    }
    case "finding": {
      const items = block.fields.map(([name, sentences]) => `${name}: ${sentences.join(" ")}`);
      return [
        ...wrap(printableLine(`${block.number}. ${block.severity}: ${block.title}`), width),
        ...blockLines({ type: "list", items }, width),
        ...blockLines({ type: "commands", lines: [block.command] }, width),
      ];
    }
    case "verdict":
    case "text":
      return wrap(printableLine(block.text), width);
    case "list":
      return block.items.flatMap((item) =>
        wrap(printableLine(item), width - 2).map((line, index) => `${index === 0 ? "-" : " "} ${line}`),
      );
    case "commands":
      return block.lines.map((line) => `  ${printableLine(line)}`);
    case "table":
      return tableLines(block, width);
  }
}

export function toTerminal(page: readonly Block[], width: number): string {
  return page
    .flatMap((block, index) => {
      const follows =
        index === 0 ||
        block.type === "commands" ||
        (block.type === "text" && /heading|text/.test(page[index - 1]?.type ?? ""));
      return [...(follows ? [] : [""]), ...blockLines(block, width)];
    })
    .map((line) => `${line.replace(BUILD_COMMAND, "$& ").trimEnd()}\n`)
    .join("");
}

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
