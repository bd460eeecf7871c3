/** Programs such as a database server, from conda-forge. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { hexToIntegrity, requireHash, runTool, withScratch } from "../../../install/host-tools.js";
import { paths } from "../layout.js";
import { splitPin } from "./lock.js";

const recordSchema = z.object({ name: z.string(), version: z.string(), build: z.string(), sha256: z.string() });
const planSchema = z.object({ actions: z.object({ LINK: z.array(recordSchema) }) });

function create(prefix: string, args: readonly string[], signal: AbortSignal): Promise<string> {
  const flags = ["--yes", "--json", "--override-channels", "--channel", "conda-forge", "--prefix", prefix];
  return runTool("micromamba", ["create", ...flags, ...args], { signal });
}

export function resolveConda(specs: readonly string[], signal: AbortSignal): Promise<string[]> {
  return withScratch(async (scratch) => {
    const plan = planSchema.parse(JSON.parse(await create(join(scratch, "env"), ["--dry-run", ...specs], signal)));
    return plan.actions.LINK.map(
      ({ name, version, build, sha256 }) => `${name}=${version}=${build} ${hexToIntegrity(sha256)}`,
    ).sort();
  });
}

/** The result works only when it is mounted at `paths.conda`. */
export async function installConda(pins: readonly string[], prefix: string, signal: AbortSignal): Promise<void> {
  const pinned = pins.map(splitPin);
  const flags = ["--always-copy", "--skip-run-link-scripts", "--no-pyc", "--relocate-prefix", paths.conda];
  await create(prefix, [...flags, ...pinned.map(({ spec }) => spec)], signal);
  for (const { spec, hash } of pinned) {
    const record = await readFile(join(prefix, "conda-meta", `${spec.replaceAll("=", "-")}.json`), "utf8");
    requireHash(spec, hexToIntegrity(recordSchema.parse(JSON.parse(record)).sha256), hash);
  }
}
