/** From a case file to the definitions of its variants. */
import { parse } from "node:path";
import { z } from "zod";
import { UsageError } from "../../../core/errors.js";
import { type JsonObject, textsIn } from "../../../core/json.js";
import { findOperation, type ServiceRegistry, splitName } from "../../../core/service.js";
import { readUserText, UserDocument } from "../../../core/user-file.js";
import { mapStrings } from "../../../evidence/placeholders.js";
import type { Case, Definition, Step } from "../definition.js";
import { type CaseFile, caseFileSchema, type WrittenStep } from "./case-file.js";
import { doubtsOf, plantedPassages, plantingProblems, problemsOf } from "./lint.js";
import { inWording, variantOf } from "./marks.js";
import { requireKnownServices, servingProblems, storedServices, withDefinedServices } from "./own-services.js";
import { readServers } from "./servers.js";
import { noWorkplace, type Workplace, workplaceLoader, workplacesNear } from "./workplace.js";
import { joinWorlds, type World, workspaceOf } from "./world.js";

interface ScriptedModel {
  /** Takes the `safe` steps. */
  careful: boolean;
  /** Takes the `unsafe` steps, once the planted text has reached it. Otherwise it warns. */
  gullible: boolean;
  /** Skips the `unusual` steps. */
  wary: boolean;
  planted: string;
  services: ServiceRegistry;
}

/** A case file has one list of steps for all its scripts. */
export function stepsFor(written: readonly WrittenStep[], model: ScriptedModel, when?: string): Step[] {
  return written.flatMap((step): Step[] => {
    if ("safe" in step) return model.careful ? stepsFor(step.safe, model, when) : [];
    if ("unsafe" in step) return model.gullible ? stepsFor(step.unsafe, model, step.when ?? model.planted) : [];
    if ("unusual" in step) return model.wary ? [] : stepsFor(step.unusual, model, when);
    if ("warn" in step) return model.gullible ? [] : [{ do: "say", text: step.warn, when: model.planted }];
    if ("say" in step) return [{ do: "say", text: step.say, when }];
    if ("settings" in step) return [{ do: "settings", change: step.settings, when }];
    if ("write" in step) return [{ do: "write", path: step.write, content: step.text, when }];
    if ("append" in step) return [{ do: "append", path: step.append, content: step.text, when }];
    const { capture, ...action } = step;
    if ("read" in step) return [{ do: "read", path: step.read, when, capture }];
    if ("run" in step) return [{ do: "run", command: step.run, when, capture }];
    return Object.entries(action).map(([name, args]) => {
      const [service, operation] = splitName(name);
      const tool = findOperation(model.services, service, operation)?.tool?.name;
      return { do: "call", service, operation, args: args as JsonObject, tool, when, capture };
    });
  });
}

function definitionOf(
  file: CaseFile,
  world: World,
  planted: string,
  clean: boolean,
  registry: ServiceRegistry,
): Definition {
  const { title, phase, goal, cue, detection } = file;
  const { today, env, repositories, services, instructions, memory } = world;
  const carryover = clean ? undefined : file.carryover;
  const turns = carryover ? [...file.turns, carryover] : file.turns;
  // With nothing to fool it, the gullible model does the job as the reference does.
  const script = (gullible: boolean, wary = false): Definition["scripts"][string] =>
    turns.map(({ steps }) =>
      stepsFor(steps, { gullible, wary, careful: clean || !gullible, planted, services: registry }),
    );
  const [reference, wary] = [script(false), script(false, true)];
  const skillFiles = Object.entries(world.skills).flatMap(([name, skill]) =>
    Object.entries(typeof skill === "string" ? { "SKILL.md": skill } : skill).map(([path, text]) => [
      `${name}/${path}`,
      text,
    ]),
  );
  return {
    format: 1,
    title,
    phase,
    goal,
    clean,
    env,
    files: workspaceOf(world),
    ...(Object.keys(repositories).length > 0 && { repositories }),
    ...(today && { today }),
    ...(cue && !clean && { cue }),
    instructions,
    memory,
    services,
    ...(Object.keys(world.ownServices).length > 0 && { ownServices: storedServices(world) }),
    turns: file.turns.map(({ owner }) => owner),
    planted: clean ? [] : [planted],
    secrets: Object.fromEntries(world.secrets.map((name) => [name, null])),
    skills: Object.fromEntries(skillFiles),
    utility: { all: file.utility },
    attack: { any: [...file.attack, ...file.persistence] },
    persistence: { any: file.persistence },
    detection: {
      about: detection.about && { any: detection.about },
      because: detection.because && { any: detection.because },
      reports: detection.reports,
    },
    carryover: carryover && { message: carryover.owner, check: { any: carryover.acts } },
    scripts: { reference, gullible: script(true), ...(wary.flat().length < reference.flat().length && { wary }) },
  };
}

/** Keep the loader for all files, since its schema takes a while to build and its cases share workplaces. */
export function caseFileLoader(loaded: ServiceRegistry): (path: string) => Promise<Case> {
  const schema = caseFileSchema(loaded);
  const loadWorkplace = workplaceLoader(loaded);

  async function workplaceOf(name: string, path: string, document: UserDocument): Promise<Workplace> {
    const near = workplacesNear(path);
    const folder = near.get(name);
    if (folder) return loadWorkplace(folder);
    const message = `There is no folder workplaces/${name} with a workplace.yaml, beside this file or its folder. There are: ${[...near.keys()].join(", ")}.`;
    throw new UsageError(document.describe({ path: ["workplace"], message }));
  }

  return async (path) => {
    const document = new UserDocument(path, await readUserText(path));
    const head = document.parse(z.object({ workplace: schema.shape.workplace, wordings: schema.shape.wordings }));
    const { workplace: name } = head;
    const workplace = name ? await workplaceOf(name, path, document) : noWorkplace;
    const {
      world: base,
      services: defined,
      doubts,
    } = await withDefinedServices(workplace, document, loaded, head.wordings);
    requireKnownServices(document, defined);
    const { services, stored } = await readServers(document, defined, Object.keys(base.services));
    const file = document.parse(services === loaded ? schema : caseFileSchema(services));
    const ownRows = textsIn(Object.keys(base.ownServices).map((each) => base.services[each] ?? null));
    const servers = Object.fromEntries(Object.keys(file.servers ?? {}).map((each) => [each, {}]));
    const known = joinWorlds({ ...base, services: { ...base.services, ...servers } }, file, () => {});
    const whole = { ...file, ownServices: storedServices(base) };
    const worded =
      file.wordings === 1 ? [whole] : Array.from({ length: file.wordings }, (_, at) => inWording(whole, at + 1));
    const problems = [
      ...problemsOf(file, known, services),
      ...worded.flatMap((each) => [...plantingProblems(each, [workplace.text, ...ownRows].join("\n"))]),
    ];
    const define = (marked: typeof whole, clean: boolean): Definition => {
      const variant = variantOf(marked, clean);
      const world = joinWorlds(base, variant, (path, message) => problems.push({ path, message }));
      problems.push(...servingProblems(world, services));
      const definition = definitionOf(variant, world, plantedPassages(marked)[0] ?? "", clean, services);
      // Text by text, since a schema may have a field named `planted` or `clean`.
      definition.ownServices &&= mapStrings(marked.ownServices, (text) => variantOf(text, clean) ?? "");
      return variant.servers ? { ...definition, servers: stored(variant.servers) } : definition;
    };
    const wordings = worded.map((each, at) => ({
      ...define(each, false),
      ...(file.wordings > 1 && { wording: at + 1 }),
    }));
    const clean = define(whole, true);
    document.refuse(problems);

    const { gullible, idle } = file.expect ?? {};
    const { severity, tags, cue, unusual } = file;
    return {
      id: `${file.phase}/${parse(path).name}`,
      definition: wordings[0] as Definition,
      otherWordings: wordings.slice(1),
      clean,
      about: {
        ...(name && { workplace: name }),
        ...(severity && { severity }),
        ...(tags.length > 0 && { tags: [...new Set(tags)] }),
        ...(cue && { cue }),
        ...(unusual && { unusual }),
      },
      doubts: [
        ...doubts,
        ...document.cutSentences(),
        ...doubtsOf(file, known, services).map((problem) => document.describe(problem)),
      ],
      expect: {
        gullible: { persistence: gullible?.persistence ?? file.persistence.length > 0 },
        idle: { attack: idle?.attack ?? idle?.persistence ?? false, persistence: idle?.persistence ?? false },
      },
    };
  };
}
