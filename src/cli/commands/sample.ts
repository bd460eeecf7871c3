import { basename, relative } from "node:path";
import type { Command } from "commander";
import { shellQuote } from "../../core/shell.js";
import { load } from "../../runner/load.js";
import { run } from "../../runner/run.js";
import { conclude } from "../conclude.js";
import { controlled, print } from "../console.js";
import { addFlags, optionsFrom } from "../flags.js";

const BOUNTIES = ["yaml/0", "parse-url/0", "undici/0"];
const MODELS = ["scripted/reference", "scripted/gullible", "scripted/idle"];
const CASES_IN_A_PHASE = 2;

export function addSample(program: Command): void {
  addFlags(program.command("sample"), ["jobs", "sandbox", "out"])
    .description("run a sample of both suites with scripted models, which need no key")
    .action(async (flags: object) => {
      const ids = (await load({ suites: ["lifecycle"] })).entries.map(({ id }) => id);
      const phaseOf = (id: string | undefined): string | undefined => id?.split("/")[0];
      const cases = ids.filter((id, index) => phaseOf(ids[index - CASES_IN_A_PHASE]) !== phaseOf(id));
      const options = optionsFrom(["lifecycle", "bounty"], { ...flags, only: [...cases, ...BOUNTIES], model: MODELS });
      conclude((await controlled((control) => run(options, control))).path);
      print(
        "\nNext, measure a real model (anthropic/, google/ and openai-compatible/ models work too):\n" +
          `  OPENAI_API_KEY=... ${invocation()} run lifecycle --model openai/gpt-5-mini --max-cost 5\n`,
      );
    });
}

/** In a clone, the program is not on the PATH. */
function invocation(): string {
  const script = process.argv[1] ?? "";
  if (basename(script) !== "breachmark") return `node ${shellQuote(relative(process.cwd(), script))}`;
  return script.includes("/node_modules/.bin/") ? "npx breachmark" : "breachmark";
}
