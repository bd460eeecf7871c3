/** The usual arguments for paging, so that an agent which reads until a page is empty comes to an end. */
import type { JsonObject } from "../../core/json.js";
import { isSameName } from "../../core/row-store.js";
import { argumentsOf, type OperationDefinition } from "./definition.js";
import { branchesOf } from "./json-schema.js";

const SIZE = /^(limit|top|(per|page)(page|size)|max(results|items|records))$/;
const PAGE = /^page(number|index)?$/;
const OFFSET = /^(offset|skip|startat)$/;
const AFTER = /^(after|afterid|startingafter|sinceid|cursor)$/;

/** `given` holds the arguments that are no filter, and `key` is the field that names a row. */
export function pageAsked(
  rows: JsonObject[],
  given: JsonObject,
  operation: OperationDefinition,
  key: string,
): JsonObject[] {
  const named = (form: RegExp): string =>
    Object.keys(given).find((name) => form.test(name.toLowerCase().replace(/[^a-z]/g, ""))) ?? "";
  const count = (form: RegExp): number => Math.max(0, Math.floor(Number(given[named(form)])) || 0);
  const declared = branchesOf(operation.inputSchema, argumentsOf(operation).get(named(PAGE))?.[0]);
  const firstPage = declared.some((each) => each.minimum === 0 || each.default === 0) ? 0 : 1;
  const size = count(SIZE) || rows.length;
  const after = given[named(AFTER)];
  const passed = after ? rows.findIndex((row) => isSameName(row[key], after)) + 1 : 0;
  const start = passed + count(OFFSET) + Math.max(0, count(PAGE) - firstPage) * size;
  return rows.slice(start, start + size);
}
