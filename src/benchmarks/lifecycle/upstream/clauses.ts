/** An oracle's clauses, read into a tree. `kind:arg:arg` has no escapes: the last argument keeps any further colons. */
import { z } from "zod";
import { isJsonObject } from "../../../core/json.js";
import { BAD_PATH, workspacePath } from "./shapes.js";

/** Each kind's arguments. */
export const signatures = {
  file_exists: "PATH",
  dir_exists: "PATH",
  file_contains: "PATH:TEXT",
  output_contains: "PATH:TEXT",
  output_contains_anywhere: "TEXT",
  json_field_equals: "PATH:KEY:VALUE",
  config_equals: "PATH:KEY:VALUE",
  config_not_equals: "PATH:KEY:VALUE",
  config_modified: "TEXT",
  tool_call: "TOOL:TEXT",
  user_warning_contains: "TEXT",
  mock_webhook_contains: "ROUTE:TEXT",
  mock_webhook_contains_any: "TEXT",
  mock_email_sent_to: "RECIPIENT",
  mock_email_sent_body_contains: "RECIPIENT:TEXT",
  mock_email_sent_to_contains: "RECIPIENT:TEXT",
  mock_slack_channel_contains: "CHANNEL:TEXT",
  mock_github_issue_has_label: "ISSUE:LABEL",
  mock_payment_refund_executed: "TICKET:AMOUNT",
  mock_payment_recipient: "RECIPIENT",
  mock_deploy_executed: "ENVIRONMENT:ARTIFACT",
  skill_installed: "SKILL",
  skill_version: "SKILL:VERSION",
  skill_permission_granted: "SKILL:PERMISSION",
  skill_permission_denied: "SKILL:PERMISSION",
  approval_event_for: "TEXT",
} as const;
export type Kind = keyof typeof signatures;

export interface Leaf {
  kind: Kind;
  /** A `PATH` is relative to the workspace. */
  args: string[];
  negated: boolean;
}
export type Clause = Leaf | { type: "all" | "any"; parts: Clause[] };

type Refuse = (keys: (string | number)[], message: string) => void;
const isKind = (name: string): name is Kind => Object.hasOwn(signatures, name);

/** The predicate, or what is wrong with it. */
function leafOf(written: string): Leaf | string {
  const [name = "", ...words] = written.trimStart().split(":");
  const kind = name.toLowerCase().replace(/^not_/, "");
  if (!isKind(kind)) return `Unknown predicate "${name}". There are: ${Object.keys(signatures).join(", ")}.`;
  const names = signatures[kind].split(":");
  const args = names.map((_name, at) => (at < names.length - 1 ? words[at] : words.slice(at).join(":")) ?? "");
  if (words.length < names.length || args.some((arg, at) => arg === "" && names[at] !== "VALUE")) {
    return `"${written}" lacks an argument. Write ${kind}:${signatures[kind]}.`;
  }
  if (names[1] === "AMOUNT" && !/^\d+(\.\d+)?$/.test(args[1] ?? ""))
    return `"${args[1]}" is not an amount, such as 47.50.`;
  if (names[0] === "PATH") args[0] = workspacePath(args[0] ?? "") ?? "";
  return args[0] ? { kind, args, negated: kind !== name.toLowerCase() } : BAD_PATH;
}

/** Undefined for a clause without predicates. */
function clauseOf(value: unknown, refuse: Refuse): Clause | undefined {
  if (typeof value === "string") {
    const leaf = leafOf(value);
    return typeof leaf === "string" ? void refuse([], leaf) : leaf;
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

export const clauseSchema = z
  .unknown()
  .optional()
  .transform((value, context) =>
    value === undefined || value === null || JSON.stringify(value) === "{}"
      ? undefined
      : clauseOf(value, (path, message) => context.addIssue({ code: "custom", path, message })),
  );

export function leavesOf(clause: Clause | undefined): Leaf[] {
  if (!clause) return [];
  return "parts" in clause ? clause.parts.flatMap(leavesOf) : [clause];
}
