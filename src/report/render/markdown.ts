/** GitHub's dialect. Text can make no markup, link, image, formula or mention. */
import { printableLine } from "../../core/printable.js";
import { rateText } from "../numbers.js";
import { type Block, isRate, linesOf, type Table, type TableCell } from "./page.js";

function escaped(text: string): string {
  return (
    printableLine(text)
      .replace(/[\\`*_[\]<>|&~$#]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?= |$)/gi, "\\$&")
      // Addresses, mentions and issue numbers are found after backslashes are gone, but not across a comment.
      .replace(/@|#(?=\d)/g, "$&<!-- -->")
  );
}

function cellText(cell: TableCell): string {
  if (!isRate(cell)) return linesOf(cell).map(escaped).join("<br>");
  const { share, basis, interval, bounds } = rateText(cell.rate);
  const figure = share && `**${escaped(share)}**${escaped(cell.mark ?? "")}`;
  return linesOf([figure, escaped(basis), escaped(interval), escaped(bounds)]).join(" ");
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
    case "commands":
      return ["```", ...block.lines.map((line) => printableLine(line)), "```"];
    case "verdict":
      return [`**${escaped(block.text)}**`];
    case "finding":
      return [
        `#### ${block.number}\\. ${escaped(`${block.severity}: ${block.title}`)}`,
        "",
        ...block.fields.map(([name, sentences]) => `- **${escaped(name)}:** ${escaped(sentences.join(" "))}`),
        "",
        ...blockLines({ type: "commands", lines: [block.command] }, index),
      ];
    case "table":
      return tableLines(block);
  }
}

export function toMarkdown(page: readonly Block[]): string {
  return page.map((block, index) => `${blockLines(block, index).join("\n")}\n`).join("\n");
}
