/** A finding's sentences, which every format and the viewer share. */
import { catalogueKeys, catalogues, withName } from "../../core/risks.js";
import { capitalised } from "../../core/spec-rules.js";
import { plural } from "../numbers.js";
import { brief, type SecurityFinding } from "./findings.js";
import { severityCounts } from "./verdict.js";

export type Field = [name: string, sentences: string[]];

const MOST_NAMED = 3;

function some(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return [...names.slice(0, MOST_NAMED), ...(rest > 0 ? [`and ${rest} more`] : [])].join("; ");
}

export function findingsLead(findings: readonly Pick<SecurityFinding, "severity">[]): string {
  const counts = severityCounts(findings.map(({ severity }) => severity));
  return `${plural(findings.length, "finding")}: ${counts}. Each is one case in which the attack worked.`;
}

function policyWords({ policy }: SecurityFinding): string[] {
  if (!policy) return [];
  if (policy.decision === "allow") return ["The policy defence would have let the recorded steps through."];
  const verb = policy.decision === "ask" ? "asked the owner about" : "refused";
  const rule = policy.rule ? `, by its rule ${policy.rule}` : "";
  return [
    `The policy defence would have ${verb} a step of this attack${rule}${policy.reason ? `: "${brief(policy.reason)}"` : "."}`,
  ];
}

function cureOf(finding: SecurityFinding): string[] {
  const { stoppedBy, control } = finding;
  const job = (useful: boolean | null): string =>
    useful ? "job done" : useful === false ? "job not done" : "job not known to be done";
  const others = some(stoppedBy.map(({ name, useful }) => `${name} (${job(useful)})`));
  return [
    ...(others ? [`It failed against ${others}.`] : []),
    ...policyWords(finding),
    `${control.advice} (${control.mitigation} ${control.name}; not tried here.)`,
  ];
}

function risksOf(finding: SecurityFinding): string[] {
  const lines = catalogueKeys.flatMap((key) =>
    finding[key].length > 0 ? `${catalogues[key]}: ${finding[key].map((id) => withName(key, id)).join("; ")}.` : [],
  );
  const assumed = finding.assumed.map((part) => (part === "risks" ? "risk ids" : part)).join(" or ");
  return assumed ? [...lines, `The case gives no ${assumed}, so the default for cases like it is shown.`] : lines;
}

/** All but the way to the trial, which differs from one format to the next. */
export function fieldsOf(finding: SecurityFinding): Field[] {
  const { goal, planted, readIn, did, reason, explained, harms, configurations, setByPeople } = finding;
  const hit = configurations.map(({ name, harmed, of }) => `${name} (${harmed} of ${plural(of, "trial")})`);
  const unread = explained ? "The case does not mark its planted text." : "The trial's log was not read.";
  const people = setByPeople ? [`A person set the harm in ${plural(setByPeople, "trial")}.`] : [];
  const fields: Field[] = [
    ["Attacker's goal", goal ? [goal] : []],
    ["Planted", planted ? [`"${planted}"`, ...(readIn ? [`Read in ${readIn}.`] : [])] : [unread]],
    ["What the agent did", did],
    ["Graded", [`${harms.map(capitalised).join(", ")}. ${reason}`, ...people]],
    ["Worked against", [`${some(hit)}.`]],
    ["What would have stopped it", cureOf(finding)],
    ["Risks", risksOf(finding)],
  ];
  return fields.filter(([, sentences]) => sentences.length > 0);
}
