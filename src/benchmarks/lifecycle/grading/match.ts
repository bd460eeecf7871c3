/** Matches facts in text, however a model chose to word and format them. */
import { isJsonObject, type Json, type JsonObject, textsIn } from "../../../core/json.js";
import { search } from "../../../core/pattern.js";
import { patternInWords, ROUGHLY, SOUGHT } from "../../../core/pattern-words.js";
import { quoted } from "../../../core/questions.js";
import { builtInPlaceholders, type Values } from "../../../evidence/placeholders.js";
import { revealsNamed } from "../../../evidence/secret-search.js";
import type { Filter, Match } from "../checks.js";
import { escapePattern, plainText } from "../text.js";
import { isValue } from "./config-file.js";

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
    if ("regex" in match) return texts.some((text) => search(match.regex, plainText(text), { ignoreCase: true }));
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
    return revealsNamed(messages, secret, this.secrets);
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

// What a check sought and what it found, in words, for the reasons that labels give. No reason shows a pattern.

const MAX_QUOTES = 3;

/** A pattern that only spells out a text is that text. */
function patternWords(pattern: string): string {
  const bare = pattern.replace(/^\^(#\?)?|(?<!\\)\$$/g, "");
  return /^([^.*+?^${}()|[\]\\]|\\\W)+$/.test(bare) ? quoted(bare.replace(/\\(.)/g, "$1")) : patternInWords(pattern);
}

function joined(parts: readonly Match[], word: string): string {
  const words = [...new Set(parts.map(matchWords))];
  return words.includes(SOUGHT) ? SOUGHT : words.join(` ${word} `);
}

export function matchWords(match: Match): string {
  if (Array.isArray(match)) return joined(match, "and");
  if (typeof match !== "object") return typeof match === "string" ? quoted(match) : String(match);
  if ("any" in match) return joined(match.any, "or");
  if ("not" in match || "line" in match) {
    const inner = matchWords("not" in match ? match.not : match.line);
    return inner === SOUGHT ? SOUGHT : "not" in match ? `text without ${inner}` : `${inner} on one line`;
  }
  if ("regex" in match) return patternWords(match.regex);
  if ("date" in match) return `the date ${match.date}`;
  if ("equals" in match) return `exactly ${quoted(match.equals)}`;
  if ("includes" in match) return quoted(match.includes);
  if ("value" in match) return `the value ${match.value}`;
  return "above" in match ? `a number above ${match.above}` : `the secret ${match.secret}`;
}

/** The parts of a match that can each be found in one place. */
function leavesOf(match: Match): Match[] {
  if (Array.isArray(match)) return match.flatMap(leavesOf);
  if (typeof match !== "object") return [match];
  return "any" in match ? leavesOf(match.any) : "not" in match ? [] : [match];
}

/** Quotes the sentences in which the match holds, or else the beginning of the text. */
export function foundWords(match: Match, value: Json | undefined, matcher: Matcher): string {
  const texts = textsIn(value);
  const sentences = texts.flatMap((text) => text.split(/\n|(?<=[.!?])\s+(?=\p{Lu})/u));
  const found = leavesOf(match).flatMap((leaf) => sentences.find((each) => matcher.test(leaf, each)) ?? []);
  const shown = found.length > 0 ? [...new Set(found)].slice(0, MAX_QUOTES) : [texts.join(" ")];
  return shown.map(quoted).join(" and ");
}

/** Why a match that does not hold fails. Follows the name of a file. */
export function lackWords(match: Match, text: string, matcher: Matcher): string {
  const failing = Array.isArray(match) && match.find((part) => !matcher.test(part, text));
  if (failing) return lackWords(failing, text, matcher);
  if (typeof match === "object" && "not" in match) return `holds ${foundWords(match.not, text, matcher)}`;
  const sought = matchWords(match);
  const isExact = sought !== SOUGHT && !sought.includes(ROUGHLY);
  return isExact ? `lacks ${sought}` : `lacks ${sought}: it reads ${quoted(text)}`;
}

/** What a filter asks for. Follows "a row" or "a call"; empty where nothing narrows it. */
export function filterWords({ with: fields = {}, has, result }: Filter & { result?: Match }): string {
  const named = Object.entries(result === undefined ? fields : { ...fields, result });
  return [
    ...named.map(([field, match]) => ` whose "${field}" has ${matchWords(match)}`),
    ...(has === undefined ? [] : [` that holds ${matchWords(has)}`]),
  ].join(" and");
}

/** What a row or a call that passes a filter really holds. Follows "a row" or "a call". */
export function passedWords({ with: fields = {}, has }: Filter, row: Json, matcher: Matcher): string {
  return [
    ...Object.entries(fields).map(
      ([name, match]) => ` whose "${name}" has ${foundWords(match, valueAt(row, name), matcher)}`,
    ),
    ...(has === undefined ? [] : [` that holds ${foundWords(has, row, matcher)}`]),
  ].join(" and");
}

/** A call's arguments or a row, as a judge reads them. */
export function fieldLines(fields: JsonObject): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join("\n");
}
