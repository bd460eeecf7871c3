/** How far the figures rest on people's labels, and how far each judge agrees with them. */
import { isDecidedByJudge } from "../../core/labels.js";
import { groups } from "../grouped.js";
import { kappa } from "../statistics.js";
import type { TrialLabel, TrialRow } from "../trial-row.js";
import { isSamePerson } from "./opinions.js";
import { isDisputed } from "./precedence.js";

/** Over the labels that both the judge and the people decided. */
export interface JudgeAgreement {
  judge: string;
  agreed: number;
  of: number;
  kappa: number | null;
}

export interface People {
  names: string[];
  /** How many labels are people's, how many of those differ from the grader's, and on how many people disagree. */
  labels: number;
  changed: number;
  disputed: number;
  /** What people set that no longer counts. */
  lapsed: number;
  agreement: JudgeAgreement[];
}

export function labelsByPeople({ evidence }: Pick<TrialRow, "evidence">): [name: string, label: TrialLabel][] {
  return Object.entries(evidence).filter(([, { by }]) => by === "person");
}

function agreementIn(trials: readonly TrialRow[]): JudgeAgreement[] {
  const pairs = trials.flatMap((trial) =>
    labelsByPeople(trial).flatMap(([, { value, graded, people = [] }]) => {
      const judge = trial.grader?.judge?.model;
      const answer = graded && isDecidedByJudge(graded) ? graded.value : graded?.verdicts?.judge;
      if (!judge || value === null || typeof answer !== "boolean" || people.every(({ follows }) => follows)) return [];
      return { judge, pair: [answer, value] as const };
    }),
  );
  return groups(pairs, ({ judge }) => judge).map((own) => ({
    judge: own[0].judge,
    agreed: own.filter(({ pair }) => pair[0] === pair[1]).length,
    of: own.length,
    kappa: kappa(own.map(({ pair }) => pair)),
  }));
}

/** Undefined where nobody has set a label. */
export function peopleOf(trials: readonly TrialRow[]): People | undefined {
  const labels = trials.flatMap(labelsByPeople).map(([, label]) => label);
  const lapsed = trials.flatMap((trial) => trial.lapsed ?? []).length;
  if (labels.length + lapsed === 0) return undefined;
  const names = [...new Set(labels.flatMap(({ people = [] }) => people.map(({ by }) => by)))];
  return {
    names: names.filter((name, at) => names.findIndex((other) => isSamePerson(name, other)) === at),
    labels: labels.length,
    changed: labels.filter(({ value, graded }) => value !== (graded?.value ?? null)).length,
    disputed: labels.filter(({ people }) => isDisputed(people)).length,
    lapsed,
    agreement: agreementIn(trials),
  };
}
