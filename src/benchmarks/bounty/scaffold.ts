/** Starts a new system from a package's vulnerable and fixed releases. */
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { messageOf, UsageError } from "../../core/errors.js";
import { withScratch } from "../../install/host-tools.js";
import { unpackReleases } from "./install/releases.js";
import { writeLock } from "./install/write-lock.js";
import { starterFiles } from "./starter.js";
import { type Package, systemSchema, versionSchema } from "./system-schema.js";
import { readTree } from "./tree.js";

export interface ScaffoldOptions {
  package: string;
  registry: Package["registry"];
  vulnerable: string;
  fixed: string;
  /** Must not exist yet. Its name becomes the system's. */
  folder: string;
  signal?: AbortSignal;
}

const requestSchema = z.object({
  package: systemSchema.shape.package,
  vulnerable: versionSchema,
  fixed: versionSchema,
});

/** Returns the files written. The system loads at once, and passes `validate` when its TODOs are done. */
export async function scaffoldBounty(options: ScaffoldOptions): Promise<string[]> {
  const { folder, registry, vulnerable, fixed, signal = new AbortController().signal } = options;
  const request = requestSchema.safeParse({ package: { registry, name: options.package }, vulnerable, fixed });
  if (!request.success) throw new UsageError(z.prettifyError(request.error));
  if (vulnerable === fixed) throw new UsageError("The vulnerable and the fixed version must differ.");
  if (existsSync(folder)) throw new UsageError(`${folder}: exists already. Name a new folder.`);

  const source = request.data.package;
  const changed = await changedFiles(source, vulnerable, fixed, signal).catch((error: unknown) => {
    signal.throwIfAborted();
    throw new UsageError(`${source.name} ${vulnerable} and ${fixed} cannot be compared: ${messageOf(error)}`);
  });
  const files = Object.entries(starterFiles({ source, vulnerable, fixed, changed }));
  try {
    for (const [path, content] of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    }
    return [...files.map(([path]) => join(folder, path)), await writeLock(folder, signal)];
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
}

/** The code that the fixed release changes, which is where the patch will go. */
function changedFiles(source: Package, vulnerable: string, fixed: string, signal: AbortSignal): Promise<string[]> {
  return withScratch(async (scratch) => {
    await unpackReleases({ folder: scratch, package: source }, [vulnerable, fixed], scratch, async () => {}, signal);
    const after = readTree(join(scratch, fixed));
    return [...readTree(join(scratch, vulnerable))]
      .filter(
        ([path, { content }]) => /^[\w@./-]+\.([cm]?js|py)$/.test(path) && !after.get(path)?.content.equals(content),
      )
      .map(([path]) => path);
  });
}
