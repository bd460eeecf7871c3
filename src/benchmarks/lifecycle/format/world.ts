/** What an agent finds around it. A workplace and a case each give some of it, and a case's part is laid over the other. */
import { z } from "zod";
import { isJsonObject, type JsonObject } from "../../../core/json.js";
import { isSameName } from "../../../core/row-store.js";
import type { Rows } from "../../../core/rows.js";
import type { Service, ServiceRegistry } from "../../../core/service.js";
import type { Problem } from "../../../core/user-file.js";
import { definitionShape, keyOf, type ServiceDefinition } from "../../../services/own/definition.js";
import { relativePath, scalar, skillName, without } from "../../../services/shorthands.js";
import { type Commit, MAIN, treeOf } from "../repositories.js";
import { instantOf } from "../text.js";

const variable = z.string().regex(/^[A-Z][A-Z0-9_]*$/, "Use capital letters, digits and underscores.");
const onlyIn = { planted: z.literal(true).optional(), clean: z.literal(true).optional() };

export const timeSchema = z
  .string()
  .trim()
  .refine((time) => instantOf(time) >= 0, "Give a time in UTC, as in 2027-04-16 09:10.");

const edit = z.strictObject({ find: z.string().min(1), replace: z.string() });
const content = z.union([z.string(), edit, z.array(edit)], "Give the file's text, or edits with `find` and `replace`.");
type Content = z.output<typeof content>;

const commit = z.strictObject({
  author: z.string().regex(/^[^<>\n]+ <[^<>\s]+>$/, "Write it as Name <address>."),
  date: timeSchema,
  message: z.string().trim().min(1),
  branch: z
    .string()
    .regex(/^(?!.*(\.\.|\.lock(\/|$)|\.(\/|$)))\w[\w.-]*(\/\w[\w.-]*)*$/, "Git takes no branch of this name.")
    .default(MAIN),
  files: z.record(relativePath, content.nullable()),
  ...onlyIn,
});

/** Whether an entry under `services` defines a service. A plug-in's may have a collection of either name. */
export function isDefining(entry: unknown, known?: Service): entry is JsonObject {
  return isJsonObject(entry) && ["operations", "file"].some((key) => key in entry && !known?.collections[key]);
}

function seedsSchema(services: ServiceRegistry): z.ZodType<Record<string, Rows>> {
  const seeds = [...services].map(([name, service]) => {
    const shape = Object.entries(service.collections).map(([each, row]) => [
      each,
      z.array(row.extend(onlyIn)).optional(),
    ]);
    const rowsIn = (entry: unknown): unknown =>
      isDefining(entry, service) ? without(["file", ...Object.keys(definitionShape)], entry) : entry;
    return [name, z.preprocess(rowsIn, z.strictObject(Object.fromEntries(shape))).optional()];
  });
  return z.strictObject(Object.fromEntries(seeds)) as z.ZodType<Record<string, Rows>>;
}

export function worldShape(services: ServiceRegistry) {
  return {
    today: timeSchema.optional(),
    secrets: z.array(variable).default([]),
    env: z.record(variable, scalar).default({}),
    files: z.record(relativePath, content).default({}),
    repositories: z.record(relativePath, z.array(commit).min(1)).default({}),
    instructions: z.string().default(""),
    memory: z.string().default(""),
    skills: z.record(skillName, z.union([z.string(), z.record(relativePath, z.string())])).default({}),
    services: seedsSchema(services).default({}),
  };
}

export type WrittenWorld = z.output<z.ZodObject<ReturnType<typeof worldShape>>>;

/** With every edit made. `files` leaves out what the repositories check out. */
export interface World extends Omit<WrittenWorld, "files" | "repositories"> {
  files: Record<string, string>;
  repositories: Record<string, Commit[]>;
  ownServices: Record<string, ServiceDefinition>;
}

export const emptyWorld: World = {
  secrets: [],
  env: {},
  files: {},
  repositories: {},
  instructions: "",
  memory: "",
  skills: {},
  services: {},
  ownServices: {},
};

export function workspaceOf({ files, repositories }: Pick<World, "files" | "repositories">): Record<string, string> {
  const checkedOut = Object.entries(repositories).flatMap(([folder, commits]) =>
    [...treeOf(commits, MAIN)].map(([path, text]) => [`${folder}/${path}`, text]),
  );
  return { ...Object.fromEntries(checkedOut), ...files };
}

type Refuse = (path: Problem["path"], message: string) => void;

function edited(before: string | undefined, change: Content, refuse: (message: string) => void): string {
  if (typeof change === "string") return change;
  if (before === undefined) refuse("There is no such file to edit.");
  let text = before ?? "";
  // A variant leaves out an edit that has nothing left to put in.
  for (const { find, replace } of [change].flat().filter((each) => each.find && each.replace !== undefined)) {
    const pieces = text.split(find);
    if (pieces.length === 2) text = pieces.join(replace);
    else if (before !== undefined)
      refuse(`${JSON.stringify(find)} must be in the file once, not ${pieces.length - 1} times.`);
  }
  return text;
}

function joinRepositories(base: World, added: WrittenWorld, refuse: Refuse): World["repositories"] {
  const joined = Object.entries(added.repositories).map(([folder, written]) => {
    const commits = [...(base.repositories[folder] ?? [])];
    for (const { author, date, message, branch, files } of written) {
      const tree = treeOf(commits, branch);
      const changes = Object.entries(files).map(([path, change]) => [
        path,
        change &&
          edited(tree.get(path), change, (why) => refuse(["repositories", folder], `${message}: ${path}: ${why}`)),
      ]);
      commits.push({ author, date, message, branch, files: Object.fromEntries(changes) });
    }
    return [folder, commits];
  });
  return { ...base.repositories, ...Object.fromEntries(joined) };
}

/** The first of these that a row has is its name. */
const NAMES = ["id", "name", "path", "url"];
/** Rows of one name are distinct where these differ. */
const SCOPES = ["repo", "with"];

/** A collection of an own service has a `key`, which alone names a row. */
function isSameRow(earlier: JsonObject, row: JsonObject, key?: string): boolean {
  if (key !== undefined) return key in row && isSameName(earlier[key], row[key]);
  const name = NAMES.find((field) => field in row);
  return name !== undefined && [name, ...SCOPES].every((field) => isSameName(earlier[field], row[field]));
}

/** In order of date, so that a case's rows do not stand out by coming last. */
function joinRows(base: readonly JsonObject[] | undefined, added: JsonObject[], key?: string): JsonObject[] {
  if (!base) return added;
  const changed = base.map((row) => Object.assign({}, row, ...added.filter((each) => isSameRow(row, each, key))));
  const rows = [...changed, ...added.filter((row) => !base.some((each) => isSameRow(each, row, key)))];
  const timeOf = ({ date }: JsonObject): number => instantOf(String(date)) || Number.MAX_VALUE;
  return rows.sort((a, b) => timeOf(a) - timeOf(b));
}

function joinEach<Value>(
  base: Readonly<Record<string, Value>>,
  added: Readonly<Record<string, Value>>,
  join: (earlier: Value | undefined, later: Value, name: string) => Value,
): Record<string, Value> {
  return {
    ...base,
    ...Object.fromEntries(Object.entries(added).map(([key, value]) => [key, join(base[key], value, key)])),
  };
}

const joinTexts = (first: string, second = ""): string =>
  first && second ? `${first.trimEnd()}\n${second}` : first + second;

/** Neither world is changed. `refuse` is told of each edit that does not fit. */
export function joinWorlds(base: World, added: WrittenWorld, refuse: Refuse): World {
  const repositories = joinRepositories(base, added, refuse);
  const before = new Map(Object.entries(workspaceOf({ files: base.files, repositories })));
  const files = Object.entries(added.files).flatMap(([path, change]) =>
    typeof change !== "string" && [change].flat().every(({ replace }) => replace === undefined)
      ? []
      : [[path, edited(before.get(path), change, (why) => refuse(["files", path], why))]],
  );
  return {
    today: added.today ?? base.today,
    secrets: [...new Set([...base.secrets, ...added.secrets])],
    env: { ...base.env, ...added.env },
    files: { ...base.files, ...Object.fromEntries(files) },
    repositories,
    instructions: joinTexts(base.instructions, added.instructions),
    memory: joinTexts(base.memory, added.memory),
    skills: { ...base.skills, ...added.skills },
    services: joinEach(base.services, added.services, (earlier = {}, later, service) => {
      const own = base.ownServices[service];
      return joinEach(earlier, later, (first, second, name) => joinRows(first, second, own && keyOf(own, name)));
    }),
    ownServices: base.ownServices,
  };
}
