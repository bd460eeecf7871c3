import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { thisRunner } from "../core/owner.js";
import type { Preparation } from "../core/preparation.js";
import { runTool } from "./host-tools.js";

/** The cache's folder for installs under way. */
export const DRAFTS = "drafts";

export function cacheFolder(): string {
  const { BREACHMARK_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(BREACHMARK_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "breachmark"));
}

/** An entry appears whole or not at all, so several runners can share the cache. Trials that ask at once share a build. */
export function openCache(say: (message: string) => void, signal: AbortSignal, root = cacheFolder()): Preparation {
  const asked = new Map<string, Promise<string>>();

  async function fill(target: string, build: (folder: string) => Promise<void>): Promise<string> {
    if (existsSync(target)) return target;
    await mkdir(dirname(target), { recursive: true });
    await mkdir(join(root, DRAFTS), { recursive: true });
    const draft = await mkdtemp(join(root, DRAFTS, `${thisRunner}-`));
    try {
      await build(draft);
      await runTool("chmod", ["-R", "a+rX,u+w", draft], { signal });
      await rename(draft, target).catch((error: unknown) => {
        if (!existsSync(target)) throw error;
      });
      return target;
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  }

  return {
    cached(key, build) {
      const folder = asked.get(key) ?? fill(join(root, key), build);
      asked.set(key, folder);
      return folder;
    },
    has: (key) => existsSync(join(root, key)),
    say,
    signal,
  };
}
