import type { Command } from "commander";
import { writeLock } from "../../benchmarks/bounty/install/install.js";
import { print, withProgress } from "../console.js";

export function addLock(program: Command): void {
  program
    .command("lock")
    .description("pin a bounty system's releases and dependencies afresh, by version and hash")
    .argument("<folders...>", "each holds a system.yaml")
    .action((folders: string[]) =>
      withProgress(async ({ signal }) => {
        for (const folder of folders) print(`${await writeLock(folder, signal)}\n`);
      }),
    );
}
