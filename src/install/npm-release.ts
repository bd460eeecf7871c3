/** A release from npm, installed with the user's own client. No code of a package ever runs on the host. */
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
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
export type Finish = (
  folder: string,
  add: (spec: string) => Promise<unknown>,
  say: Preparation["say"],
) => Promise<void>;

/** Returns a cache folder that holds `node_modules/NAME`. */
export function installNpmRelease(
  name: string,
  version: string,
  preparation: Preparation,
  finish?: Finish,
): Promise<string> {
  const { signal } = preparation;
  return preparation.cached(npmReleaseKey(name, version), async (folder) => {
    preparation.say(`Installing ${name}@${version} from npm.`);
    await writeFile(join(folder, "package.json"), JSON.stringify({ private: true, dependencies: { [name]: version } }));
    const before = await asOfRelease(name, version, folder, preparation);
    const install = (...specs: string[]): Promise<string> =>
      runTool("npm", ["install", "--prefix", folder, ...FLAGS, ...before, "--", ...specs], { cwd: folder, signal });
    await install();
    await finish?.(folder, install, preparation.say);
    // These name the user's registry, and the folder is shown to agents.
    for (const lock of ["package-lock.json", "node_modules/.package-lock.json"]) {
      await rm(join(folder, lock), { force: true });
    }
  });
}
