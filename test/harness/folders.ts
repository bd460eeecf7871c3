import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "../support/runs.js";

/** A scratch folder with these files. An object is written as JSON, `<folder>` is its path, and a `#!` file is executable. */
export function folderWith(files) {
  const folder = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const asGiven = typeof content === "string" || Buffer.isBuffer(content);
    const text = asGiven ? content : JSON.stringify(content);
    const mode = `${text}`.startsWith("#!") ? 0o755 : 0o644;
    writeFileSync(join(folder, path), Buffer.isBuffer(text) ? text : text.replaceAll("<folder>", folder), { mode });
  }
  return folder;
}

/** A scratch copy, since the project's own `test` folder cannot be mounted. */
export function copyOf(original) {
  const folder = scratch();
  cpSync(original, folder, { recursive: true });
  return folder;
}
