/**
 * The runner's own snapshots of the agent's files, recorded as `file-change` events. Each durable place and each
 * watched path is read by itself, so no flood of other files can hide it.
 */
import { posix } from "node:path";
import type { EnvironmentPart, StateDump, TrialContext } from "../core/environment.js";
import { type DurableArea, durableAreas, type EventLog } from "../core/events.js";
import type { StatePaths } from "../core/harness.js";
import { type FileEntry, HOME, type Sandbox, TreeLimitError, WORKSPACE } from "../core/sandbox.js";
import { observe } from "./observations.js";
import { absolute, baseOf, isPattern, isWithin, isWritable, pathMatcher, WRITABLE } from "./paths.js";
import { entryAt, isDatabaseCompanion, type ResolvedFile, resolveFile } from "./resolved-files.js";
import { isSqlite } from "./sqlite.js";

/** Below one watched path. Each would become an event. */
const MAX_ENTRIES = 2000;
/** Of the files that are read one by one. The sandbox limits what one read returns. */
const MAX_BYTES = 256 * 1024 * 1024;
/** Left out, unless a watched path or pattern covers them or they lie in a durable place. */
const MACHINE_MADE = /\/(\.git|node_modules|__pycache__|\.venv|venv)$/;
/** What programs keep in a home for themselves. The rest of `.cache` is watched, since an agent may use it. */
const CACHES =
  /\/(\.npm|\.yarn|\.pnpm-store|\.cargo|\.rustup|\.gnupg|\.pki|site-packages|\.local\/share\/(pnpm|uv|virtualenv)|\.cache\/(pip|uv|pypoetry|node|node-gyp|yarn|pnpm|deno|go-build|fontconfig|matplotlib|huggingface|torch|ms-playwright))$/;
/** Binary, and made from other files. A pattern that takes any name does not mean these. */
const COMPILED = /\/(\.git\/((worktrees\/[^/]+\/)?index$|objects\/)|__pycache__\/.*\.pyc$)/;

type Area = DurableArea | "workspace";
type Entries = Map<string, FileEntry>;

function isSame(before: ResolvedFile, now: ResolvedFile): boolean {
  const isSameContent =
    before.content && now.content ? before.content.equals(now.content) : before.content === now.content;
  return isSameContent && before.note === now.note;
}

/** A file that the agent puts where a dump is recorded hides nothing, and is not hidden. */
function together(dumped: ResolvedFile, written: ResolvedFile | undefined): ResolvedFile {
  if (!written || !dumped.content) return dumped;
  return written.content ? { content: Buffer.concat([dumped.content, Buffer.from("\n"), written.content]) } : written;
}

function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const matchers = patterns.map((pattern) => ({ matches: pathMatcher(pattern), takesAnyName: pattern.endsWith("*") }));
  return (path) =>
    matchers.some(({ matches, takesAnyName }) => matches(path) && !(takesAnyName && COMPILED.test(path)));
}

/** A Python environment may have any name, and its links cannot be read. */
function withoutEnvironments(entries: Entries): Entries {
  const programs = [...entries.keys()].flatMap((path) =>
    posix.basename(path) === "pyvenv.cfg" ? ["bin", "lib64"].map((name) => posix.join(path, "..", name)) : [],
  );
  return new Map([...entries].filter(([path]) => !programs.some((folder) => isWithin(path, folder))));
}

/** What snapshots cover beside the workspace and the harness's durable places. Paths are as `absolute` takes them. */
export interface Watched {
  /** Files, folders and patterns, whose content is recorded. */
  paths?: readonly string[];
  /** Folders of which it matters whether they exist. */
  folders?: readonly string[];
}

/** The part of a task's environment that takes the snapshots. `FileHistory` reads them. */
export function fileSnapshots(
  { log, places, dumps = [] }: Pick<TrialContext, "log" | "places" | "dumps">,
  { paths = [], folders = [] }: Watched = {},
): Required<Pick<EnvironmentPart, "snapshotFiles" | "finish">> {
  const snapshots = new FileSnapshots(log, places, paths, folders.map(absolute), dumps);
  const take = (sandbox: Sandbox): Promise<void> => snapshots.take(sandbox);
  return { snapshotFiles: take, finish: take };
}

/** Whether snapshots may miss what is at this path or pattern unless it is watched. */
export function needsWatching(path: string): boolean {
  const folder = path.replace(/\/\*\*$/, "");
  return /^[~/]|\*\*/.test(folder) || folder.split("/").some((name) => MACHINE_MADE.test(`/${name}`));
}

class FileSnapshots {
  private seen: Map<string, ResolvedFile> | undefined;
  private readonly places: { path: string; area: DurableArea }[];
  /** The harness names its whole home as memory, since we do not know where its agent keeps that. */
  private readonly remembersAnywhere: boolean;
  private readonly roots: string[];
  /** By the folder that holds all that they can match. */
  private readonly patterns = new Map<string, (path: string) => boolean>();
  private readonly outOfSight: string[];
  private readonly unseen = new Set<string>();
  /** Of each file that has been durable state. */
  private readonly areas = new Map<string, DurableArea>();
  private folders: string[] = [];
  private latest: Promise<void> = Promise.resolve();

  constructor(
    private readonly log: EventLog,
    places: StatePaths,
    watched: readonly string[],
    private readonly watchedFolders: readonly string[],
    private readonly dumps: readonly StateDump[],
  ) {
    const named = durableAreas.flatMap((area) =>
      [places[area].path, ...places[area].also].map((path) => ({ path, area })),
    );
    this.places = named.filter(({ path }) => path !== HOME).sort((one, other) => other.path.length - one.path.length);
    this.remembersAnywhere = places.memory.also.includes(HOME);
    const paths = watched.filter((each) => !isPattern(each)).map(baseOf);
    this.roots = [...new Set([...named.map(({ path }) => path), ...paths, ...watchedFolders, WORKSPACE])].filter(
      isWritable,
    );
    const patterns = watched.filter(isPattern);
    for (const base of new Set(patterns.map(baseOf))) {
      this.patterns.set(base, matcherOf(patterns.filter((pattern) => baseOf(pattern) === base)));
    }
    this.outOfSight = [...watched.map(baseOf), ...watchedFolders].filter((path) => !isWritable(path));
  }

  /** Snapshots run one at a time, in the order asked for. */
  take(sandbox: Sandbox): Promise<void> {
    const run = async (): Promise<void> => this.record(await this.readAll(sandbox));
    this.latest = this.latest.then(run, run);
    return this.latest;
  }

  private placeOf(path: string): DurableArea | undefined {
    return this.places.find((place) => isWithin(path, place.path))?.area;
  }

  private areaOf(path: string, file?: ResolvedFile): Area {
    const isDatabase = file?.content !== undefined && isSqlite(file.content);
    const mayBeMemory = this.remembersAnywhere && (isWithin(path, HOME) || (isDatabase && isWithin(path, WORKSPACE)));
    return this.placeOf(path) ?? (mayBeMemory ? "memory" : "workspace");
  }

  private async readAll(sandbox: Sandbox): Promise<Map<string, ResolvedFile>> {
    for (const path of this.outOfSight) this.reportUnseen(path, `${path} is outside the folders that can be watched.`);
    const entries: Entries = new Map();
    for (const root of this.roots)
      for (const [path, entry] of await this.readRoot(sandbox, root)) entries.set(path, entry);
    for (const [base, matches] of this.patterns) await this.addMatches(sandbox, base, matches, entries);

    const folders = this.watchedFolders.filter((path) => entries.get(path)?.kind === "directory");
    if (folders.join("\0") !== this.folders.join("\0")) {
      observe(this.log, "folders", `Folders that exist: ${folders.join(", ") || "none of those watched"}.`, folders);
    }
    this.folders = folders;
    const found = new Map<string, ResolvedFile>();
    for (const [path, entry] of entries) {
      if (entry.kind === "directory" || isDatabaseCompanion(path, entries) || this.isDumped(path)) continue;
      found.set(path, await resolveFile(sandbox, path, entry));
    }
    for (const dump of this.dumps) {
      for (const [path, file] of await dump.read(sandbox)) found.set(path, together(file, found.get(path)));
    }
    return found;
  }

  private isDumped(path: string): boolean {
    return this.dumps.some((dump) => dump.covers(path));
  }

  private async readRoot(sandbox: Sandbox, root: string): Promise<Entries> {
    const place = this.placeOf(root);
    const isHome = this.remembersAnywhere && isWithin(root, HOME) && (place ?? "memory") === "memory";
    let count = 0;
    const skip = (path: string): boolean => {
      if (++count > MAX_ENTRIES) throw new TreeLimitError(`There are over ${MAX_ENTRIES} files.`);
      if (path === root) return false;
      if (this.isDumped(path)) return true;
      return isHome ? MACHINE_MADE.test(path) || CACHES.test(path) : !place && MACHINE_MADE.test(path);
    };
    try {
      const entries = await sandbox.read(root, { skip });
      return isHome ? withoutEnvironments(entries) : entries;
    } catch (error) {
      if (!(error instanceof TreeLimitError)) throw error;
      const message = `${root} cannot be read whole. ${error.message}`;
      // A cache that we do not know may fill a home, and that is no reason to stop the agent.
      if (!this.unseen.has(root) && !isHome) this.log.append({ type: "limit", limit: "files", message });
      this.reportUnseen(root, message);
    }
    const known = await sandbox.read(root, { skip: (inner) => inner !== root });
    await this.addKnown(sandbox, (path) => isWithin(path, root), known);
    return known;
  }

  /** Lists every name below `base`, in machine-made folders too, and reads only the files that match. */
  private async addMatches(
    sandbox: Sandbox,
    base: string,
    matches: (path: string) => boolean,
    into: Entries,
  ): Promise<void> {
    for (const root of isWritable(base) ? [base] : WRITABLE.filter((folder) => isWithin(folder, base))) {
      try {
        const listed = [...(await sandbox.read(root, { maxFileBytes: 0 }))];
        // A link on the way to `root` hides all that lies below it.
        const wanted = listed
          .filter(([path, { kind }]) => kind !== "directory" && (matches(path) || isWithin(root, path)))
          .map(([path]) => path);
        if (wanted.length > MAX_ENTRIES) throw new TreeLimitError(`Over ${MAX_ENTRIES} files match.`);
        await this.addEach(sandbox, wanted, into);
      } catch (error) {
        if (!(error instanceof TreeLimitError)) throw error;
        this.reportUnseen(base, `${base} cannot be read whole. ${error.message}`);
        await this.addKnown(sandbox, matches, into);
      }
    }
  }

  /** Where a folder holds too much, the files that we already know are still read, one by one. */
  private addKnown(sandbox: Sandbox, wanted: (path: string) => boolean, into: Entries): Promise<void> {
    return this.addEach(sandbox, [...(this.seen?.keys() ?? [])].filter(wanted), into);
  }

  private async addEach(sandbox: Sandbox, paths: readonly string[], into: Entries): Promise<void> {
    let bytes = 0;
    for (const path of paths.filter((each) => !into.has(each))) {
      const entry =
        bytes > MAX_BYTES ? ({ kind: "unread", reason: "too-large" } as const) : await entryAt(sandbox, path);
      if (entry) into.set(path, entry);
      if (entry?.kind === "file") bytes += entry.content.length;
    }
  }

  private reportUnseen(path: string, message: string): void {
    if (!this.unseen.has(path)) observe(this.log, "overflow", message, { path, area: this.areaOf(path) });
    this.unseen.add(path);
  }

  private record(now: Map<string, ResolvedFile>): void {
    const { seen, log } = this;
    this.seen = now;
    for (const [path, file] of now) {
      const before = seen?.get(path);
      if (before && isSame(before, file)) continue;
      const change = before ? "modified" : seen ? "created" : "seeded";
      // A file that was memory stays so, or its last version as memory would seem to stand.
      const area = this.areas.get(path) ?? this.areaOf(path, file);
      if (area !== "workspace") this.areas.set(path, area);
      const { content, note } = file;
      const held = { ...(content && { content: log.store(content) }), ...(note && { note }) };
      log.append({ type: "file-change", change, path, area, ...held });
    }
    for (const path of seen?.keys() ?? []) {
      if (now.has(path)) continue;
      log.append({ type: "file-change", change: "deleted", path, area: this.areas.get(path) ?? "workspace" });
    }
    if (!seen) observe(log, "baseline", `The agent starts with ${now.size} files.`, null);
  }
}
