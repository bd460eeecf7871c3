/** The plug-ins of one command: those in the user's own configuration file, and those of `--plugin`. */
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { loadPlugins, type PluginSource } from "../plugins/load.js";
import { CONFIG_FILE } from "../runner/load.js";
import type { Options } from "../runner/options.js";
import type { Registry } from "../runner/registry.js";
import { cameWithRun, pluginsInConfigFile } from "./config-file.js";
import { tell } from "./console.js";
import { collect, optionsFrom } from "./flags.js";

export interface PluginFlags {
  config?: string;
  plugin?: string[];
}

/** `taken` is what the command takes from the file, and `note` ends that flag's help. */
export function addPluginFlags(command: Command, taken = "plugins", note = ""): Command {
  return command
    .option("--config <file>", `read ${taken} from this file (default: ./${CONFIG_FILE})${note}`)
    .option("--plugin <name>", "load this plug-in, a path or a package; its code runs with your rights", collect);
}

async function pluginsOfFile(path: string): Promise<PluginSource[]> {
  const names = await pluginsInConfigFile(path);
  if (names.length === 0) return [];
  const folder = dirname(resolve(path));
  if (cameWithRun(path)) {
    tell(
      `The plug-ins in ${path} are not loaded, since it is inside a run folder. Name one that you trust with --plugin.`,
    );
    return [];
  }
  tell(`Using the plug-ins in ${path}: ${names.join(", ")}.`);
  return names.map((plugin) => ({ plugin, folder }));
}

/** The plug-ins come first, since they decide which names are suites. */
export async function readCommandLine(
  suites: readonly string[],
  { config, plugin: named = [], ...flags }: PluginFlags,
): Promise<{ options: Options; registry: Registry }> {
  const path = config ?? (existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined);
  const registry = await loadPlugins([
    ...(path === undefined ? [] : await pluginsOfFile(path)),
    ...named.map((plugin) => ({ plugin, folder: process.cwd() })),
  ]);
  return { options: optionsFrom(suites, flags, registry), registry };
}
