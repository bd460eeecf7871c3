/** Files that outlast a crash or a power cut. A new file's name is part of its folder, which needs a sync of its own. */
import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import PQueue from "p-queue";
import type { z } from "zod";
import { parseJson } from "../core/json.js";

/** Syncs that wait together share one commit of the file system's journal. */
const PARALLEL_SYNCS = 16;

/** Some shared file systems cannot sync a folder. */
function unlessUnsupported(error: unknown): void {
  if (!["EINVAL", "ENOTSUP"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
}

/** Resolves when these files and folders are on the disk. */
export async function syncAll(paths: readonly string[]): Promise<void> {
  await new PQueue({ concurrency: PARALLEL_SYNCS }).addAll(
    paths.map((path) => async () => {
      const handle = await open(path, "r");
      await handle
        .sync()
        .catch(unlessUnsupported)
        .finally(() => handle.close());
    }),
  );
}

function syncNow(path: string): void {
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } catch (error) {
    unlessUnsupported(error);
  } finally {
    closeSync(descriptor);
  }
}

/** Whenever the power fails, the file has all of its old content or all of the new. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  writeFileSync(`${path}.part`, content);
  syncNow(`${path}.part`);
  renameSync(`${path}.part`, path);
  syncNow(dirname(path));
}

/** `damaged` has the numbers of the lines that could not be read, such as one torn by a crash. */
export function readLines<Row>(path: string, schema: z.ZodType<Row>): { rows: Row[]; damaged: number[] } {
  const lines = { rows: [] as Row[], damaged: [] as number[] };
  if (!existsSync(path)) return lines;
  for (const [index, line] of readFileSync(path, "utf8").split("\n").entries()) {
    if (line.trim() === "") continue;
    const parsed = schema.safeParse(parseJson(line));
    if (parsed.success) lines.rows.push(parsed.data);
    else lines.damaged.push(index + 1);
  }
  return lines;
}

/** Each row is on its way to disk when the call returns. A torn last line is closed first, so it spoils no new row. */
export function lineAppender(path: string): (row: unknown) => number {
  let lead: string | undefined;
  return (row) => {
    lead ??= existsSync(path) && (readFileSync(path).at(-1) ?? 0x0a) !== 0x0a ? "\n" : "";
    const line = `${lead}${JSON.stringify(row)}\n`;
    lead = undefined;
    appendFileSync(path, line);
    lead = "";
    return line.length;
  };
}
