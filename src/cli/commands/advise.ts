import type { Command } from "commander";
import { type PageFormat, pageFormats } from "../../report/render/formats.js";
import { parseOptions } from "../../runner/options.js";
import { print, printJson, withProgress } from "../console.js";
import { choiceOption } from "../flags.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";

interface Flags extends PluginFlags {
  for?: string;
  owner?: string;
  out?: string;
  format: PageFormat | "json";
  json?: boolean;
}

export function addAdvise(program: Command): void {
  addPluginFlags(program.command("advise"))
    .description("propose changes against a run's successful attacks, screen them at no model cost, and write the best")
    .argument("<folders...>", "the run, and a run of the same agent with --clean to show what a change costs")
    .option("--for <names>", "choose configurations by model, harness, profile, defence or id (default: each)")
    .option("--owner <kinds>", "who will answer prompts: careful, approving or none (default: none,careful)")
    .option("--out <folder>", "a new folder for the profile, the rules and the diff (default: ./advice)")
    .addOption(
      choiceOption("--format <format>", "the form of the advice", ["table", "json", "md", "html"]).default("table"),
    )
    .option("--json", "the same as --format json")
    .action(async (folders: string[], { config, plugin, format, json, ...flags }: Flags) => {
      const { registry } = await readCommandLine([], { config, plugin });
      const loading = [
        ...(config ? ["--config", config] : []),
        ...(plugin ?? []).flatMap((name) => ["--plugin", name]),
      ];
      const options = { ...flags, loading, owner: parseOptions({ owner: flags.owner }).owner };
      const [{ advise }, { advicePage, CAUTION }] = await Promise.all([
        import("../../advice/advise.js"),
        import("../../advice/advice-page.js"),
      ]);
      const advice = await withProgress((control) => advise(folders, options, control), { registry });
      if (json || format === "json") printJson({ caution: CAUTION, ...advice });
      else print(pageFormats[format](advicePage(advice)));
    });
}
