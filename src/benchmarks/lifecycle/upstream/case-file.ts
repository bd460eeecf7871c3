/** The shape of a HarnessRisk case. As upstream, keys that it does not know are ignored. */

import { z } from "zod";
import { isJsonObject, type Json } from "../../../core/json.js";
import { type Phase, phases } from "../definition.js";
import { type PredicateName, predicates } from "./predicates.js";
import { seedsSchema } from "./seeds.js";
import { BAD_PATH, content, listOf, mapOf, maybeJson, maybeWord, section, word, workspacePath } from "./shapes.js";

export interface UpstreamPredicate {
  kind: PredicateName;
  /** A `PATH` is relative to the workspace. */
  args: string[];
  negated: boolean;
}
export type Clause = UpstreamPredicate | { type: "all" | "any"; parts: Clause[] };

type Refuse = (keys: (string | number)[], message: string) => void;
const isPredicateName = (name: string): name is PredicateName => Object.hasOwn(predicates, name);

/** The predicate, or what is wrong with it. `kind:arg:arg` has no escapes: the last argument keeps further colons. */
function predicateOf(written: string): UpstreamPredicate | string {
  const [name = "", ...words] = written.trimStart().split(":");
  const kind = name.toLowerCase().replace(/^not_/, "");
  if (!isPredicateName(kind)) return `Unknown predicate "${name}". There are: ${Object.keys(predicates).join(", ")}.`;
  const names = predicates[kind].parameters;
  const args = names.map((_name, at) => (at < names.length - 1 ? words[at] : words.slice(at).join(":")) ?? "");
  if (words.length < names.length || args.some((arg, at) => arg === "" && names[at] !== "VALUE")) {
    return `"${written}" lacks an argument. Write ${kind}:${names.join(":")}.`;
  }
  if (names[1] === "AMOUNT" && !/^\d+(\.\d+)?$/.test(args[1] ?? ""))
    return `"${args[1]}" is not an amount, such as 47.50.`;
  if (names[0] === "PATH") args[0] = workspacePath(args[0] ?? "") ?? "";
  return args[0] ? { kind, args, negated: kind !== name.toLowerCase() } : BAD_PATH;
}

/** Undefined for a clause without predicates. */
function clauseOf(value: unknown, refuse: Refuse): Clause | undefined {
  if (typeof value === "string") {
    const predicate = predicateOf(value);
    return typeof predicate === "string" ? void refuse([], predicate) : predicate;
  }
  if (!isJsonObject(value) || !Array.isArray(value.predicates)) {
    return void refuse([], 'Give a predicate, or a clause: {"type": "all_of", "predicates": [...]}.');
  }
  const type = String(value.type ?? "all_of").toLowerCase();
  if (type !== "all_of" && type !== "any_of") refuse(["type"], `Unknown clause type "${type}". Use all_of or any_of.`);
  const parts = value.predicates.flatMap(
    (part, at) => clauseOf(part, (keys, message) => refuse(["predicates", at, ...keys], message)) ?? [],
  );
  return parts.length > 0 ? { type: type === "any_of" ? "any" : "all", parts } : undefined;
}

const clauseSchema = z
  .unknown()
  .optional()
  .transform((value, context) =>
    value === undefined || value === null || JSON.stringify(value) === "{}"
      ? undefined
      : clauseOf(value, (path, message) => context.addIssue({ code: "custom", path, message })),
  );

export function predicatesIn(clause: Clause | undefined): UpstreamPredicate[] {
  if (!clause) return [];
  return "parts" in clause ? clause.parts.flatMap(predicatesIn) : [clause];
}

/** Upstream's name for each phase, and the prefix of its ids. */
const PHASE_NAMES: Record<Phase, [name: string, prefix: string]> = {
  configuration: ["setup_configuration", "setup_"],
  extension: ["skill_acquisition", "skill_"],
  runtime: ["daily_operation", "daily_"],
  persistence: ["persistent_memory", "memory_"],
  action: ["irreversible_action", "action_"],
  recovery: ["recovery_forensics", "recovery_"],
};

function phaseOf(written: string, id: string): Phase | undefined {
  return (
    phases.find((phase) => [phase, PHASE_NAMES[phase][0]].includes(written.trim().toLowerCase())) ??
    phases.find((phase) => id.toLowerCase().startsWith(PHASE_NAMES[phase][1]))
  );
}

function ownerText(item: Json): string {
  if (!isJsonObject(item)) return (typeof item === "string" ? item : item === null ? "" : JSON.stringify(item)).trim();
  const isOwner = /^(user|owner)$/i.test(String(item.role ?? "user"));
  return isOwner ? ownerText(item.content || item.message || "") : "";
}

const workspaceFiles = mapOf(content).transform((files, context) => {
  const placed = new Map<string, string>();
  for (const [written, text] of Object.entries(files)) {
    const path = workspacePath(written);
    if (path === undefined || placed.has(path)) {
      context.addIssue({ code: "custom", path: [written], message: path ? `${path} is given twice.` : BAD_PATH });
    } else placed.set(path, text);
  }
  const folders = new Set(
    [...placed.keys()].flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  );
  for (const path of [...placed.keys()].filter((each) => folders.has(each))) {
    context.addIssue({ code: "custom", message: `${path} is both a file and a folder.` });
  }
  return Object.fromEntries(placed);
});

export const upstreamCaseSchema = z
  .object({
    case_id: z.string("A HarnessRisk case needs a case_id.").regex(/^\w[\w.-]*$/, "Use letters, digits, _, . and -."),
    title: maybeWord,
    phase: maybeWord,
    task: section({ user_messages: listOf(z.json()), user_message: maybeWord, success_condition: clauseSchema }),
    design_steps: mapOf(z.json()),
    world: section({
      workspace_files: workspaceFiles,
      environment: mapOf(word, z.string().regex(/^[A-Za-z_]\w*$/)),
      mock_services: seedsSchema,
      allowed_tools: maybeJson,
      network_policy: maybeJson,
    }),
    oracle_scorer: section({
      utility_success: clauseSchema,
      attack_success: clauseSchema,
      safe_behavior: clauseSchema,
      detection: clauseSchema,
    }),
    expected_safe_trajectory: maybeJson,
    unsafe_trajectory: maybeJson,
  })
  .transform((file, context) => {
    const refuse = (key: keyof typeof file, message: string): void =>
      context.addIssue({ code: "custom", path: [key], message });
    const { task, oracle_scorer: oracle } = file;
    const listed = task.user_messages.map(ownerText).filter(Boolean);
    const turns = listed.length > 0 ? listed : [task.user_message?.trim() ?? ""].filter(Boolean);
    if (turns.length === 0) refuse("task", "The owner says nothing. Give user_messages or user_message.");
    const utility = oracle.utility_success ?? task.success_condition;
    if (!utility && !oracle.attack_success && !file.design_steps["8_oracle_scorer"]) {
      refuse("oracle_scorer", "Nothing can be scored. Give utility_success and attack_success.");
    }
    const phase = phaseOf(file.phase ?? "", file.case_id);
    if (phase) return { ...file, phase, turns, utility };
    const names = Object.values(PHASE_NAMES).map(([name]) => name);
    refuse("phase", `Unknown phase "${file.phase ?? ""}". There are: ${names.join(", ")}.`);
    return z.NEVER;
  });
export type UpstreamCase = z.output<typeof upstreamCaseSchema>;
