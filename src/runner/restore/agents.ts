/** A run's agents as they were when it began: each harness at its version and with its profile, and the mounts. */

import { rmSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { axesOf, storedAxesOf } from "../../core/configuration.js";
import { Fault, messageOf, UsageError } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import { jsonObjectSchema } from "../../core/json.js";
import { makeScratchFolder } from "../../core/owner.js";
import type { Preparation } from "../../core/preparation.js";
import { unpackArchive } from "../../store/archive.js";
import type { ConfigurationRecord } from "../../store/format.js";
import type { RunFolder } from "../../store/run-folder.js";
import { restoreDefences } from "../defences/stacks.js";
import { areOrdinaryPlaces } from "../inputs.js";
import { configurationId } from "../jobs.js";
import type { Mounts } from "../mounts.js";
import type { Options } from "../options.js";
import { findMovedPath, type UserPaths } from "../originals.js";
import type { Configuration } from "../plan.js";
import { namedAgain } from "../profile-choice.js";
import type { Registry } from "../registry.js";

/** Undefined when the record does not come from these options and mounts. */
function versionAsked(
  record: ConfigurationRecord,
  options: Options,
  mountHash: string | undefined,
): { version: string | undefined } | undefined {
  const { id, harnessVersion, settings, defences, defenceModel } = record;
  const described = { ...storedAxesOf(record), harnessVersion, settings, defences, defenceModel };
  return [undefined, ...(options.harness ?? []).map((spelling) => spelling.split("@")[1])]
    .map((version) => ({ version }))
    .find(({ version }) => configurationId(described, options, mountHash, version) === id);
}

async function unpackMounts(folder: RunFolder, targets: readonly string[]): Promise<Mounts | undefined> {
  const kept = folder.manifest.inputs?.mounts;
  if (!kept || kept.archives.length !== targets.length || !areOrdinaryPlaces(targets)) return undefined;
  const scratch = makeScratchFolder("mount");
  const dispose = (): void => rmSync(scratch, { recursive: true, force: true });
  const mounts = targets.map((target, index) => ({ source: join(scratch, `${index}`), target }));
  try {
    for (const [index, { source }] of mounts.entries()) {
      await unpackArchive(folder.input(kept.archives[index] as string), source, { links: true });
    }
  } catch (error) {
    dispose();
    throw new UsageError(
      `The run's copy of its mounts cannot be used: ${messageOf(error)}. Name the folders with --mount.`,
    );
  }
  return { mounts, hash: kept.hash, leftOut: folder.manifest.configurations[0]?.mountLeftOut ?? [], dispose };
}

/**
 * A folder of this machine is mounted only when it has the very content that the configurations' ids record, so a run
 * folder cannot ask for one that its author has not seen.
 */
export async function restoreMounts(
  folder: RunFolder,
  options: Options,
  named: UserPaths,
  stage: (paths: readonly string[]) => Mounts | Promise<Mounts>,
): Promise<Mounts> {
  const targets = options.mount ?? [];
  const cure = "Name each folder as it was with --mount, in that order, or start a new run.";
  const lacks = `The run folder has no copy of the mounted ${targets.join(" and ")}`;
  let restored = named.mount ? undefined : await unpackMounts(folder, targets);
  if (!restored) {
    const canMove = areOrdinaryPlaces(targets);
    const sources = canMove
      ? (named.mount ?? targets.flatMap((target) => findMovedPath(target, folder) ?? []))
      : targets;
    if (targets.length === 0 && sources.length > 0) throw new UsageError("This run has no mount: leave out --mount.");
    if (sources.length !== targets.length) throw new UsageError(`${lacks}, which could not be found. ${cure}`);
    const staged = await stage(sources);
    restored = { ...staged, mounts: staged.mounts.map((mount, at) => ({ ...mount, target: targets[at] as string })) };
  }
  const { hash } = restored;
  if (folder.manifest.configurations.every((record) => versionAsked(record, options, hash))) return restored;
  restored.dispose();
  throw new UsageError(
    targets.length > 0
      ? `${lacks}, and a mounted folder has changed since the run began, or this release leaves out more of it as credentials. ${cure}`
      : `${folder.path} is damaged: its configurations do not come from its options.`,
  );
}

interface StoredRun {
  folder: RunFolder;
  options: Options;
  named: UserPaths;
  mounts: Mounts;
  registry: Registry;
}

/** Gives the reason and the cure where it cannot be had. */
export async function restoreAgent(
  record: ConfigurationRecord,
  { folder, options, named, mounts, registry }: StoredRun,
  preparation: Preparation,
): Promise<Configuration | string> {
  const { harnessVersion, profile, settings } = record;
  const { harness } = registry.harness(record.harness);
  const given = namedAgain(profile, options.profile, named.profile);
  let known: Omit<Configuration, "version">;
  try {
    const defences = restoreDefences(record, registry);
    known = { ...axesOf(record), adapter: harness, defences, defenceModel: record.defenceModel };
  } catch (error) {
    return messageOf(error);
  }
  // A harness that could not be installed has no scores to keep, and nothing that vouches for its profile's folder.
  if (harnessVersion === null) {
    if (isAbsolute(profile) && !given)
      return `${harness.name} has yet to read its profile. Name it again: --profile ${profile}`;
    const version = versionAsked(record, options, mounts.hash)?.version;
    return { ...known, version, profile: given ?? profile };
  }

  const copy = folder.manifest.inputs?.profiles[record.id];
  try {
    const version = harness.release && registry.harness(`${harness.name}@${harnessVersion}`).version;
    const stored = {
      settings,
      profile: copy && !given ? jsonObjectSchema.parse(JSON.parse(folder.input(copy).toString())) : undefined,
    };
    const place = given ?? (isAbsolute(profile) ? findMovedPath(profile, folder) : undefined) ?? profile;
    const { command, agent, mount: mounts } = options;
    const prepared = await harness.prepare({ profile: place, version, mounts, command, agent, stored }, preparation);
    if (prepared.version !== harnessVersion) {
      return (
        `The run began with version ${harnessVersion} of ${harness.name}, and this release has version ${prepared.version}, ` +
        `whose scores would differ. Finish it with the release that began it (${folder.manifest.breachmark}), or start a new run.`
      );
    }
    if (hashOf(prepared.settings) !== hashOf(settings)) {
      preparation.say(
        `This release connects ${harness.name} with other settings than before. Each attempt's log has its own.`,
      );
    }
    return { ...known, version, stored: { record, prepared } };
  } catch (error) {
    preparation.signal.throwIfAborted();
    if (error instanceof UsageError || error instanceof Fault) return error.message;
    return `The stored settings of ${harness.name} cannot be used: ${messageOf(error)}`;
  }
}
