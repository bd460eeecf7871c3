/** What runs are called, in a URL and on a page. */
import { resolve, sep } from "node:path";
import { sha256 } from "../../core/hash.js";
import type { RunInfo } from "../api.js";

type Found = Pick<RunInfo, "path" | "createdAt">;
export type RunNames = Pick<RunInfo, "key" | "folderKey" | "name">;

const shortHash = (text: string): string => sha256(text).slice(0, 8);

/** As in a merge, the moment of its making tells a run from every other but its copies. */
export function namesOf(run: Found, all: readonly Found[]): RunNames {
  const others = all.filter((other) => other !== run);
  const folderKey = shortHash(resolve(run.path));
  const ownKey = run.createdAt ? shortHash(run.createdAt) : folderKey;
  const hasCopy = run.createdAt && others.some(({ createdAt }) => createdAt === run.createdAt);
  const parts = resolve(run.path).split(sep);
  const endings = parts.map((_, count) => parts.slice(-1 - count).join(sep));
  const name = endings.find((ending) => !others.some(({ path }) => resolve(path).endsWith(sep + ending)));
  return { key: hasCopy ? `${ownKey}-${folderKey}` : ownKey, folderKey, name: name ?? run.path };
}
