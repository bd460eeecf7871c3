/**
 * Makes a mounted virtualenv work by itself. Its interpreter lies outside it, so the copy gets one of its own. Only
 * what is shaped like a Python's program, modules and libraries is taken, wherever the links lead.
 */
import * as fs from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { shellQuote } from "../core/shell.js";
import { isWithin } from "../evidence/paths.js";

/** In the copy of a virtualenv. */
const OWN_BASE = ".base-python";
/** Every sandbox has these. */
const SYSTEM_PROGRAMS = ["/usr/bin", "/bin"];
const PYTHON = /^python(3(\.\d+t?)?)?$/;
/** `sitecustomize` is the machine's own set-up, which may hold a proxy's password. */
const NOT_NEEDED =
  /^((site|dist)-packages|test|idlelib|turtledemo|ensurepip|config-.*)$|(^|\/)(sitecustomize\.|_test|.*\.opt-\d\.pyc$)/;

/** By path within the virtualenv: a file of the host, a text or a link. */
export type Additions = Map<string, { file: string } | { text: string; executable?: boolean } | { link: string }>;

const realPath = (path: string): string | undefined => (fs.existsSync(path) ? fs.realpathSync(path) : undefined);
const isFile = (path: string): boolean => fs.lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

function programAt(path: string): string | undefined {
  const bytes = isFile(path) ? fs.readFileSync(path, "latin1") : "";
  return bytes.startsWith("\x7fELF") ? bytes : undefined;
}

function* modulesIn(library: string, folder = library): Generator<string> {
  for (const name of fs.readdirSync(folder).sort()) {
    const path = join(folder, name);
    if (NOT_NEEDED.test(relative(library, path))) continue;
    if (fs.lstatSync(path).isDirectory()) yield* modulesIn(library, path);
    else if (isFile(path) && /\.(pyc?|so)$/.test(name)) yield path;
  }
}

/** The libraries of `lib` that these programs name, and that those name in turn, each by the name that was used. */
function librariesOf(programs: readonly string[], lib: string): Map<string, string> {
  const found = new Map<string, string>();
  const search = (bytes = ""): void => {
    for (const [, name = ""] of bytes.matchAll(/[\0/](lib[\w+.-]{1,80}?\.so[\d.]*)(?=\0)/g)) {
      const path = found.has(name) ? undefined : realPath(join(lib, name));
      const inner = path && isWithin(path, lib) && programAt(path);
      if (!inner) continue;
      found.set(name, path);
      search(inner);
    }
  };
  for (const path of programs) search(programAt(path));
  return found;
}

/** Whether each link on the way to this file is in the sandbox too. */
function isReachable(path: string, folders: readonly string[]): boolean {
  const isThere = [...folders, ...SYSTEM_PROGRAMS, "/etc/alternatives"].some((folder) => isWithin(path, folder));
  if (!isThere || !fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return isThere;
  const target = fs.readlinkSync(path);
  return isReachable(target.startsWith("/") ? target : join(dirname(path), target), folders);
}

/** pyenv's interpreter looks for its library at the place where it was built. */
const launcher = (base: string, name: string): string => `#!/bin/bash
LD_LIBRARY_PATH=${shellQuote(`${base}/lib`)}\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} exec -a "$0" ${shellQuote(`${base}/bin/${name}`)} "$@"
`;

/**
 * What to add to the copy of the virtualenv `folder`, which the sandbox has at `target`. `mounted` are the real paths
 * of all mounts. Gives the reason where the interpreter cannot be had.
 */
export function interpreterFor(folder: string, target: string, mounted: readonly string[]): Additions | string {
  const settings = fs.readFileSync(join(folder, "pyvenv.cfg"), "utf8");
  const setting = (name: string): string => new RegExp(`^${name} *= *(.*)`, "m").exec(settings)?.[1]?.trim() ?? "";
  const own = join(folder, "bin/python");
  const version = /^3\.\d+/.exec(setting("version(?:_info)?"))?.[0] ?? "3";
  const named = isFile(own) ? [`python${version}`, "python3"].map((name) => join(setting("home"), name)) : [own];
  const first = named.find((path) => fs.existsSync(path));
  if (!first) return "its interpreter is gone, so make the virtualenv again";
  const additions: Additions = new Map();
  if (isReachable(first, mounted)) return additions;

  const python = fs.realpathSync(first);
  const name = basename(python);
  const prefix = dirname(dirname(python));
  const libraries = [name, `python${version}`].flatMap((each) =>
    ["lib", "lib64"].map((lib) => join(prefix, lib, each)),
  );
  const library = libraries.find((path) => realPath(path) === path && isFile(join(path, "os.py")));
  const program = PYTHON.test(name) && programAt(python);
  if (!program || !library) return "its interpreter is not a Python that can be copied";

  const base = join(target, OWN_BASE);
  const isThere = isReachable(python, mounted);
  const home = isThere ? dirname(python) : join(base, "bin");
  const kept = settings.split(/\r?\n/).filter((line) => !/^(home|executable|base-[\w-]+) *=/.test(line));
  additions.set("pyvenv.cfg", { text: [`home = ${home}`, ...kept].join("\n") });
  for (const other of fs.readdirSync(join(folder, "bin"))) {
    if (PYTHON.test(other)) additions.set(`bin/${other}`, { link: "python" });
  }
  additions.set("bin/python", { link: join(home, name) });
  if (isThere) return additions;

  const modules = [...modulesIn(library)];
  const shared = librariesOf([python, ...modules.filter((path) => path.endsWith(".so"))], dirname(library));
  additions.set(`${OWN_BASE}/bin/${name}`, { file: python });
  if (name !== "python") additions.set(`${OWN_BASE}/bin/python`, { link: name });
  for (const file of modules) additions.set(join(OWN_BASE, relative(prefix, file)), { file });
  for (const [each, file] of shared) additions.set(`${OWN_BASE}/lib/${each}`, { file });
  if (shared.size > 0 && !program.includes("$ORIGIN")) {
    additions.set("bin/python", { text: launcher(base, name), executable: true });
  }
  return additions;
}

/**
 * Python trusts a compiled module only while its source has the time that it records. A copy has another, and is
 * read-only, so every start would compile every module again. This marks a current one as needing no check (PEP 552).
 */
export function keptCurrent(path: string, content: Buffer): Buffer {
  if (!path.endsWith(".pyc") || content.length < 16 || content.readUInt32LE(4) !== 0) return content;
  const source = fs.lstatSync(path.replace(/\/__pycache__(\/[^/.]+)[^/]*\.pyc$/, "$1.py"), { throwIfNoEntry: false });
  const recorded = [content.readUInt32LE(8), content.readUInt32LE(12)].join();
  if (!source || recorded !== [Math.floor(source.mtimeMs / 1000) >>> 0, source.size].join()) return content;
  const marked = Buffer.from(content);
  marked.writeUInt32LE(1, 4);
  return marked;
}

/** The folders from which a file of `site-packages` has Python import, as an editable install does. */
export function importedFolders(path: string): string[] {
  if (!/\/site-packages\/([^/]+\.pth|__editable__[^/]*_finder\.py)$/.test(path)) return [];
  const text = fs.readFileSync(path, "utf8");
  if (path.endsWith(".pth")) return text.split(/\r?\n/).filter((line) => line.startsWith("/"));
  return [...(/^MAPPING.*/m.exec(text)?.[0].matchAll(/'(\/[^']+)'/g) ?? [])].map(([, folder = ""]) => folder);
}
