/** One file with no script, which asks the network for nothing. */
import { raw } from "hono/html";
import { rateText } from "../figures.js";
import type { Rate } from "../scores/rate.js";
import { STYLE } from "./html-style.js";
import { type Markup, markup } from "./markup.js";
import { type Block, type Cell, isRate, linesOf, type RowGroup, type Table } from "./page.js";

function intervalBar({ value, interval }: Rate): Markup {
  if (value === null || !interval) return markup``;
  const at = (share: number): string => `${(share * 100).toFixed(1)}%`;
  return markup`<svg aria-hidden="true"><line class="track" x2="100%" y1="5" y2="5"/><line class="interval"
x1="${at(interval.low)}" x2="${at(interval.high)}" y1="5" y2="5"/><circle cx="${at(value)}" cy="5" r="4"/></svg>`;
}

function content(cell: Cell): Markup {
  if (!isRate(cell)) {
    const [first = "", ...others] = linesOf(cell);
    return markup`${first}${others.map((line) => markup`<br><small>${line}</small>`)}`;
  }
  const { share, basis, bounds } = rateText(cell.rate);
  const details = linesOf([basis, bounds]).map((text) => markup` <small>${text}</small>`);
  return markup`<b>${share}${cell.mark ?? ""}</b>${details}${intervalBar(cell.rate)}`;
}

function rowGroup({ title, rows }: RowGroup, columns: number): Markup {
  const lines = rows.map(
    ([name = "", ...cells]) =>
      markup`<tr><th scope="row">${content(name)}</th>${cells.map((cell) => markup`<td>${content(cell)}</td>`)}</tr>\n`,
  );
  const caption = title ? markup`<tr><th scope="rowgroup" colspan="${columns}">${title}</th></tr>\n` : "";
  return markup`<tbody>${caption}${lines}</tbody>`;
}

function tableMarkup({ head, groups }: Table): Markup {
  return markup`<div class="scroll" tabindex="0"><table>
<thead><tr>${head.map((cell) => markup`<th scope="col">${content(cell)}</th>`)}</tr></thead>
${groups.map((group) => rowGroup(group, head.length))}</table></div>\n`;
}

function blockMarkup(block: Block, index: number): Markup {
  switch (block.type) {
    case "heading":
      return index === 0 ? markup`<h1>${block.text}</h1>\n` : markup`<h2>${block.text}</h2>\n`;
    case "text":
      return markup`<p class="${block.tone ?? ""}">${block.text}</p>\n`;
    case "list":
      return markup`<ul>${block.items.map((item) => markup`<li>${item}</li>`)}</ul>\n`;
    case "table":
      return tableMarkup(block);
  }
}

export function toHtml(page: readonly Block[]): string {
  const title = page.find((block) => block.type === "heading")?.text ?? "";
  return `${markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Breachmark: ${title}</title>
<style>${raw(STYLE)}</style>
<main>
${page.map(blockMarkup)}</main>
</html>`}\n`;
}
