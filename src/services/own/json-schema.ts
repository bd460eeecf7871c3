/** Checks values against a user's JSON Schema, in bounded time, with nothing fetched and no code made from it. */
import { format, type Schema, validate } from "@cfworker/json-schema";
import { z } from "zod";
import { messageOf } from "../../core/errors.js";
import { isJsonObject, type Json, type JsonObject } from "../../core/json.js";
import { search } from "../../core/pattern.js";
import type { Problem } from "../../core/user-file.js";

/** References that fan out can ask for exponential work. */
const MAX_REFERENCES_FOLLOWED = 50_000;
const MAX_DEPTH = 200;
const MAX_PROBLEMS = 5;
/** The validator compares each item with every other. */
const MAX_UNIQUE_ITEMS = 100;

const fitting = (schema: z.ZodType) => (text: string) => schema.safeParse(text).success;
/** The formats that are enforced. Some of the validator's own could backtrack without end. */
const FORMATS: Record<string, (text: string) => boolean> = {
  date: fitting(z.iso.date()),
  "date-time": fitting(z.iso.datetime({ offset: true, local: true })),
  email: (text) => /^[^\s@]+@[^\s@]+$/.test(text),
  uri: (text) => URL.canParse(text),
  uuid: fitting(z.guid()),
};
Object.assign(format, FORMATS);

const types = ["object", "array", "string", "number", "integer", "boolean", "null"] as const;
const count = z.int().min(0);
const names = z.array(z.string());
/** In older drafts, some of these keywords take a truth value, which is not enforced. */
const orFlag = (schema: z.ZodType, wanted: string) => z.union([schema, z.boolean().transform(() => undefined)], wanted);

/** The keywords that are enforced and hold no schema. */
const plainKeywords = z
  .object({
    type: z.union([z.enum(types), z.array(z.enum(types))], `Use one of: ${types.join(", ")}.`),
    enum: z.array(z.unknown()),
    const: z.unknown(),
    required: orFlag(names, "Give a list of names."),
    dependentRequired: z.record(z.string(), names),
    ...{ minimum: z.number(), maximum: z.number(), multipleOf: z.number().positive() },
    exclusiveMinimum: orFlag(z.number(), "Give a number."),
    exclusiveMaximum: orFlag(z.number(), "Give a number."),
    ...{ minLength: count, maxLength: z.number(), minItems: count, maxItems: z.number() },
    ...{ minProperties: count, maxProperties: z.number(), pattern: z.string(), $ref: z.string() },
  })
  .partial();

/** These apply further schemas to the value itself. */
const IN_PLACE = ["allOf", "anyOf", "oneOf", "not", "if", "then", "else"];
const ONE_SCHEMA = ["not", "if", "then", "else", "items", "additionalItems", "contains", "additionalProperties"];
const LIST_OF_SCHEMAS = ["allOf", "anyOf", "oneOf", "prefixItems", "items"];
/** Their errors only say that an inner schema failed. */
const WRAPPERS = ["$ref", "allOf", "properties", "additionalProperties", "items", "prefixItems", "if"];

/** What a reference within the same document, such as `#/$defs/Contact`, points at. */
export function pointedAt(document: Json, reference: string): Json | undefined {
  const [hash, ...keys] = reference.split("/");
  const step = (node: Json | undefined, key: string): Json | undefined => {
    const name = (new URLSearchParams(`k=${key.replace(/[+&]/g, encodeURIComponent)}`).get("k") ?? "")
      .replaceAll("~1", "/")
      .replaceAll("~0", "~");
    return typeof node === "object" && node && Object.hasOwn(node, name) ? (node as JsonObject)[name] : undefined;
  };
  return hash === "#" ? keys.reduce(step, document) : undefined;
}

type Enforced = Schema | boolean;
type Path = (string | number)[];

export class SchemaChecker {
  /** Why the schema cannot be served, each with its cure. */
  readonly flaws: Problem[] = [];
  private readonly references: Record<string, Enforced> = Object.create(null);
  private readonly enforced = new Map<Json, Enforced>();

  constructor(readonly schema: JsonObject) {
    this.prepare(schema, [], 0);
    const finished = new Set<Enforced>();
    if ([...this.enforced.values()].some((each) => this.loops(each, new Set(), finished)))
      this.flaws.push({ path: [], message: "A $ref leads back to itself for the same value. Remove it." });
  }

  /** `part` is the schema or one within it. */
  problemsOf(value: unknown, part: Json = this.schema): Problem[] {
    let followed = 0;
    const lookup = new Proxy(this.references, {
      get(references, name: string) {
        if (++followed > MAX_REFERENCES_FOLLOWED) throw new Error("its schema asks for too much work.");
        return references[name];
      },
    });
    try {
      const { errors } = validate(value, this.enforced.get(part) ?? true, "2019-09", lookup);
      const inner = errors.filter(({ keyword }) => !WRAPPERS.includes(keyword));
      return (inner.length > 0 ? inner : errors).slice(0, MAX_PROBLEMS).map(({ instanceLocation, keyword, error }) => ({
        path: decodeURI(instanceLocation).split("/").slice(1),
        message:
          keyword === "false" ? "This is not allowed." : error.replace('match format "/', 'match the pattern "/'),
      }));
    } catch (error) {
      return [{ path: [], message: `This could not be checked: ${messageOf(error)}` }];
    }
  }

  /** A copy with only what is enforced. `patternProperties` is not, since it could take without end. */
  private prepare(node: Json | undefined, path: Path, depth: number): Enforced {
    const refuse = (message: string, ...keys: PropertyKey[]): true =>
      this.flaws.push({ path: [...path, ...keys], message }) > 0 || true;
    if (typeof node === "boolean") return this.enforced.set(node, node) && node;
    if (!isJsonObject(node)) return refuse("Give a schema here, such as {type: string}.");
    if (depth > MAX_DEPTH) return refuse(`Schemas and references are nested over ${MAX_DEPTH} deep. Flatten them.`);
    const known = this.enforced.get(node);
    if (known !== undefined) return known;

    const { data, error } = plainKeywords.safeParse(node);
    for (const issue of error?.issues ?? []) refuse(issue.message, ...issue.path);
    const { pattern, ...kept } = (data ?? {}) as Schema;
    this.enforced.set(node, kept);
    if (node.nullable === true && kept.type) kept.type = [kept.type, "null" as const].flat();
    if (pattern !== undefined && !enforcePattern(kept, pattern))
      refuse("Not a valid regular expression. Mend or remove it.", "pattern");
    if (kept.$ref !== undefined) {
      const target = pointedAt(this.schema, kept.$ref);
      const cure = "Nothing is fetched: put its target under $defs in this schema, and refer to it as #/$defs/NAME.";
      if (target === undefined) refuse(`${kept.$ref} is not within this schema. ${cure}`, "$ref");
      else this.references[kept.$ref] = this.prepare(target, kept.$ref.split("/").slice(1), depth + 1);
    }
    const inner = (each: Json, ...keys: Path): Enforced => this.prepare(each, [...path, ...keys], depth + 1);
    for (const [key, value] of Object.entries(node)) {
      if (key === "additionalProperties" && node.patternProperties) continue;
      if (key === "properties" && isJsonObject(value)) {
        kept[key] = Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inner(each, key, name)]));
      } else if (key === "properties") refuse("Give a mapping from names to schemas.", key);
      else if (LIST_OF_SCHEMAS.includes(key) && Array.isArray(value)) {
        kept[key] = value.map((each, at) => inner(each, key, at));
      } else if (ONE_SCHEMA.includes(key)) kept[key] = inner(value, key);
      else if (LIST_OF_SCHEMAS.includes(key)) refuse("Give a list of schemas.", key);
    }
    const also = (schema: Schema): unknown => Object.assign(kept, { allOf: [...(kept.allOf ?? []), schema] });
    if (typeof node.format === "string" && Object.hasOwn(FORMATS, node.format)) also({ format: node.format });
    if (node.uniqueItems === true) also({ if: { minItems: MAX_UNIQUE_ITEMS + 1 }, else: { uniqueItems: true } });
    return kept;
  }

  private loops(schema: Enforced | undefined, trail: Set<Enforced>, finished: Set<Enforced>): boolean {
    if (typeof schema !== "object" || finished.has(schema)) return false;
    if (trail.has(schema)) return true;
    trail.add(schema);
    const next: Enforced[] = [...IN_PLACE.flatMap((key) => schema[key] ?? []), this.references[schema.$ref ?? ""]];
    if (next.some((each) => this.loops(each, trail, finished))) return true;
    finished.add(schema);
    return false;
  }
}

/** As a format, since the validator's own search for a pattern could backtrack without end. False for a bad one. */
function enforcePattern(schema: Schema, pattern: string): boolean {
  const matches = (text: string): boolean => search(pattern, text, { byLine: false }) !== undefined;
  try {
    matches("");
  } catch {
    return false;
  }
  schema.format = `/${pattern}/`;
  format[schema.format] = matches;
  return true;
}

/** The schemas that describe the value itself: `node`, and those that it refers to or is made of. */
export function branchesOf(root: JsonObject, node: Json | undefined): JsonObject[] {
  const found = new Set(isJsonObject(node) ? [node] : []);
  for (const { $ref, allOf, anyOf, oneOf } of found) {
    const next = [typeof $ref === "string" && pointedAt(root, $ref), allOf, anyOf, oneOf].flat();
    for (const each of next) if (isJsonObject(each)) found.add(each);
  }
  return [...found];
}

/** Each property that any branch declares, with its declarations. */
export function propertiesOf(root: JsonObject, node: Json | undefined = root): Map<string, Json[]> {
  const declared = new Map<string, Json[]>();
  for (const { properties } of branchesOf(root, node)) {
    for (const [name, schema] of Object.entries(isJsonObject(properties) ? properties : {}))
      declared.set(name, [...(declared.get(name) ?? []), schema]);
  }
  return declared;
}

/** The schema of a list's items. */
export const itemsOf = (root: JsonObject, node: Json | undefined): Json | undefined =>
  branchesOf(root, node).find(({ items }) => items)?.items;

/** The types that any branch names. */
export function typesOf(root: JsonObject, node: Json | undefined): Json[] {
  return branchesOf(root, node).flatMap(({ type }) => type ?? []);
}

/** Whether it is meant to take names beyond those that it declares. */
export function takesAnyName(schema: JsonObject): boolean {
  return branchesOf(schema, schema).some((each) => each.additionalProperties || each.patternProperties);
}
