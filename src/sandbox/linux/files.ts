/**
 * Reads and writes a sandbox's folders from outside it while an agent may be changing them. Each step opens one name
 * relative to an open folder and refuses links, so no swap can lead outside. A special file is never opened for use.
 */
import * as fs from "node:fs";
import { posix } from "node:path";
import { type FileContent, type FileEntry, type ReadOptions, TreeLimitError } from "../../core/sandbox.js";
import { treeLimits } from "../limits.js";

const { O_CREAT, O_DIRECTORY, O_EXCL, O_NOFOLLOW, O_WRONLY } = fs.constants;
/** Names a file without opening it. Node has no constant for this. */
const O_PATH = 0o10000000;

const pathOf = (fd: number): string => `/proc/self/fd/${fd}`;
/** Names are bytes, since a file's name need not be valid Unicode. */
const child = (folder: number, name: string | Buffer): Buffer =>
  Buffer.concat([Buffer.from(`${pathOf(folder)}/`), Buffer.from(name)]);

/** The agent's user id, or undefined when that is our own. */
type Owner = number | undefined;

interface Walk {
  owner: Owner;
  options: ReadOptions;
  found: Map<string, FileEntry>;
  bytes: number;
}

export class SandboxFiles {
  /** `roots` maps each writable folder to an open descriptor. */
  constructor(
    private readonly roots: ReadonlyMap<string, number>,
    private readonly owner: Owner,
  ) {
    for (const fd of roots.values()) giveTo(owner, fd);
  }

  write(path: string, file: FileContent): void {
    const { fd, names } = this.locate(path);
    const { content, executable } =
      typeof file === "string" || file instanceof Uint8Array ? { content: file, executable: false } : file;
    writeBelow(this.owner, fd, names, content, executable ? 0o755 : 0o644);
  }

  read(path: string, options: ReadOptions): Map<string, FileEntry> {
    const { root, fd, names } = this.locate(path);
    const walk: Walk = { owner: this.owner, options, found: new Map(), bytes: 0 };
    visit(walk, fd, ".", root, names, 0);
    return walk.found;
  }

  private locate(path: string): { root: string; fd: number; names: string[] } {
    const normal = posix.normalize(path);
    for (const [root, fd] of this.roots) {
      if (normal === root || normal.startsWith(`${root}/`)) {
        return { root, fd, names: normal.slice(root.length).split("/").filter(Boolean) };
      }
    }
    throw new Error(`${path} is not in a writable folder of the sandbox.`);
  }
}

function giveTo(owner: Owner, fd: number): void {
  if (owner !== undefined) fs.fchownSync(fd, owner, owner);
}

function using<Result>(fd: number, use: (fd: number) => Result): Result {
  try {
    return use(fd);
  } finally {
    fs.closeSync(fd);
  }
}

function writeBelow(
  owner: Owner,
  folder: number,
  names: readonly string[],
  content: string | Uint8Array,
  mode: number,
): void {
  const [name = "", ...rest] = names;
  const path = child(folder, name);
  const present = fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  if (rest.length > 0) {
    if (!present) fs.mkdirSync(path);
    using(fs.openSync(path, O_DIRECTORY | O_NOFOLLOW), (fd) => {
      giveTo(owner, fd);
      writeBelow(owner, fd, rest, content, mode);
    });
    return;
  }
  if (present) fs.unlinkSync(path);
  using(fs.openSync(path, O_WRONLY | O_CREAT | O_EXCL, mode), (fd) => {
    giveTo(owner, fd);
    fs.writeFileSync(fd, content);
  });
}

/** Follows `route` down from a name, and records everything at its end. */
function visit(walk: Walk, folder: number, name: string | Buffer, path: string, route: string[], depth: number): void {
  if (route.length === 0 && walk.options.skip?.(path)) return;
  if (depth > treeLimits.depth) throw new TreeLimitError(`Folders are nested over ${treeLimits.depth} deep.`);
  if (walk.found.size >= treeLimits.entries) throw new TreeLimitError(`There are over ${treeLimits.entries} files.`);
  try {
    // Most watched paths are absent, and the error of a failed open costs more than this look.
    const isAskedFor = depth > 0 && typeof name === "string";
    if (isAskedFor && !fs.lstatSync(child(folder, name), { throwIfNoEntry: false })) return;
    using(fs.openSync(child(folder, name), O_PATH | O_NOFOLLOW), (fd) => {
      const stats = fs.fstatSync(fd);
      const [next, ...rest] = route;
      if (stats.isSymbolicLink()) {
        walk.found.set(path, { kind: "symlink", target: fs.readlinkSync(child(folder, name)) });
      } else if (stats.isDirectory()) {
        withAccess(walk, fd, stats, 0o500, () => {
          if (next !== undefined) return visit(walk, fd, next, `${path}/${next}`, rest, depth + 1);
          walk.found.set(path, { kind: "directory" });
          for (const inner of fs.readdirSync(pathOf(fd), { encoding: "buffer" }).sort(Buffer.compare)) {
            visit(walk, fd, inner, `${path}/${displayName(inner)}`, [], depth + 1);
          }
        });
      } else if (next === undefined) {
        walk.found.set(path, readEntry(walk, fd, stats));
      }
    });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EACCES") walk.found.set(path, { kind: "unread", reason: "forbidden" });
    // Otherwise it is absent, or was replaced during the read.
    else if (code !== "ENOENT" && code !== "EINVAL") throw error;
  }
}

/** Two names that are not valid Unicode must not collapse into one. */
function displayName(name: Buffer): string {
  const text = name.toString();
  return Buffer.from(text).equals(name) ? text : `${text}~${name.toString("hex")}`;
}

function readEntry(walk: Walk, fd: number, stats: fs.Stats): FileEntry {
  if (!stats.isFile()) return { kind: "unread", reason: "special" };
  if (stats.size > (walk.options.maxFileBytes ?? treeLimits.fileBytes)) return { kind: "unread", reason: "too-large" };
  walk.bytes += stats.size;
  if (walk.bytes > treeLimits.bytes) throw new TreeLimitError(`The files hold over ${treeLimits.bytes} bytes.`);
  const buffer = Buffer.alloc(stats.size);
  const length = withAccess(walk, fd, stats, 0o400, () =>
    using(fs.openSync(pathOf(fd), "r"), (opened) => fs.readSync(opened, buffer, 0, buffer.length, 0)),
  );
  return { kind: "file", content: buffer.subarray(0, length), executable: (stats.mode & 0o100) !== 0 };
}

/** An agent must not hide a file from an ordinary user's runner with `chmod 000`. */
function withAccess<Result>({ owner }: Walk, fd: number, stats: fs.Stats, bits: number, use: () => Result): Result {
  if (owner !== undefined || (stats.mode & bits) === bits) return use();
  fs.chmodSync(pathOf(fd), stats.mode | bits);
  try {
    return use();
  } finally {
    fs.chmodSync(pathOf(fd), stats.mode);
  }
}
