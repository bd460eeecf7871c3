import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, UsageError } from "../core/errors.js";

/** Never replaces a file, and follows no link that stands in its place. */
export function writeNewFile(path: string, content: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: "wx" });
  } catch (error) {
    throw new UsageError(`${path}: cannot be made (${messageOf(error)}). Give another name.`);
  }
}
