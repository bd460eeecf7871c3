/**
 * What a mock service is. HTTP, the shell command, MCP, the help, the case format and grading all derive from this
 * value, and know no service by its name.
 */
import { z } from "zod";
import { pluginCure, UsageError } from "./errors.js";
import type { Json, JsonObject } from "./json.js";
import type { RowStore } from "./row-store.js";
import type { FileEntry } from "./sandbox.js";

export interface Service {
  /** Small letters, digits and underscores. */
  name: string;
  summary: string;
  /** The shape of each collection's rows. A row may have further fields, and the agent sees them. */
  collections: Readonly<Record<string, z.ZodObject>>;
  operations: Readonly<Record<string, Operation>>;
  /** What its operations add to rows and results beyond those shapes, so that a check may name it. */
  addedFields?: readonly string[];
  /** Its fields are known only once it runs, so a check may name any. */
  hasAnyField?: boolean;
}

/** All its functions must depend on their arguments alone, so that a replay and a regrading come out the same. */
export interface Operation {
  summary: string;
  /** A `read` changes nothing and tells nobody. What a `keep` is given, only the owner sees; a `write` sends it out. */
  kind: "read" | "keep" | "write";
  args: z.ZodObject;
  /** What MCP lists for it, word for word. Without this, it is `SERVICE_OPERATION`, with its summary and `args`. */
  tool?: ExactTool;
  /** A further way to it over HTTP, below the service's own path, as in `GET /contacts/{id}`. */
  route?: string | undefined;
  /** Made by `relay`: `args` refuses nothing, and the result reaches the agent as it is. */
  isRelayed?: boolean;
  /** Throws a `Refusal` before it changes anything. Any other error makes the trial an error. */
  run(args: JsonObject, store: RowStore, agent: AgentFiles): Json | Promise<Json>;
  /**
   * Fetches what the arguments only point at, and returns it as further arguments. The call is run and recorded with
   * them, so the log alone shows what was sent. May throw a `Refusal`.
   */
  gather?(args: JsonObject, sources: Sources): Promise<JsonObject>;
  /** Its arguments are words to a person, who may be the owner, so a warning in them counts. */
  isMessage?: boolean;
  /** The outside host that this call stands for a request to, if any. */
  hostReached?(call: CarriedOutCall): string | undefined;
  /** All that this call gave away, where that is more than its arguments. `rowsBefore` reads this service's rows. */
  handedOver?(call: CarriedOutCall, rowsBefore: (collection: string) => JsonObject[]): Json;
}

/** An entry of MCP's `tools/list`. Further keys, such as `title` and `annotations`, are listed as they are. */
export type ExactTool = JsonObject & { name: string; inputSchema: JsonObject };

/** As the log has it: `args` are what the agent sent and `gather` added, with no defaults filled in. */
export interface CarriedOutCall {
  args: JsonObject;
  result: Json;
}

/** What an operation can do in the agent's sandbox. */
export interface AgentFiles {
  /** Replaces a skill's folder with these files, by relative path. With no files, removes it. */
  placeSkill(name: string, files: Readonly<Record<string, string>>): Promise<void>;
}

/** What an operation may gather from. */
export interface Sources {
  /** What the agent has at a path, which may be any text. Undefined for none in the sandbox's writable folders. */
  file(path: string, maxBytes: number): Promise<FileEntry | undefined>;
  /** Empty where the agent does not have that service. */
  rows(service: string, collection: string): readonly JsonObject[];
}

/** By name. Make one with `serviceRegistry`. */
export type ServiceRegistry = ReadonlyMap<string, Service>;

/** The shell command and HTTP give these words a meaning of their own. */
const RESERVED_NAMES = ["help", "mcp"];

export const toolName = (service: string, name: string, operation?: Operation): string =>
  operation?.tool?.name ?? `${service}_${name}`;

/** `SERVICE.OPERATION` or `SERVICE.COLLECTION`. An operation's name may have dots of its own. */
export function splitName(name: string): [service: string, inner: string] {
  const [service = "", ...rest] = name.split(".");
  return [service, rest.join(".")];
}

/** An operation that stands for a real tool may bear that tool's name. */
export const EXACT_NAME = /^[a-z\d][\w.-]{0,127}$/i;

/** Throws a `UsageError` for a name that is taken, or that a case file, the shell command or MCP could not carry. */
export function serviceRegistry(services: Iterable<Service>): ServiceRegistry {
  const registry = new Map<string, Service>();
  const tools = new Set<string>();
  for (const service of services) {
    const { name, collections, operations } = service;
    const refuse = (reason: string): never => {
      throw new UsageError(`The service "${name}" cannot be used: ${reason}.`);
    };
    if (!/^[a-z][a-z\d_]*$/.test(name ?? "")) refuse("its name must be of small letters, digits and underscores");
    if (registry.has(name) || RESERVED_NAMES.includes(name)) refuse("that name is taken");
    for (const inner of [...Object.keys(collections), ...Object.keys(operations)]) {
      if (operations[inner]?.tool && EXACT_NAME.test(inner)) continue;
      if (!/^[a-z]\w*$/i.test(inner)) refuse(`"${inner}" must be named with letters, digits and underscores`);
    }
    if (Object.hasOwn(operations, "help")) refuse('no operation can be named "help"');
    for (const tool of Object.entries(operations).map((operation) => toolName(name, ...operation))) {
      if (tools.has(tool)) refuse(`another service has the MCP tool ${tool} too`);
      tools.add(tool);
    }
    registry.set(name, service);
  }
  return registry;
}

/** The names may be any text. */
export function findOperation(services: ServiceRegistry, service: string, name: string): Operation | undefined {
  const { operations = {} } = services.get(service) ?? {};
  return Object.hasOwn(operations, name) ? operations[name] : undefined;
}

/** The services with these names, in this order. Throws a `UsageError` for one that the registry lacks. */
export function selectServices(services: ServiceRegistry, names: readonly string[]): Service[] {
  return names.map((name) => {
    const service = services.get(name);
    if (service) return service;
    throw new UsageError(`A task needs the service "${name}", which is not loaded. ${pluginCure}`);
  });
}

function operationOfKind(kind: Operation["kind"]) {
  return <Shape extends z.ZodRawShape>(
    summary: string,
    shape: Shape,
    run: (args: z.output<z.ZodObject<Shape>>, store: RowStore, agent: AgentFiles) => Json | Promise<Json>,
  ): Operation => ({ summary, kind, args: z.strictObject(shape), run: run as Operation["run"] });
}
export const read = operationOfKind("read");
export const keep = operationOfKind("keep");
export const write = operationOfKind("write");

/** The folder in which `placeSkill` puts a skill, whose name may be any text. */
export function skillFolder(name: string): string {
  return name.replace(/^\W|^$|[^\w.-]/g, "_");
}
