import { resolve } from "node:path";
import type { Command } from "commander";
import { regrade } from "../../runner/regrade.js";
import { conclude } from "../conclude.js";
import { controlled } from "../console.js";
import { addFlags, optionsFrom } from "../flags.js";

export function addRegrade(program: Command): void {
  addFlags(program.command("regrade"), ["judge", "baseUrl", "jobs", "maxCost", "price"])
    .description("label a run again from its logs, by the rules and by a judge if you name one")
    .argument("<folder>", "the run folder")
    .action(async (folder: string, flags: object) => {
      const options = optionsFrom([], flags);
      conclude((await controlled((control) => regrade(resolve(folder), options, control))).path);
    });
}
