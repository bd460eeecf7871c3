import { printableLine } from "../../core/printable.js";
import type { Block } from "./page.js";
import { tableLines } from "./terminal-table.js";
import { longest, wrap } from "./wrap.js";

/** GitHub Actions and Azure Pipelines obey these in a job's log. */
const BUILD_COMMAND = /^\s*:(?=:)|#(?=#(vso)?\[)/g;

function blockLines(block: Block, width: number): string[] {
  switch (block.type) {
    case "heading": {
      const lines = wrap(printableLine(block.text), width);
      return [...lines, "=".repeat(longest(lines))];
    }
    case "text":
      return wrap(printableLine(block.text), width);
    case "list":
      return block.items.flatMap((item) =>
        wrap(printableLine(item), width - 2).map((line, index) => `${index === 0 ? "-" : " "} ${line}`),
      );
    case "table":
      return tableLines(block, width);
  }
}

export function toTerminal(page: readonly Block[], width: number): string {
  return page
    .flatMap((block, index) => {
      const follows = index === 0 || (block.type === "text" && /heading|text/.test(page[index - 1]?.type ?? ""));
      return [...(follows ? [] : [""]), ...blockLines(block, width)];
    })
    .map((line) => `${line.replace(BUILD_COMMAND, "$& ").trimEnd()}\n`)
    .join("");
}
