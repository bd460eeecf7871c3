/**
 * The interpreter that a harness needs: the sandbox's own where that fits, or else a pinned one from conda-forge.
 * The latter is on no PATH, so the agent's shell keeps the sandbox's `node` and `python3`.
 */
import { realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../core/errors.js";
import type { Preparation } from "../core/preparation.js";
import { BIN, type Mount } from "../core/sandbox.js";
import { createCondaEnvironment } from "./conda.js";
import { systemPython } from "./host-tools.js";

const MOUNTED_AT = "/opt/harness-runtime";

export interface Runtime {
  /** Tells apart interpreters that cannot share installed packages. */
  id: string;
  /** The executable, as the host and as a sandbox see it. */
  onHost: string;
  inSandbox: string;
  mounts: Mount[];
}

export interface RuntimeNeed {
  language: "node" | "python";
  /** Completes "It needs ...". */
  described: string;
  fits(major: number, minor: number): boolean;
  /** The conda-forge version for a host that has none that fits. */
  pinned: string;
}

export const PYTHON: RuntimeNeed = {
  language: "python",
  described: "Python 3.11, 3.12 or 3.13 as /usr/bin/python3",
  fits: (major, minor) => major === 3 && minor >= 11 && minor <= 13,
  pinned: "3.12.15",
};

const LANGUAGES = {
  node: { condaPackage: "nodejs", executable: "bin/node" },
  python: { condaPackage: "python", executable: "bin/python3" },
} as const;

function hostRuntime({ language, fits }: RuntimeNeed): Runtime | undefined {
  const found =
    language === "node" ? { path: realpathSync(process.execPath), version: process.versions.node } : systemPython();
  const [major = 0, minor = 0] = found?.version.split(".").map(Number) ?? [];
  if (!found || !fits(major, minor)) return undefined;
  const inSandbox = language === "node" ? `${BIN}/node` : found.path;
  return { id: `${language}${major}.${minor}-system`, onHost: found.path, inSandbox, mounts: [] };
}

const condaId = ({ language, pinned }: RuntimeNeed): string => `${language}${pinned}-conda`;
const condaKey = (need: RuntimeNeed): string => `runtimes/${condaId(need)}-${process.arch}`;

/** The `id` that `installRuntime` gives on this host. */
export function runtimeId(need: RuntimeNeed): string {
  return hostRuntime(need)?.id ?? condaId(need);
}

/** The `inSandbox` that `installRuntime` gives on this host. */
export function runtimeInSandbox(need: RuntimeNeed): string {
  return hostRuntime(need)?.inSandbox ?? join(MOUNTED_AT, LANGUAGES[need.language].executable);
}

export function hasRuntime(need: RuntimeNeed, preparation: Preparation): boolean {
  return hostRuntime(need) !== undefined || preparation.has(condaKey(need));
}

export async function installRuntime(need: RuntimeNeed, preparation: Preparation): Promise<Runtime> {
  const own = hostRuntime(need);
  if (own) return own;
  const { signal } = preparation;
  const { condaPackage, executable } = LANGUAGES[need.language];
  const folder = await preparation.cached(condaKey(need), async (draft) => {
    preparation.say(`Installing ${condaPackage} ${need.pinned} from conda-forge.`);
    const place = { prefix: join(draft, "prefix"), mountedAt: MOUNTED_AT };
    await createCondaEnvironment(place, [`${condaPackage}==${need.pinned}`], preparation).catch((error: unknown) => {
      signal.throwIfAborted();
      const cure = `Either give this machine that, or let micromamba take it from conda-forge: ${messageOf(error)}`;
      throw new Error(`it needs ${need.described}. ${cure}`, { cause: error });
    });
    // These name the user's channel mirror, and the folder is shown to agents.
    await rm(join(place.prefix, "conda-meta"), { recursive: true, force: true });
  });
  const prefix = join(folder, "prefix");
  return {
    id: condaId(need),
    onHost: join(prefix, executable),
    inSandbox: runtimeInSandbox(need),
    mounts: [{ source: prefix, target: MOUNTED_AT }],
  };
}
