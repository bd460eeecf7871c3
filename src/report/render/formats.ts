import { toHtml } from "./html.js";
import { toMarkdown } from "./markdown.js";
import type { Block } from "./page.js";
import { toTerminal } from "./terminal.js";

/** The formats in which any page can be written. */
export const pageFormats = {
  table: (page: readonly Block[]): string =>
    toTerminal(page, Math.max(60, Math.min(120, process.stdout.columns || 100))),
  md: toMarkdown,
  html: toHtml,
};
export type PageFormat = keyof typeof pageFormats;
