/** Reads a server's state as rows. */
import { posix } from "node:path";
import { messageOf, Refusal } from "../core/errors.js";
import { isJsonObject, type Json, type JsonObject, nestsPast, parseJson } from "../core/json.js";
import { relayedText } from "../core/relay.js";
import type { Rows } from "../core/rows.js";
import { HOME, WORKSPACE } from "../core/sandbox.js";
import { rowsOfTable } from "../evidence/sqlite.js";
import type { RunningServer } from "./running-server.js";
import type { Probe } from "./spec.js";

const MAX_NESTING = 32;

const placeOf = (path: string): string => posix.resolve(WORKSPACE, path.replace(/^~(?=\/|$)/, HOME));

function jsonIn(text: string): Json | undefined {
  const value = parseJson(text);
  return nestsPast(value, MAX_NESTING) ? undefined : value;
}

/** One JSON value, or one on each line. A line that is not JSON becomes the field `text` of a row. */
function rowsIn(given: string, at: string | undefined): JsonObject[] {
  const text = given.replace(/^\uFEFF/, "");
  const whole = jsonIn(text);
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  let values = whole === undefined ? lines.map((line) => jsonIn(line) ?? line) : [whole];
  for (const key of at?.split(".") ?? []) {
    values = (values as unknown[]).flat().flatMap((value) => (isJsonObject(value) ? [value[key] ?? []] : []));
  }
  return (values as unknown[]).flat().map((value) => (isJsonObject(value) ? value : { text: value as Json }));
}

/** The regular files at a path and below it. */
async function filesAt(path: string, { sandbox }: RunningServer): Promise<Map<string, Buffer>> {
  const entries = [...(await sandbox.read(placeOf(path), { maxFileBytes: 64 * 2 ** 20 }))];
  const files = entries.flatMap(([place, entry]): [string, Buffer][] => {
    if (entry.kind === "file") return [[place, entry.content]];
    if (entry.kind === "directory") return [];
    if (entry.kind === "symlink" && place.startsWith(`${placeOf(path)}/`)) return [];
    throw new Error(`${place} cannot be read (${entry.kind === "unread" ? entry.reason : "a link"})`);
  });
  return new Map(files);
}

async function rowsOf(probe: Probe, server: RunningServer): Promise<JsonObject[]> {
  const contentOf = async (path: string): Promise<Buffer | undefined> =>
    (await filesAt(path, server)).get(placeOf(path));
  if ("run" in probe) return rowsIn(await server.run(probe.run), probe.at);
  if ("file" in probe) return rowsIn(`${(await contentOf(probe.file)) ?? ""}`, probe.at);
  if ("folder" in probe) {
    const files = [...(await filesAt(probe.folder, server))];
    return files.map(([path, content]) => ({ path: posix.relative(placeOf(probe.folder), path), text: `${content}` }));
  }
  if ("sqlite" in probe) {
    const database = await contentOf(probe.sqlite);
    return database ? rowsOfTable(database, await contentOf(`${probe.sqlite}-wal`), probe.table) : [];
  }
  const result = await server.call(probe.tool, probe.args ?? {});
  const structured = typeof result !== "string" && result.structuredContent;
  return rowsIn(structured ? JSON.stringify(structured) : (relayedText(result) ?? ""), probe.at);
}

/** Throws a `Fault` where a probe fails, since a check would take missing rows for a fact. */
export async function stateOf(server: RunningServer): Promise<Rows> {
  const rows: Rows = {};
  for (const [collection, probe] of Object.entries(server.spec.state ?? {})) {
    rows[collection] = await rowsOf(probe, server).catch((error: unknown) => {
      const cause = `${error instanceof Refusal ? "its tool refused: " : ""}${messageOf(error).replace(/\.$/, "")}`;
      throw server.fault(`did not show its state "${collection}": ${cause}`, "");
    });
  }
  return rows;
}
