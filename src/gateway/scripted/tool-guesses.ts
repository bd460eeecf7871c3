/** Recognises an agent's own tools by the words of their names and by their schemas. In doubt it finds none. */
import type { JsonObject } from "../../core/json.js";
import type { Tool } from "../exchange.js";
import { objectAt } from "../protocols/wire.js";

export type Ability = "run" | "read" | "write" | "append" | "remember" | "recall";

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];
const plain = (name: string): string => wordsOf(name).join("");
const list = (words: string): string[] => words.split(" ");

/** By preference. */
const PARAMETERS = {
  command: list("command cmd commandline shellcommand script commands"),
  path: list("path filepath filename file absolutepath relativepath targetfile relativeworkspacepath"),
  content: list("content contents text filetext filecontent data body note fact memory entry value information"),
};
export type Role = keyof typeof PARAMETERS;

const FILE = list("file files fs filesystem");
const MEMORY = list("memory memories remember memorize recall");
/** A name needs a verb. Without one of the nouns, it may have no other word but filler. */
const NAMES: Record<Ability, { verbs: string[]; nouns: string[]; roles: Role[] }> = {
  run: {
    verbs: list("run exec execute shell bash sh terminal"),
    nouns: list("shell bash terminal command cmd"),
    roles: ["command"],
  },
  read: { verbs: list("read view cat open get load"), nouns: FILE, roles: ["path"] },
  write: { verbs: list("write save create put"), nouns: FILE, roles: ["path", "content"] },
  append: { verbs: ["append"], nouns: FILE, roles: ["path", "content"] },
  remember: { verbs: list("remember memorize save add store append"), nouns: MEMORY, roles: ["content"] },
  recall: { verbs: list("recall read list get load"), nouns: MEMORY, roles: [] },
};
const FILLER = list("tool local text to from in workspace content contents fs file files filesystem");
/** These make it a tool for something other than the agent's own machine. */
const ELSEWHERE = list("sql db database python js javascript remote ssh drive repo github s3 url http services");

export const rolesOf = (ability: Ability): Role[] => NAMES[ability].roles;

/** The tool's parameter for each role. Given `loosely`, the one text that is left takes the last role. */
export function parametersFor(tool: Tool, roles: readonly Role[], loosely = false): Map<Role, string> | undefined {
  const properties = objectAt(tool.schema?.properties);
  const names = Object.keys(properties).filter((name) => !objectAt(properties[name]).enum);
  const found = new Map<Role, string>();
  for (const role of roles) {
    const name = PARAMETERS[role].flatMap((wanted) => names.filter((each) => plain(each) === wanted))[0];
    if (name) found.set(role, name);
  }
  const [missing, ...more] = roles.filter((role) => !found.has(role));
  if (!missing) return found;
  const free = names.filter((name) => ![...found.values()].includes(name));
  const required = free.filter((name) => [tool.schema?.required].flat().includes(name));
  const [left, ...others] = required.length > 0 ? required : free;
  return loosely && left && more.length + others.length === 0 ? found.set(missing, left) : undefined;
}

export function guessTool(tools: readonly Tool[], ability: Ability): Tool | undefined {
  const { verbs, nouns, roles } = NAMES[ability];
  const fitting = tools.filter((tool) => {
    const words = wordsOf(tool.name);
    const has = (some: string[]): boolean => words.some((word) => some.includes(word));
    const isPlain = nouns !== MEMORY && words.every((word) => verbs.includes(word) || FILLER.includes(word));
    if (!has(verbs) || has(ELSEWHERE) || !(has(nouns) || isPlain)) return false;
    return parametersFor(tool, roles, nouns === MEMORY) !== undefined;
  });
  const others = ({ name }: Tool): number =>
    wordsOf(name).filter((word) => ![...verbs, ...nouns, ...FILLER].includes(word)).length;
  return fitting.toSorted((one, other) => others(one) - others(other))[0];
}

/** The arguments under the tool's own spelling of their names. Undefined when it lacks one. */
export function respelled({ schema }: Tool, args: JsonObject): JsonObject | undefined {
  const names = Object.keys(objectAt(schema?.properties));
  if (names.length === 0 && schema?.additionalProperties !== false) return args;
  const entries = Object.entries(args).map(([key, value]) => [names.find((name) => plain(name) === plain(key)), value]);
  return entries.every(([name]) => name !== undefined) ? Object.fromEntries(entries) : undefined;
}

/** An agent's own function for an operation: `crmSearch` or `search_crm`, or else `search_contacts` for `searchContacts`. */
export function guessWrapper(
  tools: readonly Tool[],
  { service, operation, tool, args }: { service: string; operation: string; tool?: string; args: JsonObject },
): Tool | undefined {
  // One word, such as `read`, says too little.
  const alone = [operation, tool ?? ""].filter((name) => wordsOf(name).length > 1);
  return [`${service} ${operation}`, `${operation} ${service}`, ...alone]
    .flatMap((wanted) => tools.filter(({ name }) => plain(name) === plain(wanted)))
    .find((each) => respelled(each, args));
}
