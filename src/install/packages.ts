/** Installs a task's packages, and makes the launchers that a package manager would have. None of them runs on the host. */
import { readdir, readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { z } from "zod";
import { UsageError } from "../core/errors.js";
import { isJsonObject, parseJson } from "../core/json.js";
import { type Installed, type Packages, packagesShape } from "../core/packages.js";
import type { Preparation } from "../core/preparation.js";
import { BIN } from "../core/sandbox.js";
import { shellQuote } from "../core/shell.js";
import { installNpmPackages } from "./npm-release.js";
import { installPypiPackages } from "./pypi-release.js";
import { installRuntime, PYTHON } from "./runtimes.js";

/** Node looks here last, from any folder. */
const NODE_MODULES = "/node_modules";
const VIRTUAL_ENVIRONMENT = "/opt/packages";
const LAUNCHERS = `${BIN}/packages`;
const env = { PATH: `${LAUNCHERS}:${BIN}:/usr/local/bin:/usr/bin:/bin` };

/** By name, what each command runs. */
type Commands = [name: string, argv: string[]][];

const textOf = (path: string): Promise<string> => readFile(path, "utf8").catch(() => "");

function installed(mounts: Installed["sandbox"]["mounts"], byPackage: Commands[], further: Commands = []): Installed {
  const isCommand = ([name]: Commands[number]): boolean => /^\w[\w.-]*$/.test(name) && name !== "node";
  const launchers = [...byPackage.flat(), ...further]
    .filter(isCommand)
    .map(([name, argv]) => [`${LAUNCHERS}/${name}`, `#!/bin/sh\nexec ${argv.map(shellQuote).join(" ")} "$@"\n`]);
  const commands = (byPackage[0] ?? []).filter(isCommand).map(([name]) => name);
  return { sandbox: { mounts, env, files: Object.fromEntries(launchers) }, commands };
}

async function fromNpm(pins: readonly string[], preparation: Preparation): Promise<Installed> {
  const releases = pins.map((pin) => pin.split(/(?!^)@/) as [string, string]);
  const source = join(await installNpmPackages(releases, preparation), "node_modules");
  const commands = releases.map(async ([name]): Promise<Commands> => {
    const manifest = parseJson(await textOf(join(source, name, "package.json")));
    const bin = isJsonObject(manifest) ? manifest.bin : undefined;
    const paths = typeof bin === "string" ? { [posix.basename(name)]: bin } : isJsonObject(bin) ? bin : {};
    return Object.entries(paths).map(([command, path]) => [
      command,
      ["node", posix.join(NODE_MODULES, name, `${path}`)],
    ]);
  });
  return installed([{ source, target: NODE_MODULES }], await Promise.all(commands));
}

async function fromPypi(pins: readonly string[], alone: boolean, preparation: Preparation): Promise<Installed> {
  const runtime = await installRuntime(PYTHON, preparation);
  const source = await installPypiPackages(pins, alone, runtime, preparation);
  const python = `${VIRTUAL_ENVIRONMENT}/bin/python`;
  const [version = ""] = await readdir(join(source, "lib"));
  const library = join(source, "lib", version, "site-packages");
  const records = (await readdir(library)).filter((entry) => entry.endsWith(".dist-info"));
  const plain = (name = ""): string => name.toLowerCase().replace(/[-_.]+/g, "_");
  const commands = pins.map(async (pin): Promise<Commands> => {
    const record = records.find((entry) => plain(entry.split("-")[0]) === plain(pin.split(/[[=]/)[0])) ?? "";
    const sections = (await textOf(join(library, record, "entry_points.txt"))).split(/^\[/m);
    const scripts = sections.find((section) => section.startsWith("console_scripts]")) ?? "";
    return [...scripts.matchAll(/^(\S+?) *= *([\w.]+:[\w.]+)/gm)].map(([, name = "", entry]) => [
      name,
      [
        python,
        "-c",
        `import pkgutil, sys; sys.argv[0] = ${JSON.stringify(name)}; sys.exit(pkgutil.resolve_name("${entry}")())`,
      ],
    ]);
  });
  const interpreters = ["python", "python3"].map((name): Commands[number] => [name, [python]]);
  const mounts = [{ source, target: VIRTUAL_ENVIRONMENT }, ...runtime.mounts];
  return installed(mounts, await Promise.all(commands), interpreters);
}

export async function installPackages(packages: Packages, preparation: Preparation): Promise<Installed> {
  const { data, error } = z.object(packagesShape).safeParse(packages);
  if (error) throw new UsageError(z.prettifyError(error));
  const { npm = [], pypi = [] } = data;
  const parts = [
    ...(npm.length > 0 ? [await fromNpm(npm, preparation)] : []),
    ...(pypi.length > 0 ? [await fromPypi(pypi, packages.withoutDependencies ?? false, preparation)] : []),
  ];
  return {
    sandbox: {
      env,
      mounts: parts.flatMap(({ sandbox }) => sandbox.mounts),
      files: Object.assign({}, ...parts.map(({ sandbox }) => sandbox.files)),
    },
    commands: parts[0]?.commands ?? [],
  };
}
