import { existsSync } from "node:fs";
import { mkdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { runTool, splitPin, untar, verifyFile, withScratch } from "../../../install/host-tools.js";
import { PROCESSORS } from "../../../install/processors.js";
import { paths } from "../sandbox-layout.js";
import type { Registry } from "./registry.js";

const manifestSchema = z.object({ dependencies: z.record(z.string(), z.string()).default({}) });
const packageLockSchema = z.object({
  packages: z.record(
    z.string(),
    z.object({
      name: z.string().optional(),
      version: z.string().optional(),
      integrity: z.string().optional(),
      optional: z.boolean().optional(),
      inBundle: z.boolean().optional(),
      cpu: z.array(z.string()).optional(),
    }),
  ),
});

/** npm fetches one package after another, so a long list is shared between this many. */
const CLIENTS = 4;

function splitSpec(spec: string): [name: string, range: string] {
  const at = spec.indexOf("@", 1);
  return at < 0 ? [spec, "*"] : [spec.slice(0, at), spec.slice(at + 1)];
}

/** Downloads each `name@version`, and returns the way to its file. */
async function pack(specs: readonly string[], scratch: string, signal: AbortSignal): Promise<(spec: string) => string> {
  const unique = [...new Set(specs)];
  const share = Math.max(8, Math.ceil(unique.length / CLIENTS));
  const batches = Array.from({ length: Math.ceil(unique.length / share) }, (_, at) =>
    unique.slice(at * share, (at + 1) * share),
  );
  const flags = ["pack", "--ignore-scripts", "--prefer-offline", "--loglevel=error"];
  await Promise.all(batches.map((batch) => runTool("npm", [...flags, ...batch], { cwd: scratch, signal })));
  return (spec) => join(scratch, `${spec.replace(/^@/, "").replace(/[@/]/g, "-")}.tgz`);
}

export const npm: Registry = {
  async download({ name }, versions, scratch, { preparation: { signal } }) {
    const specs = versions.map((version) => `${name}@${version}`);
    const fileOf = await pack(specs, scratch, signal);
    return versions.map((version) => ({ version, file: fileOf(`${name}@${version}`) }));
  },

  unpack: (archive, folder, { preparation }) => untar(archive, folder, preparation.signal),

  resolve: (_source, release, extra, { processor, preparation: { signal } }) =>
    withScratch(async (scratch) => {
      const manifest = join(release, "package.json");
      const own = manifestSchema.parse(existsSync(manifest) ? JSON.parse(await readFile(manifest, "utf8")) : {});
      const dependencies = { ...own.dependencies, ...Object.fromEntries(extra.map(splitSpec)) };
      await writeFile(join(scratch, "package.json"), JSON.stringify({ dependencies }));
      const flags = ["--package-lock-only", "--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--no-fund"];
      // Without --force, npm refuses a package that is built for another processor than this one.
      await runTool("npm", ["install", "--force", ...flags], { cwd: scratch, signal });
      const lock = packageLockSchema.parse(JSON.parse(await readFile(join(scratch, "package-lock.json"), "utf8")));
      const packages: Record<string, string> = {};
      const needed = Object.entries(lock.packages).filter(([path, each]) => path && !each.optional && !each.inBundle);
      const native = needed.filter(([, { cpu }]) => cpu);
      const fits = ([, { cpu }]: (typeof needed)[number]): boolean =>
        !cpu || !processor || cpu.includes(PROCESSORS[processor].node);
      if (native[0] && !native.some(fits)) {
        throw new Error(`there is no build of ${native[0][0].replace("node_modules/", "")} for ${processor}.`);
      }
      for (const [path, { name, version, integrity }] of needed.filter(fits)) {
        if (!integrity) throw new Error(`${path} is not a registry release. Pin one under dependencies.`);
        const spec = `${name ?? path.split("node_modules/").at(-1)}@${version}`;
        packages[path.replace("node_modules/", "")] = `${spec} ${integrity.split(" ").at(-1)}`;
      }
      return { packages, portable: native.length === 0 };
    }),

  install: ({ name }, pins, _release, folder, { preparation: { signal } }) =>
    withScratch(async (scratch) => {
      const pinned = Object.entries(pins.packages).map(([place, pin]) => ({ place, ...splitPin(pin) }));
      const specs = pinned.map(({ spec }) => spec);
      const fileOf = await pack(specs, scratch, signal);
      for (const { place, spec, hash } of pinned) {
        await verifyFile(spec, fileOf(spec), hash);
        await untar(fileOf(spec), join(folder, place), signal);
      }
      // Whoever imports the target by name gets the codebase, and never another release of it.
      const copies = pinned.filter(({ spec }) => splitSpec(spec)[0] === name).map(({ place }) => place);
      for (const place of new Set([name, ...copies])) {
        await rm(join(folder, place), { recursive: true, force: true });
        await mkdir(dirname(join(folder, place)), { recursive: true });
        await symlink(paths.codebase, join(folder, place));
      }
    }),

  importSetup: () => ({ target: paths.nodeModules, env: {} }),
};
