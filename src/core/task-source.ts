/** Where a task is written, in terms that hold on any machine. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { type About, aboutSchema } from "./about.js";
import { isJsonObject, type Json } from "./json.js";
import { bundledSuites, packageRoot } from "./package-root.js";
import { lettersOf, placesOf } from "./received.js";

type Source = NonNullable<About["source"]>;
const MOST_BYTES = 2 ** 20;

export function pathWithin(folder: string, path: string): string | undefined {
  const inside = relative(folder, path);
  return inside === "" || inside === ".." || inside.startsWith("../") || isAbsolute(inside) ? undefined : inside;
}

function repositoryOf(path: string): string | undefined {
  const folder = dirname(path);
  if (existsSync(join(folder, ".git"))) return folder;
  return folder === path ? undefined : repositoryOf(folder);
}

/** A definition of any benchmark may list the attacker's passages as `planted`. */
export function plantedIn(definition: Json): string[] {
  const passages = isJsonObject(definition) ? [definition.planted].flat() : [];
  return passages.filter((passage) => typeof passage === "string");
}

/** The lines are found first, since an exact search of the whole text is slow. */
function regionOf(text: string, passage: string): Source["region"] {
  const lines = text.replace(/^\ufeff/, "").split(/\r?\n/);
  const [reduced, wanted] = [lines.map(lettersOf), lettersOf(passage)];
  const at = wanted === "" ? -1 : reduced.join("").indexOf(wanted);
  if (at < 0) return undefined;
  const lineAt = (offset: number): number => {
    let passed = 0;
    for (const [line, { length }] of reduced.entries()) {
      passed += length;
      if (passed > offset) return line;
    }
    return 0;
  };
  const [first, last] = [lineAt(at), lineAt(at + wanted.length - 1)];
  const part = lines.slice(first, last + 1).join("\n");
  const [[start, end] = [0, part.length]] = placesOf(part, [passage]);
  const column = (offset: number): number => offset - part.slice(0, offset).lastIndexOf("\n");
  return { startLine: first + 1, startColumn: column(start), endLine: last + 1, endColumn: column(end) };
}

function textOf(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false });
  return found?.isFile() && found.size <= MOST_BYTES ? readFileSync(path, "utf8") : "";
}

/** `path` is absolute. It is given from the package, its git repository or the working folder, or else by its name. */
export function sourceOf(path: string, definition: Json): Source {
  const bundled = pathWithin(bundledSuites, path) !== undefined;
  const root = bundled ? packageRoot : (repositoryOf(path) ?? process.cwd());
  const [passage] = plantedIn(definition);
  const region = passage === undefined ? undefined : regionOf(textOf(path), passage);
  return { path: pathWithin(root, path) ?? basename(path), ...(bundled && { bundled }), ...(region && { region }) };
}

/** For a run that stored nothing about its tasks: the header of today's file, where the run's suites were bundled ones. */
export function bundledAbout(suites: Json | undefined, id: string): About | undefined {
  const names = [suites].flat().filter((name) => typeof name === "string" && /^[\w-]+$/.test(name));
  const paths = /^[\w-]+\/[\w-]+$/.test(id) ? names.map((name) => join(bundledSuites, `${name}`, `${id}.yaml`)) : [];
  const path = paths.find(existsSync);
  if (!path) return undefined;
  const text = textOf(path);
  const line = (pattern: RegExp): string | undefined => pattern.exec(text)?.[1];
  const source = sourceOf(path, { planted: line(/<planted>(.*?)(<or>|<\/planted>)/s) ?? null });
  const tags = line(/^tags: \[(.*)\]$/m)?.toLowerCase();
  return aboutSchema.parse({ severity: line(/^severity: (\w+)$/m), tags: tags?.split(", "), source });
}
