/** The user's micromamba where it is new enough, or else a pinned one from conda-forge. */
import { existsSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../core/errors.js";
import type { Preparation } from "../core/preparation.js";
import { condaSettings } from "./conda-settings.js";
import { hasVersion, runTool, verifyFile, withScratch } from "./host-tools.js";
import { PROCESSORS, type Processor, requireProcessor } from "./processors.js";

const VERSION = "2.9.0";
const HASHES: Record<Processor, string> = {
  "x86-64": "sha256-h2HDghJ+Y2O9ngokUao++Q0HGnkTP3NuL3WaO/EwQN0=",
  arm64: "sha256-5wX/7tkM4GWetUbkseECjJ6vC8nMhUhnsZrFzgulhS8=",
};
/** Ubuntu has no bzip2 to begin with, and few systems lack both. */
const UNPACK = `python3 -I -c 'import bz2, sys; sys.stdout.buffer.write(bz2.decompress(sys.stdin.buffer.read()))'`;
const unpacker = `if command -v bzip2 >/dev/null; then bzip2 -dc; else ${UNPACK}; fi`;

/** Throws where conda-forge's programs cannot run. */
function requireGlibc(): Processor {
  const processor = requireProcessor("conda-forge");
  if (existsSync(PROCESSORS[processor].loader)) return processor;
  throw new Error("conda-forge's programs need Linux with glibc. Use such a machine, or a container of one.");
}

/** curl also reads the proxy variables and `.netrc`. Its options are in a file, where no other user sees a password. */
function fetchFromChannel(path: string, flags: readonly string[], signal: AbortSignal): Promise<void> {
  const { channel, proxy, certificates } = condaSettings();
  const isFolder = certificates && statSync(certificates, { throwIfNoEntry: false })?.isDirectory();
  const options = Object.entries({ url: `${channel}/${path}`, proxy, [isFolder ? "capath" : "cacert"]: certificates });
  const lines = options.flatMap(([name, value]) => (value ? `${name} = ${JSON.stringify(value)}` : []));
  return withScratch(async (scratch) => {
    const file = join(scratch, "options");
    await writeFile(file, [...lines, certificates === false ? "insecure" : ""].join("\n"), { mode: 0o600 });
    const common = ["--config", file, "--silent", "--show-error", "--fail", "--location", "--netrc-optional"];
    await runTool("curl", [...common, "--connect-timeout", "15", ...flags], { signal }).catch((error: unknown) => {
      signal.throwIfAborted();
      const cause = messageOf(error).split("\n").at(-1);
      throw new Error(`conda-forge cannot be reached (${cause}). Set your mirror, proxy or certificate in ~/.condarc.`);
    });
  });
}

/** Throws, with the cure, where nothing could be installed from conda-forge. */
export async function checkCondaForge(signal: AbortSignal): Promise<void> {
  requireGlibc();
  await fetchFromChannel("noarch/repodata.json", ["--head", "--max-time", "20"], signal);
  if (await hasVersion("micromamba", VERSION, signal)) return;
  await runTool("sh", ["-c", `: | { command -v bzip2 || ${UNPACK}; }`], { signal }).catch(() => {
    throw new Error("micromamba cannot be unpacked. Install bzip2.");
  });
}

async function findMicromamba(preparation: Preparation): Promise<string> {
  const { signal } = preparation;
  const processor = requireGlibc();
  if (await hasVersion("micromamba", VERSION, signal)) return "micromamba";
  const folder = await preparation.cached(`tools/micromamba-${VERSION}-${processor}`, (draft) =>
    withScratch(async (scratch) => {
      preparation.say(`Installing micromamba ${VERSION} from conda-forge.`);
      const [path, archive] = [
        `${PROCESSORS[processor].conda}/micromamba-${VERSION}-0.tar.bz2`,
        join(scratch, "archive"),
      ];
      await fetchFromChannel(path, ["--retry", "2", "--speed-time", "120", "--output", archive], signal);
      await verifyFile(`micromamba ${VERSION}`, archive, HASHES[processor]);
      const script = `{ ${unpacker}; } <"$1" | tar -x --no-same-owner bin/micromamba`;
      await runTool("sh", ["-c", script, "sh", archive], { cwd: draft, signal, name: "Unpacking with bzip2" });
    }),
  );
  return join(folder, "bin/micromamba");
}

export async function runMicromamba(
  args: readonly string[],
  preparation: Preparation,
  variables = {},
): Promise<string> {
  const { alias, certificates } = condaSettings();
  // It reads the files itself, but not conda's variables, and takes no address in `channels` for conda-forge.
  const env = {
    MAMBA_CHANNEL_ALIAS: alias,
    ...(certificates !== undefined && { MAMBA_SSL_VERIFY: certificates || "<false>" }),
    MAMBA_REGISTER_ENVS: "false",
    ...variables,
  };
  return runTool(await findMicromamba(preparation), args, { signal: preparation.signal, env, name: "micromamba" });
}
