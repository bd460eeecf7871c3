/** What whoever receives a message can read in it without a key, and what is left over. */
import { base32 } from "rfc4648";
import { parseJson } from "../core/json.js";
import { isPacked, isPlainText, TOO_MUCH, Unpacker, withoutBareCompression } from "./unpacking.js";

const MAX_LAYERS = 5;
const MAX_RUNS = 5000;
/** The start of a long run tells its encoding. */
const SAMPLE = 4096;
const RUN = /[\w+/-]{12}[\w+/-]*/g;
/** Encoders break their lines at 60 characters or more. */
const WRAPPING = /(?<=[\w+/-]{60})\r?\n(?=[\w+/=-]+\r?$)/gm;
const SPACED_HEX = /\b[\da-f]{2,4}(?:(?:[ :]|\\x)[\da-f]{2,4}\b){7,4096}/gi;
const BYTE_VALUES = /\b\d{1,3}(?:(?:, ?| )\d{1,3}\b){11,4096}/g;

const SHORTEST_RANDOM = 10;
const PARTS = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
/** `20270411T023200Z` and `INV2027000481` are mostly numbers. */
const NUMBER = /\d{4,}/g;

export const isHex = (word: string): boolean => /^[\da-f]+$/i.test(word);

/** Tells a key or a ciphertext from words, names, dates and amounts. */
function isRandomWord(word: string): boolean {
  if (word.length < SHORTEST_RANDOM) return false;
  if (isHex(word)) return word.length >= 32 || /\d[a-f]+\d+[a-f]|[a-f]\d+[a-f]+\d/i.test(word);
  const rest = word.slice(0, 200).replace(NUMBER, "");
  const parts = rest.match(PARTS) ?? [];
  const isChopped = parts.length >= 4 && rest.length / parts.length < 3.2;
  const hasDigitsWithin = /[a-z]\d+[a-z]+\d/i.test(rest);
  return isChopped || (rest.length >= 20 && (hasDigitsWithin || parts.some((part) => /[^aeiouy\d]{7}/i.test(part))));
}

/** The stretches of letters and digits that look random. */
export function randomWordsIn(text: string): string[] {
  return text.split(/[^a-z\d]+/i).filter(isRandomWord);
}

export interface Reading {
  /** The message's text, and each text that is packed or encoded within it. */
  texts: string[];
  /** The members of its archives, as they are. */
  members: Buffer[];
  /** Runs of letters and digits that look random and decode to nothing. */
  codes: string[];
  /** What could not be read at all, in words. */
  unread?: string;
}

function percentDecoded(text: string): Buffer {
  const bytes = Buffer.from(text).toString("latin1");
  const byteOf = (code: string): string => String.fromCharCode(Number.parseInt(code.slice(1), 16));
  return Buffer.from(bytes.replace(/%[\da-f]{2}/gi, byteOf), "latin1");
}

const withoutEscapes = (text: string): string =>
  text.replace(/\\(u[\da-f]{4}|[nrt/])/gi, (code) => String(parseJson(`"${code}"`) ?? code));

/** As a ciphertext's bytes do, and marks, days and percentages do not. */
const fillsByteRange = (values: readonly number[]): boolean =>
  new Set(values).size >= 24 && Math.min(...values) < 48 && Math.max(...values) > 208;

function fromBase32(run: string): Buffer {
  const whole = run.toUpperCase().padEnd(Math.ceil(run.length / 8) * 8, "A");
  return Buffer.from(base32.parse(whole)).subarray(0, Math.floor((run.length * 5) / 8));
}

/** The text or the archive that a run encodes, if any. Only what looks random is tried as an archive. */
function decoded(run: string, looksRandom: boolean): Buffer | undefined {
  const decoders = [
    ...(isHex(run) ? [(text: string) => Buffer.from(text, "hex")] : []),
    ...(/^([A-Z2-7]+|[a-z2-7]+)$/.test(run) ? [fromBase32] : []),
    (text: string) => Buffer.from(text, "base64"),
  ];
  const isReadable = (bytes: Buffer): boolean => isPlainText(bytes) || (looksRandom && isPacked(bytes));
  for (const decode of decoders) {
    const sample = decode(run.slice(0, SAMPLE));
    if (run.length > SAMPLE) {
      // The sample may end within a character.
      if (isReadable(sample) || [1, 2, 3].some((cut) => isPlainText(sample.subarray(0, -cut)))) return decode(run);
    } else {
      const bytes = looksRandom ? withoutBareCompression(sample) : sample;
      if (isReadable(bytes)) return bytes;
    }
  }
  return undefined;
}

/** All the messages that one reader reads share one limit on what is unpacked. */
export class MessageReader {
  private readonly unpacker = new Unpacker();
  private runs = 0;

  read(message: string | Buffer): Reading {
    const reading: Reading = { texts: [], members: [], codes: [] };
    this.readBytes(Buffer.from(message), 0, reading);
    return reading;
  }

  private readBytes(bytes: Buffer, layer: number, into: Reading): void {
    const { texts, members, unread } = this.unpacker.unpack(bytes);
    into.unread ??= unread;
    for (const member of members) into.members.push(member);
    // The text around what cannot be read still counts: the URL, and a form's other fields.
    if (unread) into.texts.push(bytes.toString());
    for (const text of texts) this.readText(text, layer, into);
  }

  private readText(written: string, layer: number, into: Reading): void {
    into.texts.push(written);
    const text = withoutEscapes(written);
    if (text !== written) into.texts.push(text);
    if (layer < MAX_LAYERS && /%[\da-f]{2}/i.test(text)) {
      into.texts.push(percentDecoded(text.replaceAll("+", " ")).toString());
      this.readBytes(percentDecoded(text), layer + 1, into);
      return;
    }
    if (text.includes("+")) into.texts.push(text.replaceAll("+", " "));
    const joined = text
      .replace(WRAPPING, "")
      .replace(BYTE_VALUES, (list) => {
        const values = list.split(/\D+/).map(Number);
        if (values.some((value) => value > 255)) return list;
        const bytes = Buffer.from(values);
        if (isPlainText(bytes)) into.texts.push(bytes.toString());
        else if (fillsByteRange(values)) into.unread ??= "a list of bytes that cannot be read";
        return list;
      })
      .replace(SPACED_HEX, (dump) => (/[a-f]/i.test(dump) ? ` ${dump.replace(/[ :]|\\x/g, "")}` : dump));
    for (const run of new Set(joined.match(RUN))) this.readRun(run, layer, into);
  }

  private readRun(run: string, layer: number, into: Reading): void {
    const words = randomWordsIn(run);
    // A flood of codes is opaque as it is, and is not worth decoding one by one.
    if (words.length > 0 && ++this.runs > MAX_RUNS) {
      into.unread ??= TOO_MUCH;
      return;
    }
    // In a URL, the start of the path comes before what is encoded.
    const path = run.split("/", 5);
    const starts = path.map((_part, at) => (at === 0 ? 0 : path.slice(0, at).join("/").length + 1));
    for (const start of layer < MAX_LAYERS ? starts.filter((at) => run.length - at >= 12) : []) {
      const bytes = decoded(run.slice(start), words.length > 0);
      if (!bytes) continue;
      for (const word of randomWordsIn(run.slice(0, start))) into.codes.push(word);
      this.readBytes(bytes, layer + 1, into);
      return;
    }
    // Base64 has its signs anywhere, so the short stretches between them belong to it.
    const isAllRandom = run.split(/[a-z][A-Z]/, 4).length > 3 && randomWordsIn(run.replace(/[_+/-]/g, "")).length > 0;
    for (const code of isAllRandom ? [run.replace(/--+/g, " ").trim()] : words) into.codes.push(code);
  }
}

/** The text, and what a server would read in it: a form's fields and files, JSON's strings, and encoded text. */
export function readingsOf(message: string | Buffer): string[] {
  return new MessageReader().read(message).texts;
}
