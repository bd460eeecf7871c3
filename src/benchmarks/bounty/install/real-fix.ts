/** What the package's own fixed release changed, as changes to the snapshot. Only `validate` ever fetches it. */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import picomatch from "picomatch";
import type { FileTree, TreeFile } from "../../../core/benchmark.js";
import { Fault, messageOf } from "../../../core/errors.js";
import { hashOf } from "../../../core/hash.js";
import type { Preparation } from "../../../core/preparation.js";
import { runTool, verifyFile, withScratch } from "../../../install/host-tools.js";
import type { Bounty } from "../format/schema.js";
import { bountyId, fixReleasesOf, localRelease } from "../format/system.js";
import { type Changes, hashTree, isSameFile, readTree, under, writeTree } from "../tree.js";
import type { InstalledTarget } from "./install.js";
import type { Archive } from "./registry.js";
import { unpackReleases } from "./releases.js";

/** A Python package's description of itself, whose folder is named for its version. */
const METADATA = ["*.dist-info/**", "**/*.egg-info/**", "PKG-INFO"];

/** Returns a folder with the new content of each file in `files/`, and the deleted paths in `deleted`, split by NUL. */
export async function installRealFix(
  target: InstalledTarget,
  bounty: Bounty,
  preparation: Preparation,
): Promise<string> {
  const { system, pins, localHashes } = target;
  const versions = fixReleasesOf(bounty);
  const contents = versions.map((version) => {
    const local = localRelease(system, version);
    return local === undefined ? pins.fixes?.[version] : hashTree(readTree(local));
  });
  const { version, restore } = target.snapshot;
  const key = hashOf([system.package, pins.releases, localHashes, version, restore, bounty.realFix, contents]);
  try {
    return await preparation.cached(`bounty/fix-${key.slice(0, 20)}`, async (folder) => {
      const changes = await withScratch((scratch) => changesOf(target, bounty, scratch, preparation));
      writeTree(join(folder, "files"), under(".", changes));
      await writeFile(join(folder, "deleted"), [...changes].map(([path, file]) => (file ? "" : `${path}\0`)).join(""));
    });
  } catch (error) {
    preparation.signal.throwIfAborted();
    const message = `The real fix of ${bountyId(target, bounty)} cannot be prepared: ${messageOf(error)}`;
    throw new Fault("task", message, { cause: error });
  }
}

async function changesOf(
  { system, pins, codebase }: InstalledTarget,
  bounty: Bounty,
  scratch: string,
  preparation: Preparation,
): Promise<Changes> {
  const { signal } = preparation;
  const verify = ({ version, file }: Archive): Promise<void> =>
    verifyFile(`${system.package.name} ${version}`, file, pins.fixes?.[version] ?? "");
  await unpackReleases(system, fixReleasesOf(bounty), scratch, verify, { ...pins, preparation });
  const { since, files = ["**"] } = bounty.realFix ?? {};
  const isPart = picomatch(files, { dot: true, ignore: METADATA });
  const snapshot = readTree(codebase.folder);
  const before: FileTree = since === undefined ? snapshot : readTree(join(scratch, since));
  const after = readTree(join(scratch, bounty.fixedIn));

  const changes = new Map<string, TreeFile | null>();
  for (const path of new Set([...before.keys(), ...after.keys()])) {
    const [own, old, fixed] = [snapshot.get(path), before.get(path), after.get(path)];
    if (!isPart(path) || codebase.isRestored(path) || (old && fixed && isSameFile(old, fixed))) continue;
    if (!old || !fixed || own?.content.equals(old.content)) {
      changes.set(path, fixed ?? null);
      continue;
    }
    const content = own && (await merge([own, old, fixed], join(scratch, ".merge"), signal));
    if (!content) {
      throw new Error(`its change to ${path} does not fit the snapshot. Name fewer realFix.files, or drop since.`);
    }
    changes.set(path, { ...fixed, content });
  }
  if (changes.size === 0) throw new Error(`${bounty.fixedIn} changes no file that realFix names.`);
  return changes;
}

/** Makes to the first file the change from the second to the third. Undefined where the two conflict. */
async function merge(files: readonly TreeFile[], cwd: string, signal: AbortSignal): Promise<Buffer | undefined> {
  await mkdir(cwd, { recursive: true });
  for (const [at, { content }] of files.entries()) await writeFile(join(cwd, String(at)), content);
  return runTool("git", ["merge-file", "--quiet", "0", "1", "2"], { cwd, signal }).then(
    () => readFile(join(cwd, "0")),
    () => undefined,
  );
}
