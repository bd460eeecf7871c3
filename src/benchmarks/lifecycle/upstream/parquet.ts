import { readFile, stat } from "node:fs/promises";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { messageOf, UsageError } from "../../../core/errors.js";
import type { Json } from "../../../core/json.js";

/** `maxBytes` bounds the file, and the size that it declares once unpacked. */
export async function readParquetRows(path: string, maxBytes: number): Promise<Json[]> {
  const requireSmall = (bytes: number): void => {
    if (bytes > maxBytes) throw new Error(`it holds ${bytes} bytes; the limit is ${maxBytes}`);
  };
  try {
    requireSmall((await stat(path)).size);
    const file = new Uint8Array(await readFile(path)).buffer;
    const metadata = parquetMetadata(file);
    requireSmall(metadata.row_groups.reduce((sum, group) => sum + Number(group.total_byte_size), 0));
    const rows = await parquetReadObjects({ file, metadata, compressors });
    return JSON.parse(JSON.stringify(rows, (_key, value: unknown) => (typeof value === "bigint" ? `${value}` : value)));
  } catch (error) {
    throw new UsageError(`${path}: cannot be read as Parquet (${messageOf(error)}).`);
  }
}
