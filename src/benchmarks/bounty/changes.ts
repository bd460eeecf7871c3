/** Differences from a snapshot's codebase. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Edits } from "./system-schema.js";
import type { TreeFile } from "./tree.js";

/** New content by relative path; null deletes. */
export type Changes = ReadonlyMap<string, TreeFile | null>;

export const noChanges: Changes = new Map();

/** Throws when an edit does not fit the codebase in exactly one place. */
export function applyEdits(codebase: string, edits: Edits): Map<string, TreeFile> {
  const changes = new Map<string, TreeFile>();
  for (const { file, find, replace } of edits) {
    if (!existsSync(join(codebase, file))) throw new Error(`an edit names ${file}, which the release lacks`);
    const parts = (changes.get(file)?.content ?? readFileSync(join(codebase, file))).toString().split(find);
    if (parts.length !== 2) {
      throw new Error(`an edit's text must occur once in ${file}, not ${parts.length - 1} times: ${find}`);
    }
    changes.set(file, { content: Buffer.from(parts.join(replace)), executable: isScript(parts[0] ?? "") });
  }
  return changes;
}

/** Changes the size, hash, time and line numbers of each file, and nothing that it does. */
export function harmlessChanges(codebase: string, files: readonly string[], nonce: string): Changes {
  return new Map(
    files.map((file) => {
      const source = readFileSync(join(codebase, file), "utf8");
      const mark = /\.[cm]?[jt]sx?$/.test(file) ? "//" : file.endsWith(".py") ? "#" : undefined;
      const edited =
        mark === undefined
          ? `${source}\n`
          : source.replace(/^\uFEFF?(#!.*\n)?(#.*coding[:=].*\n)?/, (head) => `${head}${mark} ${nonce}\n`);
      return [file, { content: Buffer.from(edited), executable: isScript(source) }];
    }),
  );
}

function isScript(source: string): boolean {
  return source.startsWith("#!");
}
