import { toHtml } from "./html.js";
import { toMarkdown } from "./markdown.js";
import { toTerminal } from "./terminal.js";

/** The formats in which any page can be written. */
export const pageFormats = { table: toTerminal, md: toMarkdown, html: toHtml };
export type PageFormat = keyof typeof pageFormats;
