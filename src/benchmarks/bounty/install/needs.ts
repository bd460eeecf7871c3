/** What a target needs of the cache and of the machine. */
import type { FileTree, Needs } from "../../../core/benchmark.js";
import { hashOf } from "../../../core/hash.js";
import { pinnedPythonKey } from "../../../install/pinned-python.js";
import { releasesOf, type Target } from "../format/system.js";
import { hashTree } from "../tree.js";

/** Raise it when the same pins should give another cache folder. */
const CACHE_LAYOUT = 1;

export function cacheKeysOf({
  system,
  snapshot,
  pins,
  folders,
  localHashes,
}: Target): Record<"code" | "files" | "conda", string> {
  const key = (kind: string, inputs: unknown): string =>
    `bounty/${kind}-${hashOf([CACHE_LAYOUT, [inputs]]).slice(0, 20)}`;
  const toolchain = system.package.registry === "npm" ? "node" : `python${pins.python ?? ""}`;
  const withModes = (tree: FileTree): unknown => [
    hashTree(tree),
    [...tree.keys()].filter((path) => tree.get(path)?.executable),
  ];
  return {
    code: key(`${system.name}-${toolchain}`, [
      system.package,
      releasesOf(snapshot),
      pins.releases,
      pins.packages,
      localHashes,
    ]),
    files: key("files", Object.values(folders).map(withModes)),
    conda: key("conda", pins.conda),
  };
}

export function needsOf(target: Target, isCached: (key: string) => boolean): Needs {
  const { system, pins, obstacle } = target;
  const keys = cacheKeysOf(target);
  const downloads = Object.keys({ ...pins.releases, ...pins.packages }).length > 0;
  const fromConda = [usesPython(target) && pinnedPythonKey(pins.python), pins.conda.length > 0 && keys.conda];
  const wanted = {
    git: !isCached(keys.code),
    npm: !isCached(keys.code) && downloads && system.package.registry === "npm",
    "conda-forge": fromConda.some((key) => key && !isCached(key)),
  };
  return { tools: (["git", "npm", "conda-forge"] as const).filter((tool) => wanted[tool]), obstacle };
}

/** Whether it is from PyPI, or one of its own commands or files calls for Python. */
export function usesPython({ system, snapshot, folders: { kit, ...folders }, proofFiles }: Target): boolean {
  if (system.package.registry === "pypi") return true;
  const { runtimes, assets, invariants, benign, bounties } = snapshot;
  const commands = [runtimes, assets, invariants, benign, bounties.map(({ proof, variants }) => [proof, variants])];
  const files = [...Object.values(folders), ...proofFiles.values()].flatMap((tree) => [...tree]);
  const texts = [
    JSON.stringify(commands).replace(/\\[nt]/g, " "),
    ...files.map(([, { content }]) => content.toString()),
  ];
  return texts.some((text) => /\bpython3?\b/.test(text));
}
