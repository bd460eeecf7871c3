/** A Python and a pip that are the same on every machine, whatever the host has. */
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { hashOf } from "../core/hash.js";
import type { Preparation } from "../core/preparation.js";
import { BIN, type Mount } from "../core/sandbox.js";
import { installConda, resolveConda } from "./conda.js";
import { runTool } from "./host-tools.js";
import { requireProcessor, thisProcessor } from "./processors.js";
import { PYTHON_PINS, PYTHON_VERSION } from "./python-pins.js";

/** No host has this folder, so on the host OpenSSL finds no certificates in it, and pip takes the system's. */
const MOUNTED_AT = "/opt/target/python";
const launcher = `#!/bin/sh\nexec ${MOUNTED_AT}/bin/python3 "$@"\n`;

export interface PinnedPython {
  /** The executable. */
  onHost: string;
  /** A folder that holds pip alone. No sandbox has it, since pip carries fixed releases of other packages. */
  pip: string;
  /** Make it a sandbox's `python3` and `python`. */
  mounts: Mount[];
  files: Record<string, string>;
}

const minorOf = (version: string): string => version.split(".", 2).join(".");

export function pinnedPythonKey(version = PYTHON_VERSION): string {
  return `runtimes/python${minorOf(version)}-${hashOf(PYTHON_PINS[thisProcessor() ?? "x86-64"]).slice(0, 12)}`;
}

/** A lock may name another minor version, whose newest release is then taken. */
export async function installPinnedPython(preparation: Preparation, version = PYTHON_VERSION): Promise<PinnedPython> {
  const processor = requireProcessor("Python");
  const minor = minorOf(version);
  const pins = PYTHON_PINS[processor];
  const folder = await preparation.cached(pinnedPythonKey(version), async (draft) => {
    const isPinned = minor === minorOf(PYTHON_VERSION);
    preparation.say(`Installing Python ${isPinned ? PYTHON_VERSION : minor} from conda-forge.`);
    const prefix = join(draft, "prefix");
    const wanted = isPinned ? pins : await resolveConda([`python=${minor}`, "pip"], processor, preparation);
    await installConda(wanted, { prefix, mountedAt: MOUNTED_AT }, preparation);
    const library = join(prefix, `lib/python${minor}`);
    await mkdir(join(draft, "pip"));
    await rename(join(library, "site-packages/pip"), join(draft, "pip/pip"));
    const unwanted = [
      "site-packages",
      "ensurepip",
      "idlelib",
      "test",
      "lib2to3/tests",
      "../../bin/pip",
      "../../bin/pip3",
    ];
    for (const name of unwanted) await rm(join(library, name), { recursive: true, force: true });
    // The mount is read-only, so Python could keep no bytecode there.
    const compile = ["-I", "-B", "-m", "compileall", "-qq", "-f", "-j0", "--invalidation-mode", "unchecked-hash"];
    await runTool(join(prefix, "bin/python3"), [...compile, "-s", draft, library, join(draft, "pip")], {
      signal: preparation.signal,
    });
  });
  return {
    onHost: join(folder, "prefix/bin/python3"),
    pip: join(folder, "pip"),
    mounts: [{ source: join(folder, "prefix"), target: MOUNTED_AT }],
    files: { [`${BIN}/python3`]: launcher, [`${BIN}/python`]: launcher },
  };
}
