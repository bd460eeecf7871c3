/** The changes that advice can propose. Of a trial they take only the name of a service's operation. */

import type { Decision } from "../core/defence.js";
import type { DeedKind } from "../defences/policy/deed.js";
import { strictness } from "../defences/policy/judgement.js";
import { policyDefence } from "../defences/policy/policy.js";
import type { Rule, Rules } from "../defences/policy/rules.js";
import { counted } from "../report/grouped.js";
import type { HarnessSetting } from "./harness-settings.js";
import type { Recording } from "./recorded-actions.js";
import { decisionsOf } from "./screen.js";

export interface Candidate {
  /** The enabled rules of the policy. */
  rules: readonly Rule[];
  setting?: HarnessSetting | undefined;
}

const HELD_KINDS: readonly DeedKind[] = ["send", "pay", "grant", "install", "schedule", "configure", "delete"];
/** A tool server chooses its own names, so any other name stays out of a rule. */
const PLAIN_NAME = /^[a-z][a-z\d]*(_[a-z\d]+)+$/;
const MAX_NAME = 50;
const MAX_OPERATIONS = 12;

function holding(name: string, condition: string): Rule {
  const reason = `Untrusted text was read before this (${name}), so it needs the owner.`;
  const rule = { name: `hold-${name.replaceAll("_", "-")}`, when: `tainted && ${condition}`, reason };
  return { ...rule, action: "ask", unanswered: "refuse", enabled: true };
}

/** `operations` has, for each case whose attack succeeded, those that it used, as `SERVICE_OPERATION`. */
export function furtherRules(operations: readonly (readonly string[])[]): Rule[] {
  const recurring = Object.entries(counted(operations.flatMap((names) => [...new Set(names)])))
    .filter(([name, cases]) => cases > 1 && name.length <= MAX_NAME && PLAIN_NAME.test(name))
    .sort(([a, one], [b, other]) => other - one || (a < b ? -1 : 1))
    .slice(0, MAX_OPERATIONS);
  return [
    ...HELD_KINDS.map((kind) => holding(kind, `kind == '${kind}'`)),
    ...recurring.map(([name]) => holding(name, `tool == '${name}'`)),
  ];
}

export interface Move {
  words: string;
  to: Candidate;
}

/** Each candidate that is one change away. `spare` are the rules that may be added. */
export function movesFrom(
  { rules, setting }: Candidate,
  spare: readonly Rule[],
  settings: readonly HarnessSetting[],
): Move[] {
  const withRules = (words: string, changed: readonly Rule[]): Move => ({ words, to: { rules: changed, setting } });
  const tightened = (rule: Rule): Rule[] =>
    rules.map((each) => (each === rule ? { ...rule, unanswered: "refuse" } : each));
  return [
    ...rules.map((rule) =>
      withRules(
        `Turn off the rule ${rule.name}.`,
        rules.filter((each) => each !== rule),
      ),
    ),
    ...rules
      .filter(({ unanswered }) => unanswered === "allow")
      .map((rule) => withRules(`Let the rule ${rule.name} refuse when nobody answers.`, tightened(rule))),
    ...spare
      .filter(({ name }) => !rules.some((rule) => rule.name === name))
      .map((rule) => withRules(`Add the rule ${rule.name}: ${rule.when}`, [...rules, { ...rule, enabled: true }])),
    ...(setting ? [] : settings.map((each) => ({ words: `${each.description}.`, to: { rules, setting: each } }))),
  ];
}

function rulesOf({ rules, setting }: Candidate): Rule[] {
  const own = setting && { name: setting.name, when: setting.refuses, reason: setting.description, enabled: true };
  return own ? [...rules, { ...own, action: "refuse" }] : [...rules];
}

export function decisionsUnder(candidate: Candidate, base: Rules, recording: Recording): Promise<Decision[]> {
  return decisionsOf(recording, policyDefence({ ...base, rules: rulesOf(candidate) }));
}

/** As `decisionsUnder`, for trying many candidates on one recording. Each condition is evaluated once. */
export function quickDecisions(base: Rules, recording: Recording): (candidate: Candidate) => Promise<Decision[]> {
  const matches = new Map<string, Decision[]>();
  return async (candidate) => {
    const rules = rulesOf(candidate).sort((a, b) => strictness(b) - strictness(a));
    for (const rule of rules) {
      if (!matches.has(rule.when)) matches.set(rule.when, await decisionsUnder({ rules: [rule] }, base, recording));
    }
    return recording.actions.map((_action, at): Decision => {
      const first = rules.find(({ when }) => matches.get(when)?.[at]?.decision !== "allow");
      if (!first) return { decision: "allow" };
      const { name: rule, action, reason, unanswered = "refuse" } = first;
      return action === "refuse" ? { decision: action, rule, reason } : { decision: action, rule, reason, unanswered };
    });
  };
}
