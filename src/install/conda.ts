/** Programs from conda-forge alone. No package's script is run. */
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Preparation } from "../core/preparation.js";
import { hexToIntegrity, requireHash, splitPin, withScratch } from "./host-tools.js";
import { runMicromamba } from "./micromamba.js";
import { GLIBC_MINOR, PROCESSORS, type Processor } from "./processors.js";

const recordSchema = z.object({ name: z.string(), version: z.string(), build: z.string(), sha256: z.string() });
const planSchema = z.object({ actions: z.object({ LINK: z.array(recordSchema) }) });

/** The environment is made at `prefix`, and works at `mountedAt`. */
interface Place {
  prefix: string;
  mountedAt: string;
}

function create(args: readonly string[], preparation: Preparation, env = {}): Promise<string> {
  const source = ["--override-channels", "--channel", "conda-forge", "--no-pin", "--skip-run-link-scripts"];
  return runMicromamba(["create", "--yes", ...source, ...args], preparation, env);
}

export function createCondaEnvironment(
  { prefix, mountedAt }: Place,
  args: readonly string[],
  preparation: Preparation,
): Promise<string> {
  return create(["--prefix", prefix, "--relocate-prefix", mountedAt, "--always-copy", ...args], preparation);
}

/** Returns `NAME=VERSION=BUILD HASH` for each package, whichever machine asks. */
export function resolveConda(
  specs: readonly string[],
  processor: Processor,
  preparation: Preparation,
): Promise<string[]> {
  const { conda, machine } = PROCESSORS[processor];
  const env = { CONDA_OVERRIDE_GLIBC: `2.${GLIBC_MINOR}`, CONDA_OVERRIDE_ARCHSPEC: machine, CONDA_OVERRIDE_CUDA: "" };
  return withScratch(async (scratch) => {
    const args = ["--prefix", join(scratch, "env"), "--platform", conda, "--json", "--dry-run", ...specs];
    const plan = planSchema.parse(JSON.parse(await create(args, preparation, env)));
    return plan.actions.LINK.map(
      ({ name, version, build, sha256 }) => `${name}=${version}=${build} ${hexToIntegrity(sha256)}`,
    ).sort();
  });
}

/** Installs exactly these packages. */
export async function installConda(pins: readonly string[], place: Place, preparation: Preparation): Promise<void> {
  const pinned = pins.map(splitPin);
  const specs = pinned.map(({ spec }) => spec);
  await createCondaEnvironment(place, ["--no-pyc", "--no-deps", ...specs], preparation);
  const records = join(place.prefix, "conda-meta");
  for (const { spec, hash } of pinned) {
    const record = await readFile(join(records, `${spec.replaceAll("=", "-")}.json`), "utf8");
    requireHash(spec, hexToIntegrity(recordSchema.parse(JSON.parse(record)).sha256), hash);
  }
  // They name the user's channel mirror.
  await rm(records, { recursive: true });
}
