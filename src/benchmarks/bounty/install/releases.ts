import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { localRelease, type System } from "../system.js";
import type { Package } from "../system-schema.js";
import { readTree, writeTree } from "../tree.js";
import { npm } from "./npm.js";
import { pypi } from "./pypi.js";
import type { Archive, Registry } from "./registry.js";

export const registries: Record<Package["registry"], Registry> = { npm, pypi };

/** Puts each release in `folder/VERSION`. `inspect` sees each download before it is unpacked. */
export async function unpackReleases(
  system: Pick<System, "folder" | "package">,
  versions: readonly string[],
  folder: string,
  inspect: (archive: Archive) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const fetched = versions.filter((version) => {
    const local = localRelease(system, version);
    if (local !== undefined) writeTree(join(folder, version), readTree(local));
    return local === undefined;
  });
  const registry = registries[system.package.registry];
  const downloads = join(folder, ".downloads");
  await mkdir(downloads);
  for (const archive of await registry.download(system.package, fetched, downloads, signal)) {
    await inspect(archive);
    await registry.unpack(archive.file, join(folder, archive.version), signal);
  }
}
