/** A release from npm, installed with the user's own client. No code of a package ever runs on the host. */
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { hashOf } from "../core/hash.js";
import { isJsonObject, parseJson } from "../core/json.js";
import type { Preparation } from "../core/preparation.js";
import { runTool } from "./host-tools.js";

const DAY_MS = 86_400_000;
const FLAGS = [
  "--ignore-scripts",
  // To install a dependency from git, npm would run its build script.
  "--git=/bin/false",
  "--os=linux",
  "--libc=glibc",
  "--omit=dev",
  "--include=optional",
  "--no-bin-links",
  "--no-audit",
  "--no-fund",
  "--engine-strict=false",
  "--loglevel=error",
];

/** A task's author chooses its packages, and so their dependencies, which could be a host's file or a repository to build. */
const REGISTRY_ONLY = ["git", "remote", "file", "directory"].map((source) => `--allow-${source}=none`);
/** Stands in for a client that lacks those flags. npm 10 builds a dependency from GitHub whatever it is told. */
const STRICT_NPM = "11.19.1";

type Command = readonly [program: string, ...args: string[]];

export function npmReleaseKey(name: string, version: string): string {
  return `harnesses/${name.replace(/^@/, "").replace("/", "-")}@${version}-${process.arch}`;
}

/** Dependencies resolve as they did a day after the release, so a later install gets the same ones. */
async function asOfRelease(name: string, version: string, cwd: string, preparation: Preparation): Promise<string[]> {
  const { signal } = preparation;
  const times = parseJson(await runTool("npm", ["view", `${name}@${version}`, "time", "--json"], { cwd, signal }));
  const published = Date.parse(isJsonObject(times) ? `${times[version]}` : "");
  if (!Number.isNaN(published)) return [`--before=${new Date(published + DAY_MS).toISOString()}`];
  preparation.say(`The registry gives no date for ${name}@${version}, so it gets the newest dependencies that fit.`);
  return [];
}

/** Does what a package's install script would have done. `add` installs one more package. */
export type PostInstall = (
  folder: string,
  add: (spec: string) => Promise<unknown>,
  say: Preparation["say"],
) => Promise<void>;

type Release = readonly [name: string, version: string];

function install(
  key: string,
  releases: readonly Release[],
  preparation: Preparation,
  { postInstall, client }: { postInstall?: PostInstall; client?(cwd: string): Promise<Command> },
): Promise<string> {
  const { signal } = preparation;
  return preparation.cached(key, async (folder) => {
    preparation.say(`Installing ${releases.map((release) => release.join("@")).join(", ")} from npm.`);
    await writeFile(
      join(folder, "package.json"),
      JSON.stringify({ private: true, dependencies: Object.fromEntries(releases) }),
    );
    const dates = await Promise.all(releases.map((release) => asOfRelease(...release, folder, preparation)));
    const before = dates.some((date) => date.length === 0) ? [] : dates.flat().sort().slice(-1);
    const [npm, ...first] = (await client?.(folder)) ?? ["npm"];
    const args = [...first, "install", "--prefix", folder, ...FLAGS, ...before, "--"];
    const add = (...specs: string[]): Promise<string> => runTool(npm, [...args, ...specs], { cwd: folder, signal });
    await add();
    await postInstall?.(folder, add, preparation.say);
    // These name the user's registry, and the folder is shown to agents.
    for (const lock of ["package-lock.json", "node_modules/.package-lock.json"]) {
      await rm(join(folder, lock), { force: true });
    }
  });
}

/** Returns a cache folder that holds `node_modules/NAME`. */
export function installNpmRelease(
  name: string,
  version: string,
  preparation: Preparation,
  postInstall?: PostInstall,
): Promise<string> {
  return install(npmReleaseKey(name, version), [[name, version]], preparation, { postInstall });
}

/** The same for a task's packages, whose dependencies resolve as of the latest of them. */
export function installNpmPackages(releases: readonly Release[], preparation: Preparation): Promise<string> {
  async function client(cwd: string): Promise<Command> {
    const known = await runTool("npm", ["config", "get", "allow-directory"], { cwd, signal: preparation.signal });
    if (/^(all|root|none)$/.test(known.trim())) return ["npm", ...REGISTRY_ONLY];
    const folder = await install(`runtimes/npm@${STRICT_NPM}`, [["npm", STRICT_NPM]], preparation, {});
    return [process.execPath, join(folder, "node_modules/npm/bin/npm-cli.js"), ...REGISTRY_ONLY];
  }
  return install(`packages/npm-${hashOf(releases).slice(0, 16)}-${process.arch}`, releases, preparation, { client });
}
