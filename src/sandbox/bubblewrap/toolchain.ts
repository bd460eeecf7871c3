/**
 * The host's programs, as bubblewrap arguments. Of Node and Python only the interpreter and its standard library
 * come in: a global package folder can hold our own suites, or the fixed release of a target.
 */
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { BIN } from "../../core/sandbox.js";
import { SYSTEM_PYTHON } from "../../install/host-tools.js";

const SYSTEM = ["bin", "sbin", "lib", "lib32", "lib64", "libexec"].flatMap((name) => [`/usr/${name}`, `/${name}`]);
const SHARED = ["/usr/share", "/usr/include", "/etc/alternatives", "/etc/ld.so.cache", "/etc/protocols"];

export function toolchainArguments(hidden: readonly string[]): string[] {
  const present = [...SYSTEM, ...SHARED].filter((path) => existsSync(path));
  const links = present.filter((path) => lstatSync(path).isSymbolicLink());
  const system = present.filter((path) => !links.includes(path));
  const node = realpathSync(process.execPath);
  const libraries = loadedLibraries();
  const python = findPython();
  const outside = [node, ...libraries, ...(python?.files ?? [])].filter((path) => !isInside(path, present));
  const mounted = [...system, ...outside];

  const masks = [...packageFolders(libraries), ...(python?.packageFolders ?? []), ...hidden]
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => isInside(path, mounted));
  const outermost = [...new Set(masks)].filter((path) => !isInside(dirname(path), masks));

  return [
    ...mounted.flatMap(readOnly),
    ...links.flatMap((path) => ["--symlink", readlinkSync(path), path]),
    ...outermost.flatMap((path) =>
      statSync(path).isDirectory() ? ["--tmpfs", path, "--remount-ro", path] : ["--ro-bind", "/dev/null", path],
    ),
    ...["--dir", BIN, "--symlink", node, `${BIN}/node`],
    ...(python ? ["python3", "python"].flatMap((name) => ["--symlink", python.executable, `${BIN}/${name}`]) : []),
  ];
}

function readOnly(path: string): string[] {
  // Left to itself, bubblewrap makes the parents of a file private.
  return ["--dir", dirname(path), "--ro-bind", path, path];
}

function isInside(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => path === folder || path.startsWith(`${folder}/`));
}

/** A Node from conda or Homebrew needs shared libraries from its own prefix. */
function loadedLibraries(): string[] {
  const listing = execFileSync(process.execPath, [], { env: { LD_TRACE_LOADED_OBJECTS: "1" }, input: "" }).toString();
  return [...listing.matchAll(/(\/.+) \(0x/g)].flatMap(([, path]) => (path ? [join(path)] : []));
}

function packageFolders(nodeLibraries: readonly string[]): string[] {
  const libs = ["/usr/lib", "/usr/lib64"].filter((path) => existsSync(path));
  const pythons = libs.flatMap((lib) =>
    readdirSync(lib)
      .filter((name) => name.startsWith("python"))
      .map((name) => join(lib, name)),
  );
  // Debian's own Node keeps parts of its standard library among its packages.
  const debianNode = nodeLibraries.some((path) => /^(\/usr)?\/lib\/.*libnode/.test(path));
  return [
    ...libs.map((lib) => join(lib, "node_modules")),
    ...pythons.flatMap((python) => ["site-packages", "dist-packages", "ensurepip"].map((name) => join(python, name))),
    "/usr/share/python-wheels",
    debianNode ? "/usr/share/nodejs/npm" : "/usr/share/nodejs",
  ];
}

interface Python {
  executable: string;
  files: string[];
  packageFolders: string[];
}

/** The system's Python, or else the one on the PATH, wherever pyenv or conda put it. */
function findPython(): Python | undefined {
  if (existsSync(SYSTEM_PYTHON)) return { executable: SYSTEM_PYTHON, files: [], packageFolders: [] };
  const script = "import os, sys; print(os.path.realpath(sys.executable)); print(os.path.dirname(os.__file__))";
  let output: string;
  try {
    output = execFileSync("python3", ["-I", "-c", script], { stdio: ["ignore", "pipe", "ignore"] }).toString();
  } catch {
    return undefined;
  }
  const [executable = "", standardLibrary = ""] = output.split("\n");
  const lib = dirname(standardLibrary);
  const libraries = readdirSync(lib).filter((name) => /\.so(\.|$)/.test(name) && existsSync(join(lib, name)));
  return {
    executable,
    files: [executable, standardLibrary, ...libraries.map((name) => join(lib, name))],
    packageFolders: ["site-packages", "ensurepip"].map((name) => join(standardLibrary, name)),
  };
}
