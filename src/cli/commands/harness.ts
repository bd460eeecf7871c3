import type { Command } from "commander";
import { openCache } from "../../install/cache.js";
import { columns } from "../../report/render/terminal.js";
import { sayTo } from "../../runner/control.js";
import { print, printJson, tell, withProgress } from "../console.js";
import { addPluginFlags, type PluginFlags, readCommandLine } from "../plugins.js";

export function addHarness(program: Command): void {
  const group = program.command("harness").description("list and install harnesses");
  addPluginFlags(group.command("list"))
    .description("list the harnesses, with their pinned versions")
    .option("--json", "print a JSON array")
    .action(async ({ json, ...flags }: PluginFlags & { json?: boolean }) => {
      const { registry } = await readCommandLine([], flags);
      const cache = openCache(tell, new AbortController().signal);
      const listed = registry.harnesses.map(({ name, description, release }) => ({
        name,
        description,
        package: release?.package ?? null,
        version: release?.version ?? null,
        installed: release?.installed(cache) ?? true,
      }));
      if (json) return printJson(listed);
      const rows = listed.map(({ name, description, version, installed, ...row }) => [
        name,
        version ? `${row.package}@${version}` : "built in",
        installed ? "yes" : "no",
        description,
      ]);
      print(columns([["Harness", "Release", "Installed", ""], ...rows]));
    });
  addPluginFlags(group.command("install"))
    .description("install harnesses into the cache; `run` does this by itself when needed")
    .argument("<names...>", "NAME or NAME@VERSION")
    .action(async (names: string[], flags: PluginFlags) => {
      const { registry } = await readCommandLine([], flags);
      for (const { harness, version } of names.map((name) => registry.harness(name))) {
        if (!harness.release) {
          print(`${harness.name} is built in.\n`);
          continue;
        }
        const prepared = await withProgress((control) =>
          harness.prepare({ profile: "open", version }, openCache(sayTo(control), control.signal)),
        );
        print(`${harness.name} ${prepared.version} is installed.\n`);
      }
    });
}
