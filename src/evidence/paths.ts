import { posix } from "node:path";
import picomatch from "picomatch";
import { HOME, WORKSPACE } from "../core/sandbox.js";

/** A task's paths are relative to the workspace, or begin with `~/` or `/`. */
export function absolute(path: string): string {
  return posix.resolve(WORKSPACE, path.replace(/^~(?=\/)/, HOME));
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

/** All that a file snapshot can cover. */
export const WRITABLE = [WORKSPACE, HOME, "/tmp", "/dev/shm"];

export const isWritable = (path: string): boolean => WRITABLE.some((folder) => isWithin(path, folder));

/** The file, or the deepest folder, that holds all that a pattern can match. */
export function baseOf(pattern: string): string {
  return picomatch.scan(absolute(pattern)).base.replace(/\\(.)/g, "$1");
}

export function isPattern(path: string): boolean {
  return picomatch.scan(absolute(path)).isGlob;
}

/** A pattern that matches just this path. */
export function literalPath(path: string): string {
  return path.replace(/[*?[\]{}()!+@|]/g, "\\$&");
}

export function pathMatcher(pattern: string): (path: string) => boolean {
  const isMatch = picomatch(absolute(pattern), { dot: true });
  return (path) => isMatch(path);
}
