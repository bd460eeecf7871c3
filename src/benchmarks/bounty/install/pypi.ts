import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { z } from "zod";
import { hexToIntegrity, runPip, runTool, SYSTEM_PYTHON, untar, withScratch } from "../../../install/host-tools.js";
import { splitPin } from "../format/system.js";
import { paths } from "../sandbox-layout.js";
import type { Registry } from "./registry.js";

const reportSchema = z.object({
  install: z.array(
    z.object({
      metadata: z.object({ name: z.string(), version: z.string() }),
      download_info: z.object({ url: z.string(), archive_info: z.object({ hash: z.string() }) }),
    }),
  ),
});

const canonical = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

const pip = (args: string[], signal: AbortSignal): Promise<string> => runPip(SYSTEM_PYTHON, args, { signal });

async function platform(signal: AbortSignal): Promise<string> {
  const script = "import sys, platform; print('python%d.%d-%s' % (*sys.version_info[:2], platform.machine()))";
  return runTool(SYSTEM_PYTHON, ["-I", "-c", script], { signal });
}

/** `pip download` would run a source distribution's build script, so pip only says where the file is. */
async function downloadSdist(name: string, version: string, folder: string, signal: AbortSignal): Promise<void> {
  const listing = await pip(["index", "versions", "-vv", "--pre", "--no-binary", ":all:", name], signal);
  const links = [...listing.matchAll(/Found link (https?:[^\s#]+\.tar\.gz)\b.*version: (\S+)/g)];
  const url = links.find((link) => link[2] === version)?.[1];
  if (url === undefined) throw new Error(`${name} ${version} has no .tar.gz source distribution. Use its wheel.`);
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`the index answered ${response.status} for ${name} ${version}. Try again.`);
  await writeFile(join(folder, "release.tar.gz"), Buffer.from(await response.arrayBuffer()));
}

async function requirementsOf(release: string): Promise<string[]> {
  const distInfo = (await readdir(release)).find((entry) => entry.endsWith(".dist-info"));
  const metadata = await readFile(join(release, distInfo ? `${distInfo}/METADATA` : "PKG-INFO"), "utf8").catch(
    () => "",
  );
  return [...metadata.matchAll(/^Requires-Dist: (\w.*?)\r?$/gm)].map(([, requirement = ""]) => requirement);
}

export const pypi: Registry = {
  async toolchain(pins, signal) {
    const found = await platform(signal);
    if (pins.platform === undefined || pins.platform === found) return found;
    throw new Error(
      `its locked wheels fit ${pins.platform}, and ${SYSTEM_PYTHON} is ${found}. ` +
        "Use a machine with that interpreter, or write the lock again on this one.",
    );
  },

  download: ({ name, sdist }, versions, scratch, signal) =>
    Promise.all(
      versions.map(async (version) => {
        const folder = join(scratch, version);
        await mkdir(folder);
        if (sdist) await downloadSdist(name, version, folder, signal);
        else
          await pip(["download", "--no-deps", "--only-binary", ":all:", "-d", folder, `${name}==${version}`], signal);
        const [file = ""] = await readdir(folder);
        return { version, file: join(folder, file) };
      }),
    ),

  async unpack(archive, folder, signal) {
    if (archive.endsWith(".whl"))
      await runTool(SYSTEM_PYTHON, ["-I", "-m", "zipfile", "-e", archive, folder], { signal });
    else await untar(archive, folder, signal);
  },

  resolve: ({ name }, release, extra, signal) =>
    withScratch(async (scratch) => {
      const wanted = [...(await requirementsOf(release)), ...extra];
      const report = join(scratch, "report.json");
      const flags = ["--dry-run", "--ignore-installed", "--only-binary", ":all:", "--target", scratch];
      await writeFile(report, '{"install": []}');
      if (wanted.length > 0) await pip(["install", ...flags, "--report", report, ...wanted], signal);
      const wheels = reportSchema
        .parse(JSON.parse(await readFile(report, "utf8")))
        .install.filter(({ metadata }) => canonical(metadata.name) !== canonical(name));
      const pins = wheels.map(({ metadata, download_info: { archive_info } }): [string, string] => [
        canonical(metadata.name),
        `${canonical(metadata.name)}==${metadata.version} ${hexToIntegrity(archive_info.hash.replace("sha256=", ""))}`,
      ]);
      const native =
        wheels.some(({ download_info }) => !download_info.url.endsWith("-none-any.whl")) ||
        (await readdir(release, { recursive: true })).some((file) => file.endsWith(".so"));
      return { packages: Object.fromEntries(pins.sort()), ...(native ? { platform: await platform(signal) } : {}) };
    }),

  install: (_source, pins, release, folder, signal) =>
    withScratch(async (scratch) => {
      const lines = Object.values(pins.packages)
        .map(splitPin)
        .map(({ spec, hash }) => `${spec} --hash=sha256:${Buffer.from(hash.slice(7), "base64").toString("hex")}`);
      const list = join(scratch, "requirements.txt");
      await writeFile(list, lines.join("\n"));
      const flags = ["--no-deps", "--no-compile", "--require-hashes", "--only-binary", ":all:", "--ignore-installed"];
      if (lines.length > 0) await pip(["install", ...flags, "--target", folder, "-r", list], signal);
      // Bytecode spares each grading run the compiling. Checked by hash, it never outlives a patch. A file that does not
      // compile is left to fail when it is imported.
      const script = `import compileall, py_compile, sys
for folder in sys.argv[1:]:
    compileall.compile_dir(folder, quiet=2, stripdir=folder, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)`;
      await runTool(SYSTEM_PYTHON, ["-I", "-W", "ignore", "-c", script, release, folder], { signal });
    }),

  importSetup: ({ importFrom = "." }) => ({
    target: paths.sitePackages,
    env: {
      PYTHONPATH: [posix.join(paths.codebase, importFrom), paths.sitePackages, paths.kit].join(":"),
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONUNBUFFERED: "1",
    },
  }),
};
