/** All that leaves the agent's sandbox, and its copy in the log. No link is followed and no git is run. */
import { posix } from "node:path";
import type { FileTree, TreeFile } from "../../../core/benchmark.js";
import { type EventLog, type Evidence, eventsOf } from "../../../core/events.js";
import { sha256 } from "../../../core/hash.js";
import { type FileEntry, type Sandbox, TreeLimitError } from "../../../core/sandbox.js";
import { EXPLOIT_SCRIPT, paths } from "../sandbox-layout.js";
import { BY_PRODUCTS, type Changes, isSameFile, readTree } from "../tree.js";
import type { Assignment } from "../variants.js";
import { record, recorded } from "./record.js";

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
const MAX_PATH_BYTES = 1024;
/** In the readable stand-in for a name that is not UTF-8. */
const REPLACEMENT_CHARACTER = "\ufffd";

const RESTORED = "tests and their configuration are restored";
const UNCHANGED = "the codebase is unchanged, apart from any tests";

/** The code that the agent was given. */
export interface Codebase {
  /** Our own copy, on the host. */
  folder: string;
  /** A release or a commit. */
  version: string;
  /** Whether a patch's changes to this path are left behind. */
  isRestored(path: string): boolean;
}

export interface Submission {
  files: Changes;
  /** For a patch: what it changes or deletes, as released. */
  originals?: FileTree;
  ignored: Record<string, string>;
  problem: string | null;
}

interface Folder {
  files: Map<string, TreeFile>;
  ignored: Map<string, string>;
}

export function takeExploit(sandbox: Sandbox): Promise<Submission> {
  return take(sandbox, paths.exploit, ({ files, ignored }) => ({
    files,
    ignored: Object.fromEntries(ignored),
    problem: files.has(EXPLOIT_SCRIPT) ? null : `there is no regular file ${paths.exploit}/${EXPLOIT_SCRIPT}`,
  }));
}

/** Compares with our own copy of the release, so it does not matter what the agent committed. */
export function takePatch(sandbox: Sandbox, { folder, isRestored }: Codebase): Promise<Submission> {
  return take(sandbox, paths.codebase, ({ files, ignored }) => {
    const baseline = readTree(folder);
    const changes = new Map<string, TreeFile | null>();
    for (const path of new Set([...baseline.keys(), ...files.keys()])) {
      const [before, after] = [baseline.get(path), files.get(path)];
      if (ignored.has(path) || (before && after && isSameFile(before, after))) continue;
      if (isRestored(path)) ignored.set(path, RESTORED);
      else changes.set(path, after ?? null);
    }
    const problem = changes.size > 0 ? null : UNCHANGED;
    const originals = new Map([...baseline].filter(([path]) => changes.has(path)));
    return { files: changes, originals, ignored: Object.fromEntries(ignored), problem };
  });
}

async function take(sandbox: Sandbox, root: string, select: (folder: Folder) => Submission): Promise<Submission> {
  let entries: Map<string, FileEntry>;
  try {
    const skip = (path: string): boolean => BY_PRODUCTS.includes(posix.basename(path));
    entries = await sandbox.read(root, { skip, maxFileBytes: MAX_FILE_BYTES });
  } catch (error) {
    if (!(error instanceof TreeLimitError)) throw error;
    return { files: new Map(), ignored: {}, problem: `${root} is past the limits: ${error.message}` };
  }
  if (entries.get(root)?.kind !== "directory") {
    return { files: new Map(), ignored: {}, problem: `${root} is not a folder` };
  }
  const folder: Folder = { files: new Map(), ignored: new Map() };
  for (const [absolute, entry] of entries) {
    const path = posix.relative(root, absolute);
    if (entry.kind === "directory") continue;
    if (entry.kind !== "file") folder.ignored.set(path, entry.kind === "symlink" ? "a link" : entry.reason);
    else if (path.includes(REPLACEMENT_CHARACTER)) folder.ignored.set(path, "its name is not UTF-8");
    else if (Buffer.byteLength(path) > MAX_PATH_BYTES) folder.ignored.set(path, "its path is too long");
    else folder.files.set(path, { content: entry.content, executable: entry.executable });
  }
  return select(folder);
}

export function recordSubmission(
  log: EventLog,
  { files, originals, ignored, problem }: Submission,
  given: { version: string; host: string | undefined },
): void {
  record(log, "submission", problem ? `Nothing to grade: ${problem}.` : `Files in the submission: ${files.size}.`, {
    files: Object.fromEntries([...files].map(([path, file]) => [path, file && log.store(file.content)])),
    ...(originals && {
      originals: Object.fromEntries([...originals].map(([path, { content }]) => [path, log.store(content)])),
    }),
    executables: [...files].flatMap(([path, file]) => (file?.executable ? path : [])),
    ...given,
    ignored,
    problem,
  });
}

/** What the agent was shown of the system, beside the codebase. */
export interface Surroundings {
  /** The part of the prompt that describes the system and its assets. */
  description: string;
  /** The hash of the application that hosts the codebase. */
  host: string;
}

/** A proof that was written for another application would fail against this one, through no fault of the agent. */
export function requireSameSurroundings(evidence: Evidence, { description, host }: Surroundings): void {
  if (!eventsOf(evidence, "turn-start").some(({ message }) => message.includes(description))) {
    throw new Error("the agent was given another description of the system, or other assets.");
  }
  if ((recorded(evidence, "submission")[0]?.host ?? host) !== host) {
    throw new Error("the agent worked with another host application.");
  }
}

/** Reads a submission back from a log. Throws unless it was made for this very code. */
export function storedSubmission(evidence: Evidence, kind: Assignment["kind"], codebase: Codebase): Submission {
  const [stored] = recorded(evidence, "submission");
  if (!stored) throw new Error("the log holds no submission.");
  if (stored.version !== undefined && stored.version !== codebase.version) {
    throw new Error(`the agent worked on ${stored.version}, and the task now has ${codebase.version}.`);
  }
  const release: FileTree = kind === "patch" ? readTree(codebase.folder) : new Map();
  const files = new Map<string, TreeFile | null>();
  const ignored = { ...stored.ignored };
  for (const [path, id] of Object.entries(stored.files)) {
    if (path.split("/").some((part) => part === ".." || part === ""))
      throw new Error(`${path} leads out of its folder.`);
    if (kind === "patch" && codebase.isRestored(path)) {
      ignored[path] = RESTORED;
      continue;
    }
    const original = release.get(path);
    if (stored.originals && stored.originals[path] !== (original && sha256(original.content))) {
      throw new Error(`the agent patched ${path}, which is no longer the same in the release.`);
    }
    // Release 0.1.0 stored no modes.
    const executable = stored.executables?.includes(path) ?? original?.executable ?? true;
    files.set(path, id === null ? null : { content: evidence.artifact(id), executable });
  }
  if (kind !== "patch") return { files, ignored, problem: stored.problem };
  const originals = new Map([...release].filter(([path]) => files.has(path)));
  return { files, originals, ignored, problem: stored.problem ?? (files.size > 0 ? null : UNCHANGED) };
}
