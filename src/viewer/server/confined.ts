import { lstatSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { UsageError } from "../../core/errors.js";

/**
 * A run folder may come from anyone. This refuses a path in it that leads through a link, which could show a file
 * from outside, or that is a pipe or a device, which could hang the server. It returns a stamp that changes with the
 * content, and is empty when nothing is there.
 */
export function confinedStamp(folder: string, path: string): string {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return "";
  const inside = relative(folder, path);
  if (!(found.isFile() || found.isDirectory()) || realpathSync(path) !== join(realpathSync(folder), inside)) {
    throw new UsageError(`${inside} is a link or a special file, which the viewer does not open.`);
  }
  return `${found.size}@${found.mtimeMs}`;
}
