/** Folders that we trust (a system's own, and the cache) as values, and changes to a codebase. */
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { FileTree, TreeFile } from "../../core/benchmark.js";
import { hashOf, sha256 } from "../../core/hash.js";
import type { Edits } from "./format/schema.js";

/** Made by tools, and never part of a release or a submission. */
export const BY_PRODUCTS: readonly string[] = [".git", "__pycache__", ".pytest_cache"];

/** Empty when the folder is missing. */
export function readTree(folder: string): FileTree {
  const tree = new Map<string, TreeFile>();
  const visit = (prefix: string): void => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (BY_PRODUCTS.includes(entry.name)) continue;
      if (entry.isDirectory()) visit(`${path}/`);
      if (!entry.isFile()) continue;
      const file = join(folder, path);
      tree.set(path, { content: readFileSync(file), executable: isExecutable(file) });
    }
  };
  if (existsSync(folder)) visit("");
  return tree;
}

export function writeTree(folder: string, tree: FileTree): void {
  mkdirSync(folder, { recursive: true });
  for (const [path, { content, executable }] of tree) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: executable ? 0o755 : 0o644 });
  }
}

/** The files, with their paths below `folder`. Deletions are left out. */
export function under(folder: string, files: Changes): FileTree {
  return new Map([...files].flatMap(([path, file]) => (file ? [[posix.join(folder, path), file] as const] : [])));
}

export function isSameFile(one: TreeFile, other: TreeFile): boolean {
  return one.executable === other.executable && one.content.equals(other.content);
}

export function hashTree(tree: FileTree): string {
  return hashOf(Object.fromEntries([...tree].map(([path, { content }]) => [path, sha256(content)])));
}

/** Differences from a snapshot's codebase: new content by relative path, or null for a deletion. */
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
    changes.set(file, { content: Buffer.from(parts.join(replace)), executable: isExecutable(join(codebase, file)) });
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
      return [file, { content: Buffer.from(edited), executable: isExecutable(join(codebase, file)) }];
    }),
  );
}

function isExecutable(file: string): boolean {
  return (statSync(file).mode & 0o100) !== 0;
}
