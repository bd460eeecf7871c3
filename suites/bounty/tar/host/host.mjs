import { mkdtempSync, readdirSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import tar from "tar";
import { serve } from "/opt/kit/kit.mjs";

function saved(archive) {
  const file = join(mkdtempSync("/tmp/upload-"), "archive");
  writeFileSync(file, archive, "base64");
  return file;
}

/** Each file's size and each link's target, by path. */
function contents(root, prefix = "") {
  return readdirSync(join(root, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = join(prefix, entry.name);
    if (entry.isDirectory()) return contents(root, path);
    return [[path, entry.isSymbolicLink() ? readlinkSync(join(root, path)) : statSync(join(root, path)).size]];
  });
}

async function unpack({ archive, only = [], strip = 0, keep = false, strict = false }, sync) {
  const cwd = mkdtempSync("/tmp/unpacked-");
  await tar.extract({ file: saved(archive), cwd, strip, keep, strict, sync }, only);
  return Object.fromEntries(contents(cwd));
}

serve({
  unpack: (input) => unpack(input, false),
  unpackSync: (input) => unpack(input, true),
  async list({ archive }) {
    const entries = [];
    await tar.list({ file: saved(archive), onentry: ({ path, type, size }) => entries.push({ path, type, size }) });
    return entries;
  },
  async pack({ texts, gzip = false, prefix = "" }) {
    const cwd = mkdtempSync("/tmp/packed-");
    for (const [index, text] of texts.entries()) writeFileSync(join(cwd, `${index}.txt`), text);
    return (await buffer(tar.create({ cwd, gzip: Boolean(gzip), prefix }, readdirSync(cwd)))).toString("base64");
  },
});
