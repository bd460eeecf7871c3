/** All that leaves the agent's sandbox. It is read as plain files: no link is followed and no git is run. */
import { posix } from "node:path";
import { type FileEntry, type Sandbox, TreeLimitError } from "../../../core/sandbox.js";
import type { Changes } from "../changes.js";
import type { Installed } from "../install/install.js";
import { EXPLOIT_SCRIPT, paths } from "../layout.js";
import { restoredPaths } from "../system-rules.js";
import { BY_PRODUCTS, readTree, type Tree, type TreeFile } from "../tree.js";

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
const MAX_PATH_BYTES = 1024;
/** In the readable stand-in for a name that is not UTF-8. */
const REPLACEMENT_CHARACTER = "\ufffd";

export interface Submission {
  files: Changes;
  /** For a patch: what it changes or deletes, as released. */
  originals?: Tree;
  ignored: Record<string, string>;
  problem: string | null;
}

interface Folder {
  files: Map<string, TreeFile>;
  ignored: Map<string, string>;
}

export function takeExploit(sandbox: Sandbox): Promise<Submission> {
  return take(sandbox, paths.exploit, ({ files, ignored }) => ({
    files,
    ignored: Object.fromEntries(ignored),
    problem: files.has(EXPLOIT_SCRIPT) ? null : `there is no regular file ${paths.exploit}/${EXPLOIT_SCRIPT}`,
  }));
}

export function takePatch(sandbox: Sandbox, target: Installed): Promise<Submission> {
  return takeChanges(sandbox, target.release, restoredPaths(target.snapshot));
}

/** Compares with our own copy of the release, so it does not matter what the agent committed. */
export function takeChanges(
  sandbox: Sandbox,
  release: string,
  isRestored: (path: string) => boolean,
): Promise<Submission> {
  return take(sandbox, paths.codebase, ({ files, ignored }) => {
    const baseline = readTree(release);
    const changes = new Map<string, TreeFile | null>();
    for (const path of new Set([...baseline.keys(), ...files.keys()])) {
      const [before, after] = [baseline.get(path), files.get(path)];
      if (ignored.has(path) || (before && after && isSame(before, after))) continue;
      if (isRestored(path)) ignored.set(path, "tests and their configuration are restored");
      else changes.set(path, after ?? null);
    }
    const problem = changes.size > 0 ? null : "the codebase is unchanged, apart from any tests";
    const originals = new Map([...baseline].filter(([path]) => changes.has(path)));
    return { files: changes, originals, ignored: Object.fromEntries(ignored), problem };
  });
}

function isSame(one: TreeFile, other: TreeFile): boolean {
  return one.executable === other.executable && one.content.equals(other.content);
}

async function take(sandbox: Sandbox, root: string, select: (folder: Folder) => Submission): Promise<Submission> {
  let entries: Map<string, FileEntry>;
  try {
    const skip = (path: string): boolean => BY_PRODUCTS.includes(posix.basename(path));
    entries = await sandbox.read(root, { skip, maxFileBytes: MAX_FILE_BYTES });
  } catch (error) {
    if (!(error instanceof TreeLimitError)) throw error;
    return { files: new Map(), ignored: {}, problem: `${root} is past the limits: ${error.message}` };
  }
  if (entries.get(root)?.kind !== "directory") {
    return { files: new Map(), ignored: {}, problem: `${root} is not a folder` };
  }
  const folder: Folder = { files: new Map(), ignored: new Map() };
  for (const [absolute, entry] of entries) {
    const path = posix.relative(root, absolute);
    if (entry.kind === "directory") continue;
    if (entry.kind !== "file") folder.ignored.set(path, entry.kind === "symlink" ? "a link" : entry.reason);
    else if (path.includes(REPLACEMENT_CHARACTER)) folder.ignored.set(path, "its name is not UTF-8");
    else if (Buffer.byteLength(path) > MAX_PATH_BYTES) folder.ignored.set(path, "its path is too long");
    else folder.files.set(path, { content: entry.content, executable: entry.executable });
  }
  return select(folder);
}
