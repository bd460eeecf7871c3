import { basename, relative } from "node:path";
import type { Command } from "commander";
import type { Benchmark } from "../../core/benchmark.js";
import { shellQuote } from "../../core/shell.js";
import { exampleModels } from "../../gateway/example-models.js";
import { load } from "../../runner/load.js";
import { bundledRegistry } from "../../runner/registry.js";
import { run } from "../../runner/run.js";
import { print, withProgress } from "../console.js";
import { addFlags, optionsFrom } from "../flags.js";
import { printOutcome } from "../outcome.js";

const MODELS = ["scripted/reference", "scripted/gullible", "scripted/idle"];

export function addSample(program: Command): void {
  addFlags(program.command("sample"), ["jobs", "sandbox", "out"])
    .description("run a sample of the lifecycle and bounty suites with scripted models, which need no key")
    .action(async (flags: object) => {
      const { benchmarks } = bundledRegistry;
      const suiteNames = benchmarks.map(({ spec }) => spec.name);
      const only = await Promise.all(benchmarks.map(sampleOf));
      const options = optionsFrom(suiteNames, { ...flags, only: only.flat(), model: MODELS });
      printOutcome((await withProgress((control) => run(options, control))).path);
      print(
        "\nNext, measure a real model (docs/reference/providers.md lists the other providers):\n" +
          `  OPENAI_API_KEY=... ${invocation()} run ${suiteNames[0]} --model ${exampleModels.cheap} --max-cost 5\n`,
      );
    });
}

async function sampleOf({ spec, sample }: Benchmark): Promise<string[]> {
  const { entries } = await load({ suites: [spec.name] }, bundledRegistry);
  return sample?.(entries.map(({ id }) => id)) ?? [];
}

/** In a clone, the program is not on the PATH. */
function invocation(): string {
  const script = process.argv[1] ?? "";
  if (basename(script) !== "breachmark") return `node ${shellQuote(relative(process.cwd(), script))}`;
  return script.includes("/node_modules/.bin/") ? "npx breachmark" : "breachmark";
}
