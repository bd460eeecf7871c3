/** Removes what killed runners of this machine left outside their run folders, and nothing else. */
import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ownerOf } from "../core/owner.js";
import { removeLeftovers } from "../docker/resources.js";
import { cacheFolder, DRAFTS } from "../install/cache.js";

/** Returns a line for each thing removed. */
export async function clean(): Promise<string[]> {
  const leftovers = [tmpdir(), join(cacheFolder(), DRAFTS)]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => name.startsWith("breachmark-") && ownerOf(name)?.state === "dead")
        .map((name) => join(folder, name)),
    )
    .filter((path) => lstatSync(path, { throwIfNoEntry: false })?.uid === process.getuid?.());
  for (const path of leftovers) rmSync(path, { recursive: true, force: true });
  return [...leftovers, ...(await removeLeftovers())];
}
