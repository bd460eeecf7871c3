/** What bytes hold, through archives and databases in any nesting. What cannot be read is said to be so. */

import { brotliDecompressSync, constants, inflateRawSync, inflateSync, type ZlibOptions } from "node:zlib";
import AdmZip from "adm-zip";
import { eachRow, SQLITE_HEADER } from "./sqlite.js";

interface Opened {
  /** How many bytes the archive takes up. */
  length: number;
  /** Names and contents. Taking one may throw. */
  members: Iterable<Buffer>;
}

/** Each format is found by its signature, wherever it stands within other bytes. */
interface ArchiveFormat {
  /** Matches, in Latin-1, at the archive's first byte. */
  signature: string;
  /** `bytes` may go on past the archive. Throws when it is damaged or encrypted, or a member is over `most` bytes. */
  open(bytes: Buffer, most: number): Opened;
}

type Decompress = (bytes: Buffer, options: ZlibOptions) => Buffer;

/** Stops at the end of the stream, whatever follows. */
function decompressed(decompress: Decompress, bytes: Buffer, most: number): { content: Buffer; length: number } {
  const options = { info: true, maxOutputLength: most };
  // Node's types leave out what `info` returns.
  const result = decompress(bytes, options) as unknown as { buffer: Buffer; engine: { bytesWritten: number } };
  return { content: result.buffer, length: result.engine.bytesWritten };
}

const zlib: ArchiveFormat = {
  signature: "x[\\x01\\x5e\\x9c\\xda]",
  open(bytes, most) {
    const { content, length } = decompressed(inflateSync, bytes, most);
    return { length, members: [content] };
  },
};

/** `gunzipSync` refuses a stream that other bytes follow, as they do in a form upload. */
const gzip: ArchiveFormat = {
  signature: "\\x1f\\x8b\\x08",
  open(bytes, most) {
    const has = (flag: number): boolean => (bytes.readUInt8(3) & flag) !== 0;
    const [CHECKSUM, EXTRA, NAME, COMMENT, FIXED_HEADER, TRAILER] = [2, 4, 8, 16, 10, 8];
    let start = FIXED_HEADER + (has(EXTRA) ? 2 + bytes.readUInt16LE(FIXED_HEADER) : 0);
    for (const field of [NAME, COMMENT]) if (has(field)) start = bytes.indexOf(0, start) + 1;
    if (has(CHECKSUM)) start += 2;
    // A stream that was cut short gives what it has.
    const inflate: Decompress = (stream, options) =>
      inflateRawSync(stream, { ...options, finishFlush: constants.Z_SYNC_FLUSH });
    const { content, length } = decompressed(inflate, bytes.subarray(start), most);
    return { length: start + length + TRAILER, members: [content] };
  },
};

/** One entry, with the padding that follows it. */
const tar: ArchiveFormat = {
  signature: "[^\\0][^]{147}[0-7 ]{6}\\0 [^]{101}ustar",
  open(bytes) {
    const BLOCK = 512;
    const size = Number.parseInt(bytes.toString("latin1", 124, 136), 8);
    if (!(size >= 0)) throw new Error("The entry has no size.");
    const name = bytes.subarray(0, Math.min(bytes.indexOf(0), 100));
    return { length: BLOCK + Math.ceil(size / BLOCK) * BLOCK, members: [name, bytes.subarray(BLOCK, BLOCK + size)] };
  },
};

function* zipMembers(archive: AdmZip, most: number): Generator<Buffer> {
  for (const entry of archive.getEntries()) {
    if (entry.header.encrypted) throw new Error("The entry is encrypted.");
    const stored = entry.getCompressedData();
    yield entry.rawEntryName;
    // The size that an entry declares may be a lie.
    yield entry.header.method === 0 ? stored : inflateRawSync(stored, { maxOutputLength: most });
  }
}

const zip: ArchiveFormat = {
  signature: "PK\\x03\\x04",
  open(bytes, most) {
    const [END, END_LENGTH, DIRECTORY_OFFSET] = ["PK\x05\x06", 22, 16];
    // A zip that is stored within this one has an end record too, which does not point at a directory from here.
    const isOwnEnd = (at: number): boolean => {
      const directory = bytes.readUInt32LE(at + DIRECTORY_OFFSET);
      return directory === 0xffffffff || bytes.toString("latin1", directory, directory + 4) === "PK\x01\x02";
    };
    let end = bytes.indexOf(END);
    while (end !== -1 && !isOwnEnd(end)) end = bytes.indexOf(END, end + 1);
    if (end === -1) throw new Error("The zip has no directory.");
    return { length: end + END_LENGTH, members: zipMembers(new AdmZip(bytes.subarray(0, end + END_LENGTH)), most) };
  },
};

const archiveFormats: readonly ArchiveFormat[] = [tar, gzip, zip, zlib];

const MAX_UNPACKED_BYTES = 16 * 1024 * 1024;
const MAX_DEPTH = 8;
/** What a member, a row and a failed attempt count as, so that many small ones end too. */
const COST = { member: 256, row: 64, failure: 128 * 1024 };

/** A control character, or a byte that is not UTF-8. */
const ODD = "\\0-\\x08\\x0e-\\x1a\\x1c-\\x1f\\x7f\\ufffd";
const HAS_ODD = new RegExp(`[${ODD}]`);
/** Text in Latin-1 has such bytes too, but not so close together. */
const DENSELY_ODD = new RegExp(`(?:[${ODD}][^${ODD}]{0,4}){6}`);
/** Formats that we do not open, or could not, and that could pass for text. */
const CLOSED = /%PDF-\d|BZh\d1AY&SY|\ufffd7zXZ|Salted__|SQLite format 3/;
const SIGNATURES = [...archiveFormats.map(({ signature }) => signature), SQLITE_HEADER].map((each) => `(${each})`);
const STARTS_PACKED = new RegExp(`^(?:${SIGNATURES.join("|")})`);

export const TOO_MUCH = "more packed data than can be searched";

export interface Contents {
  texts: string[];
  /** Each member as it is. A database's bytes still hold its deleted rows. */
  members: Buffer[];
  /** What could not be read, in words. */
  unread?: string;
}

export const isPlainText = (bytes: Buffer): boolean => !HAS_ODD.test(bytes.toString());

export const isPacked = (bytes: Buffer): boolean => STARTS_PACKED.test(bytes.toString("latin1", 0, 512));

/** Raw deflate and Brotli have no signature, so they are known only by making up all of the bytes and giving text. */
export function withoutBareCompression(bytes: Buffer): Buffer {
  if (isPlainText(bytes)) return bytes;
  for (const decompress of [inflateRawSync, brotliDecompressSync]) {
    try {
      const { content, length } = decompressed(decompress, bytes, Math.min(bytes.length * 30, MAX_UNPACKED_BYTES));
      if (length === bytes.length && content.length * 2 > length && isPlainText(content)) return content;
    } catch {
      // It is in another format.
    }
  }
  return bytes;
}

/** All that one unpacker opens shares one limit, so many bombs cost no more than one. */
export class Unpacker {
  private left = MAX_UNPACKED_BYTES;

  unpack(bytes: Buffer): Contents {
    const contents: Contents = { texts: [], members: [] };
    this.read(bytes, 0, contents);
    return contents;
  }

  private spend(bytes: number): void {
    this.left -= bytes;
    if (this.left <= 0) throw new RangeError("There is too much to unpack.");
  }

  private read(bytes: Buffer, depth: number, into: Contents): void {
    if (isPlainText(bytes)) {
      this.readText(bytes, into);
      return;
    }
    const signatures = new RegExp(SIGNATURES.join("|"), "g");
    const latin1 = bytes.toString("latin1");
    let done = 0;
    for (let found = signatures.exec(latin1); found; found = signatures.exec(latin1)) {
      if (this.left <= 0 || depth === MAX_DEPTH) {
        into.unread ??= TOO_MUCH;
        return;
      }
      const format = found.slice(1).findIndex(Boolean);
      const length = this.open(format, bytes.subarray(found.index), depth + 1, into);
      if (length === undefined) continue;
      this.readText(bytes.subarray(done, found.index), into);
      done = found.index + length;
      signatures.lastIndex = done;
    }
    this.readText(bytes.subarray(done), into);
  }

  /** How many bytes the archive or database took up. Undefined when it could not be read whole. */
  private open(format: number, bytes: Buffer, depth: number, into: Contents): number | undefined {
    try {
      const { length, members } = archiveFormats[format]?.open(bytes, this.left) ?? this.database(bytes, into);
      for (const member of members) {
        this.spend(member.length + COST.member);
        into.members.push(member);
        this.read(member, depth, into);
      }
      return length;
    } catch (error) {
      const isTooMuch = this.left <= 0 || (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE";
      this.left = isTooMuch ? 0 : this.left - COST.failure;
      if (isTooMuch) into.unread ??= TOO_MUCH;
      return undefined;
    }
  }

  /** Each row is a paragraph. Blobs that are not text are the members. */
  private database(bytes: Buffer, into: Contents): Opened {
    const pageSize = bytes.readUInt16BE(16);
    const length = (pageSize === 1 ? 65_536 : pageSize) * bytes.readUInt32BE(28) || bytes.length;
    const members: Buffer[] = [];
    this.spend(COST.failure);
    eachRow(bytes.subarray(0, length), (values) => {
      const cells = values.flatMap((value) => {
        if (value === null) return [];
        const cell = value instanceof Uint8Array ? Buffer.from(value) : Buffer.from(String(value));
        this.spend(cell.length);
        if (isPlainText(cell)) return [cell.toString()];
        members.push(cell);
        return [];
      });
      this.spend(COST.row);
      into.texts.push(cells.join(" | "));
    });
    return { length, members };
  }

  private readText(bytes: Buffer, into: Contents): void {
    const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
    const text = bytes.toString(isUtf16 ? "utf16le" : "utf8").replace(/\0\0\0\0+/g, "");
    if (DENSELY_ODD.test(text) || (CLOSED.test(text) && HAS_ODD.test(text))) {
      into.unread ??= "binary data that cannot be read";
    } else if (text !== "") into.texts.push(text);
  }
}

/** The text that a file's bytes hold: of a database, its live rows. Undefined when any part cannot be read as text. */
export function textIn(bytes: Buffer): string | undefined {
  const { texts, unread } = new Unpacker().unpack(bytes);
  return unread ? undefined : texts.join("\n\n");
}
