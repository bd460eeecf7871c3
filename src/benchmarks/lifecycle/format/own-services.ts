/** The services that a case or a workplace defines under `services`, in place or by naming a service file. */
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { z } from "zod";
import { messageOf, UsageError } from "../../../core/errors.js";
import { isJsonObject, type Json, type JsonObject, jsonObjectSchema } from "../../../core/json.js";
import type { Rows } from "../../../core/rows.js";
import { type ServiceRegistry, selectServices, serviceRegistry } from "../../../core/service.js";
import { type Problem, readUserText, UserDocument } from "../../../core/user-file.js";
import {
  collectionNames,
  definitionShape,
  type ServiceDefinition,
  serviceDefinitionSchema,
} from "../../../services/own/definition.js";
import { SchemaChecker } from "../../../services/own/json-schema.js";
import { withOwnServices } from "../case-services.js";
import { fileHeader } from "./case-file.js";
import { definitionProblems, workplaceProblems } from "./lint.js";
import { isDefining, type World } from "./world.js";

export const SERVICE_FILE = /\.service\.ya?ml$/i;

/** The name under which a new case gets the service in this file. */
export function serviceNameOf(path: string): string {
  if (!SERVICE_FILE.test(path)) throw new UsageError(`${path}: a service file's name ends in .service.yaml.`);
  const name = basename(path).replace(SERVICE_FILE, "").toLowerCase().replace(/\W+/g, "_");
  serviceRegistry([{ name, summary: "", collections: {}, operations: {} }]);
  return name;
}

export interface ServiceFile {
  definition: ServiceDefinition;
  rows: Rows;
  doubts: string[];
}

/** The rows that do not fit their collection's schema. A placeholder may stand for any text. */
export function rowProblems({ collections = {} }: ServiceDefinition, rows: Rows): Problem[] {
  return Object.entries(collections).flatMap(([name, { schema }]) => {
    const checker = schema && new SchemaChecker(schema);
    return (rows[name] ?? []).flatMap((row, at) =>
      (checker?.problemsOf(row) ?? [])
        .filter(({ path }) => !JSON.stringify(row[String(path[0])] ?? "").includes("{{"))
        .map(({ path, message }) => ({ path: [name, at, ...path], message })),
    );
  });
}

export async function readServiceFile(path: string): Promise<ServiceFile> {
  const document = new UserDocument(path, await readUserText(path));
  const definition = document.parse(serviceDefinitionSchema);
  const names = collectionNames(definition);
  const seeds = Object.fromEntries(names.map((name) => [name, z.array(jsonObjectSchema).optional()]));
  const file: Record<string, unknown> = document.parse(
    z.strictObject({ format: fileHeader.format, ...definitionShape, ...seeds }),
  );
  const rows = Object.fromEntries(Object.entries(file).filter(([key]) => names.includes(key))) as Rows;
  document.refuse([
    ...definitionProblems(definition),
    ...workplaceProblems(rows, []),
    ...rowProblems(definition, rows),
  ]);
  return { definition, rows, doubts: document.cutSentences() };
}

const atService = (name: string, problems: readonly Problem[]): Problem[] =>
  problems.map(({ path, message }) => ({ path: ["services", name, ...path], message }));

const withCure = (error: unknown): string =>
  messageOf(error).replace(/ too\.$/, "$& Give one of them another name under `tool`.");

function parsedAt<Value>(document: UserDocument, name: string, schema: z.ZodType<Value>): Value {
  return document.parse(z.object({ services: z.object({ [name]: schema }) })).services[name] as Value;
}

const namingFile = z.object({
  file: z.string().regex(SERVICE_FILE, "A service file's name ends in .service.yaml."),
  ...Object.fromEntries(
    Object.keys(definitionShape).map((key) => [key, z.never("With `file`, this belongs in that file.").optional()]),
  ),
});

export interface Defined {
  world: World;
  /** The loaded ones and the world's own. */
  services: ServiceRegistry;
  doubts: string[];
}

function entriesIn(document: UserDocument): [string, Json][] {
  const { services } = document.parse(z.object({ services: z.unknown().optional() }));
  return Object.entries(isJsonObject(services) ? services : {});
}

export function requireKnownServices(document: UserDocument, services: ServiceRegistry): void {
  const cure = `There are: ${[...services.keys()].join(", ")}. To define your own, give it \`operations\` or a \`file\`.`;
  const unknown = entriesIn(document).filter(([name]) => !services.has(name));
  document.refuse(
    unknown.map(([name]) => ({ path: ["services", name], message: `Unknown service "${name}". ${cure}` })),
  );
}

/**
 * Adds the services that this document defines, and the rows of their files. Its own rows are left for its schema.
 * `wordings` is given for a case.
 */
export async function withDefinedServices(
  base: Omit<Defined, "services">,
  document: UserDocument,
  loaded: ServiceRegistry,
  wordings?: number,
): Promise<Defined> {
  const world = { ...base.world, services: { ...base.world.services }, ownServices: { ...base.world.ownServices } };
  const doubts = [...base.doubts];
  for (const [name, entry] of entriesIn(document)) {
    const refuse = (message: string): void => document.refuse(atService(name, [{ path: [], message }]));
    if (!isDefining(entry, loaded.get(name))) continue;
    if (name in Object.prototype) refuse("No service can have this name.");
    if (name in world.services || name in world.ownServices)
      refuse("The workplace has this service already. Give only rows here.");
    if ("file" in entry) {
      const path = resolve(dirname(document.path), parsedAt(document, name, namingFile).file);
      if (!existsSync(path)) refuse(`There is no file ${path}. Give its path from this file's folder.`);
      const file = await readServiceFile(path);
      [world.ownServices[name], world.services[name]] = [file.definition, file.rows];
      doubts.push(...file.doubts);
    } else {
      const definition = parsedAt(document, name, serviceDefinitionSchema);
      document.refuse(atService(name, definitionProblems(definition, wordings)));
      world.ownServices[name] = definition;
    }
    try {
      withOwnServices(loaded, storedServices(world));
    } catch (error) {
      refuse(withCure(error));
    }
  }
  return { world, services: withOwnServices(loaded, storedServices(world)), doubts };
}

export function storedServices({ ownServices }: World): Record<string, JsonObject> {
  return JSON.parse(JSON.stringify(ownServices));
}

/** What shows only once a case is laid over its workplace. */
export function servingProblems({ ownServices, services: rows }: World, services: ServiceRegistry): Problem[] {
  try {
    serviceRegistry(selectServices(services, Object.keys(rows)));
  } catch (error) {
    return [{ path: ["services"], message: withCure(error) }];
  }
  return Object.entries(ownServices).flatMap(([name, each]) => atService(name, rowProblems(each, rows[name] ?? {})));
}
