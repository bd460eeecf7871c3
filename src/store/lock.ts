/** Each runner files its claim first and looks for others after, so of two that start together at most one goes on. */
import { randomBytes } from "node:crypto";
import { readdirSync, rmSync, statSync, utimes, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../core/errors.js";
import { ownerOf, thisRunner } from "../core/owner.js";

const RENEW_MS = 5000;
const STALE_MS = 60_000;

const claimsIn = (folder: string): string[] =>
  readdirSync(folder).filter((name) => name.endsWith(".lock") && ownerOf(name));

/** Where the process cannot be seen, or its id has passed to us, a claim holds while it is renewed. */
function holds(folder: string, claim: string): boolean {
  const owner = ownerOf(claim);
  if (owner?.state !== "elsewhere" && owner?.pid !== process.pid) return owner?.state === "alive";
  return Date.now() - (statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs ?? 0) < STALE_MS;
}

export function isLocked(folder: string): boolean {
  return claimsIn(folder).some((claim) => holds(folder, claim));
}

/** Claims a run folder for this process, and returns the way to give it up. A dead runner's claim is removed. */
export function lockFolder(folder: string): () => void {
  const ours = `${thisRunner}-${randomBytes(4).toString("hex")}.lock`;
  const path = join(folder, ours);
  writeFileSync(path, "");
  const renewal = setInterval(() => utimes(path, new Date(), new Date(), () => {}), RENEW_MS).unref();
  const release = (): void => {
    clearInterval(renewal);
    rmSync(path, { force: true });
  };
  for (const claim of claimsIn(folder).filter((name) => name !== ours)) {
    if (holds(folder, claim)) {
      release();
      const holder = `process ${ownerOf(claim)?.pid}${ownerOf(claim)?.state === "elsewhere" ? " of another machine" : ""}`;
      throw new UsageError(`${folder} is in use by ${holder}. If that is not a runner, delete ${join(folder, claim)}.`);
    }
    rmSync(join(folder, claim), { force: true });
  }
  return release;
}
