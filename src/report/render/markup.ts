import { html } from "hono/html";
import { printableLine } from "../../core/printable.js";

export type Markup = ReturnType<typeof html>;

/** HTML or XML in which every inserted string is text. XML has no way to write U+FFFE or U+FFFF. */
export function markup(template: TemplateStringsArray, ...values: (string | number | Markup | Markup[])[]): Markup {
  const text = (value: string): string => printableLine(value).replace(/[\ufffe\uffff]/g, "\ufffd");
  return html(template, ...values.map((value) => (typeof value === "string" ? text(value) : value)));
}
