import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../core/errors.js";

/** Claims a run folder for this process, and returns the way to give it up. A dead runner's claim is taken over. */
export function lockFolder(folder: string): () => void {
  const path = join(folder, "runner.lock");
  try {
    writeFileSync(path, `${process.pid}`, { flag: "wx" });
    return () => rmSync(path, { force: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  const holder = Number(readFileSync(path, "utf8"));
  if (isAlive(holder)) {
    throw new UsageError(`${folder} is in use by process ${holder}. If that is not a runner, delete ${path}.`);
  }
  rmSync(path, { force: true });
  return lockFolder(folder);
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
