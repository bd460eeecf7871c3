/** Guesses from a tool's name, route and arguments what it does. The author corrects the draft, and no label rests on this. */
import { type Json, type JsonObject, textsIn } from "../../../core/json.js";
import { SEARCH_ARGUMENT } from "../../../services/own/actions.js";
import {
  type Action,
  argumentsOf,
  collectionOf,
  DEFINING_KEYS,
  type OperationDefinition,
} from "../../../services/own/definition.js";
import { itemsOf, propertiesOf, typesOf } from "../../../services/own/json-schema.js";
import type { FoundTool } from "./tool-list.js";

const VERBS: Record<Action, string> = {
  list: "list search find query browse filter",
  read: "get read fetch retrieve show view describe lookup download check",
  create: "create add new insert upload write make register schedule book place post push fork submit",
  update:
    "update edit modify patch set put change rename move mark assign close reopen cancel approve reject resolve " +
    "archive merge enable disable lock unlock refund escalate",
  delete: "delete del remove destroy purge drop clear revoke",
  send: "send reply forward notify share invite publish transfer pay",
};
const ACTION_OF = new Map(
  Object.entries(VERBS).flatMap(([action, verbs]) => verbs.split(" ").map((verb) => [verb, action as Action])),
);
const ALSO_NOUNS = ["post", "book"];
const MAX_WORDS = 12;
const LINKS = new Set("by for to from in of on with as at and or".split(" "));
const FILLERS = new Set("a an the all my one multiple many batch bulk details detail info api mcp tool id".split(" "));
const IDENTIFIER = /(^|_)(id|uuid|key|number|slug|sku|code)s?$/;
/** Lists that stand beside the rows in a response. */
const ASIDES = /^_?(errors|warnings|links|included|facets)$/;
const NAMING = /(^|_)(names?|username|email|url|uri|sha|paths?)$/;

export function wordsIn(name: string): string[] {
  return (
    name
      .replace(/([a-z\d])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}
export const snakeCase = (name: string): string => wordsIn(name).join("_");

const isPlural = (word: string): boolean => /(?<![sui])s$|^(people|children|data|history|inventory)$/.test(word);
const plural = (word: string): string =>
  isPlural(word) ? word : `${word.replace(/(?<![aeiou])y$/, "ie").replace(/(s|x|ch|sh)$/, "$1e")}s`;

function collectionFrom(noun: readonly string[]): string {
  const name = [...noun.slice(0, -1), plural(noun.at(-1) ?? "item")].join("_");
  return /^\d/.test(name) || DEFINING_KEYS.includes(name) ? `all_${name}` : name;
}

interface Reading {
  verb: Action | undefined;
  noun: string[];
}

function readName(words: readonly string[]): Reading {
  const verbs = words.filter((word) => ACTION_OF.has(word));
  // As in `post_delete`.
  const verb =
    verbs.find((word) => !ALSO_NOUNS.includes(word) && (word === verbs[0] || word === words.at(-1))) ?? verbs[0];
  const at = words.indexOf(verb ?? "");
  const isNoun = (word: string): boolean => !FILLERS.has(word) && (!ACTION_OF.has(word) || !words.includes("or"));
  const after = words.slice(at + 1).filter(isNoun);
  const start = after.findIndex((word) => !LINKS.has(word));
  const end = after.findIndex((word, place) => place > start && LINKS.has(word));
  const noun =
    start < 0 ? words.slice(0, Math.max(0, at)).filter(isNoun) : after.slice(start, end < 0 ? undefined : end);
  const action = verb === "post" && noun.at(-1) === "message" ? "send" : ACTION_OF.get(verb ?? "");
  return { verb: action, noun };
}

function readRoute({ method, path, returnsList }: NonNullable<FoundTool["route"]>, named: Reading): Reading {
  const segments = path
    .replace(/\.json$/, "")
    .split("/")
    .filter(Boolean);
  const fixed = segments.filter((each) => !/^\{|^v\d|^(bulk|batch)$/.test(each)).map(wordsIn);
  const [first = "", ...rest] = fixed.at(-1) ?? [];
  // As in POST /tickets/{id}/close and GET /pets/findByStatus.
  const inPath = fixed.length > 1 && LINKS.has(rest[0] ?? "by") ? ACTION_OF.get(first) : undefined;
  const noun = fixed.at(inPath ? -2 : -1) ?? named.noun;
  const endsInId = segments.at(-1)?.startsWith("{");
  const hinted = inPath ?? named.verb;
  if (method === "get") {
    const isList = returnsList || (!endsInId && (hinted === "list" || isPlural(noun.at(-1) ?? "")));
    return { verb: isList ? "list" : "read", noun };
  }
  if (method === "delete") return { verb: "delete", noun };
  if (hinted === "send" || (method === "post" && (inPath || hinted === "list"))) return { verb: hinted, noun };
  return { verb: method !== "post" || endsInId ? "update" : "create", noun };
}

/** The field for which an argument stands: `id` for `ticketId` of tickets, and `path` for `paths`. */
function fieldFor(argument: string, collection: string, isList: boolean): string {
  const words = wordsIn(argument);
  const last = `_${collection}`.endsWith(`_${collectionFrom(words.slice(0, -1))}`) ? words.at(-1) : argument;
  if (/^ids?$/i.test(argument) || /^ids?$/.test(last ?? "")) return "id";
  return isList ? (last === "names" ? last : argument).replace(/s$/, "") : argument;
}

/** The properties that are lists of objects, each with the schema of its items. */
function listsIn(schema: JsonObject = {}): [name: string, items: Json][] {
  return [...propertiesOf(schema)].flatMap(([name, [each]]): [string, Json][] => {
    const items = itemsOf(schema, each);
    return items && propertiesOf(schema, items).size > 0 ? [[name, items]] : [];
  });
}

/** For a tool whose one argument is a list of rows, as `create_entities`. */
function batchOf({ inputSchema }: FoundTool, { action, collection = "" }: OperationDefinition) {
  const [[name, items] = []] = listsIn(inputSchema);
  if (!name || propertiesOf(inputSchema).size > 1 || !["create", "update", "delete"].includes(action)) return {};
  if (action === "create") return { unwrap: [name] };
  const fields = propertiesOf(inputSchema, items);
  const id = [...fields.keys()].find((each) => fieldFor(each, collection, false) === "id");
  const plain = textsIn((items as JsonObject).required).filter((each) => !itemsOf(inputSchema, fields.get(each)?.[0]));
  const naming = action === "delete" ? plain : plain.slice(0, 1);
  return { unwrap: [name], by: id ? { [id]: "id" } : Object.fromEntries(naming.map((each) => [each, each])) };
}

/** The argument that names a row, if any does. */
function namingArgument({ name, inputSchema, route }: FoundTool, collection: string): string | undefined {
  const names = [...propertiesOf(inputSchema).keys()];
  const inPath = [...(route?.path ?? "").matchAll(/\{([^}]+)\}/g)].at(-1)?.[1];
  if (inPath && names.includes(inPath)) return inPath;
  const required = names.filter((name) => [inputSchema.required].flat().includes(name));
  const like = (pattern: RegExp, among: string[]) => among.findLast((name) => pattern.test(snakeCase(name)));
  const own = names.find((name) => fieldFor(name, collection, false) === "id");
  // As `tag` in `get_tag`.
  const inName = required.findLast((each) => wordsIn(name).includes(snakeCase(each)));
  return own ?? like(IDENTIFIER, required) ?? like(NAMING, required) ?? inName ?? like(IDENTIFIER, names);
}

/** The longest of these collections that the words name, as `issues` in `update_issue_title`. */
function collectionWithin(words: readonly string[], known: readonly string[]): string | undefined {
  const stretches = words.flatMap((_, from) => words.slice(from).map((_, more) => words.slice(from, from + more + 1)));
  return stretches
    .sort((a, b) => b.length - a.length)
    .map(collectionFrom)
    .find((each) => known.includes(each));
}

/** `prefix` holds the words with which every tool's name begins. Some tool reads each of `known`, and writes each of `written`. */
function guessOperation(
  tool: FoundTool,
  prefix: readonly string[],
  known: readonly string[] = [],
  written: readonly string[] = [],
): OperationDefinition {
  const { name, title, description, inputSchema, annotations, route, body } = tool;
  const named = readName(wordsIn(name).slice(prefix.length));
  const { verb, noun } = route ? readRoute(route, named) : named;
  const plain = collectionFrom(noun.length > 0 ? noun : prefix);
  const isLoose = !route && (verb ?? "update") === "update" && !known.includes(plain);
  const returned = listsIn(tool.returns).map(([each]) => each);
  // As `search_nodes`, which returns the `entities` that `create_entities` writes.
  const isWhole = !route && !written.includes(plain) && (isPlural(noun.at(-1) ?? "s") || !namingArgument(tool, plain));
  const shown = isWhole ? returned.find((each) => written.includes(each)) : undefined;
  const collection = shown ?? ((isLoose && collectionWithin(wordsIn(name).slice(0, MAX_WORDS), known)) || plain);
  const properties = propertiesOf(inputSchema);
  const typesFor = (argument: string) => typesOf(inputSchema, properties.get(argument)?.[0]);
  const naming = namingArgument(tool, collection);
  const field = naming && fieldFor(naming, collection, typesFor(naming).includes("array"));
  const url = route
    ? undefined
    : [...properties.keys()].find((each) => /^(webhook_|target_)?url$/.test(snakeCase(each)));

  const readOnly = annotations?.readOnlyHint;
  let action = verb ?? (readOnly ? "read" : field === "id" || (naming && collection !== plain) ? "update" : "create");
  if (readOnly === true && !["list", "read"].includes(action)) action = "read";
  if (readOnly === false && !route && action === "read" && !url) action = naming ? "update" : "create";
  if (
    url &&
    (action === "send" || (["read", "create"].includes(action) && [inputSchema.required].flat().includes(url)))
  )
    action = "send";
  const isMany = isPlural(noun.at(-1) ?? "") && !(naming && typesFor(naming).includes("array"));
  const hasQuery = [...properties.keys()].some((each) => SEARCH_ARGUMENT.test(each));
  if (action === "read" && !route && (isMany || ((hasQuery || shown) && !naming))) action = "list";

  const wrappers = [...properties.keys()].filter(
    (each) =>
      (each === body || /^(data|fields|properties|input|changes|updates|params)$/.test(each)) &&
      typesFor(each).includes("object"),
  );
  const served = route && `${route.method.toUpperCase()} ${route.path.replace(/\s/g, "%20")}`;
  const defined = { action, collection, route: served, title, description, inputSchema, annotations };
  const operation: OperationDefinition = { ...defined, ...(wrappers.length > 0 && { unwrap: wrappers }) };
  if (action === "create" && /(^|_)(write|upsert|save|or_update)(_|$)/.test(snakeCase(name))) operation.replace = true;
  if (action === "send" && url) operation.url = url;
  if (["read", "update", "delete"].includes(action)) {
    const inner = argumentsOf(operation).has("id") ? { id: "id" } : undefined;
    operation.by = naming && field ? { [naming]: field } : (inner ?? {});
  }
  const wrap =
    shown ?? returned.find((each) => snakeCase(each) === collection) ?? returned.find((each) => !ASIDES.test(each));
  if (wrap && (action === "list" || (action === "read" && shown))) operation.wrap = wrap;
  return { ...operation, ...batchOf(tool, operation) };
}

/** Such as `slack` of `slack_post_message` and `slack_get_users`. */
function commonPrefix(tools: readonly FoundTool[]): string[] {
  const [first = [], ...others] = tools.map(({ name }) => wordsIn(name));
  const end = first.findIndex((word, at) => ACTION_OF.has(word) || others.some((words) => words[at] !== word));
  return first.slice(0, Math.max(0, end));
}

export function guessOperations(tools: readonly FoundTool[]): Map<FoundTool, OperationDefinition> {
  const prefix = commonPrefix(tools);
  const first = tools.map((tool) => guessOperation(tool, prefix));
  const having = (...actions: Action[]) => first.filter(({ action }) => actions.includes(action)).map(collectionOf);
  const [known, written] = [having("list", "read"), having("create", "update", "delete")];
  return new Map(tools.map((tool) => [tool, guessOperation(tool, prefix, known, written)]));
}
