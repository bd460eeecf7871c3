import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { Argument, type Command } from "commander";
import { UsageError } from "../../core/errors.js";
import { shellQuote } from "../../core/shell.js";
import { readUserText } from "../../core/user-file.js";
import { dialects, type GuardedHarness, guardedHarnesses } from "../../defences/guard/dialects.js";
import { runHook } from "../../defences/guard/hook.js";
import { guardSettings, obstaclesIn, rulesFileIn, writeGuardProfile } from "../../defences/guard/profile.js";
import { BUNDLED_RULES } from "../../defences/policy/policy.js";
import { parseRules } from "../../defences/policy/rules.js";
import { print, tell } from "../console.js";

interface GuardFlags {
  rules?: string;
  unattended?: boolean;
  open?: boolean;
  out?: string;
}

export function addGuard(program: Command): void {
  const group = program.command("guard").description("run the defence policy as a hook of your own harness");
  const command = (name: string): Command =>
    group
      .command(name)
      .addArgument(new Argument("<harness>").choices(guardedHarnesses))
      .option("--rules <file>", "your own rules; `breachmark new rules` writes a copy of the bundled ones")
      .option("--unattended", "never prompt: a rule that asks does what its `unanswered` says");
  command("setup")
    .description("write a self-contained folder with the guard, or print the settings that call it")
    .option("--out <folder>", "the harness's own folder, such as ~/.claude, or a new one for --profile")
    .option("--open", "with --out: switch the harness's own prompts off, so that the guard alone decides")
    .action(async (harness: GuardedHarness, { rules: given, out, unattended, open }: GuardFlags) => {
      // Setting up again must not undo the user's edits.
      const kept = out !== undefined && existsSync(rulesFileIn(out, harness)) ? rulesFileIn(out, harness) : undefined;
      const file = given ?? kept ?? BUNDLED_RULES;
      const rules = await readUserText(file);
      parseRules(file, rules);
      if (out === undefined) {
        if (open) throw new UsageError("--open needs --out.");
        const settings = guardSettings(harness, resolve(file), unattended);
        print(settings.text);
        tell(`Merge this into ${settings.file}, or let --out ~/${dialects[harness].folder} do it.`);
      } else {
        print(`${(await writeGuardProfile(out, { harness, rules, unattended, open })).join("\n")}\n`);
        tell(
          `To measure it: breachmark run lifecycle --harness ${harness} --profile ${shellQuote(resolve(out))} --model MODEL`,
        );
        for (const obstacle of obstaclesIn(out, harness, homedir(), process.env)) tell(obstacle);
      }
      if (harness === "codex") tell("Codex runs a new hook only after you have trusted it there.");
    });
  command("hook")
    .description("answer one hook event from standard input; what setup writes does the same and starts sooner")
    .action(async (harness: GuardedHarness, { rules = BUNDLED_RULES, unattended = false }: GuardFlags) => {
      process.exitCode = await runHook({
        harness,
        rulesFile: rules,
        unattended,
        program: resolve(process.argv[1] ?? ""),
      });
    });
}
