import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Command } from "commander";
import { bounty } from "../../benchmarks/bounty/bounty.js";
import { SYSTEM_FILE } from "../../benchmarks/bounty/format/system.js";
import { writeLock } from "../../benchmarks/bounty/install/write-lock.js";
import { UsageError } from "../../core/errors.js";
import { openCache } from "../../install/cache.js";
import { sayTo } from "../../runner/control.js";
import { print, tell, withProgress } from "../console.js";
import { exitCodes } from "../exit-codes.js";

/** A path that has no system stands for itself, so that locking it says so. */
function systemsIn(path: string): string[] {
  if (basename(path) === SYSTEM_FILE) return [dirname(path)];
  const isSystem = (folder: string): boolean => existsSync(join(folder, SYSTEM_FILE));
  if (isSystem(path)) return [path];
  const suite = Object.hasOwn(bounty.suites, path) ? (bounty.suites[path] ?? path) : path;
  const inner = existsSync(`${suite}/.`) ? readdirSync(suite).map((name) => join(suite, name)) : [];
  return inner.some(isSystem) ? inner.filter(isSystem) : [path];
}

export function addLock(program: Command): void {
  program
    .command("lock")
    .description("pin a bounty system's releases and dependencies afresh, by version and hash, for x86-64 and arm64")
    .argument("<folders...>", "each holds a system.yaml, or is a suite of such folders")
    .action((paths: string[]) =>
      withProgress(async (control) => {
        const preparation = openCache(sayTo(control), control.signal);
        for (const folder of paths.flatMap(systemsIn)) {
          try {
            print(`${await writeLock(folder, preparation)}\n`);
          } catch (error) {
            if (!(error instanceof UsageError)) throw error;
            tell(error.message);
            process.exitCode = exitCodes.usage;
          }
        }
      }),
    );
}
