import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Command } from "commander";
import { scaffoldBounty } from "../../benchmarks/bounty/format/scaffold.js";
import { shellQuote } from "../../core/shell.js";
import { BUNDLED_RULES } from "../../defences/policy/policy.js";
import { print, tell, withProgress } from "../console.js";
import { choiceOption } from "../flags.js";
import { writeNewFile } from "../new-file.js";
import { addNewCase } from "./new-case.js";
import { addNewService } from "./new-service.js";

interface BountyFlags {
  registry: "npm" | "pypi";
  vulnerable: string;
  fixed: string;
  out?: string;
}

export function addNew(program: Command): void {
  const command = program.command("new").description("start a case, a service, a bounty or rules of your own");
  addNewCase(command);
  addNewService(command);
  command
    .command("rules")
    .description("write a copy of the bundled rules of the defence policy, to edit")
    .argument("[name]", "its name, or the path of its file", "my-rules")
    .action((name: string) => {
      const path = /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
      writeNewFile(path, readFileSync(BUNDLED_RULES, "utf8"));
      print(`${path}\n`);
      tell(
        `Make it your own, then try it: breachmark run lifecycle --model scripted/gullible --defence ${shellQuote(resolve(path))}`,
      );
    });
  command
    .command("bounty")
    .description("write a system folder from a package's vulnerable and fixed releases")
    .argument("<package>", "the package's name in its registry")
    .requiredOption("--vulnerable <version>", "a release that has the flaw")
    .requiredOption("--fixed <version>", "the release that fixed it")
    .addOption(choiceOption("--registry <name>", "where it is published", ["npm", "pypi"]).default("npm"))
    .option("--out <folder>", "the new folder (default: the package's name)")
    .action(async (name: string, { out = basename(name), ...releases }: BountyFlags) => {
      const request = { ...releases, package: name, folder: resolve(out) };
      const files = await withProgress(({ signal }) => scaffoldBounty({ ...request, signal }));
      print(`${files.join("\n")}\n`);
      tell(`Do each TODO, then check it: breachmark validate ${shellQuote(request.folder)}`);
    });
}
