/** Runs the pinned pip with the user's own settings: pip.conf, `PIP_*`, `.netrc`, the proxy and the certificates. */
import { runTool } from "./host-tools.js";
import type { PinnedPython } from "./pinned-python.js";
import { GLIBC_MINOR, PROCESSORS, type Processor } from "./processors.js";

type Python = Pick<PinnedPython, "onHost" | "pip">;

interface PipOptions {
  signal: AbortSignal;
  cwd?: string;
  /** Takes the wheels and the dependencies of this processor, and not of this machine. */
  processor?: Processor | undefined;
}

/**
 * Left alone, pip reads the pip.conf of our Python and not that of the user's, judges markers by this machine, and
 * reports an index that refused it as one that has no such package.
 */
const PRELUDE = `import os, platform, sys
_, folder, prefix, machine, *args = sys.argv
sys.path.insert(0, folder)
if machine: platform.machine = lambda: machine
from pip._internal import configuration
files = configuration.get_configuration_files()
if prefix: files["site"] = [os.path.join(prefix, "pip.conf")]
configuration.get_configuration_files = lambda: files
from pip._internal.index import collector
collector._handle_get_simple_fail = lambda link, reason, **_: print(f"Could not fetch {link}: {reason}", file=sys.stderr)
`;

const MAIN = `from pip._internal.cli.main import main
sys.exit(main(args))`;

/** `pip download` would run the archive's build script, so only its finder and its downloader are used. */
const FETCH_SOURCE = `import shutil
from pip._internal.commands import create_command
from pip._internal.network.download import Downloader
from pip._vendor.packaging.version import Version
name, version, folder = args
def fetch(options, _):
    session = command.get_default_session(options)
    finder = command._build_package_finder(options, session, ignore_requires_python=True)
    finder.format_control.only_binary.clear()
    for found in finder.find_all_candidates(name):
        if found.version == Version(version) and found.link.filename.endswith(".tar.gz"):
            if found.link.is_file: shutil.copy(found.link.file_path, folder)
            else: Downloader(session, "off")(found.link, folder)
            return 0
    print(f"The index shows no .tar.gz source archive of {name} {version}.", file=sys.stderr)
    return 1
command = create_command("download")
command.run = fetch
sys.exit(command.main([]))`;

const env = { PIP_DISABLE_PIP_VERSION_CHECK: "1", PIP_NO_INPUT: "1", PIP_REQUIRE_VIRTUALENV: "0", PIP_USER: "0" };

async function run(python: Python, program: string, args: readonly string[], options: PipOptions): Promise<string> {
  const { processor, ...rest } = options;
  const prefix = await runTool("python3", ["-I", "-c", "import sys; print(sys.prefix)"], rest).catch(() => "");
  const machine = processor ? PROCESSORS[processor].machine : "";
  const argv = ["-I", "-c", PRELUDE + program, python.pip, prefix, machine, ...args];
  return runTool(python.onHost, argv, { ...rest, env, name: "pip" });
}

function platformFlags(processor: Processor): string[] {
  const legacy: Record<number, string> = { 17: "2014", 12: "2010", 5: "1" };
  return Array.from({ length: GLIBC_MINOR - 4 }, (_, at) => GLIBC_MINOR - at)
    .flatMap((minor) => [`_2_${minor}`, legacy[minor] ?? []].flat())
    .map((level) => `--platform=manylinux${level}_${PROCESSORS[processor].machine}`);
}

export function runPinnedPip(python: Python, args: readonly string[], options: PipOptions): Promise<string> {
  return run(python, MAIN, [...args, ...(options.processor ? platformFlags(options.processor) : [])], options);
}

/** Saves a release's source archive in `folder`. */
export async function fetchSourceArchive(
  python: Python,
  { name, version }: { name: string; version: string },
  folder: string,
  signal: AbortSignal,
): Promise<void> {
  await run(python, FETCH_SOURCE, [name, version, folder], { signal });
}
