/** The operations of an OpenAPI 3 or Swagger 2 file, each as a tool. Nothing that the file names is fetched. */
import { isJsonObject, type Json, type JsonObject } from "../../../core/json.js";
import { pointedAt } from "../../../services/own/json-schema.js";
import { without } from "../../../services/shorthands.js";
import { type Found, type FoundTool, type Note, objectOr, textOr } from "./tool-list.js";

const METHODS = ["get", "post", "put", "patch", "delete"];
/** For one tool's arguments, and for its result. Shared schemas, written out in full, can grow without bound. */
const LIMITS = { request: { schemas: 1500, depth: 12 }, response: { schemas: 300, depth: 5 } };
const KEPT = [
  ...["type", "title", "description", "format", "enum", "const", "default", "required", "pattern", "multipleOf"],
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems"],
  ...["uniqueItems", "minProperties", "maxProperties"],
];
const HOLDING_SCHEMAS = ["items", "prefixItems", "additionalProperties", "not", "allOf", "anyOf", "oneOf"];

const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

/** Reads one operation's part of the document. */
class Reader {
  private left: number;

  constructor(
    private readonly document: JsonObject,
    private readonly side: keyof typeof LIMITS,
    private readonly note: (what: string) => void = () => {},
  ) {
    this.left = LIMITS[side].schemas;
  }

  /** The object itself, or the one at the end of its references. */
  follow(node: Json | undefined): JsonObject | undefined {
    const seen = new Set<Json>();
    let found = objectOr(node);
    while (typeof found?.$ref === "string" && !seen.has(found)) {
      seen.add(found);
      const { $ref } = found;
      found = objectOr(pointedAt(this.document, $ref));
      if (!found) this.note(`${$ref} is not in this file and is not fetched, so what it describes is missing`);
    }
    return found;
  }

  /** With every reference written out, since several providers refuse a tool whose schema is recursive. */
  schema(node: Json | undefined, trail: readonly Json[] = []): JsonObject {
    const found = this.follow(node) ?? {};
    const source = { ...found, ...without(["$ref"], objectOr(node) ?? {}) };
    const schema = withJsonTypes(source);
    const isCycle = trail.includes(found);
    if (isCycle || trail.length > LIMITS[this.side].depth || this.left-- < 0) {
      this.note(isCycle ? "A schema that holds itself is cut where it recurs" : "A very large schema is cut short");
      return without(["required"], schema);
    }
    const inner = (each: Json): Json => (typeof each === "boolean" ? each : this.schema(each, [...trail, found]));
    for (const key of HOLDING_SCHEMAS) {
      const held = source[key];
      if (held !== undefined) schema[key] = Array.isArray(held) ? held.map(inner) : inner(held);
    }
    if (isJsonObject(source.properties)) {
      const isOtherSide = (each: Json): boolean =>
        this.follow(each)?.[this.side === "request" ? "readOnly" : "writeOnly"] === true;
      const [properties, dropped] = [Object.entries(source.properties), new Set<Json>()];
      for (const [name, each] of properties) if (isOtherSide(each)) dropped.add(name);
      const kept = properties.filter(([name]) => !dropped.has(name));
      schema.properties = Object.fromEntries(kept.map(([name, each]) => [name, inner(each)]));
      if (schema.required) schema.required = listOf(schema.required).filter((name) => !dropped.has(name));
    }
    return schema;
  }

  /** Of a parameter, a request's body or a response. */
  schemaIn(holder: JsonObject): JsonObject | undefined {
    const contents = Object.entries(objectOr(holder.content) ?? {});
    const [, content] = contents.find(([type]) => type.includes("json")) ?? contents[0] ?? [];
    const schema = holder.schema ?? (content && (objectOr(content)?.schema ?? {}));
    return schema ? this.schema(schema) : undefined;
  }
}

/** The keywords that hold no schema, as JSON Schema has them. */
function withJsonTypes(source: JsonObject): JsonObject {
  const schema = Object.fromEntries(Object.entries(source).filter(([key]) => KEPT.includes(key)));
  if (schema.type === "file") schema.type = "string";
  if (source.nullable === true && typeof schema.type === "string") schema.type = [schema.type, "null"];
  if (!Array.isArray(schema.required)) delete schema.required;
  for (const [exclusive, limit] of Object.entries({ exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" })) {
    const [flag, value] = [schema[exclusive], schema[limit]];
    if (typeof flag === "boolean") delete schema[flag && value !== undefined ? limit : exclusive];
    if (flag === true && value !== undefined) schema[exclusive] = value;
  }
  return schema;
}

/** An object's fields, with those of its `allOf`. Undefined where they cannot simply stand beside other arguments. */
function fieldsOf(schema: JsonObject): { properties: JsonObject; required: Json[] } | undefined {
  if (schema.anyOf || schema.oneOf || schema.additionalProperties || !(schema.properties || schema.allOf))
    return undefined;
  const parts = listOf(schema.allOf).map((each) => fieldsOf({ properties: {}, ...objectOr(each) }));
  if (parts.includes(undefined)) return undefined;
  return {
    properties: Object.assign({}, ...parts.map((each) => each?.properties), schema.properties),
    required: [...parts.flatMap((each) => each?.required ?? []), ...listOf(schema.required)],
  };
}

function argumentsOf(reader: Reader, shared: Json[], operation: JsonObject, note: (what: string) => void) {
  const given = [...shared, ...listOf(operation.parameters)].flatMap<JsonObject>((each) => reader.follow(each) ?? []);
  const parameters = [...new Map(given.map((each) => [`${each.in} ${each.name}`, each])).values()];
  const properties = new Map<string, Json>();
  const required: Json[] = [];
  for (const parameter of parameters.filter((each) => each.in !== "body")) {
    const { name, description } = parameter;
    if (parameter.in === "header" || parameter.in === "cookie") note("Headers and cookies are left out");
    else if (properties.has(`${name}`)) note(`Of two parameters named ${name}, the second is left out`);
    else {
      const schema = reader.schemaIn(parameter) ?? reader.schema(parameter);
      properties.set(`${name}`, { ...schema, ...(description && { description }) });
      if (parameter.required === true || parameter.in === "path") required.push(`${name}`);
    }
  }
  const holder = reader.follow(operation.requestBody) ?? parameters.find((each) => each.in === "body");
  const schema = holder && reader.schemaIn(holder);
  const fields = schema && fieldsOf(schema);
  let body: string | undefined;
  if (fields && Object.keys(fields.properties).every((name) => !properties.has(name))) {
    for (const [name, each] of Object.entries(fields.properties)) properties.set(name, each);
    required.push(...fields.required.filter((name) => properties.has(`${name}`)));
  } else if (schema) {
    body = properties.has("body") ? "request_body" : "body";
    properties.set(body, schema);
    if (holder?.required === true) required.push(body);
  }
  const needed = required.length > 0 && { required: [...new Set(required)] };
  return { inputSchema: { type: "object", properties: Object.fromEntries(properties), ...needed }, body };
}

/** `isWanted` spares the work for the others. */
export function operationsIn(document: JsonObject, note: Note, isWanted: (name: string) => boolean): Found {
  const paths = Object.entries(objectOr(document.paths) ?? {}).filter(([path]) => path.startsWith("/"));
  if (document.webhooks) note("Webhooks are left out");
  const tools = paths.flatMap(([path, written]) => {
    const item = new Reader(document, "request", (what) => note(what, path)).follow(written) ?? {};
    return Object.entries(item).flatMap(([method, operation]): FoundTool[] => {
      if (["head", "options", "trace"].includes(method)) note("HEAD, OPTIONS and TRACE are left out", path);
      if (!METHODS.includes(method) || !isJsonObject(operation)) return [];
      const words = (textOr(operation.operationId) || `${method} ${path}`).match(/[\w.-]+/g) ?? [method];
      const name = words.join("_");
      if (!isWanted(name)) return [];
      const noteHere = (what: string): void => note(what, name);
      if (operation.callbacks) noteHere("Callbacks are left out");
      const responses = new Reader(document, "response");
      const [, success] = Object.entries(objectOr(operation.responses) ?? {}).find(([code]) => /^2/.test(code)) ?? [];
      const returns = responses.schemaIn(responses.follow(success) ?? {});
      const description = [...new Set([operation.summary, operation.description].map(textOr))].filter(Boolean);
      return [
        {
          name,
          description: description.join("\n\n") || `${method.toUpperCase()} ${path}`,
          ...argumentsOf(new Reader(document, "request", noteHere), listOf(item.parameters), operation, noteHere),
          returns,
          route: { method, path, returnsList: returns?.type === "array" },
        },
      ];
    });
  });
  return { description: textOr(objectOr(document.info)?.title), tools };
}
