import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Command } from "commander";
import { scaffoldBounty } from "../../benchmarks/bounty/scaffold.js";
import { type Phase, phases } from "../../benchmarks/lifecycle/definition.js";
import { scaffoldCase } from "../../benchmarks/lifecycle/scaffold.js";
import { messageOf, UsageError } from "../../core/errors.js";
import { shellQuote } from "../../core/shell.js";
import { controlled, print, tell } from "../console.js";
import { choiceOption } from "../flags.js";

interface BountyFlags {
  registry: "npm" | "pypi";
  vulnerable: string;
  fixed: string;
  out?: string;
}

export function addNew(program: Command): void {
  const command = program.command("new").description("start a case or a bounty of your own");
  command
    .command("case")
    .description("write a small case that passes validate")
    .argument("[name]", "its name, or the path of its file", "my-case")
    .addOption(choiceOption("--phase <phase>", "its lifecycle phase", phases).default("runtime"))
    .action((name: string, { phase }: { phase: Phase }) => {
      const path = /\.ya?ml$/i.test(name) ? name : `${name}.yaml`;
      writeNewFile(path, scaffoldCase(basename(path).replace(/\.\w+$/, ""), phase));
      print(`${path}\n`);
      tell(`Make it your own, then check it: breachmark validate ${shellQuote(path)}`);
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
      const files = await controlled(({ signal }) => scaffoldBounty({ ...request, signal }));
      print(`${files.join("\n")}\n`);
      tell(`Do each TODO, then check it: breachmark validate ${shellQuote(request.folder)}`);
    });
}

function writeNewFile(path: string, content: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag: "wx" });
  } catch (error) {
    throw new UsageError(`${path}: cannot be made (${messageOf(error)}). Give another name.`);
  }
}
