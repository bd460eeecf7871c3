// Installs the dependencies and compiles the source, each only when it is out of date.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const COMPILER = "node_modules/typescript/bin/tsc";
const BUNDLER = "node_modules/vite/bin/vite.js";
const STAMP = "dist/.built";

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(what: string, program: string, args: string[]) => void} */
function step(what, program, args) {
  console.error(what);
  // Standard output is left to npm, which reads it when it packs.
  const { status } = spawnSync(program, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.versions.node.localeCompare("20.19", "en", { numeric: true }) < 0) {
  console.error(`Breachmark needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(2);
}

/**
 * To prepare a clone of a git URL, npm runs a second npm in it. In a global install that one is global too, so it puts
 * a link to the clone where the package is about to be unpacked, and the clone is then deleted. This puts the folder
 * back. `bundleDependencies` in package.json makes npm wait for it before it unpacks the other dependencies there.
 */
function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: preparingClone, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!preparingClone || !prefix || !name) return;
  const installed = join(prefix, "lib/node_modules", name);
  if (!existsSync(installed) || realpathSync(installed) !== process.cwd()) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

undoLinkToClone();
const npmIsInstalling = process.env.npm_lifecycle_event === "prepare";
const lockIsNewer = changedAt("package-lock.json") > changedAt("node_modules/.package-lock.json");
if (changedAt(COMPILER) === 0 || (lockIsNewer && !npmIsInstalling)) {
  // A global install from git runs this with npm's settings for that install, and without the compiler.
  const here = ["--global=false", "--location=project", `--prefix=${process.cwd()}`, "--dry-run=false"];
  step("Installing dependencies.", "npm", [
    "ci",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    ...here,
  ]);
}

const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).map((name) => join("src", name));
if ([...sources, "src", "tsconfig.json", "package-lock.json"].some((path) => changedAt(path) > changedAt(STAMP))) {
  rmSync("dist", { recursive: true, force: true });
  // The check of types is most of the compiler's work, and `npm run typecheck` does it.
  step("Building.", process.execPath, [COMPILER, "-p", "tsconfig.json", "--noCheck"]);
  step("Building the guard.", process.execPath, ["scripts/bundle-guard.mjs"]);
  step("Building the viewer.", process.execPath, [BUNDLER, "build", "src/viewer/web"]);
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(STAMP, "");
}
