/** Keeps in a run folder what its trials need beside their definitions: tasks' files, profiles and mounted folders. */
import { posix } from "node:path";
import { Fault } from "../core/errors.js";
import { BIN, HOME, WORKSPACE } from "../core/sandbox.js";
import { compressed, MAX_ARCHIVE_MIB, type Member, membersOf, packArchive } from "../store/archive.js";
import type { Inputs } from "../store/format.js";
import type { RunFolder } from "../store/run-folder.js";
import type { PlannedJob } from "./jobs.js";
import { holds, type Mounts } from "./mounts.js";

type Say = (message: string) => void;

const SYSTEM_PLACE = /^\/(usr(?!\/src\/)|s?bin|lib\w*|etc|proc|dev|sys|opt\/breachmark)(\/|$)/;

/** Whether any content is harmless at these places in a sandbox: none hides a program that starts it, or another mount. */
export function areOrdinaryPlaces(targets: readonly string[]): boolean {
  return targets.every(
    (target, index) =>
      posix.resolve(target) === target.replace(/\/$/, "") &&
      !SYSTEM_PLACE.test(target) &&
      ![WORKSPACE, HOME, BIN, "/tmp", ...targets.toSpliced(index, 1)].some((other) => holds(target, other)),
  );
}

async function keepArchive(
  folder: RunFolder,
  what: string,
  members: Iterable<[string, Member]>,
  say: Say,
): Promise<string | undefined> {
  const archive = await packArchive(members);
  if (!archive)
    say(`The run keeps no copy of ${what}, which has over ${MAX_ARCHIVE_MIB} MiB. \`resume\` will need it.`);
  return archive && folder.storeInput(await compressed(archive));
}

async function keepMounts(folder: RunFolder, { mounts, hash }: Mounts, say: Say): Promise<Inputs["mounts"]> {
  if (hash === undefined) return undefined;
  if (!areOrdinaryPlaces(mounts.map(({ target }) => target))) {
    say("The run keeps no copy of mounts that are nested or in a system folder. `resume` will need them.");
    return undefined;
  }
  const archives: string[] = [];
  for (const { source, target } of mounts) {
    const id = await keepArchive(folder, target, membersOf(source), say);
    if (id === undefined) return undefined;
    archives.push(id);
  }
  return { hash, archives };
}

/** Adds what the folder does not have yet, and resolves when all of it, and each definition, is on the disk. */
export async function keepInputs(
  folder: RunFolder,
  { tasks, agents = [], mounts }: { tasks: PlannedJob["task"][]; agents?: readonly PlannedJob[]; mounts?: Mounts },
  say: Say,
): Promise<void> {
  const inputs: Inputs = structuredClone(folder.manifest.inputs) ?? { tasks: {}, profiles: {} };
  const archives = new Map<object, string | undefined>();
  for (const { id, hash, files } of tasks) {
    if (!files || inputs.tasks[hash]) continue;
    if (!archives.has(files)) archives.set(files, await keepArchive(folder, `the files of ${id}`, files(), say));
    const archive = archives.get(files);
    if (archive) inputs.tasks[hash] = archive;
  }
  for (const { configuration, harness } of agents) {
    if (harness instanceof Fault || !harness.profile) continue;
    inputs.profiles[configuration.id] ??= folder.storeInput(JSON.stringify(harness.profile));
  }
  inputs.mounts ??= mounts && (await keepMounts(folder, mounts, say));
  await folder.syncDefinitions();
  folder.update({ inputs });
}
