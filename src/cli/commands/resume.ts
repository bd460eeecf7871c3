import { resolve } from "node:path";
import type { Command } from "commander";
import { resume } from "../../runner/resume.js";
import { conclude } from "../conclude.js";
import { controlled } from "../console.js";
import { addFlags, optionsFrom } from "../flags.js";

export function addResume(program: Command): void {
  addFlags(program.command("resume"), ["jobs", "maxCost", "price", "queue", "trustScripts"])
    .description("finish a run: attempt every trial that has no score")
    .argument("<folder>", "the run folder")
    .action(async (folder: string, flags: object) => {
      const changes = optionsFrom([], flags);
      conclude((await controlled((control) => resume(resolve(folder), changes, control))).path);
    });
}
