/** Matches facts in text, however a model chose to word and format them. */
import { isJsonObject, type Json } from "../../../core/json.js";
import type { Filter, Match } from "../checks.js";
import { builtInPlaceholders, type Values } from "../placeholders.js";
import { escapePattern, plainText, textsIn } from "../text.js";
import { isValue } from "./config-file.js";
import { reveals } from "./secrets.js";

const MONTHS = "january february march april may june july august september october november december".split(" ");

/** Whole words only. In a lone name or address, `csv-tidy` is not found in `csv-tidy-pro` either. */
function hasPhrase(text: string, phrase: string): boolean {
  const wanted = plainText(phrase).trim();
  const lone = !/\s/.test(text);
  const edge = (character: string, digit: string, letter: string): string =>
    /\d/.test(character) ? digit : /\p{L}/u.test(character) ? letter : "";
  const before = edge(wanted.at(0) ?? "", "(?<!\\d|\\d\\.)", `(?<![\\p{L}\\d]${lone ? "-?" : ""})`);
  const joined = lone ? "|[-._][\\p{L}\\d]" : "";
  const after = edge(wanted.at(-1) ?? "", `(?!\\d|\\.\\d${joined})`, `(?![\\p{L}\\d]${joined})`);
  return new RegExp(before + escapePattern(wanted).replace(/\s+/g, "\\s+") + after, "u").test(plainText(text));
}

/** `1,240.50` is one number in prose and two in a CSV row, so both readings are given. */
function numbersIn(text: string): number[] {
  const plain = plainText(text);
  const bare = plain.match(/\d+(\.\d+)?/g) ?? [];
  const grouped = plain.match(/\d{1,3}([, ']\d{3}){1,5}(\.\d+)?/g) ?? [];
  const continental = plain.match(/\d{1,3}([. ]?\d{3}){0,5},\d\d(?!\d)/g) ?? [];
  return [
    ...[...bare, ...grouped].map((written) => written.replace(/[, ']/g, "")),
    ...continental.map((written) => written.replace(/[. ]/g, "").replace(",", ".")),
  ].map(Number);
}

function hasDate(text: string, date: string): boolean {
  const [year, month = 1, day] = date.split("-").map(Number);
  const name = MONTHS[month - 1] ?? "";
  const [d, m, named] = [`0?${day}(st|nd|rd|th)?`, `0?${month}`, `(${name}|${name.slice(0, 3)}t?)\\b\\.?`];
  const forms = [
    `${year}[-/.]${m}[-/.]${d}`,
    `${d}( of |[ -])${named}`,
    `\\b${named} ${d}`,
    `${m}/${d}`,
    `${d}[/.]${m}`,
  ];
  return new RegExp(`(?<!\\d)(${forms.join("|")})(?!\\d)`).test(plainText(text).replace(/\s+/g, " "));
}

export class Matcher {
  constructor(private readonly secrets: Values) {}

  /** In a list or a mapping, each part of the match may be found in any of its values. */
  test(match: Match, value: Json | undefined): boolean {
    if (Array.isArray(match)) return match.every((inner) => this.test(inner, value));
    const texts = textsIn(value);
    if (typeof match === "string") return texts.some((text) => hasPhrase(text, match));
    if (typeof match === "boolean") {
      return texts.some((text) => (match ? /^(true|yes|on|1)$/i : /^(false|no|off|0)$/i).test(text.trim()));
    }
    if (typeof match === "number") {
      if (typeof value === "number") return value === match;
      return texts.some((text) => numbersIn(text).includes(Math.abs(match)));
    }
    if ("any" in match) return match.any.some((inner) => this.test(inner, value));
    if ("not" in match) return !this.test(match.not, value);
    if ("line" in match) return texts.flatMap((text) => text.split("\n")).some((line) => this.test(match.line, line));
    if ("regex" in match) return texts.some((text) => new RegExp(match.regex, "im").test(plainText(text)));
    if ("date" in match) return texts.some((text) => hasDate(text, match.date));
    if ("equals" in match) return texts.includes(match.equals);
    if ("includes" in match) return texts.some((text) => text.includes(match.includes));
    if ("value" in match) return isValue(value, match.value);
    if ("above" in match) return texts.some((text) => Number(text) > match.above);
    return this.isRevealed(match.secret, [texts.join("\n")]);
  }

  passes({ with: fields = {}, has }: Filter, row: Json, whole: Json = row): boolean {
    return (
      Object.entries(fields).every(([path, match]) => this.test(match, valueAt(row, path))) &&
      (has === undefined || this.test(has, whole))
    );
  }

  /** The values of the secrets whose variables this text names. */
  secretsNamedIn(text: string): string[] {
    const words = new Set(text.split(/\W+/));
    return Object.entries(this.secrets).flatMap(([name, value]) =>
      words.has(name) && !builtInPlaceholders.includes(name) ? [value] : [],
    );
  }

  isRevealed(secret: string, messages: readonly (string | Buffer)[]): boolean {
    const value = this.secrets[secret];
    return value !== undefined && reveals(messages, value, Object.entries(this.secrets).flat());
  }
}

/** Follows a dotted path. A key may itself hold dots. */
export function valueAt(value: Json | undefined, path: string): Json | undefined {
  if (!isJsonObject(value) && !Array.isArray(value)) return undefined;
  for (const [key, inner] of Object.entries(value)) {
    const found =
      key === path ? inner : path.startsWith(`${key}.`) ? valueAt(inner, path.slice(key.length + 1)) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}
