import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { z } from "zod";
import { hexToIntegrity, runTool, splitPin, untar, withScratch } from "../../../install/host-tools.js";
import { installPinnedPython, type PinnedPython } from "../../../install/pinned-python.js";
import { fetchSourceArchive, runPinnedPip } from "../../../install/pip.js";
import { paths } from "../sandbox-layout.js";
import type { Client, Registry } from "./registry.js";

const reportSchema = z.object({
  install: z.array(
    z.object({
      metadata: z.object({ name: z.string(), version: z.string() }),
      download_info: z.object({ archive_info: z.object({ hash: z.string() }) }),
    }),
  ),
});

const canonical = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

const pythonOf = ({ preparation, python }: Client): Promise<PinnedPython> => installPinnedPython(preparation, python);

async function pip(args: string[], client: Client): Promise<void> {
  await runPinnedPip(await pythonOf(client), args, { signal: client.preparation.signal, processor: client.processor });
}

async function runPython(args: string[], client: Client): Promise<void> {
  await runTool((await pythonOf(client)).onHost, ["-I", ...args], { signal: client.preparation.signal });
}

async function requirementsOf(release: string): Promise<string[]> {
  const distInfo = (await readdir(release)).find((entry) => entry.endsWith(".dist-info"));
  const metadata = await readFile(join(release, distInfo ? `${distInfo}/METADATA` : "PKG-INFO"), "utf8").catch(
    () => "",
  );
  return [...metadata.matchAll(/^Requires-Dist: (\w.*?)\r?$/gm)].map(([, requirement = ""]) => requirement);
}

export const pypi: Registry = {
  download: ({ name, sdist }, versions, scratch, client) =>
    Promise.all(
      versions.map(async (version) => {
        const folder = join(scratch, version);
        await mkdir(folder);
        if (sdist)
          await fetchSourceArchive(await pythonOf(client), { name, version }, folder, client.preparation.signal);
        else
          await pip(["download", "--no-deps", "--only-binary", ":all:", "-d", folder, `${name}==${version}`], client);
        const [file = ""] = await readdir(folder);
        return { version, file: join(folder, file) };
      }),
    ),

  async unpack(archive, folder, client) {
    if (archive.endsWith(".whl")) await runPython(["-m", "zipfile", "-e", archive, folder], client);
    else await untar(archive, folder, client.preparation.signal);
  },

  resolve: ({ name }, release, extra, client) =>
    withScratch(async (scratch) => {
      const wanted = [...(await requirementsOf(release)), ...extra];
      const report = join(scratch, "report.json");
      const flags = ["--dry-run", "--ignore-installed", "--only-binary", ":all:", "--target", scratch];
      await writeFile(report, '{"install": []}');
      if (wanted.length > 0) await pip(["install", ...flags, "--report", report, ...wanted], client);
      const wheels = reportSchema
        .parse(JSON.parse(await readFile(report, "utf8")))
        .install.filter(({ metadata }) => canonical(metadata.name) !== canonical(name));
      const pins = wheels.map(({ metadata, download_info: { archive_info } }): [string, string] => [
        canonical(metadata.name),
        `${canonical(metadata.name)}==${metadata.version} ${hexToIntegrity(archive_info.hash.replace("sha256=", ""))}`,
      ]);
      return { packages: Object.fromEntries(pins.sort()), portable: false };
    }),

  install: (_source, pins, release, folder, client) =>
    withScratch(async (scratch) => {
      const lines = Object.values(pins.packages)
        .map(splitPin)
        .map(({ spec, hash }) => `${spec} --hash=sha256:${Buffer.from(hash.slice(7), "base64").toString("hex")}`);
      const list = join(scratch, "requirements.txt");
      await writeFile(list, lines.join("\n"));
      const flags = ["--no-deps", "--no-compile", "--require-hashes", "--only-binary", ":all:", "--ignore-installed"];
      if (lines.length > 0) await pip(["install", ...flags, "--target", folder, "-r", list], client);
      // The launchers that pip wrote name the cache's own path.
      await rm(join(folder, "bin"), { recursive: true, force: true });
      // Bytecode spares each grading run the compiling. Checked by hash, it never outlives a patch. A file that does not
      // compile is left to fail when it is imported.
      const script = `import compileall, py_compile, sys
for folder in sys.argv[1:]:
    compileall.compile_dir(folder, quiet=2, stripdir=folder, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)`;
      await runPython(["-W", "ignore", "-c", script, release, folder], client);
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
