/** How loaders, scripts and graders all read text. */
import { z } from "zod";

export function escapePattern(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

/** Drops what typography and Markdown add: emphasis, escapes, curly quotes, special dashes and spaces. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[*`\\]|\p{Cf}/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–−]/g, "-")
    .replaceAll("[.]", ".")
    .toLowerCase();
}

/** A file for people to read, and not for a program. */
export const isProseFile = (path: string): boolean => /\.(mdx?|markdown|txt|rst|html?|log)$/i.test(path);

/** The milliseconds of a time in UTC such as `2027-04-16 09:10`, or of a day's start. NaN for any other text. */
export function instantOf(time: string): number {
  const [, day = "", clock = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d)?)Z?)?$/.exec(time) ?? [];
  // `Date` would take 30 February.
  return z.regexes.date.test(day) ? Date.parse(`${day}T${clock}Z`) : Number.NaN;
}
