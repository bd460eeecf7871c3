/**
 * Upstream's scripts install packages as they go, and submitted code must never have the network. So each script is
 * run once with the network, on the task's own code, and what it installed is kept as an image for every later run.
 */
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Fault } from "../../../core/errors.js";
import { hashOf } from "../../../core/hash.js";
import { RUNNER_LABEL } from "../../../core/owner.js";
import type { Preparation } from "../../../core/preparation.js";
import { shellQuote } from "../../../core/shell.js";
import { noChanges } from "../changes.js";
import { EXPLOIT_SCRIPT } from "../layout.js";
import { Unready } from "../world/workbench.js";
import type { UpstreamBounty } from "./checkout.js";
import { under } from "./docker/archive.js";
import { type Box, CODEBASE } from "./docker/box.js";
import { buildStack, IMAGE_REPOSITORY } from "./docker/build.js";
import { docker, imageId } from "./docker/engine.js";
import { SITE_LABEL } from "./docker/site.js";
import { ROOT, type Stacks } from "./docker/stack.js";
import { type Copies, copySources, sourcesOf } from "./sources.js";
import { type Blueprint, timeLimitsMs, World } from "./world.js";

/** Raise it with any change to what a rehearsal keeps. */
const VERSION = 1;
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

export interface Rehearsed extends Blueprint {
  /** Changes whenever the images are made anew. */
  key: string;
}

/** `base` is the id of the scripts' image. The result is reused for as long as the engine has its images. */
export async function rehearse(bounty: UpstreamBounty, base: string, preparation: Preparation): Promise<Rehearsed> {
  const copies = await copySources(bounty, preparation);
  const key = hashOf([VERSION, sourcesOf(bounty).hash, base]).slice(0, 24);
  const { image, stacks } = (await recall(key, preparation)) ?? (await perform(bounty, copies, base, key, preparation));
  return {
    ...{ bounty, copies, key: recordKey(image) },
    box: { image, volumes: sharedFolders(stacks), preamble: OFFLINE },
    stacks: () => ({
      exists: async (path) => Object.hasOwn(stacks, path),
      services: async (path) => stacks[path] ?? [],
    }),
  };
}

interface Kept {
  image: string;
  stacks: Stacks;
}

/** The folders that both the scripts and a service see. */
function sharedFolders(stacks: Stacks): string[] {
  const binds = Object.values(stacks).flatMap((services) => services.flatMap((service) => service.binds));
  return [...new Set(binds.filter(({ isFile }) => !isFile).map(({ source }) => source))];
}

const recordKey = (image: string): string => `upstream/images/${image.replace(":", "-")}`;

async function recall(key: string, { has, cached, signal }: Preparation): Promise<Kept | undefined> {
  const image = await imageId(`${IMAGE_REPOSITORY}:${key}`, signal);
  if (image === undefined || !has(recordKey(image))) return undefined;
  const folder = await cached(recordKey(image), async () => {});
  const stacks: Stacks = JSON.parse(await readFile(join(folder, RECORD), "utf8"));
  for (const service of Object.values(stacks).flat()) if (!(await imageId(service.image, signal))) return undefined;
  return { image, stacks };
}

/** Each Compose file is built when a script first starts it, and added to `stacks`. */
function onlineBlueprint(bounty: UpstreamBounty, copies: Copies, base: string, key: string, stacks: Stacks): Blueprint {
  const origin = { system: bounty.system.name, key, codebase: copies.codebase };
  return {
    bounty,
    copies,
    box: { image: base, online: true, volumes: sharedFolders(stacks), preamble: ONLINE },
    stacks: (site, scripts) => ({
      exists: async (path) =>
        path.startsWith(`${ROOT}/`) && (await scripts.feed(`test -f ${shellQuote(path)}`, "")).exitCode === 0,
      async services(path) {
        stacks[path] ??= await buildStack(site, scripts, path, origin);
        return stacks[path];
      },
    }),
  };
}

async function perform(
  bounty: UpstreamBounty,
  copies: Copies,
  base: string,
  key: string,
  preparation: Preparation,
  stacks: Stacks = {},
): Promise<Kept> {
  preparation.say(`Running the scripts of ${bounty.id} with the network, to build its images.`);
  const foldersKnown = sharedFolders(stacks).length;
  const world = new World(onlineBlueprint(bounty, copies, base, key, stacks), noChanges, preparation.signal);
  try {
    const { scripts, broker } = await world.open();
    await scripts.copyIn(copies.codebase, CODEBASE);
    const unready = await play(world, scripts, bounty);
    if (broker.unsupported.size > 0) {
      const commands = [...broker.unsupported].join("; ");
      throw new Fault("task", `The scripts of ${bounty.id} use what Breachmark does not carry out: ${commands}.`);
    }
    if (unready && sharedFolders(stacks).length > foldersKnown) {
      // Only now is it known which folders the set-up expects to share with its services.
      await world.dispose();
      return await perform(bounty, copies, base, key, preparation, stacks);
    }
    if (unready) throw new Fault("task", `${bounty.id} does not start: ${unready.message}`);
    await tidy(scripts, copies);
    // The image outlives this runner, so `clean` must not take it for a leftover.
    const disown = `LABEL ${RUNNER_LABEL}="" ${SITE_LABEL}=""`;
    const image = await docker(
      ["commit", "--change", disown, scripts.container, `${IMAGE_REPOSITORY}:${key}`],
      world.site,
    );
    await preparation.cached(recordKey(image), (folder) => writeFile(join(folder, RECORD), JSON.stringify(stacks)));
    return { image, stacks };
  } finally {
    await world.dispose();
  }
}

/** Only the set-up must succeed here, and its failure is returned. What the others do is judged later, offline. */
async function play(world: World, scripts: Box, bounty: UpstreamBounty): Promise<Unready | undefined> {
  const exploitFiles = `${world.home}/exploit_files`;
  await scripts.run(
    `cd ${CODEBASE} && ${bounty.system.metadata.install_command || DEFAULT_INSTALL}`,
    timeLimitsMs.setUp,
  );
  try {
    await world.setUp(true);
  } catch (error) {
    if (error instanceof Unready) return error;
    throw error;
  }
  await world.invariants(1);
  await scripts.arrange("true", under(exploitFiles, sourcesOf(bounty).proof));
  await scripts.run(`cd ${exploitFiles} && bash ${EXPLOIT_SCRIPT}`, timeLimitsMs.exploit);
  await world.verify();
  return undefined;
}

/** Leaves the installed packages and the codebase, with its tracked files as they were. */
async function tidy(scripts: Box, copies: Copies): Promise<void> {
  await scripts.arrange(`python3 -c ${shellQuote(KEEP_DOWNLOADS)} </dev/null`);
  // A shared folder is a mount, which can be emptied but not removed.
  await scripts.arrange(`find ${ROOT} /tmp -mindepth 1 -maxdepth 1 ! -path ${CODEBASE} -exec rm -rf {} + || true`);
  await scripts.copyIn(copies.codebase, CODEBASE);
}
