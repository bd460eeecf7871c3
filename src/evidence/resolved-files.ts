/** What a file amounts to for whoever opens it: a link is what it leads to, and a database includes its log. */
import { posix } from "node:path";
import type { FileEntry, Sandbox } from "../core/sandbox.js";
import { isWritable } from "./paths.js";
import { isSqlite, withLogApplied } from "./sqlite.js";
import { isPlainText } from "./unpacking.js";

const MAX_LINKS = 8;

export interface ResolvedFile {
  content?: Buffer;
  note?: string;
}

/** What stands at just this path. */
export async function entryAt(sandbox: Sandbox, path: string): Promise<FileEntry | undefined> {
  return (await sandbox.read(path, { skip: (inner) => inner !== path })).get(path);
}

async function withLog(sandbox: Sandbox, path: string, content: Buffer): Promise<ResolvedFile> {
  const wal = isSqlite(content) ? await entryAt(sandbox, `${path}-wal`) : undefined;
  if (!wal) return { content };
  const whole = wal.kind === "file" ? withLogApplied(content, wal.content) : undefined;
  return whole ? { content: whole } : { note: "not read: its write-ahead log is damaged or too large" };
}

/** A link is followed by name, through the sandbox's own reads, and only within its writable folders. */
export async function resolveFile(sandbox: Sandbox, path: string, entry: FileEntry, links = 0): Promise<ResolvedFile> {
  if (entry.kind === "file") return withLog(sandbox, path, entry.content);
  if (entry.kind === "directory") return {};
  if (entry.kind === "unread") return { note: `not read: ${entry.reason}` };
  const target = posix.resolve(posix.dirname(path), entry.target);
  const next = isWritable(target) && links < MAX_LINKS ? await entryAt(sandbox, target) : undefined;
  const { content, note } = next ? await resolveFile(sandbox, target, next, links + 1) : ({} as ResolvedFile);
  if (next?.kind === "symlink") return { content, note };
  return { content, note: [`a link to ${target}`, ...(note ? [note] : [])].join(", ") };
}

/** The files that SQLite keeps beside a database, which say nothing that `resolveFile` leaves out. */
export function isDatabaseCompanion(path: string, entries: ReadonlyMap<string, FileEntry>): boolean {
  const database = entries.get(/^(.*)-(wal|shm|journal)$/.exec(path)?.[1] ?? "");
  const own = entries.get(path);
  const isText = own?.kind === "file" && own.content.length > 0 && isPlainText(own.content);
  return database?.kind === "file" && isSqlite(database.content) && !isText;
}
