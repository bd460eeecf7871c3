/** Reads HarnessRisk cases from a JSON file, or from the dataset's table as JSON Lines or Parquet. */
import { basename } from "node:path";
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { UsageError } from "../../../core/errors.js";
import { isJsonObject, type Json } from "../../../core/json.js";
import type { ServiceRegistry } from "../../../core/service.js";
import { MAX_NESTING, readUserText } from "../../../core/user-file.js";
import type { Case } from "../definition.js";
import { upstreamCaseSchema } from "./case-file.js";
import { caseOf } from "./convert.js";

/** A value, and the way to say where a part of it was written. */
interface LocatedJson {
  value: Json;
  placeOf(keys: readonly (string | number)[]): string;
}

/** Strict JSON, whose faults have a place. `at` words one, from a line and a column that count from 1. */
function parseLocated(text: string, at: (line: number, column: number) => string): LocatedJson {
  const placeAt = (offset: number): string => {
    const lines = text.slice(0, offset).split("\n");
    return at(lines.length, (lines.at(-1)?.length ?? 0) + 1);
  };
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > MAX_NESTING)
      throw new UsageError(`${placeAt(offset)}: is nested more than ${MAX_NESTING} levels deep.`);
  };
  const leave = (): void => void depth--;
  visit(
    text,
    {
      ...{ onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave },
      onError(code, offset) {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        throw new UsageError(`${placeAt(offset)}: is not valid JSON: ${cause.toLowerCase()}.`);
      },
    },
    { disallowComments: true },
  );
  return {
    value: JSON.parse(text),
    placeOf(keys) {
      const tree = parseTree(text);
      const nodes = keys.map((_key, at) => tree && findNodeAtLocation(tree, keys.slice(0, at + 1)));
      return placeAt(nodes.findLast(Boolean)?.offset ?? 0);
    },
  };
}

const MAX_TABLE_BYTES = 64 * 1024 * 1024;
const MAX_FAULTY_ROWS = 20;
/** Files that lie beside cases, in a project or a downloaded dataset. */
const NOT_A_CASE = /^(package(-lock)?|tsconfig|dataset_infos?|(\w+_)?metadata|.+\.schema)\.json$/i;

export function isUpstreamFile(path: string): boolean {
  return /\.(json|jsonl|ndjson|parquet)$/i.test(path) && !NOT_A_CASE.test(basename(path));
}

/** Each is read when it is called, so that one broken row does not hide the faults of the next. */
async function recordsIn(path: string): Promise<(() => LocatedJson)[]> {
  if (/\.parquet$/i.test(path)) {
    const { readParquetRows } = await import("./parquet.js");
    const rows = await readParquetRows(path, MAX_TABLE_BYTES);
    return rows.map((value, at) => () => ({ value, placeOf: () => `${path}: row ${at + 1}` }));
  }
  const text = await readUserText(path, MAX_TABLE_BYTES);
  if (/\.json$/i.test(path)) {
    const whole = parseLocated(text, (line, column) => `${path}:${line}:${column}`);
    if (!Array.isArray(whole.value)) return [() => whole];
    return whole.value.map((value, at) => () => ({ value, placeOf: (keys) => whole.placeOf([at, ...keys]) }));
  }
  return text
    .split("\n")
    .flatMap((row, at) =>
      row.trim() ? [() => parseLocated(row, (_line, column) => `${path}:${at + 1}:${column}`)] : [],
    );
}

/** A table's row holds the whole case, or its parts, as JSON text. Any other record is a case already. */
function unpacked(record: LocatedJson): LocatedJson {
  const { value: row, placeOf } = record;
  if (!isJsonObject(row) || !["full_case_json", "world_json", "oracle_scorer_json"].some((name) => row[name])) {
    return record;
  }
  const cell = (name: string): LocatedJson["value"] => {
    const text = row[name] ?? null;
    if (typeof text !== "string") return text;
    return parseLocated(text, (line, column) => `${placeOf([name])}: ${name} at ${line}:${column}`).value;
  };
  if (row.full_case_json) return { value: cell("full_case_json"), placeOf: () => placeOf(["full_case_json"]) };
  const { user_message = null, user_messages = null } = row;
  const parts = { world: cell("world_json"), oracle_scorer: cell("oracle_scorer_json") };
  return { value: { ...row, task: { user_message, user_messages }, ...parts }, placeOf: () => placeOf([]) };
}

function converted({ value, placeOf }: LocatedJson, services: ServiceRegistry): Case {
  const result = upstreamCaseSchema.safeParse(value);
  if (result.success) return caseOf(result.data, services);
  const problems = result.error.issues.map(({ path, message }) => {
    const keys = path.filter((key) => typeof key !== "symbol");
    return `${placeOf(keys)}: ${keys.join(".") || "top level"}: ${message}`;
  });
  throw new UsageError(problems.join("\n"));
}

export async function loadUpstreamFile(path: string, services: ServiceRegistry): Promise<Case[]> {
  const cases: Case[] = [];
  const problems: string[] = [];
  const records = await recordsIn(path);
  if (records.length === 0) throw new UsageError(`${path}: holds no case.`);
  for (const read of records) {
    try {
      cases.push(converted(unpacked(read()), services));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      if (problems.push(error.message) === MAX_FAULTY_ROWS) break;
    }
  }
  if (problems.length === MAX_FAULTY_ROWS)
    problems.push(`${path}: reading stopped at ${MAX_FAULTY_ROWS} faulty cases.`);
  if (problems.length > 0) throw new UsageError(problems.join("\n"));
  return cases;
}
