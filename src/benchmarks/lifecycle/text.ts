/** How loaders, scripts and graders all read text. */
import type { Json } from "../../core/json.js";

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

/** Every string, number and truth value within a value. */
export function textsIn(value: Json | undefined): string[] {
  if (value === null || value === undefined) return [];
  return typeof value === "object" ? Object.values(value).flatMap(textsIn) : [String(value)];
}
