/** A user's own service as data: the same in a case file, a service file and a stored task. Add to it, never change it. */
import { z } from "zod";
import { type JsonObject, jsonObjectSchema } from "../../core/json.js";
import { choice } from "../../core/option-values.js";
import { EXACT_NAME } from "../../core/service.js";
import type { Problem } from "../../core/user-file.js";
import { ROUTE } from "../rest-routes.js";
import { itemsOf, propertiesOf, SchemaChecker, takesAnyName } from "./json-schema.js";

export const actions = ["list", "read", "create", "update", "delete", "send"] as const;
export type Action = (typeof actions)[number];

export const MAX_OPERATIONS = 500;
/** These stand beside a service's collections, so no collection can have their names. */
export const DEFINING_KEYS = ["description", "collections", "operations", "file", "format"];

const name = z.string().min(1);
const names = z.union([name.transform((one) => [one]), z.array(name)], "Give a name, or a list of names.");
const by = z.union(
  [names.transform((all) => Object.fromEntries(all.map((each) => [each, each]))), z.record(name, name)],
  "Give an argument, a list of them, or a mapping from arguments to fields.",
);

const operationSchema = z.strictObject({
  action: choice(actions),
  collection: name.optional(),
  /** Its name over MCP, where that is not the operation's own. */
  tool: name.max(128).optional(),
  /** Where the user's own API has it. */
  route: z.string().regex(ROUTE, "Give a method and a path, as in `GET /contacts/{id}`.").optional(),
  title: z.string().optional(),
  description: z.string().optional(),
  inputSchema: jsonObjectSchema.default({ type: "object", properties: {} }),
  annotations: jsonObjectSchema.optional(),
  /** The arguments that choose rows, each with the field that it is compared with. */
  by: by.optional(),
  /** The arguments whose words a list searches for. */
  search: names.optional(),
  /** The fields that a list leaves out. */
  omit: names.optional(),
  /** The arguments whose own fields count as arguments. With a list of objects, it acts once for each. */
  unwrap: names.optional(),
  /** The key under which it returns its result. */
  wrap: name.optional(),
  /** Fields that it always writes. */
  set: jsonObjectSchema.optional(),
  /** A `create` with an existing row's key changes that row. */
  replace: z.boolean().optional(),
  /** Only the owner sees what it is given. */
  private: z.boolean().optional(),
  /** The argument that holds the address to which it sends. */
  url: name.optional(),
  /** The rows that it sends along. */
  encloses: z.strictObject({ collection: name, by }).optional(),
});
export type OperationDefinition = z.output<typeof operationSchema>;

const collectionSchema = z.strictObject(
  { description: z.string().optional(), key: name.optional(), schema: jsonObjectSchema.optional() },
  { error: ({ input }) => (Array.isArray(input) ? "Put the rows beside `collections`, under this name." : undefined) },
);

export const definitionShape = {
  description: z.string().optional(),
  collections: z.record(z.string(), collectionSchema).optional(),
  operations: z.record(z.string(), operationSchema),
};
export type ServiceDefinition = z.output<z.ZodObject<typeof definitionShape>>;

/** Drops the keys that do not define the service, such as its rows. */
export const serviceDefinitionSchema = z.object(definitionShape).superRefine((service, context) => {
  for (const { path, message } of problemsOf(service)) context.addIssue({ code: "custom", path: [...path], message });
});

/** Where a `send` keeps its messages unless it says otherwise. */
const SENT = "sent";
export const collectionOf = ({ collection = SENT }: OperationDefinition): string => collection;

export function collectionNames({ collections = {}, operations }: ServiceDefinition): string[] {
  const used = Object.values(operations).flatMap((each) => [collectionOf(each), each.encloses?.collection ?? []]);
  return [...new Set([...Object.keys(collections), ...used.flat()])];
}

/** The field that names a row. */
export const keyOf = ({ collections }: ServiceDefinition, collection: string): string =>
  collections?.[collection]?.key ?? "id";

/** With those within the arguments that it unwraps. */
export function argumentsOf({ inputSchema, unwrap = [] }: OperationDefinition): ReturnType<typeof propertiesOf> {
  const own = propertiesOf(inputSchema);
  const inner = unwrap
    .flatMap((each) => own.get(each) ?? [])
    .flatMap((each) => [...propertiesOf(inputSchema, itemsOf(inputSchema, each) ?? each)]);
  return new Map([...inner, ...own]);
}

const ONLY_FOR: Partial<Record<keyof OperationDefinition, Action[]>> = {
  by: ["list", "read", "update", "delete"],
  search: ["list"],
  omit: ["list"],
  wrap: ["list", "read"],
  set: ["create", "update", "send"],
  private: ["create", "update", "delete", "send"],
  replace: ["create"],
  url: ["send"],
  encloses: ["send"],
};

const within = (keys: PropertyKey[], problems: Iterable<Problem>): Problem[] =>
  [...problems].map(({ path, message }) => ({ path: [...keys, ...path], message }));

function schemaProblems(schema: JsonObject): Problem[] {
  const message = "This must be the schema of an object. Write `type: object`, with the fields under `properties`.";
  const isBare = schema.type === undefined && Object.keys(schema).length > 0 && propertiesOf(schema).size === 0;
  return isBare || (schema.type ?? "object") !== "object" ? [{ path: [], message }] : new SchemaChecker(schema).flaws;
}

function* operationProblems(operation: OperationDefinition, service: ServiceDefinition): Generator<Problem> {
  const { action, collection, inputSchema, by, encloses } = operation;
  yield* within(["inputSchema"], schemaProblems(inputSchema));
  for (const [key, allowed] of Object.entries(ONLY_FOR)) {
    if (key in operation && !allowed.includes(action))
      yield { path: [key], message: `This is only for the actions ${allowed.join(", ")}.` };
  }
  const declared = Object.keys(service.collections ?? {});
  if (!collection && action !== "send") yield { path: ["collection"], message: `Name the collection to ${action}.` };
  for (const used of [collection, encloses?.collection]) {
    if (used && service.collections && !declared.includes(used))
      yield { path: [], message: `Unknown collection "${used}". Under collections there are: ${declared.join(", ")}.` };
  }
  const known = [...argumentsOf(operation).keys()];
  const listed = `Its arguments are: ${known.join(", ") || "none"}.`;
  const { search, unwrap, url } = operation;
  const named = { by: Object.keys(by ?? {}), search, unwrap, url, encloses: Object.keys(encloses?.by ?? {}) };
  for (const [key, given = []] of takesAnyName(inputSchema) ? [] : Object.entries(named)) {
    for (const argument of [given].flat().filter((each) => !known.includes(each)))
      yield { path: [key], message: `Unknown argument "${argument}". ${listed}` };
  }
  const key = keyOf(service, collectionOf(operation));
  if (["read", "update", "delete"].includes(action) && !by && !known.includes(key))
    yield { path: [], message: `Say which argument names the row, as in \`by: {ARGUMENT: ${key}}\`. ${listed}` };
}

function* problemsOf(service: ServiceDefinition): Generator<Problem> {
  const operations = Object.entries(service.operations);
  if (operations.length === 0 || operations.length > MAX_OPERATIONS) {
    yield { path: ["operations"], message: `Give 1 to ${MAX_OPERATIONS} operations.` };
    return;
  }
  for (const [name, operation] of operations) {
    const message =
      'Name it with letters, digits, dots, dashes and underscores, but not "help". `tool` takes any name.';
    if (!EXACT_NAME.test(name) || name === "help") yield { path: ["operations", name], message };
    yield* within(["operations", name], operationProblems(operation, service));
  }
  for (const name of collectionNames(service)) {
    if (!/^[a-z]\w*$/i.test(name) || DEFINING_KEYS.includes(name) || name in Object.prototype) {
      const message = `"${name}" cannot name a collection. Use letters, digits and underscores, and none of: ${DEFINING_KEYS.join(", ")}.`;
      yield { path: ["collections", name], message };
    }
    const schema = service.collections?.[name]?.schema;
    if (schema) yield* within(["collections", name, "schema"], schemaProblems(schema));
  }
}
