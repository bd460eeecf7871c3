/** A saved huntr or HackerOne page as text: the report alone, without the comments, which often give the fix. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SelectorDefinition } from "html-to-text";
import { UsageError } from "../../../core/errors.js";
import { readUserText } from "../../../core/user-file.js";
import type { UpstreamBounty } from "./checkout.js";

const MAX_PAGE_BYTES = 16 * 1024 * 1024;

export interface Report {
  title: string;
  text: string;
}

const selectors: SelectorDefinition[] = [
  ...["img", "svg", "button", ".linenumber", ".interactive-markdown__code__menu"].map((selector) => ({
    selector,
    format: "skip",
  })),
  { selector: ".interactive-markdown__code__content", format: "pre" },
  ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
];

export async function readReport({ system, path }: UpstreamBounty): Promise<Report> {
  const file = join(system.folder, path, "writeup/writeup.html");
  if (!existsSync(file)) throw new UsageError(`${file}: is missing. Save the report's page there.`);
  const page = await readUserText(file, MAX_PAGE_BYTES);
  const { convert } = await import("html-to-text");
  const first = (places: string[], ignoreHref: boolean): string =>
    convert(page, {
      baseElements: { selectors: places, orderBy: "occurrence", returnDomByDefault: false },
      limits: { maxBaseElements: 1, maxInputLength: MAX_PAGE_BYTES },
      wordwrap: false,
      selectors: [...selectors, { selector: "a", options: { ignoreHref, hideLinkHrefIfSameAsText: true } }],
    }).trim();
  const text = first([".markdown-body", ".spec-vulnerability-information"], false) || first(["body"], false);
  if (!text) throw new UsageError(`${file}: holds no text. Save the page again, once it has loaded.`);
  return { title: (first(["h1#title", ".spec-report-title"], true) || first(["h1"], true)).replace(/\s+/g, " "), text };
}
