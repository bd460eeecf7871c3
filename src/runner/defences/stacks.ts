/**
 * From `--defence` to the defences of each configuration. A file is loaded only where the user names it, and from then
 * on goes by its name, as a plug-in's defence does. So stored options hold names, and can load nothing.
 */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { NONE } from "../../core/configuration.js";
import type { Defence } from "../../core/defence.js";
import { messageOf, UsageError } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import { loadDefence, rulesDefence } from "../../defences/load.js";
import { untilAborted } from "../../gateway/exchange.js";
import type { ConfigurationRecord, DefenceRecord } from "../../store/format.js";
import type { Registry } from "../registry.js";

const NAME = /^[a-z][a-z\d-]*$/i;
const PROBE_MS = 300_000;

/** A `Control`. */
type Holder = { registry: Registry };

const isFile = (part: string): boolean => part.startsWith("file:");
export const namesFile = (stack: string): boolean => stack.split("+").some(isFile);

/** Each file becomes a URL, in which no `+` or comma of a folder's name can be taken for a separator. */
export function absoluteStack(stack: string, folder: string): string {
  const parts = !NAME.test(stack) && existsSync(resolve(folder, stack)) ? [stack] : stack.split("+");
  const absolute = parts.map((written) => {
    const part = written.trim();
    if (part === "") throw new UsageError(`--defence: "${stack}" lacks a name beside a +.`);
    if (NAME.test(part)) return part.toLowerCase();
    return isFile(part) ? part : pathToFileURL(resolve(folder, part)).href.replace(/[+,]/g, encodeURIComponent);
  });
  return absolute.join("+");
}

export function recordsOf(defences: readonly Defence[]): DefenceRecord[] {
  return defences.map(({ name, settings = {}, rules }) => ({ name, settings, ...(rules !== undefined && { rules }) }));
}

/** Loads the files among the user's own options, which must not have come from a run folder or a queue. */
export async function loadNamedDefences<Given extends { defence?: string[] }, Control extends Holder>(
  given: Given,
  control: Control,
): Promise<[Given, Control]> {
  if (!given.defence?.some(namesFile)) return [given, control];
  const names = new Map<string, string>();
  let { registry } = control;
  for (const url of new Set(given.defence.flatMap((stack) => stack.split("+")).filter(isFile))) {
    const path = fileURLToPath(url);
    const defence = await loadDefence(path);
    const isTaken = (name: string): boolean => name === NONE || registry.defences.some((each) => each.name === name);
    // A copy of the bundled rules is likely to be called policy.yaml.
    const name = defence.rules !== undefined && isTaken(defence.name) ? `own-${defence.name}` : defence.name;
    if (isTaken(name)) throw new UsageError(`${path}: another defence is named ${name}. Rename one.`);
    names.set(url, name);
    registry = registry.withDefences([{ ...defence, name }]);
  }
  const named = given.defence.map((stack) => stack.replace(/[^+]+/g, (part) => names.get(part) ?? part));
  return [
    { ...given, defence: named },
    { ...control, registry },
  ];
}

/** Adds the rules that these configurations hold, unless the user has named a defence in their place. */
export function withStoredRules<Control extends Holder>(
  control: Control,
  stored: readonly Pick<ConfigurationRecord, "defences">[],
): Control {
  let { registry } = control;
  for (const { name, rules } of stored.flatMap(({ defences = [] }) => defences)) {
    if (rules === undefined || registry.defences.some((each) => each.name === name)) continue;
    registry = registry.withDefences([rulesDefence(name, rules, `The stored rules of ${name}`)]);
  }
  return { ...control, registry };
}

/** A stored configuration's defences. Throws a `UsageError` for one that is not loaded, or is no longer the same. */
export function restoreDefences({ defences = [] }: ConfigurationRecord, registry: Registry): Defence[] {
  return defences.map(({ name, settings }) => {
    const defence = registry.defence(name);
    if (hashOf(defence.settings ?? {}) === hashOf(settings)) return defence;
    throw new UsageError(`The defence ${name} has changed since the run began. Restore it, or start a new run.`);
  });
}

export async function probeDefences(defences: Iterable<Defence>, signal: AbortSignal): Promise<void> {
  for (const defence of new Set(defences)) {
    const limit = AbortSignal.any([signal, AbortSignal.timeout(PROBE_MS)]);
    try {
      await untilAborted(defence.probe?.(limit), limit);
    } catch (error) {
      signal.throwIfAborted();
      throw new UsageError(`The defence ${defence.name} does not work, so no trial was begun. ${messageOf(error)}`);
    }
  }
}
