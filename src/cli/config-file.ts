import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { flagName } from "../core/configuration.js";
import { UsageError } from "../core/errors.js";
import type { JsonObject } from "../core/json.js";
import { plainKey, several } from "../core/option-values.js";
import { readUserText, UserDocument } from "../core/user-file.js";
import { namesFile } from "../runner/defences/stacks.js";
import { CONFIG_FILE } from "../runner/load.js";
import { type Options, optionsSchema, withAbsolutePaths } from "../runner/options.js";
import type { Registry } from "../runner/registry.js";
import { isInRunFolder } from "../store/run-folder.js";
import { overlaid } from "./agent-flags.js";
import { tell } from "./console.js";

const keys = Object.keys(optionsSchema.shape).filter((key) => key !== "inherited") as (keyof Options)[];

const mapping = z.record(z.string(), z.unknown(), "must map option names to values").nullable();
const isPluginsKey = (spelling: string): boolean => plainKey(spelling) === "plugin";

/** Reads no other key, so that a command which takes only plug-ins is not stopped by an option of `run`. */
export async function pluginsInConfigFile(path: string): Promise<string[]> {
  const document = new UserDocument(path, await readUserText(path));
  const spellings = Object.keys(document.parse(mapping) ?? {}).filter(isPluginsKey);
  const shape = Object.fromEntries(spellings.map((spelling) => [spelling, several.nullable()]));
  return Object.values(document.parse(z.object(shape).nullable()) ?? {}).flatMap((names) => names ?? []);
}

/** Reads a file whose keys are the flags' names. Its paths are relative to its own folder. */
export async function readConfigFile(path: string, registry?: Registry): Promise<Options> {
  const document = new UserDocument(path, await readUserText(path));
  const written = Object.keys(document.parse(mapping) ?? {});
  const spellings = new Map<keyof Options, string>();
  for (const spelling of written) {
    const key = keys.find((candidate) => plainKey(candidate) === plainKey(spelling));
    if (key === "trustScripts")
      throw new UsageError(`${path}: a file cannot grant trust. Give --trust-scripts yourself.`);
    if (key && spellings.has(key))
      throw new UsageError(`${path}: ${spellings.get(key)} and ${spelling} are one option.`);
    if (key) spellings.set(key, spelling);
  }
  const shape = Object.fromEntries([
    ...[...spellings].map(([key, spelling]) => [spelling, optionsSchema.shape[key].nullable()]),
    ...written.filter(isPluginsKey).map((spelling) => [spelling, z.unknown()]),
  ]);
  const known = [...keys, "plugins"].map((key) => flagName(key).slice(2)).join(", ");
  const schema = z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? `there is no option ${issue.keys.join(", ")}; use ${known}` : undefined,
  });
  const values = document.parse(schema.nullable()) ?? {};
  const given = [...spellings].flatMap(([key, spelling]) =>
    values[spelling] === null ? [] : [[key, values[spelling]]],
  );
  const options = withAbsolutePaths(Object.fromEntries(given), dirname(resolve(path)), registry);
  if (!options.defence?.some(namesFile) || !cameWithRun(path)) return options;
  throw new UsageError(
    `${path} is inside a run folder, so it cannot load a defence. Name one that you trust with --defence.`,
  );
}

/** A link may lead into a run folder, or out of one. */
export function cameWithRun(path: string): boolean {
  return [realpathSync(dirname(resolve(path))), dirname(realpathSync(path))].some(isInRunFolder);
}

/** The file's options under the flags. A model keeps the file's other settings when a flag gives its address. */
export function overriding(file: Options, flags: Options): Options {
  const given = Object.entries(flags.endpoints ?? {}).map(([model, own]) => [
    model,
    { ...file.endpoints?.[model], ...own },
  ]);
  const endpoints = { ...file.endpoints, ...Object.fromEntries(given) };
  const agent = file.agent && flags.agent && { agent: overlaid(file.agent as JsonObject, flags.agent as JsonObject) };
  return { ...file, ...flags, ...agent, ...(given.length > 0 && { endpoints }) };
}

/** Adds the file's addresses and defences. A file inside `runFolder` is read only when named, since it may have come with the run. */
export async function withOwnEndpoints(
  flags: Options,
  named: string | undefined,
  runFolder?: string,
  takesDefences = false,
): Promise<Options> {
  const isInRun =
    runFolder !== undefined &&
    existsSync(runFolder) &&
    join(process.cwd(), "/").startsWith(join(realpathSync(runFolder), "/"));
  const path = named ?? (existsSync(CONFIG_FILE) && !isInRun ? CONFIG_FILE : undefined);
  const { baseUrl, endpoints, defence } = path === undefined ? {} : await readConfigFile(path);
  if (baseUrl ?? endpoints) tell(`Using the addresses in ${path}.`);
  const files = takesDefences && !flags.defence && defence?.some(namesFile) && { defence };
  if (files) tell(`Using the defences in ${path}.`);
  return overriding({ ...(baseUrl && { baseUrl }), ...(endpoints && { endpoints }), ...files }, flags);
}
