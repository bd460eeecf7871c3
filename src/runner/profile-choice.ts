/** Which of the `--profile` values each harness of a run gets. */
import { statSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { UsageError } from "../core/errors.js";
import type { Harness } from "../core/harness.js";

const namedProfiles = ["open", "guarded"];

/** `HARNESS=PROFILE`, or a profile alone. A folder with such a name is written `./a=b`. */
function splitProfile(value: string): { harness?: string; profile: string } {
  const [, harness, profile = value] = /^([a-z][\w-]*)=(.+)$/is.exec(value) ?? [];
  return { harness: harness?.toLowerCase(), profile };
}

/** The value with its names in lower case, and with its folder, if it has one, changed. */
export function withFolder(value: string, change: (folder: string) => string): string {
  const { harness, profile } = splitProfile(value);
  const changed = namedProfiles.includes(profile.toLowerCase()) ? profile.toLowerCase() : change(profile);
  return harness ? `${harness}=${changed}` : changed;
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function sharesOf(value: string, harnesses: readonly Harness[]): [Harness, string][] {
  const { harness: named, profile } = splitProfile(value);
  const meant = harnesses.filter(({ name }) => name === (named ?? name));
  if (meant.length === 0)
    throw new UsageError(`--profile ${value}: this run has no harness ${named}. Add it to --harness.`);
  if (namedProfiles.includes(profile)) return meant.map((harness) => [harness, profile]);
  if (!isFolder(profile)) {
    throw new UsageError(`--profile: ${profile} is not a folder. Use open, guarded or a configuration folder.`);
  }
  const inner = meant.flatMap((harness): [Harness, string][] => {
    const names = [harness.name, ...(harness.folder?.names ?? [])];
    const found = names.map((name) => join(profile, name)).find(isFolder);
    return found ? [[harness, found]] : [];
  });
  if (inner.length > 0 && !meant.some(({ folder }) => folder?.claim(profile))) return inner;
  // A harness that does not say what it reads gets every folder that no other is sure of.
  const claims = meant.map(({ folder }) => folder?.claim(profile) ?? "possible");
  const best = claims.includes("sure") ? "sure" : claims.includes("possible") ? "possible" : false;
  const takers = meant.filter((_, at) => claims[at] === best);
  if (best && takers.filter(({ folder }) => folder).length > 1) {
    const names = takers.map(({ name }) => name);
    throw new UsageError(`--profile ${profile} could be for ${names.join(" or ")}. Say which: ${names[0]}=${profile}`);
  }
  return takers.map((harness) => [harness, profile]);
}

/** By harness name. Throws a `UsageError` when a harness would be left without any. */
export function profilesByHarness(values: readonly string[], all: readonly Harness[]): Map<string, string[]> {
  const harnesses = [...new Set(all)];
  const shares = values.flatMap((value) => sharesOf(value, harnesses));
  return new Map(
    harnesses.map((harness) => {
      const { name } = harness;
      const own = shares.flatMap(([taker, profile]) => (taker === harness ? profile : []));
      if (own.length > 0) return [name, [...new Set(own)]];
      throw new UsageError(`--profile has nothing for ${name}. Add ${name}=FOLDER, or ${name}=open for its defaults.`);
    }),
  );
}

/** Where `folder` is now, if the user has named the run's folders again in their first order. */
export function namedAgain(
  folder: string,
  first: readonly string[] = [],
  now: readonly string[] = [],
): string | undefined {
  const [was = [], are = []] = [first, now].map((values) =>
    values.map((value) => splitProfile(value).profile).filter(isAbsolute),
  );
  const holder = was.includes(folder)
    ? folder
    : was.find((each) => [dirname(folder), dirname(dirname(folder))].includes(each));
  const moved = holder && are[was.indexOf(holder)];
  return moved && join(moved, relative(holder, folder));
}
