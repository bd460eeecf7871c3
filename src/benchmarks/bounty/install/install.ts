/** Installs what a system's lock pins into the cache. */
import { cp, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { Fault, messageOf } from "../../../core/errors.js";
import type { Preparation } from "../../../core/preparation.js";
import type { Mount } from "../../../core/sandbox.js";
import { installConda } from "../../../install/conda.js";
import { verifyFile, withScratch } from "../../../install/host-tools.js";
import { installPinnedPython } from "../../../install/pinned-python.js";
import { restoredPaths } from "../format/schema.js";
import { releasesOf, type Target } from "../format/system.js";
import type { Codebase } from "../grading/submission.js";
import { paths } from "../sandbox-layout.js";
import { applyEdits, writeTree } from "../tree.js";
import { buildHistory } from "./git-history.js";
import { cacheKeysOf, usesPython } from "./needs.js";
import type { Archive } from "./registry.js";
import { registries, unpackReleases } from "./releases.js";

/** A target that is in the cache. */
export interface InstalledTarget extends Target {
  codebase: Codebase;
  env: Readonly<Record<string, string>>;
  /** Commands for every sandbox. */
  commands: Readonly<Record<string, string>>;
  /** Every sandbox gets `common`. */
  mounts: Readonly<Record<"common" | "history" | "hidden" | "programs", readonly Mount[]>>;
}

export async function install(target: Target, preparation: Preparation): Promise<InstalledTarget> {
  try {
    if (target.obstacle) throw new Error(`${target.obstacle.text} ${target.obstacle.argument ?? ""}`.trim());
    const installed = await installParts(target, preparation);
    for (const { patch, cheats } of target.snapshot.bounties) {
      const all = [patch, cheats.blockInput, cheats.removeFeature, ...Object.values(cheats.wrongFixes ?? {})];
      for (const edits of all) applyEdits(installed.codebase.folder, edits);
    }
    return installed;
  } catch (error) {
    preparation.signal.throwIfAborted();
    const message = `The system ${target.system.name} cannot be prepared: ${messageOf(error)}`;
    throw new Fault("task", message, { cause: error });
  }
}

async function installParts(target: Target, preparation: Preparation): Promise<InstalledTarget> {
  const { system, snapshot, pins, folders } = target;
  const registry = registries[system.package.registry];
  const python = usesPython(target) ? await installPinnedPython(preparation, pins.python) : undefined;
  const keys = cacheKeysOf(target);
  const code = await preparation.cached(keys.code, (folder) => buildCode(target, folder, preparation));
  const own = await preparation.cached(keys.files, async (folder) => {
    for (const [name, tree] of Object.entries(folders)) writeTree(join(folder, name), tree);
  });
  const programs: Mount[] = [];
  if (pins.conda.length > 0) {
    const conda = await preparation.cached(keys.conda, (folder) => {
      preparation.say(`Installing ${snapshot.conda.join(", ")} for ${system.name}`);
      return installConda(pins.conda, { prefix: join(folder, "env"), mountedAt: paths.conda }, preparation);
    });
    programs.push({ source: join(conda, "env"), target: paths.conda });
  }

  const importSetup = registry.importSetup(system.package);
  const from = (folder: string, name: keyof typeof paths): Mount => ({
    source: join(folder, name),
    target: paths[name],
  });
  const common = [from(code, "release"), from(own, "kit"), from(own, "host"), from(own, "checks")];
  return {
    ...target,
    codebase: { folder: join(code, "release"), version: snapshot.version, isRestored: restoredPaths(snapshot) },
    env: importSetup.env,
    commands: python?.files ?? {},
    mounts: {
      common: [
        ...common,
        { source: join(code, "dependencies"), target: importSetup.target },
        ...(python?.mounts ?? []),
      ],
      history: [from(code, "history")],
      hidden: [from(own, "hidden")],
      programs,
    },
  };
}

function buildCode({ system, snapshot, pins }: Target, folder: string, preparation: Preparation): Promise<void> {
  const { say, signal } = preparation;
  const client = { ...pins, preparation };
  say(`Installing ${system.package.name} ${snapshot.version}`);
  return withScratch(async (scratch) => {
    const versions = releasesOf(snapshot);
    const verify = ({ version, file }: Archive): Promise<void> =>
      verifyFile(`${system.package.name} ${version}`, file, pins.releases[version] ?? "");
    await unpackReleases(system, versions, scratch, verify, client);
    await buildHistory(join(folder, "history"), scratch, versions, signal);
    const [release, dependencies] = [join(folder, "release"), join(folder, "dependencies")];
    await cp(join(scratch, snapshot.version), release, { recursive: true });
    await mkdir(dependencies);
    await registries[system.package.registry].install(system.package, pins, release, dependencies, client);
  });
}
