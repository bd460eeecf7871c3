import type { Command } from "commander";
import { clean } from "../../runner/clean.js";
import { print } from "../console.js";

export function addClean(program: Command): void {
  program
    .command("clean")
    .description("remove what killed runners left behind; run folders and finished installs stay")
    .action(async () => {
      const removed = await clean();
      print(removed.map((name) => `Removed ${name}\n`).join("") || "Nothing was left behind.\n");
    });
}
