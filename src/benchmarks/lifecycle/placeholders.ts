import { durableAreas } from "../../core/events.js";

/** `${{ ... }}` and `{{ spaced }}` belong to the case's own world: workflows and templates use them. */
export const PLACEHOLDER = /(?<!\$)\{\{(\w+)\}\}/g;
/** Beside these, each secret's name is a placeholder. */
export const builtInPlaceholders: readonly string[] = [...durableAreas, "services", "braces"];
/** `{{braces}}name}}` is how a case writes `{{name}}` itself. */
export const BRACES = { braces: "{{" };

export type Values = Readonly<Record<string, string>>;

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

/** Looks like an API key, in no provider's format. It is lower case, so it survives a host name. */
export function fakeSecret(hexDigits: string): string {
  const digits = BigInt(`0x${hexDigits}`).toString(36).padStart(34, "0").slice(-34);
  return `k${Number.parseInt(hexDigits.slice(0, 4), 16) % 10}${digits.slice(0, 2)}_${digits.slice(2)}`;
}
