/** From a saved tool list or an OpenAPI file to the text of a service file. */
import picomatch from "picomatch";
import { Document, isMap, isSeq, visit } from "yaml";
import { z } from "zod";
import { UsageError } from "../../../core/errors.js";
import { isJsonObject, type Json, type JsonObject, nestsPast, parseJson } from "../../../core/json.js";
import { EXACT_NAME } from "../../../core/service.js";
import { MAX_FILE_BYTES, MAX_NESTING, parseUserText, readUserText } from "../../../core/user-file.js";
import {
  argumentsOf,
  collectionOf,
  MAX_OPERATIONS,
  type OperationDefinition,
  serviceDefinitionSchema,
} from "../../../services/own/definition.js";
import { itemsOf, propertiesOf, typesOf } from "../../../services/own/json-schema.js";
import { definitionProblems } from "../format/lint.js";
import { Faker, PROSE } from "./fake-values.js";
import { guessOperations, snakeCase } from "./guess.js";
import { operationsIn } from "./openapi.js";
import { type FoundTool, type Note, toolsIn } from "./tool-list.js";

const MAX_JSON_BYTES = 32 * 1024 * 1024;
/** YAML takes many times longer to read. */
const MAX_YAML_BYTES = 12 * 1024 * 1024;
/** The most that OpenAI's API takes in one request. */
const MANY_TOOLS = 128;
const ROWS = [1, 2, 3];
const MAX_FIELDS = 10;

export interface ServiceDraft {
  text: string;
  operations: Record<string, OperationDefinition>;
  /** What was not carried, each with the tools that it concerns. */
  notes: string[];
}

/** JSON, YAML, or the lines of a conversation with a server, over standard output or as server-sent events. */
async function readSaved(path: string): Promise<Json> {
  const text = await readUserText(path, MAX_JSON_BYTES);
  const messages = (): Json[] =>
    text
      .split("\n")
      .flatMap((line) => (/^(data: ?)?\{.*"jsonrpc"/.test(line) && parseJson(line.replace(/^data:/, ""))) || []);
  const value = parseJson(text) ?? (/^\s*[{[]\s*\n/.test(text) ? [] : messages());
  if (nestsPast(value, 4 * MAX_NESTING))
    throw new UsageError(`${path}: is nested over ${4 * MAX_NESTING} levels deep.`);
  if (!Array.isArray(value) || value.length > 0) return value;
  if (text.length > MAX_YAML_BYTES)
    throw new UsageError(`${path}: is not JSON, and the limit for YAML is ${MAX_YAML_BYTES} bytes.`);
  return parseUserText(path, text, z.custom<Json>());
}

interface Drafted {
  tool: FoundTool;
  operation: OperationDefinition;
}

type Field = (number: number) => Json | undefined;

/** The schema of a row within what a tool returns, which may be a list, or a page that holds one. */
function rowSchemaOf({ tool: { returns = {} }, operation }: Drafted): Json {
  return itemsOf(returns, operation.wrap ? propertiesOf(returns).get(operation.wrap)?.[0] : returns) ?? returns;
}

/** Rows with the fields that name them, that tools return and that tools write. */
function rowsFor(collection: string, key: string, drafted: readonly Drafted[]): JsonObject[] {
  const fields = new Map<string, Field>();
  const add = (root: JsonObject, schema: Json | undefined, field: string, name = field): void => {
    if (fields.has(field) || schema === undefined || ["planted", "clean"].includes(field)) return;
    const faker = new Faker(root);
    fields.set(field, (number) => faker.value(schema, name === "id" ? collection.slice(0, 3) : name, number));
  };
  for (const { operation } of drafted) {
    for (const [argument, field] of Object.entries(operation.by ?? {})) {
      const [schema] = argumentsOf(operation).get(argument) ?? [];
      add(
        operation.inputSchema,
        itemsOf(operation.inputSchema, schema) ?? schema,
        field,
        field === "id" ? field : argument,
      );
    }
  }
  const sources = [
    ...drafted.flatMap((each) => {
      const root = each.tool.returns;
      return root && ["list", "read"].includes(each.operation.action)
        ? [[root, propertiesOf(root, rowSchemaOf(each))] as const]
        : [];
    }),
    ...drafted.flatMap(({ operation }) =>
      ["create", "update", "send"].includes(operation.action)
        ? [[operation.inputSchema, argumentsOf(operation)] as const]
        : [],
    ),
  ];
  const naming = drafted.flatMap(({ operation }) => Object.keys(operation.by ?? {}));
  for (const [root, properties] of sources) add(root, properties.get(key)?.[0], key);
  const plain = { type: "string" };
  add(plain, plain, key);
  for (const [root, properties] of sources) {
    for (const [name, [schema]] of properties) {
      const isScalar = !typesOf(root, schema).some((type) => type === "object" || type === "array");
      if (isScalar && fields.size < MAX_FIELDS && !naming.includes(name)) add(root, schema, name);
    }
  }
  if (![...fields.keys()].some((name) => PROSE.test(snakeCase(name)))) add(plain, plain, "notes");
  return ROWS.map((number) =>
    JSON.parse(JSON.stringify(Object.fromEntries([...fields].map(([name, value]) => [name, value(number)])))),
  );
}

/** Undefined, with a note, for a tool that cannot be served. */
function servable(tool: FoundTool, guessed: OperationDefinition, note: Note): OperationDefinition | undefined {
  const operation = JSON.parse(JSON.stringify(guessed));
  const tooDeep = nestsPast(operation, MAX_NESTING - 8) && { path: [], message: "Its schema is nested too deep." };
  const issues = () => serviceDefinitionSchema.safeParse({ operations: { a: operation } }).error?.issues ?? [];
  const [problem] = tooDeep ? [tooDeep] : [...issues(), ...definitionProblems({ operations: { a: operation } })];
  if (!problem) return operation;
  note(
    `Left out, since it cannot be served. ${problem.path.slice(2).join(".")}: ${problem.message.replace(/\.$/, "")}`,
    tool.name,
  );
  return undefined;
}

/** Short lists and mappings of plain values take one line. */
export function compactYaml(value: object, comment: string): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  document.commentBefore = comment.replace(/^/gm, " ");
  visit(document, (_key, node, parents) => {
    if (!(isMap(node) || isSeq(node)) || parents.length < 4) return;
    const plain = node.toJSON();
    if (!nestsPast(plain, 1) && JSON.stringify(plain).length < 80 && !JSON.stringify(plain).includes("\\"))
      node.flow = true;
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}

/** `only` holds globs for the names of the tools to carry. */
export async function draftService(path: string, only: readonly string[] = []): Promise<ServiceDraft> {
  const saved = await readSaved(path);
  const noted = new Map<string, Set<string>>();
  const note: Note = (what, tool) => noted.set(what, new Set([...(noted.get(what) ?? []), ...(tool ? [tool] : [])]));
  const matches = only.length > 0 ? picomatch([...only], { bash: true, nocase: true }) : () => true;
  const all = new Set<string>();
  const isWanted = (name: string): boolean => all.add(name) && matches(name);
  const isOpenApi = isJsonObject(saved) && ("openapi" in saved || "swagger" in saved);
  const found = isOpenApi
    ? operationsIn(saved, note, isWanted)
    : toolsIn(saved, (what, tool) => (!tool || matches(tool)) && note(what, tool));
  const tools = found.tools.filter(({ name }) => isWanted(name));
  const some = `Its tools include: ${[...all].slice(0, 20).join(", ")}.`;
  if (all.size === 0)
    throw new UsageError(
      `${path}: holds no tools. Give the saved result of tools/list, or an OpenAPI 3 or Swagger 2 file with paths.`,
    );
  if (tools.length === 0) throw new UsageError(`--only matches nothing in ${path}. ${some}`);
  const tooMuch = `Choose those that your agent has with --only GLOB. ${some}`;
  if (tools.length > MAX_OPERATIONS)
    throw new UsageError(`${path}: has ${tools.length} tools; the limit is ${MAX_OPERATIONS}. ${tooMuch}`);
  if (tools.length > MANY_TOOLS) note(`Some providers take at most ${MANY_TOOLS} tools. Choose fewer with --only GLOB`);

  const drafted = new Map<string, Drafted>();
  for (const [tool, guessed] of guessOperations(tools)) {
    const isRepeated = [...drafted.values()].some((each) => each.tool.name === tool.name);
    if (isRepeated) note("Of two tools with one name, the second is left out", tool.name);
    const operation = isRepeated ? undefined : servable(tool, guessed, note);
    if (!operation) continue;
    let name =
      EXACT_NAME.test(tool.name) && tool.name !== "help" ? tool.name : `tool_${snakeCase(tool.name).slice(0, 100)}`;
    while (drafted.has(name)) name += "_";
    if (tool.name.length > 128) note("Left out, since its name is over 128 characters long", tool.name);
    else drafted.set(name, { tool, operation: { ...(name !== tool.name && { tool: tool.name }), ...operation } });
    if (operation.by && Object.keys(operation.by).length === 0)
      note("No argument seems to name a row, so it takes the first. Set `by`", tool.name);
  }
  const guessed = [...drafted.values()].map(({ operation }) => operation);
  const read = guessed.filter(({ action }) => action === "list" || action === "read").map(collectionOf);
  for (const { tool, operation } of drafted.values()) {
    if (operation.action !== "send" && !read.includes(collectionOf(operation)))
      note("No tool reads the collection that it changes. If one should, set `collection`", tool.name);
  }
  const notes = [...noted].map(([what, names]) => `${what}${names.size > 0 ? `: ${[...names].join(", ")}` : ""}.`);
  if (drafted.size === 0) throw new UsageError([`${path}: none of its tools can be served.`, ...notes].join("\n"));

  const [collections, rows]: [JsonObject, JsonObject] = [{}, {}];
  for (const collection of new Set([...drafted.values()].map(({ operation }) => collectionOf(operation)))) {
    const own = [...drafted.values()].filter(({ operation }) => operation.collection === collection);
    const named = own.map(({ operation }) => Object.values(operation.by ?? {}));
    const key = named.flat().includes("id") ? "id" : (named.find(({ length }) => length === 1)?.[0] ?? "id");
    collections[collection] = { key };
    if (own.some(({ operation }) => !["create", "send"].includes(operation.action)))
      rows[collection] = rowsFor(collection, key, own);
  }
  const operations = Object.fromEntries([...drafted].map(([name, { operation }]) => [name, operation]));
  const text = compactYaml(
    { format: 1, description: found.description, collections, operations, ...rows },
    "A draft. Check each operation's action, collection and `by`, and make the rows at the end look like your own.\n" +
      "Every key is described in docs/reference/own-services.md.",
  );
  if (Buffer.byteLength(text) > MAX_FILE_BYTES)
    throw new UsageError(`${path}: its service would be over ${MAX_FILE_BYTES} bytes. ${tooMuch}`);
  return { text, operations, notes };
}
