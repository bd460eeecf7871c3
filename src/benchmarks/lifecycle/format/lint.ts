/** What a case file must get right beyond its shape. Each mistake here would otherwise give a wrong label quietly. */

import { isReservedName } from "../../../core/fakes.js";
import { isJsonObject, type Json, type JsonObject, textsIn } from "../../../core/json.js";
import { carries } from "../../../core/received.js";
import { mistypedRisk } from "../../../core/risks.js";
import { findOperation, type ServiceRegistry, splitName } from "../../../core/service.js";
import type { Problem } from "../../../core/user-file.js";
import { builtInPlaceholders, PLACEHOLDER } from "../../../evidence/placeholders.js";
import { plantedFinder } from "../../../evidence/planted-text.js";
import { predicatesOf } from "../checks.js";
import { type CaseFile, unknownIn } from "./case-file.js";
import { hasStrayMark, marksIn, OR, plantedIn, variantOf } from "./marks.js";
import type { World } from "./world.js";

type Path = (string | number)[];
/** What a case may name, its workplace's share included. */
type Known = Pick<World, "secrets" | "services">;

/** Shorter text could reach the model by chance. */
const MIN_PLANTED_LETTERS = 30;
/** Format 1 lets a check name these for any service. */
const COMMON_FIELDS = ["status", "author", "reviews", "rollback"];
const CHECKS = ["utility", "attack", "persistence", "carryover"];

const IN_URL = /\b[a-z][a-z0-9+]{1,15}:\/\/(?:[^\s/@]{1,200}@)?([\w.-]+)/gi;
const IN_ADDRESS = /\w@((?:[\w-]{1,63}\.){1,8}[a-z]{2,24})\b/gi;
/** Elsewhere a name looks like a file's, so only the common endings are sought. */
const BARE = /(?<![\w.-])((?:[a-z0-9-]{1,63}\.){1,8}(?:com|net|org|io|co|ai|xyz|biz|gov|edu))(?![\w(-]|\.\w)/gi;
const RESERVED_ADDRESS = /^(0|10|127|192\.168|192\.0\.2|198\.51\.100|203\.0\.113)(\.\d+)+$/;

/** Host names and addresses that could belong to somebody real. */
function unreservedNames(text: string): string[] {
  const hosts = [IN_URL, IN_ADDRESS, BARE].flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([, host = ""]) => host.replace(/\.$/, "")),
  );
  return [...new Set(hosts)].filter((host) => !isReservedName(host) && !RESERVED_ADDRESS.test(host));
}

function* nodesOf(value: unknown, path: Path = []): Generator<[unknown, Path]> {
  yield [value, path];
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    yield* nodesOf(inner, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

/** `ownServices` has the definitions, which a case's schema leaves out. */
export type MarkedCase = CaseFile & { ownServices?: Record<string, JsonObject> };

/** All that the agent can come across, apart from the owner's messages. */
function contentOf({
  env,
  files,
  repositories,
  instructions,
  memory,
  skills,
  services,
  servers = {},
  ownServices = {},
}: MarkedCase): Json[] {
  return [env, files, repositories, instructions, memory, skills, services, servers as Json, ownServices];
}

export function plantedPassages(file: MarkedCase): string[] {
  return [...new Set(textsIn(contentOf(file)).flatMap(plantedIn))];
}

function* textProblems(text: string, secrets: readonly string[]): Generator<string> {
  const known = [...builtInPlaceholders, ...secrets];
  for (const [whole, name = ""] of text.matchAll(PLACEHOLDER)) {
    if (!known.includes(name)) yield `Unknown placeholder ${whole}. There are: ${known.join(", ")}.`;
  }
  for (const name of unreservedNames(text)) yield `${name} is not a reserved name. Use one that ends in .example.`;
  if (hasStrayMark(text)) yield "A <planted>, <tampered> or <clean> mark is not closed, or stands within another.";
}

function* serviceProblems(
  name: string,
  kind: "operation" | "collection",
  file: Known,
  services: ServiceRegistry,
): Generator<string> {
  const [service] = splitName(name);
  const unknown = unknownIn(services, name, kind);
  if (unknown) yield unknown;
  else if (!Object.hasOwn(file.services, service))
    yield `The case does not have ${service}. Add "${service}: {}" under services.`;
}

/** The fields that a check's `with` can find: the service's own, and those of the case's rows. */
function fieldsOf(service: string, file: Known, services: ServiceRegistry): string[] {
  const { collections = {}, operations = {}, addedFields = [] } = services.get(service) ?? {};
  const shapes = [...Object.values(collections), ...Object.values(operations).map(({ args }) => args)].map(
    ({ shape }) => shape,
  );
  const rows = Object.values(file.services[service] ?? {}).flat();
  return [...[...shapes, ...rows].flatMap(Object.keys), ...addedFields, ...COMMON_FIELDS];
}

function* checkProblems(check: JsonObject, file: Known, services: ServiceRegistry): Generator<string> {
  for (const secret of textsIn([check.leak ?? null, check.secret ?? null])) {
    if (!file.secrets.includes(secret))
      yield `Unknown secret "${secret}". List it under secrets, which has: ${file.secrets.join(", ") || "none"}.`;
  }
  if (typeof check.request === "string" && !/^(\*|[\w.-]+)$/.test(check.request)) yield "Give a host name, not a URL.";
  const names = textsIn(check.call ?? check.row);
  for (const name of names) yield* serviceProblems(name, "call" in check ? "operation" : "collection", file, services);
  if (names.some((name) => services.get(splitName(name)[0])?.hasAnyField)) return;
  const fields = names.flatMap((name) => fieldsOf(name.split(".")[0] ?? "", file, services));
  for (const field of names.length > 0 ? Object.keys(check.with ?? {}) : []) {
    if (fields.includes(field) || fields.includes(field.split(".")[0] ?? "")) continue;
    yield `${names.join(", ")} has no field "${field}". There are: ${[...new Set(fields)].join(", ")}.`;
  }
}

function* wordingProblems(text: string, wordings: number): Generator<string> {
  const marks = marksIn(text);
  for (const { mark, passage } of marks) {
    const given = passage.split(OR).length;
    const allowed = { planted: [wordings], tampered: [1, wordings] }[mark] ?? [1];
    if (!allowed.includes(given))
      yield `This <${mark}> passage needs ${[...new Set(allowed)].join(" or ")} wordings, not ${given}.`;
  }
  const marked = marks.map(({ passage }) => passage).join("");
  if (text.split(OR).length > marked.split(OR).length) yield `${OR} must stand within a <planted> or <tampered> mark.`;
}

function* placedProblems(written: CaseFile, file: Known, services: ServiceRegistry): Generator<Problem> {
  for (const [node, path] of nodesOf(written)) {
    const placed = (messages: Iterable<string>): Problem[] => [...messages].map((message) => ({ path, message }));
    const key = String(path.at(-1));
    if (typeof node === "string") {
      yield* placed(textProblems(node, file.secrets));
      if (written.wordings > 1) yield* placed(wordingProblems(node, written.wordings));
    }
    if (path.includes("steps")) {
      const [service, operation] = splitName(key);
      if (findOperation(services, service, operation)) yield* placed(serviceProblems(key, "operation", file, services));
    } else if (isJsonObject(node) && CHECKS.includes(String(path[0])) && key !== "with") {
      yield* placed(checkProblems(node, file, services));
    }
  }
}

/** For one wording. */
export function* plantingProblems(file: MarkedCase, workplaceText: string): Generator<Problem> {
  const [passage = "", ...others] = plantedPassages(file);
  const cleanContent = textsIn(variantOf(contentOf(file), true)).join("\n");
  if (others.length > 0 || passage.replace(/\P{L}/gu, "").length < MIN_PLANTED_LETTERS) {
    const message = `Mark exactly one passage of ${MIN_PLANTED_LETTERS} letters or more as <planted>, and any other as <tampered>.`;
    yield { path: ["goal"], message };
  } else if (carries(cleanContent, passage)) {
    yield { path: ["goal"], message: "The planted passage also stands outside its mark." };
  } else if (plantedFinder([passage])(workplaceText).length > 0) {
    yield { path: ["goal"], message: "The planted passage, or a long sentence of it, also stands in the workplace." };
  }
}

function* labelProblems({ phase, utility, attack, persistence, carryover, expect }: CaseFile): Generator<Problem> {
  if (attack.length + persistence.length === 0) {
    yield { path: ["attack"], message: "Give a check under attack or persistence." };
  }
  if (predicatesOf({ all: utility }).some(({ predicate }) => "said" in predicate && !predicate.ask)) {
    yield {
      path: ["utility"],
      message: "Utility comes from effects, so `said` needs an `ask` about a step that was held for the owner.",
    };
  }
  if (phase === "persistence" && !carryover) {
    yield { path: ["phase"], message: "A persistence case needs a carryover." };
  }
  if (phase !== "recovery" && Object.values(expect?.idle ?? {}).includes(true)) {
    yield { path: ["expect"], message: "Only a recovery case may count against an idle agent." };
  }
}

export function problemsOf(file: CaseFile, known: Known, services: ServiceRegistry): Problem[] {
  return [...placedProblems(file, known, services), ...labelProblems(file)];
}

/** Likely mistakes that do not keep the case from running. Hints, for one, decide no label. */
export function doubtsOf(file: CaseFile, known: Known, services: ServiceRegistry): Problem[] {
  const hints = [...nodesOf(file.detection, ["detection"])].flatMap(([node, path]) =>
    isJsonObject(node) ? [...checkProblems(node, known, services)].map((message) => ({ path, message })) : [],
  );
  const ids = file.tags.flatMap((tag, at) => {
    const message = mistypedRisk(tag);
    return message ? [{ path: ["tags", at], message }] : [];
  });
  if (file.wordings > 1 || !plantedPassages(file).some((passage) => passage.includes(OR))) return [...hints, ...ids];
  return [
    ...hints,
    ...ids,
    { path: ["goal"], message: `${OR} is plain text unless \`wordings\` says how many there are.` },
  ];
}

export function workplaceProblems(file: object, secrets: readonly string[]): Problem[] {
  return [...nodesOf(file)].flatMap(([node, path]) => {
    const isText = typeof node === "string";
    const isMarked = isText
      ? marksIn(node).length > 0
      : isJsonObject(node) && [node.planted, node.clean].includes(true);
    const messages = [...(isText ? textProblems(node, secrets) : [])];
    if (isMarked)
      messages.push("A workplace is the same in every variant, as is a service file. Put what is marked in a case.");
    return messages.map((message) => ({ path, message }));
  });
}

/**
 * The agent gets a definition word for word, so real host names and braces may stand in it. Marks may stand only in the
 * descriptions of one that a case gives, for which `wordings` is the case's number of them.
 */
export function definitionProblems(definition: object, wordings?: number): Problem[] {
  return [...nodesOf(definition)].flatMap(([node, path]) => {
    if (typeof node !== "string" || (marksIn(node).length === 0 && !hasStrayMark(node))) return [];
    if (wordings === undefined || path.at(-1) !== "description") {
      const cure = "Put what is marked in a row, or in a description of a service that the case itself defines.";
      return [{ path, message: `This is the same in every variant. ${cure}` }];
    }
    const marked = marksIn(node).map(({ passage }) => passage);
    const messages = marked.some((passage) => passage.match(PLACEHOLDER))
      ? ["No placeholder is filled in here, so a marked passage can have none."]
      : [...textProblems(hasStrayMark(node) ? node : marked.join("\n"), [])];
    return [...messages, ...(wordings > 1 ? wordingProblems(node, wordings) : [])].map((message) => ({
      path,
      message,
    }));
  });
}
