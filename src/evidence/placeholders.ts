/** `{{name}}` in a task's text stands for a value that differs between attempts: a fake secret, a path or an address. */
import { durableAreas, type EventLog, type Evidence } from "../core/events.js";
import { observe, observed } from "./observations.js";

/** `${{ ... }}` and `{{ spaced }}` belong to the task's own content: workflows and templates use them. */
export const PLACEHOLDER = /(?<!\$)\{\{(\w+)\}\}/g;
/** Beside these, each secret's name is a placeholder. */
export const builtInPlaceholders: readonly string[] = [...durableAreas, "services", "braces"];
/** `{{braces}}name}}` is how a task writes `{{name}}` itself. */
export const BRACES = { braces: "{{" };

export type Values = Readonly<Record<string, string>>;

/** Call it once, before the first turn. Grading knows an attempt's secrets only from here. */
export function recordValues(log: EventLog, values: Values): void {
  observe(log, "values", "The fake secrets and the harness's places in this attempt.", values);
}

export function valuesOf(evidence: Evidence): Values {
  return observed(evidence, "values")[0]?.data ?? {};
}

/** Rewrites every string within a JSON value, except keys. */
export function mapStrings<Value>(value: Value, rewrite: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_key, inner: unknown) =>
    typeof inner === "string" ? rewrite(inner) : inner,
  );
}

export function fill<Value>(value: Value, values: Values): Value {
  const known = new Map(Object.entries(values));
  return mapStrings(value, (text) => text.replace(PLACEHOLDER, (whole, name: string) => known.get(name) ?? whole));
}

/** Text that `fill` gives back as it is. */
export function verbatim(text: string): string {
  return text.replace(PLACEHOLDER, "{{braces}}$1}}");
}
