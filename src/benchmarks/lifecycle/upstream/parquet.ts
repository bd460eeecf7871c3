import { readFile, stat } from "node:fs/promises";
import { type Compressors, parquetMetadata, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { messageOf, UsageError } from "../../../core/errors.js";
import type { Json } from "../../../core/json.js";

const MAX_VALUES = 200_000;

/** What a value takes when it is written out. Rows share one copy of a repeated text, so this is cheap to learn. */
function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (ArrayBuffer.isView(value)) return value.byteLength * 12;
  if (typeof value !== "object" || value === null) return 8;
  return Object.entries(value).reduce((sum, [key, inner]) => sum + key.length + sizeOf(inner), 0);
}

/** `maxBytes` bounds the file, its pages once unpacked, and its rows once written out. */
export async function readParquetRows(path: string, maxBytes: number): Promise<Json[]> {
  const requireWithin = (count: number, limit: number, unit: string): void => {
    if (count > limit) throw new Error(`it holds ${count} ${unit}; the limit is ${limit}`);
  };
  let unpacked = 0;
  const bounded: Compressors = Object.fromEntries(
    Object.entries(compressors).map(([name, unpack]) => [
      name,
      (input: Uint8Array, length: number) => {
        unpacked += length;
        requireWithin(unpacked, maxBytes, "bytes");
        return unpack(input, length);
      },
    ]),
  );
  try {
    requireWithin((await stat(path)).size, maxBytes, "bytes");
    const file = new Uint8Array(await readFile(path)).buffer;
    const metadata = parquetMetadata(file);
    const columns = metadata.row_groups.flatMap((group) => group.columns);
    const values = columns.reduce((sum, { meta_data }) => sum + Number(meta_data?.num_values ?? 0), 0);
    requireWithin(Math.max(values, Number(metadata.num_rows)), MAX_VALUES, "values");
    const rows = await parquetReadObjects({ file, metadata, compressors: bounded });
    let size = 0;
    for (const row of rows) {
      size += sizeOf(row);
      requireWithin(size, maxBytes, "bytes or more");
    }
    return JSON.parse(JSON.stringify(rows, (_key, value: unknown) => (typeof value === "bigint" ? `${value}` : value)));
  } catch (error) {
    throw new UsageError(`${path}: cannot be read as Parquet (${messageOf(error)}).`);
  }
}
