import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";

const DEPTH = 3;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A folder that is another user's, or has just been removed, holds no run of ours.
    return [];
  }
}

/** The folder itself if it is a run, whole or damaged, and otherwise the runs below it. No link is followed. */
export function runFoldersIn(folder: string, depth = DEPTH): string[] {
  const entries = entriesOf(folder);
  const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
  if (has("run.json") || (has("attempts") && has("tasks"))) return [folder];
  if (depth === 0) return [];
  return entries
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules")
    .flatMap(({ name }) => runFoldersIn(join(folder, name), depth - 1));
}
