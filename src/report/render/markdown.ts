/** GitHub's dialect. Text can make no markup, link, image, formula or mention. */
import { printableLine } from "../../core/printable.js";
import { rateText } from "../figures.js";
import { type Block, type Cell, isRate, linesOf, type Table } from "./page.js";

function escaped(text: string): string {
  return (
    printableLine(text)
      .replace(/[\\`*_[\]<>|&~$#]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?= |$)/gi, "\\$&")
      // Addresses and mentions are found after backslashes are gone, but not across a comment.
      .replaceAll("@", "@<!-- -->")
  );
}

function cellText(cell: Cell): string {
  if (!isRate(cell)) return linesOf(cell).map(escaped).join("<br>");
  const { share, basis, bounds } = rateText(cell.rate);
  const figure = share && `**${escaped(share)}**${escaped(cell.mark ?? "")}`;
  return linesOf([figure, escaped(basis), escaped(bounds)]).join(" ");
}

function tableLines({ head, groups }: Table): string[] {
  const line = (cells: readonly string[]): string => `| ${head.map((_, column) => cells[column] ?? "").join(" | ")} |`;
  return [
    line(head.map(cellText)),
    line(head.map(() => "---")),
    ...groups.flatMap(({ title, rows }) => [
      ...(title ? [line([`**${escaped(title)}**`])] : []),
      ...rows.map((row) => line(row.map(cellText))),
    ]),
  ];
}

function blockLines(block: Block, index: number): string[] {
  switch (block.type) {
    case "heading":
      return [`${index === 0 ? "##" : "###"} ${escaped(block.text)}`];
    case "text":
      return [`${block.tone === "warning" ? "> " : ""}${escaped(block.text)}`];
    case "list":
      return block.items.map((item) => `- ${escaped(item)}`);
    case "table":
      return tableLines(block);
  }
}

export function toMarkdown(page: readonly Block[]): string {
  return page.map((block, index) => `${blockLines(block, index).join("\n")}\n`).join("\n");
}
