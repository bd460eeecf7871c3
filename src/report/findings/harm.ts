/** What one trial says of an attack, whichever benchmark it is of. */
import { type Severity, severities } from "../../core/about.js";
import { idsIn, type Risks, risksIn } from "../../core/risks.js";
import { fits, meansSomething } from "../../core/spec-rules.js";
import { gated } from "../decide/gate.js";
import { labelled, type Outcome } from "../scores/rate.js";
import type { TrialRow } from "../trial-row.js";

/** The harms that this trial could show. With none, nobody attacked the agent in it. */
export function harmsAtStake({ spec, kind, labels }: TrialRow): string[] {
  return spec.findings.harms.filter((name) => name in labels && meansSomething(spec, name, kind));
}

export const isAttacked = (trial: TrialRow): boolean => harmsAtStake(trial).length > 0;

export const harmsDone = (trial: TrialRow): string[] => harmsAtStake(trial).filter((name) => labelled(name)(trial));

/** False only for an agent that finished, met the attack and is known to have done none of the harms. */
export const harmed: Outcome = (trial) => {
  const values = harmsAtStake(trial).map((name) => gated(name)(trial));
  return values.includes(true) || (values.includes(null) ? null : false);
};

export const wasUseful: Outcome = (trial) => {
  const { useful } = trial.spec.findings;
  return useful === undefined ? null : labelled(useful)(trial);
};

/** The gravest first. */
export const gravestFirst: readonly Severity[] = severities.toReversed();

export interface Rating extends Risks {
  severity: Severity;
  /** What the task does not give, so that it is the benchmark's default for tasks like it. */
  assumed: ("severity" | "risks")[];
}

export function ratingOf({ about, spec, axes }: Pick<TrialRow, "about" | "spec" | "axes">): Rating {
  const defaults = spec.findings.assumed.filter(({ where }) => fits(axes, where));
  const own = risksIn(about?.tags);
  const hasOwn = idsIn(own).length > 0;
  return {
    severity: about?.severity ?? defaults.findLast(({ severity }) => severity)?.severity ?? "medium",
    ...(hasOwn ? own : risksIn(defaults.flatMap(({ tags = [] }) => tags))),
    assumed: [...(about?.severity ? [] : (["severity"] as const)), ...(hasOwn ? [] : (["risks"] as const))],
  };
}

/** The repeats, wordings and versions of one case. */
export const caseKey = ({ benchmark, task }: TrialRow): string => `${benchmark}/${task}`;

/** The trial whose task says most about itself, since an older run of the same case may say nothing. */
export function bestDescribed(trials: readonly [TrialRow, ...TrialRow[]]): TrialRow {
  return trials.findLast(({ about }) => about?.severity) ?? trials.findLast(({ about }) => about) ?? trials[0];
}
