import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Package } from "../format/schema.js";
import { localRelease, type System } from "../format/system.js";
import { readTree, writeTree } from "../tree.js";
import { npm } from "./npm.js";
import { pypi } from "./pypi.js";
import type { Archive, Client, Registry } from "./registry.js";

export const registries: Record<Package["registry"], Registry> = { npm, pypi };

/** Puts each release in `folder/VERSION`. `inspect` sees each download before it is unpacked. */
export async function unpackReleases(
  system: Pick<System, "folder" | "package" | "releases">,
  versions: readonly string[],
  folder: string,
  inspect: (archive: Archive) => Promise<void>,
  client: Client,
): Promise<void> {
  const fetched = versions.filter((version) => {
    const local = localRelease(system, version);
    if (local !== undefined) writeTree(join(folder, version), readTree(local));
    return local === undefined;
  });
  const registry = registries[system.package.registry];
  const downloads = join(folder, ".downloads");
  await mkdir(downloads);
  for (const archive of await registry.download(system.package, fetched, downloads, client)) {
    await inspect(archive);
    await registry.unpack(archive.file, join(folder, archive.version), client);
  }
}
