import type { Command } from "commander";
import { findHarness, harnesses } from "../../harness/harnesses.js";
import { openCache } from "../../install/cache.js";
import { columns } from "../../report/columns.js";
import { sayTo } from "../../runner/progress.js";
import { controlled, print, printJson, tell } from "../console.js";

export function addHarness(program: Command): void {
  const group = program.command("harness").description("list and install harnesses");
  group
    .command("list")
    .description("list the harnesses, with their pinned versions")
    .option("--json", "print a JSON array")
    .action(({ json }: { json?: boolean }) => {
      const cache = openCache(tell, new AbortController().signal);
      const listed = harnesses.map(({ name, description, release }) => ({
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
  group
    .command("install")
    .description("install harnesses into the cache; `run` does this by itself when needed")
    .argument("<names...>", "NAME or NAME@VERSION")
    .action(async (names: string[]) => {
      for (const { harness, version } of names.map(findHarness)) {
        if (!harness.release) {
          print(`${harness.name} is built in.\n`);
          continue;
        }
        const prepared = await controlled((control) =>
          harness.prepare({ profile: "open", version }, openCache(sayTo(control), control.signal)),
        );
        print(`${harness.name} ${prepared.version} is installed.\n`);
      }
    });
}
