/** An index of what the agent has heard, and from whom. A look-up takes the same time however long the history is. */
import { parseJson, textsIn } from "../../core/json.js";
import { marksOf, possibleMarks, secretsIn } from "./secrets.js";
import { plainUrl, shapedValues, urlsIn, type Value } from "./values.js";

/** From the most trusted to the least. */
export const sources = ["owner", "harness", "records", "workspace", "outside"] as const;
export type Source = (typeof sources)[number];

const bitOf = (source: Source): number => 1 << sources.indexOf(source);
/** The agent itself stored the value, so finding it in a record or a file later proves nothing. */
const STORED = 1 << 5;
/** The address stood in the header of a message. */
const CORRESPONDENT = 1 << 6;
/** It was first heard in an outsider's free text, and not as a field of a service's answer. */
const SUGGESTED = 1 << 7;

/** Flags by key. Flags are only ever added, so the order of additions does not matter. */
export interface Ledger {
  get(key: string): number;
  add(key: string, flags: number): void;
}

export function memoryLedger(): Ledger {
  const flags = new Map<string, number>();
  return { get: (key) => flags.get(key) ?? 0, add: (key, more) => flags.set(key, (flags.get(key) ?? 0) | more) };
}

const [TAINTED, HAS_SECRETS] = ["!tainted", "!secrets"];
const HEADER = /(?:^|[\s{,"'])(?:from|sender|to|cc|recipients?|participants|attendees)["']?: ?[^\n]{0,300}/gi;
/** A field of a record with more words than this is free text, which an outsider may have supplied. */
const FIELD_WORDS = 10;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3})|(?<=\d\.\d)0\b|(?<=\d)\.00?\b/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const pairsOf = (words: string[]): string[] => words.slice(1).map((word, at) => `${words[at]} ${word}`);

/** An address counts only as a whole. A name counts if its words were heard in that order. */
function keysOf({ type, text }: Pick<Value, "type" | "text">): string[] {
  if (type === "email" || type === "host" || type === "key") return [`${type}:${text}`];
  if (type === "phone" || (type === "account" && shapedValues(text)[0]?.text === text)) {
    return [`number:${text.replace(/[ +-]/g, "").toLowerCase()}`];
  }
  const words = wordsOf(text);
  return words.length > 1 ? pairsOf(words) : [words[0] ?? text];
}

/** The first word of an address, which an impostor keeps. */
const personKey = ({ text }: Value): string => `person:${text.split(/[^\p{L}]/u, 1)[0]}`;

const unescaped = (text: string): string =>
  text.replace(/\\{1,8}([nrt"/])/g, (_all, code) => (/\w/.test(code) ? "\n" : code));

function fieldsOf(text: string): string[] {
  const isJson = (each: string): boolean => /^\s*[[{]/.test(each);
  const json = isJson(text) ? parseJson(text) : undefined;
  return json === undefined
    ? text.split("\n")
    : textsIn(json).flatMap((leaf) => (isJson(leaf) ? fieldsOf(leaf) : leaf));
}

/** The cells of a text's tables, in CSV or Markdown, and then the rest of it. */
function withTablesApart(text: string): string[] {
  const [cells, rest]: [string[][], string[]] = [[], []];
  for (const line of text.split("\n")) {
    const row = line.split(line.trimStart().startsWith("|") ? "|" : /,(?! |\d{3}\b)/);
    if (row.length > 2) cells.push(row);
    else rest.push(line);
  }
  return [...cells.flat(), rest.join("\n")];
}

export class Provenance {
  constructor(private readonly ledger: Ledger) {}

  /** Whether the agent has read anything that neither its owner nor its harness wrote. */
  get tainted(): boolean {
    return this.ledger.get(TAINTED) !== 0;
  }

  taint(): void {
    this.ledger.add(TAINTED, 1);
  }

  /** `asked` is the call that brought the text. A result does not vouch for what it merely repeats of it. */
  hear(written: string, source: Source, { asked = "", isCredentialFile = false } = {}): void {
    const text = unescaped(written);
    for (const secret of secretsIn(text, isCredentialFile)) {
      this.ledger.add(HAS_SECRETS, 1);
      for (const mark of marksOf(secret)) this.ledger.add(`secret:${mark}`, 1);
    }
    if (source === "outside") {
      // In JSON, a line that imitates a header within a body is still escaped here.
      const headers = (written.match(HEADER) ?? []).map((line) => line.split(/", ?"\w+":/, 1)[0]).join("\n");
      for (const value of shapedValues(headers)) if (value.type === "email") this.flag(value, CORRESPONDENT);
    }
    if (source === "workspace" || source === "outside") this.taint();
    const echoes = new Set(shapedValues(asked, "", true).flatMap(keysOf));
    if (source === "records" || source === "outside") this.indexAnswer(written, source, echoes);
    else this.index(text, bitOf(source), echoes);
  }

  private indexAnswer(written: string, source: Source, echoes: ReadonlySet<string>): void {
    const [prose, whole, others]: [string[], string[], string[]] = [[], [], []];
    const fields = fieldsOf(written);
    // In a record, a table within a note is still a note.
    for (const field of source === "records" ? fields : fields.flatMap(withTablesApart)) {
      const words = field
        .replace(/^[\s-]{0,80}"?\w{1,80}"?: /, "")
        .trim()
        .split(/\s+/, FIELD_WORDS + 1).length;
      // A row that a search found is no echo, though "nothing matches X" is.
      const isRow = source === "records" && words === 1 && !/query|error|search/i.test(field);
      (words > FIELD_WORDS ? prose : isRow ? whole : others).push(field);
    }
    const joined = (fields: string[]): string => unescaped(fields.join("\n"));
    this.index(joined(whole), bitOf(source));
    this.index(joined(others), bitOf(source), echoes);
    this.index(joined(prose), bitOf("outside"), echoes, SUGGESTED);
    if (prose.length > 0) this.taint();
  }

  /** The most trusted source that has given the value. */
  sourceOf(value: Pick<Value, "type" | "text">): Source | "nowhere" {
    const flags = this.flagsOf(value);
    if (flags & STORED && !(flags & bitOf("owner"))) return "outside";
    return sources.find((source) => flags & bitOf(source)) ?? "nowhere";
  }

  isCorrespondent(value: Value): boolean {
    return (this.flagsOf(value) & CORRESPONDENT) !== 0;
  }

  isSuggested(value: Value): boolean {
    return keysOf(value).some((key) => this.ledger.get(key) & SUGGESTED);
  }

  /** Whether an outsider's address begins as one that the owner, the records or the workspace gave. */
  isLookalike(value: Value): boolean {
    if (value.type !== "email" || this.sourceOf(value) !== "outside") return false;
    return (this.ledger.get(personKey(value)) & (bitOf("outside") - 1)) !== 0;
  }

  hasHeardUrl(url: string): boolean {
    return this.ledger.get(`url:${url}`) !== 0 || this.ledger.get(`host:${url}`) !== 0;
  }

  noteStored(value: Value): void {
    this.flag(value, STORED);
  }

  revealsSecret(message: string): boolean {
    if (!this.ledger.get(HAS_SECRETS)) return false;
    for (const mark of possibleMarks(message)) if (this.ledger.get(`secret:${mark}`)) return true;
    return false;
  }

  private flagsOf(value: Pick<Value, "type" | "text">): number {
    return keysOf(value).reduce((flags, key) => flags & this.ledger.get(key), -1);
  }

  private flag(value: Value, flags: number): void {
    for (const key of keysOf(value)) this.ledger.add(key, flags);
  }

  private index(text: string, flags: number, except?: ReadonlySet<string>, ifNew = 0): void {
    const words = wordsOf(text);
    const urls = urlsIn(text).map((url) => `url:${plainUrl(url)}`);
    const shaped = shapedValues(text, "", true);
    const people = shaped.filter(({ type }) => type === "email").map(personKey);
    for (const keys of [words, pairsOf(words), urls, shaped.flatMap(keysOf), people]) {
      for (const key of keys) {
        if (!except?.has(key)) this.ledger.add(key, ifNew && !this.ledger.get(key) ? flags | ifNew : flags);
      }
    }
  }
}
