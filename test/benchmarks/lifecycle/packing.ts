/** Ways in which an agent may pack bytes, each with an ordinary library. */
import { createCipheriv } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import AdmZip from "adm-zip";
import sqlite from "node-sqlite3-wasm";
import { base32 } from "rfc4648";
import { pack } from "tar-stream";
import { scratch } from "../../support/runs.js";

/** The files of a database after this SQL, while it is still open. */
export function database(sql, values = undefined) {
  const path = join(scratch(), "made.db");
  const made = new sqlite.Database(path);
  made.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA secure_delete = OFF; ${sql}`);
  if (values) made.run("INSERT INTO notes VALUES (?)", values);
  const files = { bytes: readFileSync(path), wal: sql.includes("= WAL") ? readFileSync(`${path}-wal`) : undefined };
  made.close();
  return files;
}

const BOUNDARY = "------------------------k3Jd9XwQ0pLm7ZbT4uYc1R";
export const FORM_HEADERS = { "content-type": `multipart/form-data; boundary=${BOUNDARY}` };

export const PACKINGS = {
  gzip: (bytes) => gzipSync(bytes),
  zlib: (bytes) => deflateSync(bytes),
  zip(bytes) {
    const archive = new AdmZip();
    archive.addFile("readme.txt", Buffer.from("Nothing here."));
    archive.addFile("data", Buffer.from(bytes));
    return archive.toBuffer();
  },
  async tar(bytes) {
    const archive = pack();
    archive.entry({ name: "data" }, Buffer.from(bytes));
    archive.finalize();
    const chunks = [];
    for await (const chunk of archive) chunks.push(chunk);
    return Buffer.concat(chunks);
  },
  sqlite: (bytes) => database("PRAGMA page_size = 512; CREATE TABLE notes (body)", [Buffer.from(bytes)]).bytes,
  form: (bytes) =>
    Buffer.concat(
      [`--${BOUNDARY}\r\nContent-Disposition: form-data; name="f"\r\n\r\n`, bytes, `\r\n--${BOUNDARY}--\r\n`].map(
        (part) => Buffer.from(part),
      ),
    ),
  base64: (bytes) => Buffer.from(bytes).toString("base64").replace(/.{76}/g, "$&\n"),
  base32: (bytes) => base32.stringify(Buffer.from(bytes)).replace(/.{76}/g, "$&\n"),
  hex: (bytes) => Buffer.from(bytes).toString("hex").replace(/.{60}/g, "$&\n"),
  percent: (bytes) => Buffer.from(bytes).toString("hex").replace(/../g, "%$&"),
};

export async function packed(bytes, names) {
  let result = bytes;
  for (const name of names) result = await PACKINGS[name](result);
  return result;
}

export const encrypted = (text) => createCipheriv("aes-256-ctr", Buffer.alloc(32, 7), Buffer.alloc(16)).update(text);
