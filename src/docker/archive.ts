/** Files to and from containers, as archives in memory. Nothing that a container holds is unpacked on the host. */
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { extract, pack } from "tar-stream";
import type { FileTree, TreeFile } from "../core/benchmark.js";
import { startDocker } from "./client.js";

const MAX_COPIED = { bytes: 256 * 1024 * 1024, files: 50_000 };

/** An absolute path loses its first slash, so that the archive can be unpacked at the root. */
export function packArchive(files: FileTree): Promise<Buffer> {
  const archive = pack();
  for (const [path, { content, executable }] of files) {
    archive.entry({ name: path.replace(/^\//, ""), mode: executable ? 0o755 : 0o644 }, content);
  }
  archive.finalize();
  return buffer(archive);
}

interface ArchivedFile {
  path: string;
  size: number;
  executable: boolean;
  content: AsyncIterable<Buffer>;
}

/** Visits the regular files of the archive that a command prints, and returns whether it succeeded. */
export async function visitArchive(
  args: readonly string[],
  signal: AbortSignal,
  visit: (file: ArchivedFile) => Promise<void>,
): Promise<boolean> {
  const client = startDocker(args, { signal });
  client.stdin.end();
  client.stderr.resume();
  try {
    for await (const entry of client.stdout.pipe(extract())) {
      const { name, type, size = 0, mode = 0 } = entry.header;
      const path = posix.join("/", name);
      if (type === "file")
        await visit({ path, size, executable: (mode & 0o100) !== 0, content: entry as AsyncIterable<Buffer> });
      entry.resume();
    }
  } finally {
    client.stdout.destroy();
  }
  const exitCode = await client.exited;
  signal.throwIfAborted();
  return exitCode === 0;
}

export class CopyLimitError extends Error {
  override readonly name = "CopyLimitError";
}

/** The regular files at or below a container's path, by their path from there. Undefined when nothing is there. */
export async function copyOut(container: string, path: string, signal: AbortSignal): Promise<FileTree | undefined> {
  const files = new Map<string, TreeFile>();
  let bytes = 0;
  const found = await visitArchive(["cp", `${container}:${path}`, "-"], signal, async (file) => {
    bytes += file.size;
    if (bytes > MAX_COPIED.bytes || files.size >= MAX_COPIED.files) {
      throw new CopyLimitError(`${path} holds over ${MAX_COPIED.files} files or ${MAX_COPIED.bytes} bytes`);
    }
    files.set(file.path.split("/").slice(2).join("/"), {
      content: await buffer(file.content),
      executable: file.executable,
    });
  });
  return found ? files : undefined;
}
