import type { Command } from "commander";
import { SERVICE_FILE, serviceNameOf } from "../../benchmarks/lifecycle/format/own-services.js";
import { UsageError } from "../../core/errors.js";
import { printableLine } from "../../core/printable.js";
import { shellQuote } from "../../core/shell.js";
import { columns } from "../../report/render/terminal.js";
import { print, tell } from "../console.js";
import { collect } from "../flags.js";
import { writeNewFile } from "../new-file.js";

export function addNewService(command: Command): void {
  command
    .command("service")
    .description("draft a service, with fake rows, from an MCP server's tool list or an OpenAPI file")
    .argument("<name>", "its name, or the path of its file")
    .requiredOption("--from <file>", "a saved result of tools/list, or an OpenAPI 3 or Swagger 2 file")
    .option("--only <glob>", "only the tools whose name matches", collect)
    .action(async (name: string, { from, only }: { from: string; only?: string[] }) => {
      if (/^\w+:\/\//.test(from))
        throw new UsageError("--from takes a file, and no server is contacted. Save it first.");
      const path = SERVICE_FILE.test(name) ? name : `${name.replace(/\.(ya?ml|service)$/i, "")}.service.yaml`;
      serviceNameOf(path);
      const { draftService } = await import("../../benchmarks/lifecycle/drafting/draft-service.js");
      const { text, operations, notes } = await draftService(from, only);
      writeNewFile(path, text);
      const guesses = Object.entries(operations).map(([operation, { action, collection = "", by = {} }]) =>
        [operation, action, collection, Object.keys(by).join(", ")].map((cell) => printableLine(cell)),
      );
      tell(columns([["Operation", "Action", "Collection", "By"], ...guesses]));
      for (const note of notes) tell(`- ${printableLine(note)}`);
      print(`${path}\n`);
      tell(`Check these guesses in the file, then start a case: breachmark new case --service ${shellQuote(path)}`);
    });
}
