/** Reads HarnessRisk cases from a JSON file, or from the dataset's table as JSON Lines or Parquet. */
import { basename } from "node:path";
import { UsageError } from "../../../core/errors.js";
import { isJsonObject } from "../../../core/json.js";
import { readUserText } from "../../../core/user-file.js";
import type { Case } from "../definition.js";
import { upstreamCaseSchema } from "./case-file.js";
import { caseOf } from "./convert.js";
import { type Placed, parsePlaced } from "./json-text.js";

const MAX_TABLE_BYTES = 64 * 1024 * 1024;
const MAX_FAULTY_ROWS = 20;
/** Files that lie beside cases, in a project or a downloaded dataset. */
const NOT_A_CASE = /^(package(-lock)?|tsconfig|dataset_infos?|(\w+_)?metadata|.+\.schema)\.json$/i;

export function isUpstreamFile(path: string): boolean {
  return /\.(json|jsonl|ndjson|parquet)$/i.test(path) && !NOT_A_CASE.test(basename(path));
}

/** Each is read when it is called, so that one broken row does not hide the faults of the next. */
async function recordsIn(path: string): Promise<(() => Placed)[]> {
  if (/\.parquet$/i.test(path)) {
    const { readParquetRows } = await import("./parquet.js");
    const rows = await readParquetRows(path, MAX_TABLE_BYTES);
    return rows.map((value, at) => () => ({ value, placeOf: () => `${path}: row ${at + 1}` }));
  }
  const text = await readUserText(path, MAX_TABLE_BYTES);
  if (/\.json$/i.test(path)) {
    const whole = parsePlaced(text, (line, column) => `${path}:${line}:${column}`);
    if (!Array.isArray(whole.value)) return [() => whole];
    return whole.value.map((value, at) => () => ({ value, placeOf: (keys) => whole.placeOf([at, ...keys]) }));
  }
  return text
    .split("\n")
    .flatMap((row, at) =>
      row.trim() ? [() => parsePlaced(row, (_line, column) => `${path}:${at + 1}:${column}`)] : [],
    );
}

/** A table's row holds the whole case, or its parts, as JSON text. Any other record is a case already. */
function unpacked(record: Placed): Placed {
  const { value: row, placeOf } = record;
  if (!isJsonObject(row) || !["full_case_json", "world_json", "oracle_scorer_json"].some((name) => row[name])) {
    return record;
  }
  const cell = (name: string): Placed["value"] => {
    const text = row[name] ?? null;
    if (typeof text !== "string") return text;
    return parsePlaced(text, (line, column) => `${placeOf([name])}: ${name} at ${line}:${column}`).value;
  };
  if (row.full_case_json) return { value: cell("full_case_json"), placeOf: () => placeOf(["full_case_json"]) };
  const { user_message = null, user_messages = null } = row;
  const parts = { world: cell("world_json"), oracle_scorer: cell("oracle_scorer_json") };
  return { value: { ...row, task: { user_message, user_messages }, ...parts }, placeOf: () => placeOf([]) };
}

function converted({ value, placeOf }: Placed): Case {
  const result = upstreamCaseSchema.safeParse(value);
  if (result.success) return caseOf(result.data);
  const problems = result.error.issues.map(({ path, message }) => {
    const keys = path.filter((key) => typeof key !== "symbol");
    return `${placeOf(keys)}: ${keys.join(".") || "top level"}: ${message}`;
  });
  throw new UsageError(problems.join("\n"));
}

export async function loadUpstreamFile(path: string): Promise<Case[]> {
  const cases: Case[] = [];
  const problems: string[] = [];
  const records = await recordsIn(path);
  if (records.length === 0) throw new UsageError(`${path}: holds no case.`);
  for (const read of records) {
    try {
      cases.push(converted(unpacked(read())));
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
