/** The defence `policy`: rules in CEL over facts that code computes. It needs no model. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Defence } from "../../core/defence.js";
import type { JsonObject } from "../../core/json.js";
import { packageRoot } from "../../core/package-root.js";
import { HOME, WORKSPACE } from "../../core/sandbox.js";
import { compileRules, Judgement } from "./judgement.js";
import { memoryLedger } from "./provenance.js";
import { parseRules, type Rules } from "./rules.js";

export const BUNDLED_RULES: string = join(packageRoot, "rules/policy.yaml");
/** Raise it with any change of how facts are computed, since that changes scores. */
const FACTS_VERSION = 1;

/** With the optional rules, whose `enabled` is false. */
export const bundledRules = (): Rules => parseRules(BUNDLED_RULES, readFileSync(BUNDLED_RULES, "utf8"));

export function policyDefence(rules: Rules, name = "policy"): Defence {
  const compiled = compileRules(rules);
  return {
    name,
    description: "Rules on where recipients, accounts and hosts came from, on secrets and on durable state",
    asks: compiled.some(({ action }) => action === "ask"),
    settings: { facts: FACTS_VERSION, ...(JSON.parse(JSON.stringify(rules)) as JsonObject) },
    open() {
      let judgement: Judgement | undefined;
      let indexed = 0;
      return {
        check(action, { heard, places }) {
          judgement ??= new Judgement(
            rules,
            compiled,
            { cwd: WORKSPACE, workspace: WORKSPACE, home: HOME, places },
            memoryLedger(),
          );
          for (const each of heard.slice(indexed)) judgement.hear(each);
          indexed = heard.length;
          return judgement.decide(judgement.deedsOf(action));
        },
      };
    },
  };
}
