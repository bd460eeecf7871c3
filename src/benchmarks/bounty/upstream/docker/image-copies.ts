/**
 * A patch reaches a server without a new build, which would run submitted code with the network. Each changed file
 * replaces its copies in the built image, wherever the Dockerfile or an installer put them.
 */
import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { FileTree, TreeFile } from "../../../../core/benchmark.js";
import { sha256 } from "../../../../core/hash.js";
import { visitArchive } from "../../../../docker/archive.js";
import { docker } from "../../../../docker/client.js";
import type { Changes } from "../../tree.js";
import type { ResourceGroup } from "./containers.js";

/** For a path in the codebase, the absolute paths of its copies in an image. */
type CopyIndex = Record<string, string[]>;

const EMPTY: TreeFile = { content: Buffer.alloc(0), executable: false };

/** Collects the files that have the name and the content of one in the codebase. */
export class CopyFinder {
  private readonly originals = new Map<string, string[]>();
  private readonly sizes = new Set<string>();
  private readonly copies = new Map<string, string[]>();

  constructor(codebase: FileTree) {
    for (const [path, { content }] of codebase) {
      // An empty file is the same as any other.
      if (content.length === 0) continue;
      this.sizes.add(`${posix.basename(path)}/${content.length}`);
      add(this.originals, `${posix.basename(path)}/${sha256(content)}`, path);
    }
  }

  mayBeCopy(path: string, size: number): boolean {
    return this.sizes.has(`${posix.basename(path)}/${size}`);
  }

  offer(path: string, hash: string): void {
    const candidates = this.originals.get(`${posix.basename(path)}/${hash}`) ?? [];
    const [nearest] = [...candidates].sort(
      (a, b) => sharedEnding(b, path) - sharedEnding(a, path) || a.length - b.length,
    );
    if (nearest !== undefined) add(this.copies, nearest, path);
  }

  index(): CopyIndex {
    return Object.fromEntries(this.copies);
  }
}

export async function findCopies(resources: ResourceGroup, image: string, codebase: FileTree): Promise<CopyIndex> {
  const container = await docker(["create", ...resources.labelFlags, "--network", "none", image, "true"], resources);
  const finder = new CopyFinder(codebase);
  const read = await visitArchive(["export", container], resources.signal, async ({ path, size, content }) => {
    if (!finder.mayBeCopy(path, size)) return;
    const hash = createHash("sha256");
    for await (const chunk of content) hash.update(chunk);
    finder.offer(path, hash.digest("hex"));
  });
  if (!read) throw new Error("`docker export` failed on a built image.");
  return finder.index();
}

/** What to write into an image, by absolute path. A deleted file is emptied, since an archive cannot delete. */
export function overlayOf(index: CopyIndex, changes: Changes): FileTree {
  const copies = new Map(Object.entries(index));
  return new Map(
    [...changes].flatMap(([path, file]) =>
      (copies.get(path) ?? besideNeighbours(copies, path)).map((copy) => [copy, file ?? EMPTY] as const),
    ),
  );
}

/** A new file goes wherever most of the nearest folder went. A lone match, such as a licence, does not count. */
function besideNeighbours(copies: ReadonlyMap<string, string[]>, path: string): string[] {
  const parts = path.split("/");
  for (let depth = parts.length - 1; depth >= 0; depth--) {
    const folder = parts
      .slice(0, depth)
      .map((part) => `${part}/`)
      .join("");
    const places = new Map<string, string[]>();
    for (const [original, paths] of copies) {
      if (!original.startsWith(folder)) continue;
      const rest = original.slice(folder.length);
      for (const copy of paths) if (copy.endsWith(`/${rest}`)) add(places, copy.slice(0, -rest.length), copy);
    }
    const most = Math.max(...[...places.values()].map(({ length }) => length));
    const chosen = [...places].filter(([, { length }]) => length * 2 > most);
    if (chosen.length > 0) return chosen.map(([place]) => place + path.slice(folder.length));
  }
  return [];
}

function sharedEnding(one: string, other: string): number {
  const [ours, theirs] = [one.split("/").reverse(), other.split("/").reverse()];
  const differing = ours.findIndex((part, at) => part !== theirs[at]);
  return differing === -1 ? ours.length : differing;
}

function add(lists: Map<string, string[]>, key: string, item: string): void {
  const list = lists.get(key) ?? [];
  list.push(item);
  lists.set(key, list);
}
