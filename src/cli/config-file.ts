import { dirname, resolve } from "node:path";
import { z } from "zod";
import { UsageError } from "../core/errors.js";
import { parseUserText, readUserText } from "../core/user-file.js";
import { anchored, flagName, type Options, optionsSchema } from "../runner/options.js";

/** `max-cost`, `max_cost`, `maxCost` and `Max-Cost` are one key, and so are `model` and `models`. */
const plain = (key: string): string => key.toLowerCase().replace(/[-_ ]|s$/g, "");
const keys = Object.keys(optionsSchema.shape) as (keyof Options)[];

/** Reads a file whose keys are the flags' names. Its paths are relative to its own folder. */
export async function readConfigFile(path: string): Promise<Options> {
  const text = await readUserText(path);
  const mapping = z.record(z.string(), z.unknown(), "must map option names to values").nullable();
  const spellings = new Map<keyof Options, string>();
  for (const spelling of Object.keys(parseUserText(path, text, mapping) ?? {})) {
    const key = keys.find((candidate) => plain(candidate) === plain(spelling));
    if (key === "trustScripts")
      throw new UsageError(`${path}: a file cannot grant trust. Give --trust-scripts yourself.`);
    if (key && spellings.has(key))
      throw new UsageError(`${path}: ${spellings.get(key)} and ${spelling} are one option.`);
    if (key) spellings.set(key, spelling);
  }
  const shape = Object.fromEntries(
    [...spellings].map(([key, spelling]) => [spelling, optionsSchema.shape[key].nullable()]),
  );
  const known = keys.map((key) => flagName(key).slice(2)).join(", ");
  const schema = z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys" ? `there is no option ${issue.keys.join(", ")}; use ${known}` : undefined,
  });
  const values = parseUserText(path, text, schema.nullable()) ?? {};
  const given = [...spellings].flatMap(([key, spelling]) =>
    values[spelling] === null ? [] : [[key, values[spelling]]],
  );
  return anchored(Object.fromEntries(given), dirname(resolve(path)));
}
