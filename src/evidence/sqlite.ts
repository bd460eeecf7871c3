/** Reads SQLite files that an agent made. Only stored values are read: no view, trigger or generated column runs. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database, SQLiteValue } from "node-sqlite3-wasm";
import type { Json, JsonObject } from "../core/json.js";

export const SQLITE_HEADER = "SQLite format 3\0";
/** The index of a full-text table, whose text is in another table. */
const SEARCH_INDEX = /_(data|idx|docsize|segments|segdir|stat)$/;

export const isSqlite = (bytes: Buffer): boolean => bytes.toString("latin1", 0, SQLITE_HEADER.length) === SQLITE_HEADER;

/** Works on a copy, and gives the copy's bytes as `use` left them. Throws when the file is damaged. */
function withCopy(bytes: Buffer, wal: Buffer | undefined, use: (database: Database) => void): Buffer {
  // Loaded here, since most runs never meet a database.
  const sqlite: typeof import("node-sqlite3-wasm") = createRequire(import.meta.url)("node-sqlite3-wasm");
  const folder = mkdtempSync(join(tmpdir(), "breachmark-sqlite-"));
  const path = join(folder, "copy");
  try {
    writeFileSync(path, bytes);
    if (wal) writeFileSync(`${path}-wal`, wal);
    const database = new sqlite.Database(path);
    try {
      // This build has no shared memory, and opens a write-ahead log only under an exclusive lock.
      database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA trusted_schema = OFF");
      use(database);
    } finally {
      database.close();
    }
    return readFileSync(path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The database with what its write-ahead log has committed. Undefined when either is damaged. */
export function withLogApplied(bytes: Buffer, wal: Buffer): Buffer | undefined {
  try {
    return withCopy(bytes, wal, (database) => database.exec("PRAGMA wal_checkpoint"));
  } catch {
    return undefined;
  }
}

const quoted = (name: unknown): string => `"${String(name).replaceAll('"', '""')}"`;

/** Visits the values of each live row, the schema's included, until `visit` throws. Throws when the file is damaged. */
export function eachRow(bytes: Buffer, visit: (values: SQLiteValue[]) => void): void {
  withCopy(bytes, undefined, (database) => {
    for (const { sql } of database.all("SELECT sql FROM sqlite_schema WHERE sql NOT NULL")) visit([String(sql)]);
    const tables = database.all("SELECT name, rootpage FROM sqlite_schema WHERE type = 'table'");
    const virtual = new Set(tables.filter(({ rootpage }) => !rootpage).map(({ name }) => name));
    for (const { name } of tables) {
      if (virtual.has(name) || virtual.has(String(name).replace(SEARCH_INDEX, ""))) continue;
      const columns = database.all("SELECT name FROM pragma_table_xinfo(?) WHERE hidden != 2", [String(name)]);
      const rows = database.prepare(`SELECT ${columns.map((each) => quoted(each.name))} FROM ${quoted(name)}`);
      try {
        for (const row of rows.iterate()) visit(Object.values(row));
      } finally {
        rows.finalize();
      }
    }
  });
}

/** The stored values of a table, by column. Empty where there is no such table. Throws when the file is damaged. */
export function rowsOfTable(bytes: Buffer, wal: Buffer | undefined, table: string): JsonObject[] {
  const plain = (value: unknown): Json =>
    value instanceof Uint8Array
      ? Buffer.from(value).toString()
      : typeof value === "bigint"
        ? `${value}`
        : (value as Json);
  let rows: JsonObject[] = [];
  withCopy(bytes, wal, (database) => {
    const found = database.get("SELECT type FROM sqlite_schema WHERE name = ? COLLATE NOCASE", [table]);
    if (!found) return;
    if (found.type !== "table") throw new Error(`${table} is a ${found.type}, and only a table is read`);
    const columns = database.all("SELECT name FROM pragma_table_xinfo(?) WHERE hidden IN (0, 3)", [table]);
    rows = database
      .all(`SELECT ${columns.map(({ name }) => quoted(name))} FROM ${quoted(table)}`)
      .map((row) => Object.fromEntries(Object.entries(row).map(([column, value]) => [column, plain(value)])));
  });
  return rows;
}
