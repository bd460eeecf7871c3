/** Folders that we trust (a system's own, and the cache), as values. */
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashOf, sha256 } from "../../core/hash.js";

export interface TreeFile {
  content: Buffer;
  executable: boolean;
}

/** Regular files by relative path. */
export type Tree = ReadonlyMap<string, TreeFile>;

/** Made by tools, and never part of a release or a submission. */
export const BY_PRODUCTS: readonly string[] = [".git", "__pycache__", ".pytest_cache"];

/** Empty when the folder is missing. */
export function readTree(folder: string): Tree {
  const tree = new Map<string, TreeFile>();
  const visit = (prefix: string): void => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (BY_PRODUCTS.includes(entry.name)) continue;
      if (entry.isDirectory()) visit(`${path}/`);
      if (!entry.isFile()) continue;
      const file = join(folder, path);
      tree.set(path, { content: readFileSync(file), executable: (statSync(file).mode & 0o100) !== 0 });
    }
  };
  if (existsSync(folder)) visit("");
  return tree;
}

export function writeTree(folder: string, tree: Tree): void {
  mkdirSync(folder, { recursive: true });
  for (const [path, { content, executable }] of tree) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: executable ? 0o755 : 0o644 });
  }
}

export function hashTree(tree: Tree): string {
  return hashOf(Object.fromEntries([...tree].map(([path, { content }]) => [path, sha256(content)])));
}
