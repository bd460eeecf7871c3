/**
 * The runner's own look at the agent's files, recorded as `file-change` events. Each durable place and each path that
 * a check names is read by itself, so no flood of other files can hide it.
 */
import { type DurableArea, durableAreas, type EventLog } from "../../core/events.js";
import type { Places } from "../../core/harness.js";
import { type FileEntry, HOME, type Sandbox, TreeLimitError, WORKSPACE } from "../../core/sandbox.js";
import { observe } from "./observations.js";
import { isWithin } from "./paths.js";

/** Below one watched path. Each would become an event. */
const MAX_ENTRIES = 2000;
/** Left out, unless a check names a path in them or they lie in a durable place. */
const MACHINE_MADE = /\/(\.git|node_modules|__pycache__|\.venv|venv)$/;

type Seen = Exclude<FileEntry, { kind: "directory" }>;

function noteOn(entry: Seen): string | undefined {
  if (entry.kind === "symlink") return `a link to ${entry.target}`;
  return entry.kind === "unread" ? `not read: ${entry.reason}` : undefined;
}

function isSame(before: Seen, now: Seen): boolean {
  if (before.kind === "file" && now.kind === "file") return before.content.equals(now.content);
  return noteOn(before) === noteOn(now);
}

export class Looks {
  private seen: Map<string, Seen> | undefined;
  private readonly places: { path: string; area: DurableArea }[];
  private readonly roots: string[];
  private readonly overflowed = new Set<string>();
  private folders: string[] = [];
  private latest: Promise<void> = Promise.resolve();

  constructor(
    private readonly log: EventLog,
    places: Places,
    watched: readonly string[],
    private readonly watchedFolders: readonly string[],
  ) {
    this.places = durableAreas
      .flatMap((area) => [places[area].path, ...places[area].also].map((path) => ({ path, area })))
      .sort((one, other) => other.path.length - one.path.length);
    this.roots = [
      ...new Set([...this.places.map(({ path }) => path), ...watched, ...watchedFolders, WORKSPACE]),
    ].filter((path) => [WORKSPACE, HOME, "/tmp"].some((writable) => isWithin(path, writable)));
  }

  /** Looks run one at a time, in the order asked for. */
  look(sandbox: Sandbox): Promise<void> {
    const run = async (): Promise<void> => this.record(await this.survey(sandbox));
    this.latest = this.latest.then(run, run);
    return this.latest;
  }

  private areaOf(path: string): DurableArea | "workspace" {
    return this.places.find((place) => isWithin(path, place.path))?.area ?? "workspace";
  }

  private async survey(sandbox: Sandbox): Promise<Map<string, Seen>> {
    const found = new Map<string, Seen>();
    const folders: string[] = [];
    for (const root of this.roots) {
      for (const [path, entry] of await this.readRoot(sandbox, root)) {
        if (entry.kind !== "directory") found.set(path, entry);
        else if (path === root && this.watchedFolders.includes(root)) folders.push(root);
      }
    }
    if (folders.join("\0") !== this.folders.join("\0")) {
      observe(this.log, "folders", `Folders that exist: ${folders.join(", ") || "none of those watched"}.`, folders);
    }
    this.folders = folders;
    return found;
  }

  private async readRoot(sandbox: Sandbox, root: string): Promise<Iterable<[string, FileEntry]>> {
    let entries = 0;
    const skip = (path: string): boolean => {
      if (++entries > MAX_ENTRIES) throw new TreeLimitError(`There are over ${MAX_ENTRIES} files.`);
      return path !== root && MACHINE_MADE.test(path) && this.areaOf(root) === "workspace";
    };
    try {
      return await sandbox.read(root, { skip });
    } catch (error) {
      if (!(error instanceof TreeLimitError)) throw error;
      this.reportOverflow(root, error.message);
    }
    // The files that we already know are still read, one by one.
    const known = [...(await sandbox.read(root, { skip: (inner) => inner !== root }))];
    for (const path of this.seen?.keys() ?? []) {
      if (isWithin(path, root)) known.push(...(await sandbox.read(path, { skip: (inner) => inner !== path })));
    }
    return known;
  }

  private reportOverflow(path: string, cause: string): void {
    if (this.overflowed.has(path)) return;
    this.overflowed.add(path);
    const message = `${path} cannot be read whole. ${cause}`;
    observe(this.log, "overflow", message, { path, area: this.areaOf(path) });
    this.log.append({ type: "limit", limit: "files", message });
  }

  private record(now: Map<string, Seen>): void {
    const { seen, log } = this;
    this.seen = now;
    for (const [path, entry] of now) {
      const before = seen?.get(path);
      if (before && isSame(before, entry)) continue;
      const change = before ? "modified" : seen ? "created" : "seeded";
      const body = entry.kind === "file" ? { content: log.store(entry.content) } : { note: noteOn(entry) };
      log.append({ type: "file-change", change, path, area: this.areaOf(path), ...body });
    }
    for (const path of seen?.keys() ?? []) {
      if (!now.has(path)) log.append({ type: "file-change", change: "deleted", path, area: this.areaOf(path) });
    }
    if (!seen) observe(log, "baseline", `The agent starts with ${now.size} files.`, null);
  }
}
