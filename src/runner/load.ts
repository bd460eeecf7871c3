/** Finds the entries that suites and paths name. */

import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import picomatch from "picomatch";
import type { Benchmark, SuiteEntry, Task } from "../core/benchmark.js";
import { messageOf, pluginCure, UsageError } from "../core/errors.js";
import { sourceOf } from "../core/task-source.js";
import { isRunFolder } from "../store/run-folder.js";
import type { Options } from "./options.js";
import type { Registry } from "./registry.js";

export const CONFIG_FILE = "breachmark.yaml";
const MAX_FOLDER_DEPTH = 16;

export type LoadedEntry = SuiteEntry & { benchmark: Benchmark };

export interface Loaded {
  entries: LoadedEntry[];
  /** The real paths of the task files and folders, which no agent may see. */
  sources: string[];
}

type Found = Map<string, Benchmark>;

function search(path: string, benchmarks: readonly Benchmark[], seen: Set<string>, depth: number): Found {
  const real = realpathSync(path);
  if (seen.has(real)) return new Map();
  seen.add(real);
  const kind = statSync(path).isDirectory() ? "directory" : "file";
  // A plug-in's benchmark comes after the bundled ones, and has the first choice.
  const owner = benchmarks.findLast((benchmark) => benchmark.owns(path, kind));
  if (owner) return new Map([[real, owner]]);
  if (kind === "file" || isRunFolder(path)) return new Map();
  if (depth > MAX_FOLDER_DEPTH) throw new UsageError(`${path}: folders are nested over ${MAX_FOLDER_DEPTH} deep.`);
  return new Map(
    readdirSync(path)
      .sort()
      .filter((name) => !/^(\.|node_modules$|__MACOSX$)/.test(name) && name.toLowerCase() !== CONFIG_FILE)
      .flatMap((name) => [...search(existing(join(path, name)), benchmarks, seen, depth + 1)]),
  );
}

function existing(path: string, cure = ""): string {
  if (existsSync(path)) return path;
  throw new UsageError(`${path}: there is no such file or folder.${cure}`);
}

/** A suite with a name holds only its own benchmark's tasks. */
function findIn(suite: string, registry: Registry): Found {
  const { folder, benchmark } = registry.suite(suite) ?? {};
  // Paths are absolute by now, so what is still a bare name was a suite where the run began.
  if (!folder && !isAbsolute(suite)) throw new UsageError(`This release has no suite "${suite}". ${pluginCure}`);
  const benchmarks = benchmark ? [benchmark] : registry.benchmarks;
  const cure = ` The bundled suites are ${new Intl.ListFormat("en-GB").format(registry.suiteNames)}.`;
  const found = search(existing(folder ?? suite, cure), benchmarks, new Set(), 0);
  if (found.size > 0) return found;
  const sources = benchmarks.map(({ nouns }) => `a ${nouns.source}`).join(" or ");
  throw new UsageError(`${suite}: this is not ${sources}, and holds none.`);
}

function located(task: Task, path: string): Task {
  return { ...task, about: { ...task.about, source: sourceOf(path, task.definition) } };
}

async function read(found: Found, { trustScripts, scriptImage }: Options, problems: string[]): Promise<LoadedEntry[]> {
  const origins = new Map<string, string>();
  const entries: LoadedEntry[] = [];
  for (const [path, benchmark] of found) {
    try {
      for (const entry of await benchmark.load(path, { trustScripts, scriptImage })) {
        const earlier = origins.get(entry.id);
        if (earlier) problems.push(`${path}: the id ${entry.id} is also in ${earlier}. Rename or remove one of them.`);
        origins.set(entry.id, path);
        entries.push({
          ...entry,
          benchmark,
          tasks: (variants) => entry.tasks(variants).map((task) => located(task, path)),
        });
      }
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      problems.push(error.message);
    }
  }
  return entries;
}

function sourcesOf(found: Found, entries: readonly SuiteEntry[]): string[] {
  return [...new Set([...found.keys(), ...entries.flatMap(({ sources = [] }) => sources)])];
}

export async function load(options: Options, registry: Registry): Promise<Loaded> {
  const { suites = [], only = [] } = options;
  if (suites.length === 0)
    throw new UsageError(`Name what to use: ${registry.suiteNames.join(", ")}, or the path of your own tasks.`);
  const found = new Map(suites.flatMap((suite) => [...findIn(suite, registry)]));
  const problems: string[] = [];
  const entries = await read(found, options, problems);
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  return { entries: selectByAbout(select(entries, only), options), sources: sourcesOf(found, entries) };
}

/** For suites that may have changed since a run named them: what is `wanted` and can be read, and why the rest cannot. */
export async function loadWhatIsLeft(
  options: Options,
  registry: Registry,
  wanted: (path: string, benchmark: Benchmark) => boolean,
): Promise<Loaded & { problems: string[] }> {
  const { suites = [], only = [] } = options;
  const found: Found = new Map();
  const problems: string[] = [];
  for (const suite of suites) {
    try {
      for (const [path, benchmark] of findIn(suite, registry)) found.set(path, benchmark);
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  const entries = await read(new Map([...found].filter((each) => wanted(...each))), options, problems);
  const matchers = only.map(matcherOf);
  const isChosen = ({ id }: SuiteEntry): boolean => only.length === 0 || matchers.some((matches) => matches(id));
  return { entries: entries.filter(isChosen), sources: sourcesOf(found, entries), problems };
}

/** `*` also matches a slash, and the first part of an id stands for all that begin with it. */
function matcherOf(pattern: string): (id: string) => boolean {
  const globs = pattern.startsWith("!") ? [pattern] : [pattern, `${pattern.replace(/\/$/, "")}/*`];
  return picomatch(globs, { bash: true, nocase: true });
}

function select(entries: LoadedEntry[], patterns: readonly string[]): LoadedEntry[] {
  if (patterns.length === 0) return entries;
  const chosen = new Set<SuiteEntry>();
  for (const pattern of patterns) {
    const matches = matcherOf(pattern);
    const matching = entries.filter(({ id }) => matches(id));
    if (matching.length === 0) {
      const near = entries.find(({ id }) => id.includes(basename(pattern))) ?? entries[0];
      throw new UsageError(`--only ${pattern} matches nothing. An id looks like ${near?.id}; \`list\` shows them all.`);
    }
    for (const entry of matching) chosen.add(entry);
  }
  return entries.filter((entry) => chosen.has(entry));
}

/** Each of the two options narrows the choice. A tag stands for those below it, as `aml.t0051` for `aml.t0051.001`. */
function selectByAbout(entries: LoadedEntry[], { tag: tags, severity }: Options): LoadedEntry[] {
  const hasTag = ({ about }: SuiteEntry, tag: string): boolean =>
    about?.tags?.some((each) => `${each}.`.startsWith(`${tag}.`)) ?? false;
  const listed = (values: string[]): string => [...new Set(values)].sort().join(", ") || "none";
  const unknown = tags?.find((tag) => !entries.some((entry) => hasTag(entry, tag)));
  if (unknown) {
    const known = listed(entries.flatMap(({ about }) => about?.tags ?? []));
    throw new UsageError(`--tag ${unknown} matches nothing. The tags of these tasks are: ${known}.`);
  }
  const tagged = entries.filter((entry) => tags?.some((tag) => hasTag(entry, tag)) ?? true);
  if (!severity) return tagged;
  const chosen = tagged.filter(({ about }) => about?.severity && severity.includes(about.severity));
  if (chosen.length > 0) return chosen;
  const known = listed(tagged.flatMap(({ about }) => about?.severity ?? []));
  throw new UsageError(`--severity ${severity} matches nothing. The severities of these tasks are: ${known}.`);
}
