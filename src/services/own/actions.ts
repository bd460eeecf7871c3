/** What each of the six actions does to a collection. */
import { Refusal } from "../../core/errors.js";
import { isJsonObject, type Json, type JsonObject, textsIn } from "../../core/json.js";
import { isSameName, MemoryStore, type RowStore } from "../../core/row-store.js";
import { listed } from "../lists.js";
import { without } from "../shorthands.js";
import { argumentsOf, collectionOf, keyOf, type OperationDefinition, type ServiceDefinition } from "./definition.js";
import { takesAnyName, typesOf } from "./json-schema.js";
import { pageAsked } from "./paging.js";

/** A list searches for the words of these arguments, unless it names others. */
export const SEARCH_ARGUMENT = /^(q|query|search|search_?(query|term|text|string)|term|keywords?)$/i;
const FIRST_ID = 7301;
const MAX_BATCH = 500;

type By = Readonly<Record<string, string>>;

const isGiven = (value: Json | undefined): value is Json => value !== undefined && value !== null && value !== "";

/** Either side may be a list, of which one item is enough. */
function isMatch(held: Json | undefined, wanted: Json): boolean {
  const others = textsIn(wanted);
  return textsIn(held).some((one) => others.some((other) => isSameName(one, other)));
}

/** The arguments as fields of a row. One that the schema does not foresee is dropped. */
export function fieldsFrom(args: JsonObject, operation: OperationDefinition): JsonObject {
  const { inputSchema, unwrap = [] } = operation;
  const [known, isOpen] = [argumentsOf(operation), takesAnyName(inputSchema)];
  const entries = Object.entries(args).filter(([name]) => isOpen || known.has(name));
  const isWrapper = ([name, value]: [string, Json]): boolean => unwrap.includes(name) && isJsonObject(value);
  const inner = entries.filter(isWrapper).flatMap(([, value]) => Object.entries(value as JsonObject));
  return Object.fromEntries([...inner, ...entries.filter((entry) => !isWrapper(entry))]);
}

/** The first row that the arguments name, or all where one of them is a list. With no `by`, that is the first row. */
function chosen(collection: string, by: By, fields: JsonObject, store: RowStore): JsonObject | JsonObject[] {
  const wanted = Object.entries(by).flatMap(([name, field]) =>
    isGiven(fields[name]) ? [[field, fields[name]] as const] : [],
  );
  const names = Object.keys(by);
  if (wanted.length === 0 && names.length > 0) throw new Refusal(`Give ${names.join(" or ")}.`);
  const rows = store.all(collection).filter((row) => wanted.every(([field, value]) => isMatch(row[field], value)));
  if (rows[0]) return wanted.some(([, value]) => Array.isArray(value)) ? rows : rows[0];
  const words = wanted.map(([field, value]) => `${field} ${JSON.stringify(value)}`).join(" and ");
  throw new Refusal(words ? `Nothing in ${collection} has ${words}.` : `There is nothing in ${collection}.`);
}

/** A part of a name, such as `Ann` of `Ann Lee`, finds rows only where the whole finds none. */
function narrowed(rows: JsonObject[], field: string, wanted: Json): JsonObject[] {
  const exact = rows.filter((row) => isMatch(row[field], wanted));
  if (exact.length > 0 || typeof wanted !== "string") return exact;
  if (isSameName(wanted, "all")) return rows;
  return rows.filter((row) => ` ${textsIn(row[field]).join(" ")} `.toLowerCase().includes(` ${wanted} `.toLowerCase()));
}

function list(operation: OperationDefinition, key: string, fields: JsonObject, store: RowStore): Json {
  const { by = {}, omit, search = Object.keys(fields).filter((name) => SEARCH_ARGUMENT.test(name)) } = operation;
  const all = store.all(collectionOf(operation));
  let rows = all;
  const others: JsonObject = {};
  for (const [name, value] of Object.entries(without(search, fields))) {
    const field = Object.hasOwn(by, name) ? by[name] : all.some((row) => Object.hasOwn(row, name)) && name;
    if (!field) others[name] = value;
    else if (isGiven(value) && textsIn(value).length > 0) rows = narrowed(rows, field, value);
  }
  const query = search.flatMap((name) => textsIn(fields[name])).join(" ");
  const found = listed(rows, { query: query.replaceAll("*", " "), all: true }, store, { long: omit });
  return pageAsked(found as JsonObject[], others, operation, key);
}

/** Whether some operation takes this collection's key only as a number. */
function isNumbered(collection: string, service: ServiceDefinition): boolean {
  const key = keyOf(service, collection);
  return Object.values(service.operations).some((operation) => {
    const [name = key] = Object.entries(operation.by ?? {}).find(([, field]) => field === key) ?? [];
    const types = typesOf(operation.inputSchema, argumentsOf(operation).get(name)?.[0]);
    const isNumber = (types.includes("integer") || types.includes("number")) && !types.includes("string");
    return operation.collection === collection && isNumber;
  });
}

/** Counts on from the last row's key, so that the new one fits the schemas which that one fits. */
function nextKey(collection: string, service: ServiceDefinition, store: RowStore): string | number {
  const keys = store.all(collection).map((row) => row[keyOf(service, collection)]);
  const first = isNumbered(collection, service) ? FIRST_ID - 1 : `${collection.slice(0, 3)}-${FIRST_ID - 1}`;
  const last = keys.findLast((key) => /\d$/.test(`${key}`)) ?? first;
  const [digits = "0"] = /\d{1,9}$/.exec(`${last}`) ?? [];
  const taken = new Set(keys.map((key) => `${key}`.toLowerCase()));
  for (let number = Number(digits) + 1; ; number++) {
    const next = `${last}`.slice(0, -digits.length) + `${number}`.padStart(digits.length, "0");
    if (!taken.has(next.toLowerCase())) return typeof last === "number" ? Number(next) : next;
  }
}

function add(operation: OperationDefinition, service: ServiceDefinition, fields: JsonObject, store: RowStore) {
  const collection = collectionOf(operation);
  const key = keyOf(service, collection);
  const defaults = [...argumentsOf(operation)].flatMap(([name, [schema]]) =>
    isJsonObject(schema) && isGiven(schema.default) ? [[name, schema.default]] : [],
  );
  const row: JsonObject = { ...Object.fromEntries(defaults), ...fields, ...operation.set };
  const isTaken = isGiven(row[key]) && !operation.replace && store.where(collection, { [key]: row[key] }).length > 0;
  if (isTaken && operation.action === "create")
    throw new Refusal(`${collection} already has ${key} ${JSON.stringify(row[key])}.`);
  // A message may name what it answers by the same field, and is sent all the same.
  const named = isGiven(row[key]) && !isTaken ? row[key] : nextKey(collection, service, store);
  return store.put(collection, { [key]: named }, without([key], row));
}

function actOn(operation: OperationDefinition, service: ServiceDefinition, fields: JsonObject, store: RowStore): Json {
  const collection = collectionOf(operation);
  const key = keyOf(service, collection);
  const { action, by = { [key]: key }, set, encloses } = operation;
  if (action === "list") return list(operation, key, fields, store);
  if (action === "create" || action === "send") {
    const enclosed = encloses && Object.keys(encloses.by).some((name) => isGiven(fields[name]));
    const rows = enclosed && { enclosed: structuredClone(chosen(encloses.collection, encloses.by, fields, store)) };
    return add(operation, service, { ...fields, ...rows }, store);
  }
  const found = chosen(collection, by, fields, store);
  const each = (act: (row: JsonObject) => JsonObject): Json => (Array.isArray(found) ? found.map(act) : act(found));
  if (action === "read") return found;
  if (action === "delete") {
    const naming = [key, ...Object.values(by)];
    const receipt = (row: JsonObject) =>
      Object.fromEntries(Object.entries(row).filter(([name]) => naming.includes(name)));
    return each((row) => store.remove(collection, row) && { removed: receipt(row) });
  }
  const changes = Object.entries(without(Object.keys(by), fields)).filter(([, value]) => value !== null);
  return each((row) => store.change(row, { ...Object.fromEntries(changes), ...set }));
}

export function carryOut(
  operation: OperationDefinition,
  service: ServiceDefinition,
  args: JsonObject,
  store: RowStore,
): Json {
  const { action, unwrap = [], wrap } = operation;
  const fields = fieldsFrom(args, operation);
  // One call is one message, whatever it holds.
  const batch = action === "send" ? undefined : unwrap.find((name) => Array.isArray(fields[name]));
  const run = (on: RowStore): Json => {
    if (!batch) return actOn(operation, service, fields, on);
    const items = fields[batch] as Json[];
    if (items.length > MAX_BATCH || !items.every(isJsonObject))
      throw new Refusal(`Give up to ${MAX_BATCH} objects in ${batch}.`);
    return items.flatMap((item) => actOn(operation, service, { ...item, ...without([batch], fields) }, on));
  };
  // A refusal must come before any change, so a batch is tried on a copy first.
  if (batch) run(new MemoryStore({ [collectionOf(operation)]: store.all(collectionOf(operation)) }));
  return wrap ? { [wrap]: run(store) } : run(store);
}
