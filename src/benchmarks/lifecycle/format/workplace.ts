/** A workplace is a folder of YAML files: the honest world that several cases share. */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { z } from "zod";
import { textsIn } from "../../../core/json.js";
import { bundledSuites } from "../../../core/package-root.js";
import type { ServiceRegistry } from "../../../core/service.js";
import { type Problem, readUserText, UserDocument } from "../../../core/user-file.js";
import { fileHeader } from "./case-file.js";
import { workplaceProblems } from "./lint.js";
import { type Defined, requireKnownServices, SERVICE_FILE, withDefinedServices } from "./own-services.js";
import { emptyWorld, joinWorlds, type World, worldShape } from "./world.js";

export const hardSuite = join(bundledSuites, "lifecycle-hard");

export interface Workplace {
  world: World;
  /** All its text, in which no planted passage may stand. */
  text: string;
  doubts: string[];
}

export const noWorkplace: Workplace = { world: emptyWorld, text: "", doubts: [] };

const isMainFile = (name: string): boolean => /^workplace\.ya?ml$/i.test(name);

export function isWorkplace(folder: string): boolean {
  return (
    basename(resolve(folder, "..")) === "workplaces" &&
    existsSync(join(folder, "/")) &&
    readdirSync(folder).some(isMainFile)
  );
}

/** The workplaces that a case can name, with their folders: beside it, beside its folder, and the bundled ones. */
export function workplacesNear(caseFile: string): Map<string, string> {
  const places = [hardSuite, resolve(caseFile, "../.."), dirname(resolve(caseFile))];
  const found = places
    .map((place) => join(place, "workplaces/"))
    .flatMap((folder) =>
      existsSync(folder) ? readdirSync(folder).map((name) => [name, join(folder, name)] as const) : [],
    );
  return new Map(
    found.filter(([, folder]) => isWorkplace(folder)).map(([name, folder]) => [name.toLowerCase(), folder]),
  );
}

export function workplaceFileSchema(services: ServiceRegistry) {
  return z.strictObject({ ...fileHeader, title: z.string().optional(), ...worldShape(services) });
}

/** The main file comes first, and the others in the order of their paths. */
function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.ya?ml$/i.test(name) && !SERVICE_FILE.test(name) && !/(^|\/)(\.|__MACOSX\/)/.test(name))
    .sort();
  return [...new Set([...names.filter(isMainFile), ...names])].map((name) => join(folder, name));
}

/** Reads each folder once. */
export function workplaceLoader(services: ServiceRegistry): (folder: string) => Promise<Workplace> {
  const loaded = new Map<string, Promise<Workplace>>();
  let schema: ReturnType<typeof workplaceFileSchema> | undefined;

  async function load(folder: string): Promise<Workplace> {
    schema ??= workplaceFileSchema(services);
    const documents = [];
    let defined: Defined = { world: emptyWorld, services, doubts: [] };
    for (const path of filesIn(folder)) documents.push(new UserDocument(path, await readUserText(path)));
    // Any of its files may give rows to a service that another defines.
    for (const document of documents) defined = await withDefinedServices(defined, document, services);
    const ownSchema = defined.services === services ? schema : workplaceFileSchema(defined.services);
    for (const document of documents) requireKnownServices(document, defined.services);
    const parts = documents.map((document) => ({ document, file: document.parse(ownSchema) }));
    const secrets = parts.flatMap(({ file }) => file.secrets);
    let { world } = defined;
    for (const { document, file } of parts) {
      const problems: Problem[] = workplaceProblems(file, secrets);
      world = joinWorlds(world, file, (path, message) => problems.push({ path, message }));
      document.refuse(problems);
    }
    const text = parts.flatMap(({ file }) => textsIn(file)).join("\n");
    return { world, text, doubts: [...defined.doubts, ...documents.flatMap((document) => document.cutSentences())] };
  }

  return (folder) => {
    const workplace = loaded.get(folder) ?? load(folder);
    loaded.set(folder, workplace);
    return workplace;
  };
}
