/** A folder as one tar file. */
import * as fs from "node:fs";
import { dirname, join, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { extract, pack } from "tar-stream";

export type Member = { content: Buffer; executable: boolean } | { link: string } | { folder: true };

export const MAX_ARCHIVE_MIB = 256;
const HEADER_BYTES = 1024;

/** All below a folder, each read when its turn comes. */
export function* membersOf(root: string, prefix = ""): Generator<[string, Member]> {
  for (const name of fs.readdirSync(join(root, prefix)).sort()) {
    const path = posix.join(prefix, name);
    const stats = fs.lstatSync(join(root, path));
    if (stats.isSymbolicLink()) yield [path, { link: fs.readlinkSync(join(root, path)) }];
    else if (stats.isFile())
      yield [path, { content: fs.readFileSync(join(root, path)), executable: (stats.mode & 0o100) !== 0 }];
    else {
      yield [path, { folder: true }];
      yield* membersOf(root, path);
    }
  }
}

/** The same members give the same bytes. Undefined when they are too large. */
export async function packArchive(
  members: Iterable<[string, Member]>,
  maxMib = MAX_ARCHIVE_MIB,
): Promise<Buffer | undefined> {
  const archive = pack();
  const packed = buffer(archive);
  let bytes = 0;
  for (const [name, member] of members) {
    bytes += HEADER_BYTES + ("content" in member ? member.content.length : 0);
    if (bytes > maxMib * 2 ** 20) break;
    const header = { name, mtime: new Date(0) };
    if ("link" in member) archive.entry({ ...header, type: "symlink", linkname: member.link });
    else if ("folder" in member) archive.entry({ ...header, type: "directory" });
    else archive.entry({ ...header, mode: member.executable ? 0o755 : 0o644 }, member.content);
  }
  archive.finalize();
  return packed.then((whole) => (bytes > maxMib * 2 ** 20 ? undefined : whole));
}

/** `unpackArchive` takes this too. The quickest level gives most of the gain. */
export const compressed = (archive: Buffer): Promise<Buffer> => promisify(gzip)(archive, { level: 1 });

async function expanded(archive: Buffer): Promise<Buffer> {
  if (archive[0] !== 0x1f || archive[1] !== 0x8b) return archive;
  // Long names and padding take room that the limit does not count.
  return promisify(gunzip)(archive, { maxOutputLength: 2 * MAX_ARCHIVE_MIB * 2 ** 20 });
}

/**
 * Fills a new folder, for every user to read. Anyone may have made the archive, so nothing is written outside the
 * folder or through a link. Links are for a folder that only a sandbox will read.
 */
export async function unpackArchive(archive: Buffer, root: string, { links = false } = {}): Promise<void> {
  const folders = new Set([dirname(root)]);
  const makeFolder = (path: string): void => {
    if (folders.has(path)) return;
    makeFolder(dirname(path));
    // It fails where a link has the name.
    fs.mkdirSync(path);
    fs.chmodSync(path, 0o755);
    folders.add(path);
  };
  makeFolder(root);
  const entries = extract();
  entries.end(await expanded(archive));
  for await (const entry of entries) {
    const { name, type, mode = 0, linkname } = entry.header;
    if (name.split("/").includes("..")) throw new Error(`${name} leads out of its folder`);
    const path = join(root, name.replace(/\/+$/, ""));
    const content = await buffer(entry);
    makeFolder(type === "directory" ? path : dirname(path));
    if (type === "file") {
      fs.writeFileSync(path, content, { flag: "wx" });
      fs.chmodSync(path, mode & 0o100 ? 0o755 : 0o644);
    } else if (type === "symlink" && links) fs.symlinkSync(linkname ?? "", path);
    else if (type !== "directory") throw new Error(`${name} is not a regular file`);
  }
}
