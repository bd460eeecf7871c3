/**
 * A release from PyPI, installed with the user's own pip settings. Only wheels are taken, and the host's interpreter never
 * looks into the result, so no code of a package runs on the host.
 */
import { mkdir, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hashOf } from "../core/hash.js";
import type { Preparation } from "../core/preparation.js";
import { hasVersion, runTool, withScratch } from "./host-tools.js";
import { installPinnedPython } from "./pinned-python.js";
import { runPinnedPip } from "./pip.js";
import type { Runtime } from "./runtimes.js";

export interface PypiRelease {
  name: string;
  version: string;
  extras: readonly string[];
  /** `NAME==VERSION` for each dependency. One that is not listed resolves to its newest version. */
  constraints: readonly string[];
}

const PIP_FLAGS = ["--only-binary", ":all:", "--ignore-installed", "--no-compile", "--quiet"];
const LIBRARY_FOLDER = "import sys; print('lib/python%d.%d/site-packages' % sys.version_info[:2])";
/** The mount is read-only, so Python could keep no bytecode, and the sources need no check against it. */
const COMPILE = ["-m", "compileall", "-qq", "-j0", "--invalidation-mode", "unchecked-hash"];

export function pypiReleaseKey({ name, version, extras, constraints }: PypiRelease, runtimeId: string): string {
  return `harnesses/${name}@${version}-${runtimeId}-${process.arch}-${hashOf([extras, constraints]).slice(0, 8)}`;
}

/** Returns a cache folder that is a virtual environment: in a sandbox, only its `bin/python` sees the packages. */
export function installPypiRelease(release: PypiRelease, python: Runtime, preparation: Preparation): Promise<string> {
  const { name, version, extras, constraints } = release;
  const wanted = { title: `${name}@${version}`, args: [`${name}[${extras.join(",")}]==${version}`], constraints };
  return install(pypiReleaseKey(release, python.id), wanted, python, preparation);
}

/** The same for a task's packages. With `alone`, they bring no dependencies. */
export function installPypiPackages(
  pins: readonly string[],
  alone: boolean,
  python: Runtime,
  preparation: Preparation,
): Promise<string> {
  const args = [...(alone ? ["--no-deps"] : []), ...pins];
  const key = `packages/pypi-${hashOf(args).slice(0, 16)}-${python.id}-${process.arch}`;
  return install(key, { title: `${pins[0]}`, args, constraints: [] }, python, preparation);
}

/** The user's own pip needs no conda-forge, but only from 22.3 can it work for another interpreter. */
async function runPip(python: string, args: readonly string[], cwd: string, preparation: Preparation): Promise<string> {
  const { signal } = preparation;
  if (await hasVersion("pip", "22.3", signal)) {
    return runTool("pip", ["--python", python, "--disable-pip-version-check", "--no-input", ...args], { cwd, signal });
  }
  return runPinnedPip({ ...(await installPinnedPython(preparation)), onHost: python }, args, { cwd, signal });
}

function install(
  key: string,
  { title, args, constraints }: { title: string; args: readonly string[]; constraints: readonly string[] },
  python: Runtime,
  preparation: Preparation,
): Promise<string> {
  const { signal } = preparation;
  const interpret = (...args: string[]): Promise<string> => runTool(python.onHost, ["-I", "-S", ...args], { signal });
  return preparation.cached(key, async (folder) => {
    preparation.say(`Installing ${title} from PyPI.`);
    const packages = join(folder, await interpret("-c", LIBRARY_FOLDER));
    await withScratch(async (scratch) => {
      const list = join(scratch, "constraints.txt");
      await writeFile(list, constraints.join("\n"));
      const wanted = ["--constraint", list, ...args];
      await runPip(python.onHost, ["install", ...PIP_FLAGS, "--target", packages, ...wanted], scratch, preparation);
    });
    // The launchers that pip wrote name the host's interpreter.
    await rm(join(packages, "bin"), { recursive: true, force: true });
    // A file that does not compile, such as a template, is left to fail if it is ever imported.
    await interpret(...COMPILE, "-s", folder, packages).catch(() => signal.throwIfAborted());
    await mkdir(join(folder, "bin"));
    await symlink(python.inSandbox, join(folder, "bin", "python"));
    const settings = [`home = ${dirname(python.inSandbox)}`, "include-system-site-packages = false"];
    await writeFile(join(folder, "pyvenv.cfg"), `${settings.join("\n")}\n`);
  });
}
