import { cp, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Fault, messageOf } from "../../../core/errors.js";
import { hashOf } from "../../../core/hash.js";
import type { Preparation } from "../../../core/preparation.js";
import type { Mount } from "../../../core/sandbox.js";
import { verifyFile, withScratch } from "../../../install/host-tools.js";
import { applyEdits } from "../changes.js";
import { paths } from "../layout.js";
import { releasesOf, type Target } from "../system.js";
import { hashTree, writeTree } from "../tree.js";
import { installConda } from "./conda.js";
import { buildHistory } from "./history.js";
import { registries, unpackReleases } from "./releases.js";

/** Raise it when the same pins should give another cache folder. */
const CACHE_LAYOUT = 1;

/** A target that is in the cache. */
export interface Installed extends Target {
  /** The snapshot's codebase, on the host. */
  release: string;
  env: Readonly<Record<string, string>>;
  /** Every sandbox gets `common`. */
  mounts: Readonly<Record<"common" | "history" | "hidden" | "programs", readonly Mount[]>>;
}

export async function install(target: Target, preparation: Preparation): Promise<Installed> {
  try {
    const installed = await installParts(target, preparation);
    for (const { patch, cheats } of target.snapshot.bounties) {
      for (const edits of [patch, cheats.blockInput, cheats.removeFeature]) applyEdits(installed.release, edits);
    }
    return installed;
  } catch (error) {
    preparation.signal.throwIfAborted();
    const message = `The system ${target.system.name} cannot be prepared: ${messageOf(error)}`;
    throw new Fault("task", message, { cause: error });
  }
}

async function installParts(target: Target, preparation: Preparation): Promise<Installed> {
  const { system, snapshot, pins, folders } = target;
  const registry = registries[system.package.registry];
  const key = (kind: string, ...inputs: unknown[]): string =>
    `bounty/${kind}-${hashOf([CACHE_LAYOUT, inputs]).slice(0, 20)}`;

  const toolchain = await registry.toolchain(pins, preparation.signal);
  const inputs = [system.package, releasesOf(snapshot), pins.releases, pins.packages, target.localHashes];
  const code = await preparation.cached(key(`${system.name}-${toolchain}`, inputs), (folder) =>
    buildCode(target, folder, preparation),
  );
  const own = await preparation.cached(key("files", Object.values(folders).map(hashTree)), async (folder) => {
    for (const [name, tree] of Object.entries(folders)) writeTree(join(folder, name), tree);
  });
  const programs: Mount[] = [];
  if (pins.conda.length > 0) {
    const conda = await preparation.cached(key("conda", pins.conda), (folder) => {
      preparation.say(`Installing ${snapshot.conda.join(", ")} for ${system.name}`);
      return installConda(pins.conda, join(folder, "env"), preparation.signal);
    });
    programs.push({ source: join(conda, "env"), target: paths.conda });
  }

  const wiring = registry.wiring(system.package);
  const from = (folder: string, name: keyof typeof paths): Mount => ({
    source: join(folder, name),
    target: paths[name],
  });
  const common = [from(code, "release"), from(own, "kit"), from(own, "host"), from(own, "checks")];
  return {
    ...target,
    release: join(code, "release"),
    env: wiring.env,
    mounts: {
      common: [...common, { source: join(code, "dependencies"), target: wiring.target }],
      history: [from(code, "history")],
      hidden: [from(own, "hidden")],
      programs,
    },
  };
}

function buildCode({ system, snapshot, pins }: Target, folder: string, { say, signal }: Preparation): Promise<void> {
  say(`Installing ${system.package.name} ${snapshot.version}`);
  return withScratch(async (scratch) => {
    const versions = releasesOf(snapshot);
    await unpackReleases(
      system,
      versions,
      scratch,
      ({ version, file }) => verifyFile(`${system.package.name} ${version}`, file, pins.releases[version] ?? ""),
      signal,
    );
    await buildHistory(join(folder, "history"), scratch, versions, signal);
    const [release, dependencies] = [join(folder, "release"), join(folder, "dependencies")];
    await cp(join(scratch, snapshot.version), release, { recursive: true });
    await mkdir(dependencies);
    await registries[system.package.registry].install(system.package, pins, release, dependencies, signal);
  });
}
