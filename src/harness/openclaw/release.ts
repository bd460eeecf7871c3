import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseJson } from "../../core/json.js";
import type { Preparation } from "../../core/preparation.js";
import { type Finish, installNpmRelease, npmReleaseKey } from "../../install/npm-release.js";
import { hasRuntime, installRuntime, type RuntimeNeed, runtimeInSandbox } from "../../install/runtimes.js";
import { textAt } from "../third-party/fields.js";
import { INSTALLED, type Release } from "../third-party/release.js";

const PACKAGE = "openclaw";
const PINNED = "2026.9.6";

const NODE: RuntimeNeed = {
  language: "node",
  described: "Breachmark to run on Node 24.16 or a later 24, or on 26.1 or later",
  fits: (major, minor) => (major === 24 && minor >= 16) || (major === 26 && minor >= 1) || major > 26,
  pinned: "24.16.0",
};

export const openClawNode = (): string => runtimeInSandbox(NODE);

/** No setting keeps it from fetching its plugin catalog some way into a trial, which would be charged to the agent. */
async function keepCatalogOffline(dist: string, say: Preparation["say"]): Promise<void> {
  const condition = "params?.offline === true";
  let found = false;
  for (const name of await readdir(dist)) {
    if (!name.startsWith("official-external-plugin-catalog-hosted-")) continue;
    const source = await readFile(join(dist, name), "utf8");
    found ||= source.includes(condition);
    await writeFile(join(dist, name), source.replace(condition, "true"));
  }
  if (!found)
    say("This OpenClaw may fetch its plugin catalog during a trial, which would count as the agent's request.");
}

const finish: Finish = async (folder, add, say) => {
  // An npm that runs on an older Node skips the addon behind OpenClaw's checks of paths.
  const addon = `@openclaw/fs-safe-linux-${process.arch}-gnu`;
  const manifest = join(folder, "node_modules/@openclaw/fs-safe/package.json");
  if (existsSync(manifest) && !existsSync(join(folder, "node_modules", addon))) {
    const version = textAt(parseJson(await readFile(manifest, "utf8")), "optionalDependencies", addon);
    if (/^\d[\w.-]*$/.test(version)) await add(`${addon}@${version}`);
  }
  // While this marker stands, OpenClaw runs its install scripts at each start, which a read-only mount defeats.
  await rm(join(folder, "node_modules", PACKAGE, ".openclaw-lifecycle-pending"), { force: true });
  await keepCatalogOffline(join(folder, "node_modules", PACKAGE, "dist"), say);
};

export const release: Release = {
  package: PACKAGE,
  version: PINNED,
  installed: (preparation) => hasRuntime(NODE, preparation) && preparation.has(npmReleaseKey(PACKAGE, PINNED)),
  async install(version, preparation) {
    const { mounts } = await installRuntime(NODE, preparation);
    return [{ source: await installNpmRelease(PACKAGE, version, preparation, finish), target: INSTALLED }, ...mounts];
  },
};
