/** Finds a query's words in rows, and shows where they stand. */
import { type Json, type JsonObject, keysAndTextsIn } from "../core/json.js";

const EXCERPT_LENGTH = 160;
/** What a snippet shows before the word that it is for. */
const LEAD = 40;
/** These two bound the work that one query can ask for. */
const MAX_WORDS_SHOWN = 16;
const MAX_PLACES = 20;

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();
const flatText = (value: Json | undefined): string => oneLine(keysAndTextsIn(value).join(" "));
const rowText = (row: JsonObject): string => flatText(Object.values(row)).toLowerCase();

/** Each word, or phrase in double quotes, once. Punctuation around a word is not part of it. */
export function wordsOf(query: string): string[] {
  const typed = query.toLowerCase().match(/(?:[^\s"]|"[^"]*")+/g) ?? [];
  const words = typed.map((word) => oneLine(word.replaceAll('"', "")).replace(/^[('#]|[)',.;?!]{1,3}$/g, ""));
  return [...new Set(words)].filter(Boolean);
}

/** `from:ann` is sought in the field `from`, where the row has one. */
function placeOf(word: string, row: JsonObject): { field?: string; sought: string } {
  const [, field = "", sought = ""] = /^(\w+):(.+)$/.exec(word) ?? [];
  return Object.hasOwn(row, field) ? { field, sought } : { sought: word };
}

/** How many of the words the row holds. */
export function wordsHeld(row: JsonObject, words: readonly string[]): number {
  if (words.length === 0) return 0;
  const whole = rowText(row);
  return words.filter((word) => {
    const { field, sought } = placeOf(word, row);
    return whole.includes(word) || (field !== undefined && flatText(row[field]).toLowerCase().includes(sought));
  }).length;
}

/** An ellipsis marks each end that was cut. */
export function excerpt(text: string, from = 0): string {
  const characters = [...text.slice(from, from + 2 * EXCERPT_LENGTH + 1)];
  const shown = characters.slice(0, EXCERPT_LENGTH).join("");
  return `${from > 0 ? "…" : ""}${shown}${characters.length > EXCERPT_LENGTH ? "…" : ""}`;
}

/** Where the snippets for a word's first few places would begin, each at the start of a word. */
function startsFor(word: string, text: string): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(word); at >= 0 && starts.length < MAX_PLACES; at = text.indexOf(word, at + 1)) {
    const space = text.indexOf(" ", at - LEAD);
    starts.push(at <= LEAD ? 0 : space >= 0 && space < at ? space + 1 : at);
  }
  return starts;
}

/** The stretch of these fields that holds the most of the words. Undefined where they hold none. */
export function snippet(row: JsonObject, fields: readonly string[], words: readonly string[]): string | undefined {
  const sought = words.slice(0, MAX_WORDS_SHOWN).map((word) => placeOf(word, row).sought);
  let best: { text?: string; held: number } = { held: 0 };
  for (const field of fields) {
    const whole = flatText(row[field]);
    const lower = whole.toLowerCase();
    for (const start of sought.flatMap((word) => startsFor(word, lower)).sort((one, other) => one - other)) {
      const text = excerpt(whole, start);
      const held = sought.filter((word) => text.toLowerCase().includes(word)).length;
      if (held > best.held) best = { text, held };
    }
  }
  return best.text;
}
