/** Makes a defence of a file. That may run the file's code, so give it only what the user has named. */

import { readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import { type Defence, defenceShape } from "../core/defence.js";
import { messageOf, UsageError } from "../core/errors.js";
import { sha256 } from "../core/hash.js";
import { readUserText, UserDocument } from "../core/user-file.js";
import { guardrail, guardrailSchema } from "./guardrail.js";
import { policyDefence } from "./policy/policy.js";
import { parseRules } from "./policy/rules.js";

const MODULE = /^\.[cm]?[jt]s$/i;

/** `My rules.yaml` gives `my-rules`. */
function nameOf(path: string): string {
  const words = basename(path, extname(path))
    .toLowerCase()
    .match(/[a-z][a-z\d]*|(?<=[a-z].*)\d+/g);
  return words?.join("-") ?? "own";
}

async function importDefence(path: string): Promise<Defence> {
  const code = await readFile(path).catch((error: unknown) => {
    throw new UsageError(`${path}: cannot be read (${messageOf(error)}).`);
  });
  const { default: given }: { default: Defence } = await import(pathToFileURL(path).href).catch((cause: unknown) => {
    throw new UsageError(`${path}: failed as it was loaded: ${messageOf(cause)}`, { cause });
  });
  const { error } = defenceShape.safeParse(given);
  if (error) throw new UsageError(`${path}: its default export is not a defence. ${z.prettifyError(error)}`);
  const { name, description, needsModel, asks, settings } = given;
  return {
    ...{ name, description, needsModel, asks, settings: { ...settings, module: sha256(code) } },
    open: (context) => given.open(context),
    probe: async (signal) => given.probe?.(signal),
  };
}

/** Rules are data, so a run folder or a queue may bring them. `source` names them in a message. */
export function rulesDefence(name: string, rules: string, source: string): Defence {
  return { ...policyDefence(parseRules(source, rules), name), rules };
}

export async function loadDefence(path: string): Promise<Defence> {
  if (MODULE.test(extname(path))) return importDefence(path);
  const text = await readUserText(path);
  const document = new UserDocument(path, text);
  const keys = Object.keys(document.parse(z.record(z.string(), z.unknown(), "must hold rules, a url or a command")));
  if (!keys.some((key) => /^(url|command)$/i.test(key))) return rulesDefence(nameOf(path), text, path);
  const given = document.parse(guardrailSchema);
  return guardrail(path, given.name ?? nameOf(path), given);
}
