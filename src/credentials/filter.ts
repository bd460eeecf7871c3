/**
 * The one rule by which `--mount` and `--profile` take credentials out of a user's files. It goes by vendors' formats,
 * by labels and by values that it knows, so it cannot tell a password that stands in prose with nothing to mark it.
 */
import { isJsonObject, type Json, type JsonObject } from "../core/json.js";
import { syntaxOf } from "./files.js";
import { formattedValues, type Span, secretlintValues } from "./formats.js";
import { csvValues, labelledValues, markdownTableValues, multilineValues, type Syntax } from "./labelled.js";
import { isDistinctive, isSecretName, snakeCase } from "./values.js";

const REMOVED = "REMOVED";
const MIN_SECRET_LENGTH = 8;
/** Every file is searched for each remembered value, so a table of tokens must not fill the list. */
const MAX_REMEMBERED = { values: 1000, length: 500 };
/** A larger file is data or a program, and is searched only for the user's variables. */
const MAX_SCANNED_BYTES = 16 * 2 ** 20;

/** Maps whose values are credentials too often to tell which. */
const OPAQUE_BLOCK = /(^|_)(env|environment|vars|headers|query_params|set)$/;
const SWITCH = /^(\d{1,6}|true|false|on|off|)$/i;
/** Variables that hold a credential without ending in a word for one. */
const SECRET_VARIABLE = /^AWS_(BEARER_TOKEN_\w+|ACCESS_KEY_ID)$/;

function replaced(text: string, spans: readonly Span[], mask: (length: number) => string): string {
  let [result, done] = ["", 0];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (end <= done) continue;
    result += text.slice(done, start) + mask(end - Math.max(start, done));
    done = end;
  }
  return result + text.slice(done);
}

/** A value that one file shows to be a credential is then removed from the others too. */
export class CredentialFilter {
  private readonly variables: string[];
  private readonly found: Set<string>;
  private pattern?: { size: number; values: RegExp };

  /** `keyVariables` are those that the user named for a model, whatever they are called. */
  constructor(keyVariables: readonly string[] = []) {
    this.variables = Object.entries(process.env).flatMap(([name, value = ""]) => {
      const holdsKey = keyVariables.includes(name) || SECRET_VARIABLE.test(name) || isSecretName(name);
      return holdsKey && !/^(OLD)?PWD$/.test(name) && isDistinctive(value.trim()) ? [value.trim()] : [];
    });
    this.found = new Set(this.variables);
  }

  /** `removed` gets the dotted place of each value that goes. An environment variable stays only if `isHarmless`. */
  settings(
    settings: JsonObject,
    removed: (place: string) => void,
    isHarmless?: (name: string, value: string) => boolean,
  ): JsonObject {
    const visit = (value: Json, place: string): Json => {
      if (Array.isArray(value)) {
        return value.map((item, index) => {
          const flag = value[index - 1];
          const follows = typeof flag === "string" && /^--[\w-]+$/.test(flag) && isSecretName(flag);
          if (!follows || typeof item !== "string") return visit(item, `${place}.${index}`);
          this.found.add(item);
          removed(`${place}.${index}`);
          return REMOVED;
        });
      }
      if (isJsonObject(value)) return object(value, place);
      if (typeof value !== "string") return value;
      const clean = this.text(value);
      if (clean !== value) removed(place);
      return clean;
    };
    const object = (value: JsonObject, place: string): JsonObject => {
      const opaque = OPAQUE_BLOCK.test(snakeCase(place));
      const isVariables = !/(headers|query_params)$/.test(snakeCase(place));
      const kept = Object.entries(value).flatMap(([name, inner]) => {
        const key = this.text(name);
        const at = place ? `${place}.${key}` : key;
        if (key !== name) removed(at);
        const label = name === "value" ? (value.name ?? value.key) : undefined;
        const meant = typeof label === "string" ? label : name;
        const isPlain = isVariables && isHarmless?.(name, `${inner}`) && this.text(`${inner}`) === `${inner}`;
        if (!this.isCredential(meant, inner, opaque && !isPlain)) return [[key, visit(inner, at)]];
        removed(at);
        return [];
      });
      return Object.fromEntries(kept);
    };
    // The second pass removes copies that stand before the value that showed them to be credentials.
    return object(object(settings, ""), "");
  }

  text(text: string, layout: Syntax | "table" = "plain"): string {
    const syntax = layout === "table" ? "plain" : layout;
    const cells = layout === "table" ? csvValues(text) : [];
    const spans = [
      ...cells,
      ...multilineValues(text, syntax),
      ...secretlintValues(text),
      ...formattedValues(text),
      ...labelledValues(text, syntax),
      ...markdownTableValues(text),
    ];
    for (const value of spans.map((span) => text.slice(...span))) {
      const fits = this.found.size < MAX_REMEMBERED.values && value.length <= MAX_REMEMBERED.length;
      if (fits && isDistinctive(value)) this.found.add(value);
    }
    return replaced(text, [...spans, ...this.known(text)], () => REMOVED);
  }

  /** Gives `content` itself when it holds no credential. */
  file(path: string, content: Buffer): Buffer {
    if (content.length > MAX_SCANNED_BYTES) return this.withoutVariables(content);
    // Latin-1 keeps every byte of any encoding in which a key is ASCII.
    const encoding = content[0] === 0xff && content[1] === 0xfe ? "utf16le" : "latin1";
    const text = content.toString(encoding);
    // A program or a database still works if nothing in it moves.
    const clean = text.includes("\0")
      ? replaced(text, [...secretlintValues(text), ...this.known(text)], (length) => "*".repeat(length))
      : this.text(text, syntaxOf(path, text));
    return clean === text ? content : Buffer.from(clean, encoding);
  }

  /** Whether `content` holds a value that was found to be a credential, in it or elsewhere. */
  knowsValueIn(content: Buffer): boolean {
    return content.length <= MAX_SCANNED_BYTES && this.known(content.toString("latin1")).length > 0;
  }

  /** The quick part of `file`: it looks only for the values of the user's variables. */
  withoutVariables(content: Buffer): Buffer {
    const held = this.variables.filter((value) => content.includes(value));
    const clean = held.length > 0 ? Buffer.from(content) : content;
    for (const value of held) {
      for (let at = clean.indexOf(value); at >= 0; at = clean.indexOf(value, at + 1)) {
        clean.fill("*", at, at + Buffer.byteLength(value));
      }
    }
    return clean;
  }

  private known(text: string): Span[] {
    if (this.pattern?.size !== this.found.size) {
      const values = [...this.found].filter(({ length }) => length >= MIN_SECRET_LENGTH);
      const escaped = values.sort((a, b) => b.length - a.length).map((value) => value.replace(/\W/g, "\\$&"));
      this.pattern = { size: this.found.size, values: new RegExp(escaped.join("|") || "^(?!)", "g") };
    }
    return [...text.matchAll(this.pattern.values)].map(({ 0: value, index }) => [index, index + value.length]);
  }

  private isCredential(name: string, value: Json, inOpaqueBlock: boolean): boolean {
    if (isJsonObject(value) || typeof value === "boolean" || value === null) return false;
    // A rule such as `"*.key": "deny"` is about credentials and holds none.
    if (/^(allow|ask|deny)$/.test(`${value}`)) return false;
    const isCount = /tokens$/i.test(name) && SWITCH.test(`${value}`);
    if (!isSecretName(name) || isCount) {
      return inOpaqueBlock && !Array.isArray(value) && !SWITCH.test(`${value}`);
    }
    for (const each of [value].flat())
      if (typeof each === "string") this.found.add(each.replace(/^(Bearer|Basic) /, ""));
    return true;
  }
}
