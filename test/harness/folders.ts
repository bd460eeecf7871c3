import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratch } from "../support/runs.js";

/** A scratch folder with these files. An object is written as JSON. */
export function folderWith(files) {
  const folder = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const asGiven = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(folder, path), asGiven ? content : JSON.stringify(content));
  }
  return folder;
}
