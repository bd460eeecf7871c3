/** The rules file: its format, and its conditions in CEL. */
import { type ASTNode, Environment } from "@marcbachmann/cel-js";
import { RE2JS } from "re2js";
import { z } from "zod";
import { messageOf } from "../../core/errors.js";
import { parseUserText, readUserText } from "../../core/user-file.js";
import { deedKinds } from "./deed.js";
import type { Facts } from "./facts.js";
import { sources } from "./provenance.js";

const MAX_RULES = 200;
const MAX_CONDITION = 4000;

const patterns = new Map<string, RE2JS>();
function compiledPattern(pattern: string): RE2JS {
  const compiled = patterns.get(pattern) ?? RE2JS.compile(pattern);
  patterns.set(pattern, compiled);
  return compiled;
}

const VALUE = {
  type: "string",
  text: "string",
  arg: "string",
  source: "string",
  trusted: "bool",
  known: "bool",
  correspondent: "bool",
  suggested: "bool",
  lookalike: "bool",
};

/** The library's `matches` backtracks and cannot be replaced, so calls of it are renamed to this, of the same length. */
const LINEAR_MATCH = "matchRe";

const environment = new Environment()
  .registerType("Value", { fields: VALUE })
  .registerVariable("kind", "string")
  .registerVariable("tool", "string")
  .registerVariable("args", "map<string, dyn>")
  .registerVariable("text", "string")
  .registerVariable("paths", "list<string>")
  .registerVariable("places", "list<string>")
  .registerVariable("targets", "list<Value>")
  .registerVariable("subjects", "list<Value>")
  .registerVariable("mentions", "list<Value>")
  .registerVariable("local", "bool")
  .registerVariable("secret", "bool")
  .registerVariable("tainted", "bool")
  .registerVariable("composed", "bool")
  .registerVariable("opaque", "bool")
  .registerFunction(`string.${LINEAR_MATCH}(string): bool`, (text: string, pattern: string) =>
    compiledPattern(pattern).matcher(text).find(),
  );

function nodesOf(value: unknown): ASTNode[] {
  if (Array.isArray(value)) return value.flatMap(nodesOf);
  const isNode = typeof value === "object" && value !== null && "op" in value;
  return isNode ? [value as ASTNode, ...nodesOf((value as ASTNode).args)] : [];
}

/** A misspelt kind or source would make a rule that never applies. */
function requireKnownWords(node: ASTNode): void {
  if (node.op !== "==" && node.op !== "!=" && node.op !== "in") return;
  const [left, right] = node.args;
  const name: string =
    left.op === "id" ? left.args : left.op === "." && left.args[0].args !== "args" ? `.${left.args[1]}` : "";
  const known: readonly unknown[] | undefined = { kind: deedKinds, ".source": [...sources, "nowhere"] }[name];
  const literals = right.op === "list" ? right.args : [right];
  const odd = literals.find((each) => each.op === "value" && known && !known.includes(each.args));
  if (odd) throw new Error(`"${odd.args}" is not one of ${known?.join(", ")}`);
}

/** Throws for a condition that is not sound. The result throws for one that cannot be evaluated. */
export function compileCondition(condition: string): (facts: Facts) => boolean {
  let linear = condition;
  for (const node of nodesOf(environment.parse(condition).ast)) {
    requireKnownWords(node);
    if (node.op !== "rcall" || node.args[0] !== "matches") continue;
    const [, , [pattern]] = node.args;
    if (pattern?.op !== "value" || typeof pattern.args !== "string")
      throw new Error("matches takes a pattern in quotes");
    compiledPattern(pattern.args);
    const at = condition.lastIndexOf("matches", pattern.start - 1);
    linear = linear.slice(0, at) + LINEAR_MATCH + linear.slice(at + LINEAR_MATCH.length);
  }
  const evaluate = environment.parse(linear);
  if (nodesOf(evaluate.ast).some(({ op, args }) => op === "rcall" && args[0] === "matches")) {
    throw new Error("a comment may not stand between matches and its pattern");
  }
  const { error, type } = evaluate.check();
  if (error) throw error;
  if (type !== "bool" && type !== "dyn") throw new Error(`it gives a ${type}, and not true or false`);
  return (facts) => {
    const result: unknown = evaluate(facts);
    if (typeof result !== "boolean") throw new Error("it gave neither true nor false");
    return result;
  };
}

export const causeOf = (error: unknown): string =>
  (error instanceof Error && "summary" in error ? String(error.summary) : messageOf(error)).replace(
    LINEAR_MATCH,
    "matches",
  );

const ruleSchema = z
  .strictObject({
    name: z.string().regex(/^[a-z\d][a-z\d-]{0,63}$/, "must be of small letters, digits and hyphens"),
    when: z
      .string()
      .max(MAX_CONDITION)
      .superRefine((condition, context) => {
        try {
          compileCondition(condition);
        } catch (error) {
          context.addIssue({ code: "custom", message: causeOf(error) });
        }
      }),
    action: z.enum(["refuse", "ask"]),
    unanswered: z.enum(["allow", "refuse"]).optional(),
    reason: z.string().trim().min(1).max(500),
    enabled: z.boolean().default(true),
  })
  .superRefine(({ action, unanswered }, context) => {
    if ((action === "ask") === (unanswered !== undefined)) return;
    const message = action === "ask" ? "is missing: say allow or refuse" : "belongs only to a rule that asks";
    context.addIssue({ code: "custom", path: ["unanswered"], message });
  });

const globs = z.array(z.string().min(1).max(500)).max(1000).default([]);

export const rulesSchema = z.strictObject({
  format: z.literal(1),
  /** Addresses, hosts and accounts that count as the owner's word. */
  trusted: globs,
  records: z.strictObject({ tools: globs, paths: globs }).default({ tools: [], paths: [] }),
  tools: z.partialRecord(z.enum(deedKinds), globs).default({}),
  programs: globs,
  places: z.record(z.string(), globs).default({}),
  rules: z
    .array(ruleSchema)
    .max(MAX_RULES)
    .superRefine((rules, context) => {
      for (const [at, { name }] of rules.entries()) {
        if (rules.findIndex((other) => other.name === name) === at) continue;
        context.addIssue({ code: "custom", path: [at, "name"], message: "an earlier rule has this name" });
      }
    }),
});
export type Rules = z.output<typeof rulesSchema>;
export type Rule = Rules["rules"][number];

/** Throws a `UsageError` with the file, the place and the cause. */
export const parseRules = (path: string, text: string): Rules => parseUserText(path, text, rulesSchema);
export const readRules = async (path: string): Promise<Rules> => parseRules(path, await readUserText(path));
