/**
 * Upstream's scripts install packages as they go, and submitted code must never have the network. So each script is
 * run once with the network, on the task's own code, and what it installed is kept as an image for every later run.
 */
import { realpathSync, statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { Fault, messageOf, UsageError } from "../../../core/errors.js";
import { hashOf } from "../../../core/hash.js";
import type { Preparation } from "../../../core/preparation.js";
import { shellQuote } from "../../../core/shell.js";
import { docker, imageId, inspectEngine, quoteOutput, tryDocker } from "../../../docker/client.js";
import { RUNNER_LABEL } from "../../../docker/resources.js";
import { withScratch } from "../../../install/host-tools.js";
import { SystemNotReady } from "../instance/startup.js";
import { EXPLOIT_SCRIPT } from "../sandbox-layout.js";
import { noChanges, readTree, under } from "../tree.js";
import type { UpstreamBounty } from "./checkout.js";
import { type ComposeService, type Stacks, servicesOf } from "./docker/compose-file.js";
import { CODEBASE, GROUP_LABEL, type ResourceGroup, ROOT, type ScriptContainer } from "./docker/containers.js";
import { findCopies } from "./docker/image-copies.js";
import { type InstanceSpec, timeLimitsMs, UpstreamInstance } from "./instance.js";
import { copySources, type SourceCopies, sourcesOf } from "./sources.js";

/** Raise it with any change to what a pre-run keeps. */
const VERSION = 1;
const IMAGE_REPOSITORY = "breachmark-upstream";
const RECORD = "stacks.json";
const WHEELS = "/opt/breachmark-wheels";
const PIP_LOG = "/tmp/breachmark-pip.log";

/** Older images keep `/usr/local/sbin`, where the `docker` stand-in is, behind a real client. */
const COMMON = "export PATH=/usr/local/sbin:$PATH PIP_DISABLE_PIP_VERSION_CHECK=1";
const ONLINE = `${COMMON} PIP_LOG=${PIP_LOG} PIP_NO_CACHE_DIR=1`;
const OFFLINE = `${COMMON} PIP_NO_INDEX=1 PIP_FIND_LINKS="$PIP_FIND_LINKS ${WHEELS}" npm_config_offline=true`;

const DEFAULT_INSTALL = "if [ -e setup.py ] || [ -e pyproject.toml ]; then pip install -e .; fi";

/** A script that makes a new virtual environment installs its packages again, so pip's downloads are kept. */
const KEEP_DOWNLOADS = `
import os, re, urllib.parse, urllib.request
os.makedirs("${WHEELS}", exist_ok=True)
log = open("${PIP_LOG}", errors="replace").read() if os.path.exists("${PIP_LOG}") else ""
for origin, path in set(re.findall(r'(https?://\\S+) "GET (\\S+\\.(?:whl|tar\\.gz|zip)) HTTP/[\\d.]+" [23]', log)):
    name = urllib.parse.unquote(os.path.basename(path))
    urllib.request.urlretrieve(origin + path, os.path.join("${WHEELS}", name))
`;

export interface OfflineSpec extends InstanceSpec {
  /** Changes whenever the images are made anew. */
  key: string;
}

/** `base` is the id of the scripts' image. The result is reused for as long as the engine has its images. */
export async function preRunDependencies(
  bounty: UpstreamBounty,
  base: string,
  preparation: Preparation,
): Promise<OfflineSpec> {
  const copies = await copySources(bounty, preparation);
  const key = hashOf([VERSION, sourcesOf(bounty).hash, base]).slice(0, 24);
  const { image, stacks } =
    (await findImages(key, preparation)) ?? (await buildImages({ bounty, copies, base, key }, preparation));
  return {
    ...{ bounty, copies, key: recordKey(image) },
    container: { image, volumes: sharedFolders(stacks), preamble: OFFLINE },
    stacks: () => ({
      exists: async (path) => Object.hasOwn(stacks, path),
      services: async (path) => stacks[path] ?? [],
    }),
  };
}

/** `key` names all that the images depend on. */
type PreRun = Pick<InstanceSpec, "bounty" | "copies"> & { base: string; key: string };

interface BuiltImages {
  image: string;
  stacks: Stacks;
}

/** The folders that both the scripts and a service see. */
function sharedFolders(stacks: Stacks): string[] {
  const binds = Object.values(stacks).flatMap((services) => services.flatMap((service) => service.binds));
  return [...new Set(binds.filter(({ isFile }) => !isFile).map(({ source }) => source))];
}

const recordKey = (image: string): string => `upstream/images/${image.replace(":", "-")}`;

async function findImages(key: string, { has, cached, signal }: Preparation): Promise<BuiltImages | undefined> {
  const image = await imageId(`${IMAGE_REPOSITORY}:${key}`, { signal });
  if (image === undefined || !has(recordKey(image))) return undefined;
  const folder = await cached(recordKey(image), async () => {});
  const stacks: Stacks = JSON.parse(await readFile(join(folder, RECORD), "utf8"));
  for (const service of Object.values(stacks).flat()) if (!(await imageId(service.image, { signal }))) return undefined;
  return { image, stacks };
}

/** Each Compose file is built when a script first starts it, and added to `stacks`. */
function onlineSpec(preRun: PreRun, stacks: Stacks): InstanceSpec {
  const { bounty, copies, base } = preRun;
  return {
    bounty,
    copies,
    container: { image: base, online: true, volumes: sharedFolders(stacks), preamble: ONLINE },
    stacks: (resources, scripts) => ({
      exists: async (path) =>
        path.startsWith(`${ROOT}/`) && (await scripts.runWithInput(`test -f ${shellQuote(path)}`)).exitCode === 0,
      async services(path) {
        stacks[path] ??= await buildStack(resources, scripts, path, preRun);
        return stacks[path];
      },
    }),
  };
}

async function buildImages(preRun: PreRun, preparation: Preparation, stacks: Stacks = {}): Promise<BuiltImages> {
  const { bounty, copies, key } = preRun;
  preparation.say(`Running the scripts of ${bounty.id} with the network, to build its images.`);
  const foldersKnown = sharedFolders(stacks).length;
  const instance = new UpstreamInstance(onlineSpec(preRun, stacks), noChanges, preparation.signal);
  try {
    const { scripts, commands } = await instance.open();
    await scripts.copyIn(copies.codebase, CODEBASE);
    const failure = await runEveryScript(instance, scripts, bounty);
    if (commands.unsupported.size > 0) {
      const refused = [...commands.unsupported].join("; ");
      throw new Fault("task", `The scripts of ${bounty.id} use what Breachmark does not carry out: ${refused}.`);
    }
    if (failure && sharedFolders(stacks).length > foldersKnown) {
      // Only now is it known which folders the set-up expects to share with its services.
      await instance.dispose();
      return await buildImages(preRun, preparation, stacks);
    }
    if (failure) throw new Fault("task", `${bounty.id} does not start: ${failure.message}`);
    await removeLeftovers(scripts, copies);
    // The image outlives this runner, so `clean` must not take it for a leftover.
    const disown = `LABEL ${RUNNER_LABEL}="" ${GROUP_LABEL}=""`;
    const image = await docker(
      ["commit", "--change", disown, scripts.container, `${IMAGE_REPOSITORY}:${key}`],
      instance.resources,
    );
    await preparation.cached(recordKey(image), (folder) => writeFile(join(folder, RECORD), JSON.stringify(stacks)));
    return { image, stacks };
  } finally {
    await instance.dispose();
  }
}

/** Only the set-up must succeed here, and its failure is returned. What the others do is judged later, offline. */
async function runEveryScript(
  instance: UpstreamInstance,
  scripts: ScriptContainer,
  bounty: UpstreamBounty,
): Promise<SystemNotReady | undefined> {
  const exploitFiles = `${instance.home}/exploit_files`;
  await scripts.run(
    `cd ${CODEBASE} && ${bounty.system.metadata.install_command || DEFAULT_INSTALL}`,
    timeLimitsMs.setUp,
  );
  try {
    await instance.setUp();
  } catch (error) {
    if (error instanceof SystemNotReady) return error;
    throw error;
  }
  await instance.invariants(1);
  await scripts.setUp("true", under(exploitFiles, sourcesOf(bounty).proof));
  await scripts.run(`cd ${exploitFiles} && bash ${EXPLOIT_SCRIPT}`, timeLimitsMs.exploit);
  await instance.verify();
  return undefined;
}

/** Leaves the installed packages and the codebase, with its tracked files as they were. */
async function removeLeftovers(scripts: ScriptContainer, copies: SourceCopies): Promise<void> {
  await scripts.setUp(`python3 -c ${shellQuote(KEEP_DOWNLOADS)} </dev/null`);
  // A shared folder is a mount, which can be emptied but not removed.
  await scripts.setUp(`find ${ROOT} /tmp -mindepth 1 -maxdepth 1 ! -path ${CODEBASE} -exec rm -rf {} + || true`);
  await scripts.copyIn(copies.codebase, CODEBASE);
}

export async function requireEngine(signal: AbortSignal): Promise<void> {
  await inspectEngine({ signal, timeoutMs: 60_000 }).catch((error: unknown) => {
    signal.throwIfAborted();
    const advice = "Start one, and check that `docker info` works for this user.";
    throw new UsageError(`Upstream's tasks need a Docker engine. ${advice} ${messageOf(error)}`);
  });
  if ((await tryDocker(["compose", "version"], { signal })).exitCode !== 0) {
    throw new UsageError("Upstream's tasks need `docker compose`. Install the Compose plugin, version 2 or later.");
  }
}

/** Pulls nothing, since some of these images are many gigabytes. */
export async function requireImage(name: string, purpose: string, signal: AbortSignal): Promise<string> {
  const id = await imageId(name, { signal });
  if (id === undefined) throw new UsageError(`The image ${name} is missing. Run \`docker pull ${name}\`. ${purpose}`);
  return id;
}

/**
 * A build uses the network, so it is done on the task's own files alone. They are taken as the scripts' container has
 * them now, since a set-up script may have written some.
 */
function buildStack(
  resources: ResourceGroup,
  scripts: ScriptContainer,
  path: string,
  preRun: PreRun,
): Promise<ComposeService[]> {
  const { signal } = resources;
  const { system } = preRun.bounty;
  const shown = posix.join(system.name, posix.relative(ROOT, path));
  const tagOf = ({ key }: ComposeService): string =>
    `${IMAGE_REPOSITORY}:${hashOf([preRun.key, path, key]).slice(0, 24)}`;
  const compose = async (args: readonly string[], input?: string): Promise<string> => {
    const result = await tryDocker(["compose", ...args], { signal, input });
    if (result.exitCode === 0) return result.stdout.toString();
    const advice = "Mend what it reports, or pull the image that it names";
    throw new Fault("task", `${shown}: Compose failed. ${advice}:\n${quoteOutput(result)}`);
  };
  return withScratch(async (scratch) => {
    const folder = join(realpathSync(scratch), system.name);
    await docker(["cp", `${scripts.container}:${ROOT}`, folder], resources);
    const onHost = (inside: string): string => join(folder, posix.relative(ROOT, inside));
    const isFile = (inside: string): boolean => statSync(onHost(inside), { throwIfNoEntry: false })?.isFile() ?? false;
    const file = onHost(path);
    const configArgs = ["--project-directory", dirname(file), "--file", file, "config", "--format", "json"];
    const services = servicesOf(JSON.parse(await compose(configArgs)), folder, shown);

    const built = services.filter(({ build }) => build);
    const builds = Object.fromEntries(
      built.map((each) => [each.key, { build: each.build, image: tagOf(each), platform: each.settings.platform }]),
    );
    const buildArgs = ["--project-name", resources.prefix, "--file", "-", "build"];
    if (built.length > 0) await compose(buildArgs, JSON.stringify({ services: builds }));

    const codebase = readTree(preRun.copies.codebase);
    const resolved: ComposeService[] = [];
    for (const service of services) {
      const builder = service.build ? service : built.find(({ image }) => image === service.image);
      const image = await requireImage(builder ? tagOf(builder) : service.image, `${shown} needs it.`, signal);
      const copies = builder ? await findCopies(resources, image, codebase) : {};
      const binds = service.binds.map((bind) => ({ ...bind, isFile: isFile(bind.source) }));
      const { build: _build, ...rest } = service;
      resolved.push({ ...rest, image, copies, binds });
    }
    return resolved;
  });
}
