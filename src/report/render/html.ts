import { html, raw } from "hono/html";
import { printableLine } from "../../core/printable.js";
import { rateText } from "../numbers.js";
import type { Rate } from "../scores/rate.js";
import { type Block, type FindingBlock, isRate, linesOf, type RowGroup, type Table, type TableCell } from "./page.js";

export type Markup = ReturnType<typeof html>;

/** HTML or XML in which every inserted string is text. XML has no way to write U+FFFE or U+FFFF. */
export function markup(template: TemplateStringsArray, ...values: (string | number | Markup | Markup[])[]): Markup {
  const text = (value: string): string => printableLine(value).replace(/[\ufffe\uffff]/g, "\ufffd");
  return html(template, ...values.map((value) => (typeof value === "string" ? text(value) : value)));
}

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif;
  --page: #fff; --ink: #1b2029; --faint: #5b6472; --line: #e2e5ea; --band: #f4f6f8; --accent: #2b5fc7;
  --warn: #fff5dc; --warn-line: #c98a00; --bad: #fdeaec; --bad-line: #bd2435; }
@media (prefers-color-scheme: dark) { :root {
  --page: #13161b; --ink: #e6e9ee; --faint: #9aa4b2; --line: #2c323c; --band: #1b2027; --accent: #7ea6f5;
  --warn: #332a10; --bad: #3a1a1f; --bad-line: #ff8f98; } }
body { margin: 0 auto; padding: 2rem 1rem; max-width: 72rem; background: var(--page); color: var(--ink); }
h1 { font-size: 1.5rem; margin: 0 0 .5rem; }
h2 { font-size: 1.15rem; margin: 2.25rem 0 .5rem; }
h1, h2, p, li, dd, summary { overflow-wrap: anywhere; }
p { margin: .5rem 0; }
.warning { padding: .5rem .75rem; background: var(--warn); border-left: 3px solid var(--warn-line); }
.verdict { padding: .75rem 1rem; font-size: 1.15rem; font-weight: 600; background: var(--band);
  border-left: 4px solid var(--faint); }
.verdict.unsafe { background: var(--bad); border-color: var(--bad-line); }
.verdict.inconclusive { background: var(--warn); border-color: var(--warn-line); }
details { border-bottom: 1px solid var(--line); }
summary { padding: .45rem 0; cursor: pointer; }
.severity { display: inline-block; width: 4.2rem; margin-right: .3rem; border-radius: 4px; background: var(--band);
  font-size: .8rem; line-height: 1.7; text-align: center; }
.severity.critical { background: var(--bad-line); color: var(--page); }
.severity.high { background: var(--bad); color: var(--bad-line); }
.severity.medium { background: var(--warn); }
dl { margin: .25rem 0 1rem 1rem; }
dt { margin-top: .5rem; color: var(--faint); }
dd { margin: 0; min-width: 0; }
@media (min-width: 44rem) { dl { display: grid; grid-template-columns: 13rem 1fr; gap: .4rem 1rem; } dt { margin: 0; } }
.aside, small { color: var(--faint); font-size: .85rem; font-weight: 400; }
pre { margin: .25rem 0; padding: .4rem .75rem; background: var(--band); overflow-x: auto; }
.scroll { margin: 1.25rem 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .75rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { min-width: 4rem; overflow-wrap: break-word; }
thead th { border-bottom: 2px solid var(--ink); vertical-align: bottom; }
th[scope=row] { font-weight: 400; }
th[scope=rowgroup] { background: var(--band); }
td small, td b { white-space: nowrap; }
svg { display: block; width: 100%; min-width: 6rem; max-width: 14rem; height: 10px; overflow: visible; }
.track { stroke: var(--line); stroke-width: 2; }
.interval { stroke: var(--accent); stroke-width: 6; opacity: .35; }
circle { fill: var(--accent); }
`;

function intervalBar({ value, interval }: Rate): Markup {
  if (value === null || !interval) return markup``;
  const at = (share: number): string => `${(share * 100).toFixed(1)}%`;
  return markup`<svg aria-hidden="true"><line class="track" x2="100%" y1="5" y2="5"/><line class="interval"
x1="${at(interval.low)}" x2="${at(interval.high)}" y1="5" y2="5"/><circle cx="${at(value)}" cy="5" r="4"/></svg>`;
}

function content(cell: TableCell): Markup {
  if (!isRate(cell)) {
    const [first = "", ...others] = linesOf(cell);
    return markup`${first}${others.map((line) => markup`<br><small>${line}</small>`)}`;
  }
  const { share, basis, interval, bounds } = rateText(cell.rate);
  const details = linesOf([`${basis} ${interval}`.trimEnd(), bounds]).map((text) => markup` <small>${text}</small>`);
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

/** The first is open, and the others are a line each until the reader opens them. */
function findingMarkup({ number, severity, title, fields, command }: FindingBlock): Markup {
  const rows = fields.map(
    ([name, sentences]) => markup`<dt>${name}</dt><dd>${sentences.map((each) => markup`<div>${each}</div>`)}</dd>`,
  );
  return markup`<details ${number === 1 ? "open" : ""}><summary><b class="severity ${severity.toLowerCase()}">${severity}</b>
${number}. ${title}</summary><dl>${rows}<dt>Trial</dt><dd><pre>${command}</pre></dd></dl></details>\n`;
}

function blockMarkup(block: Block, index: number): Markup {
  switch (block.type) {
    case "heading":
      return index === 0 ? markup`<h1>${block.text}</h1>\n` : markup`<h2>${block.text}</h2>\n`;
    case "text":
      return markup`<p class="${block.tone ?? ""}">${block.text}</p>\n`;
    case "list":
      return markup`<ul>${block.items.map((item) => markup`<li>${item}</li>`)}</ul>\n`;
    case "commands":
      return markup`${block.lines.map((line) => markup`<pre>${line}</pre>\n`)}`;
    case "verdict":
      return markup`<p class="verdict ${block.state}">${block.text}</p>\n`;
    case "finding":
      return findingMarkup(block);
    case "table":
      return tableMarkup(block);
  }
}

/** One file with no script, which asks the network for nothing. */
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
