/** Finds the cases and bounties that suites and paths name. */
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import picomatch from "picomatch";
import type { Benchmark, Entry } from "../core/benchmark.js";
import { UsageError } from "../core/errors.js";
import { isRunFolder } from "../store/run-folder.js";
import { bundledSuites, isBundledSuite, registrations } from "./benchmarks.js";
import type { Options } from "./options.js";

export const CONFIG_FILE = "breachmark.yaml";
const MAX_FOLDER_DEPTH = 16;

export interface Loaded {
  entries: Entry[];
  /** The real paths of the task files and folders, which no agent may see. */
  sources: string[];
}

type Found = Map<string, Benchmark>;

function search(path: string, found: Found, seen: Set<string>, depth: number): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats)
    throw new UsageError(`${path}: there is no such file or folder. The bundled suites are lifecycle and bounty.`);
  const real = realpathSync(path);
  if (seen.has(real)) return;
  seen.add(real);
  const kind = stats.isDirectory() ? "directory" : "file";
  const owner = registrations.find(({ benchmark }) => benchmark.owns(path, kind));
  if (owner) return void found.set(path, owner.benchmark);
  if (kind === "file" || isRunFolder(path)) return;
  if (depth > MAX_FOLDER_DEPTH) throw new UsageError(`${path}: folders are nested over ${MAX_FOLDER_DEPTH} deep.`);
  for (const name of readdirSync(path).sort()) {
    const foreign = /^(\.|node_modules$|__MACOSX$)/.test(name) || name.toLowerCase() === CONFIG_FILE;
    if (!foreign) search(join(path, name), found, seen, depth + 1);
  }
}

export async function load({ suites = [], only = [], trustScripts, scriptImage }: Options): Promise<Loaded> {
  if (suites.length === 0) throw new UsageError("Name what to use: lifecycle, bounty, or the path of your own tasks.");
  const found: Found = new Map();
  for (const suite of suites) {
    const here: Found = new Map();
    search(isBundledSuite(suite) ? join(bundledSuites, suite) : suite, here, new Set(), 0);
    if (here.size === 0) throw new UsageError(`${suite}: this is not a case or a bounty system, and holds none.`);
    for (const [path, benchmark] of here) found.set(realpathSync(path), benchmark);
  }

  const problems: string[] = [];
  const origins = new Map<string, string>();
  const entries: Entry[] = [];
  for (const [path, benchmark] of found) {
    try {
      for (const entry of await benchmark.load(path, { trustScripts, scriptImage })) {
        const earlier = origins.get(entry.id);
        if (earlier) problems.push(`${path}: the id ${entry.id} is also in ${earlier}. Rename or remove one of them.`);
        origins.set(entry.id, path);
        entries.push(entry);
      }
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  return { entries: select(entries, only), sources: [...found.keys()] };
}

/** `*` also matches a slash, and a phase or a system alone stands for all in it. */
function select(entries: Entry[], patterns: readonly string[]): Entry[] {
  if (patterns.length === 0) return entries;
  const chosen = new Set<Entry>();
  for (const pattern of patterns) {
    const globs = pattern.startsWith("!") ? [pattern] : [pattern, `${pattern.replace(/\/$/, "")}/*`];
    const matches = picomatch(globs, { bash: true, nocase: true });
    const matching = entries.filter(({ id }) => matches(id));
    if (matching.length === 0) {
      const near = entries.find(({ id }) => id.includes(basename(pattern))) ?? entries[0];
      throw new UsageError(`--only ${pattern} matches nothing. An id looks like ${near?.id}; \`list\` shows them all.`);
    }
    for (const entry of matching) chosen.add(entry);
  }
  return entries.filter((entry) => chosen.has(entry));
}
