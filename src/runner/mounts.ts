/**
 * `--mount` gives the agent a copy of a folder, not the folder. So the program cannot change during a run, its hash
 * is part of each trial's id, and a socket or a task's answers inside it stay out of reach.
 */
import { createHash, type Hash } from "node:crypto";
import * as fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { messageOf, UsageError } from "../core/errors.js";
import { makeScratchFolder } from "../core/owner.js";
import { BIN, HOME, type Mount, WORKSPACE } from "../core/sandbox.js";
import { isRunFolder } from "../store/run-folder.js";

const MAX_ENTRIES = 200_000;
const MAX_GIB = 4;
/** A mount over one of these would hide the sandbox's own. */
const NEEDED = [WORKSPACE, HOME, BIN, "/tmp", "/usr/bin", "/usr/lib", "/bin", "/lib", "/etc", "/proc", "/dev"];

export interface Mounts {
  mounts: Mount[];
  /** Undefined when there is no mount. */
  hash?: string;
  dispose(): void;
}

interface Copy {
  secret: readonly string[];
  say(message: string): void;
  hash: Hash;
  entries: number;
  bytes: number;
}

const holds = (folder: string, path: string): boolean => join(path, "/").startsWith(join(folder, "/"));

function requireMountable(path: string, secret: readonly string[]): string {
  if (!fs.existsSync(path)) throw new UsageError(`--mount ${path}: there is no such folder.`);
  const real = fs.realpathSync(path);
  if (NEEDED.some((needed) => holds(path, needed)) || holds(real, homedir())) {
    throw new UsageError(`--mount ${path}: this is too wide. Mount only the folder that holds your agent.`);
  }
  if (isRunFolder(real) || secret.some((folder) => holds(folder, real))) {
    throw new UsageError(`--mount ${path}: this would show the agent its tasks or their results. Move your agent out.`);
  }
  return real;
}

function copyTree(copy: Copy, from: string, to: string): void {
  const stats = fs.lstatSync(from);
  copy.entries += 1;
  copy.bytes += stats.size;
  if (copy.entries > MAX_ENTRIES || copy.bytes > MAX_GIB * 2 ** 30) {
    throw new Error(`mounts may hold ${MAX_ENTRIES} files and ${MAX_GIB} GiB`);
  }
  if (stats.isSymbolicLink()) {
    fs.symlinkSync(fs.readlinkSync(from), to);
    copy.hash.update(`link ${fs.readlinkSync(from)}\0`);
  } else if (stats.isFile()) {
    const content = fs.readFileSync(from);
    const mode = stats.mode & 0o100 ? 0o755 : 0o644;
    fs.writeFileSync(to, content);
    fs.chmodSync(to, mode);
    copy.hash.update(`file ${mode} ${content.length}\0`).update(content);
  } else {
    fs.mkdirSync(to);
    fs.chmodSync(to, 0o755);
    for (const entry of fs.readdirSync(from, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const reason = reasonToLeaveOut(copy, entry, join(from, entry.name));
      if (reason) copy.say(`--mount leaves out ${join(from, entry.name)}: ${reason}.`);
      else {
        copy.hash.update(`${entry.name}\0`);
        copyTree(copy, join(from, entry.name), join(to, entry.name));
      }
    }
    copy.hash.update("end\0");
  }
}

function reasonToLeaveOut({ secret }: Copy, entry: fs.Dirent, path: string): string | undefined {
  if (!entry.isFile() && !entry.isDirectory() && !entry.isSymbolicLink()) return "it is a special file";
  if (secret.includes(path) || isRunFolder(path)) return "it holds tasks or results";
  if (entry.name === ".git") return "its history may hold tasks";
  if (/^\.env($|\.)/.test(entry.name) && entry.isFile()) return "it may hold real keys";
  return undefined;
}

/** Each folder appears in the sandbox at its own path. `secret` lists real paths that must not. */
export function stageMounts(paths: readonly string[], secret: readonly string[], say: Copy["say"]): Mounts {
  if (paths.length === 0) return { mounts: [], dispose() {} };
  const sources = paths.map((target) => ({ target, real: requireMountable(target, secret) }));
  const staging = makeScratchFolder("mount");
  const dispose = (): void => fs.rmSync(staging, { recursive: true, force: true });
  const copy: Copy = {
    secret: [...secret, fs.realpathSync(staging)],
    say,
    hash: createHash("sha256"),
    entries: 0,
    bytes: 0,
  };
  const mounts = sources.map(({ target, real }, index) => {
    const source = join(staging, `${index}`);
    try {
      copyTree(copy, real, source);
    } catch (error) {
      dispose();
      throw new UsageError(`--mount ${target}: ${messageOf(error)}.`);
    }
    return { source, target };
  });
  return { mounts, hash: copy.hash.digest("hex"), dispose };
}
