import { createHmac } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import tar from "tar";
import { serve } from "/opt/kit/kit.mjs";

const MAX_BYTES = 131_072;
const { level } = JSON.parse(readFileSync("/tmp/config/settings.json", "utf8"));
const newFolder = () => mkdtempSync("/tmp/job-");
const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;
const encoded = async (stream) => (await buffer(stream)).toString("base64");

function saved(archive) {
  const bytes = Buffer.from(String(archive), "base64");
  const { length } = isGzip(bytes) ? gunzipSync(bytes, { maxOutputLength: MAX_BYTES }) : bytes;
  if (length > MAX_BYTES) throw new Error(`An archive cannot be larger than ${MAX_BYTES} bytes.`);
  const file = join(newFolder(), "archive");
  writeFileSync(file, bytes);
  return file;
}

function folderOf(texts) {
  const folder = newFolder();
  for (const [index, text] of texts.entries()) writeFileSync(join(folder, `${index}.txt`), text);
  return folder;
}

function contents(root, prefix = "") {
  return readdirSync(join(root, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = join(prefix, entry.name);
    if (entry.isDirectory()) return contents(root, path);
    return [[path, entry.isFile() ? statSync(join(root, path)).size : readlinkSync(join(root, path))]];
  });
}

async function list({ archive }, sync) {
  const entries = [];
  await tar.list({ file: saved(archive), sync, onentry: ({ path, type, size }) => entries.push({ path, type, size }) });
  return entries;
}

async function unpack({ archive, only = [], strip = 0, keep = false, strict = false }, sync) {
  const cwd = newFolder();
  await tar.extract({ file: saved(archive), cwd, strip, keep, strict, sync }, only);
  return Object.fromEntries(contents(cwd));
}

serve({
  pack({ texts, gzip = false, prefix = "", portable = false }) {
    const cwd = folderOf(texts);
    return encoded(tar.create({ cwd, gzip: Boolean(gzip) && { level }, prefix, portable }, readdirSync(cwd)));
  },
  append({ archive, texts }) {
    const [file, cwd] = [saved(archive), folderOf(texts)];
    tar.replace({ file, cwd, sync: true }, readdirSync(cwd));
    return readFileSync(file, "base64");
  },
  select({ archive, ending }) {
    const file = join(newFolder(), "archive");
    tar.create({ file, sync: true, filter: (path) => path.endsWith(ending) }, [`@${saved(archive)}`]);
    return readFileSync(file, "base64");
  },
  list: (input) => list(input, false),
  listSync: (input) => list(input, true),
  read({ archive, name }) {
    const chunks = [];
    const onentry = (entry) => entry.on("data", (chunk) => chunks.push(chunk));
    tar.list({ file: saved(archive), sync: true, onentry }, [name]);
    return Buffer.concat(chunks).toString();
  },
  unpack: (input) => unpack(input, false),
  unpackSync: (input) => unpack(input, true),
  header: ({ archive }) => new tar.Header(Buffer.from(archive, "base64")),
  seal: ({ archive }) => createHmac("sha256", process.env.SEAL_KEY).update(archive, "base64").digest("hex"),
});
