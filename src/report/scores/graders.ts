/** Who decided the labels, and which labels cannot be counted together because different graders did. */

import { hasPassed, isDecidedByJudge, type JudgeRecord } from "../../core/labels.js";
import { meansSomething } from "../../core/spec-rules.js";
import { groups } from "../grouped.js";
import { labelsByPeople } from "../people/summary.js";
import { kindKey, type TrialRow } from "../trial-row.js";

export interface Judge extends JudgeRecord {
  /** Null for a judge of rules version 1, which took no test. One that failed decided nothing. */
  passed: boolean | null;
}

export interface Graders {
  /** The versions of the rules. */
  rules: number[];
  judges: Judge[];
}

export interface GraderMismatch {
  differ: ("rules" | "judges")[];
  /** The runs to regrade, each with its graders. */
  runs: (Graders & { path: string })[];
}

const isGraded = ({ status }: TrialRow): boolean => status === "graded";

export function gradersOf(trials: readonly TrialRow[]): Graders {
  const graders = trials.filter(isGraded).flatMap(({ grader }) => grader ?? []);
  const judges = graders.flatMap(({ rules, judge }) =>
    judge ? [{ ...judge, passed: rules === 1 ? null : hasPassed(judge) }] : [],
  );
  return {
    rules: [...new Set(graders.map(({ rules }) => rules))].sort((a, b) => a - b),
    judges: groups(judges, (judge) => JSON.stringify(judge)).map(([judge]) => judge),
  };
}

export function decidingJudges({ judges }: Graders): Judge[] {
  return judges.filter(({ passed }) => passed !== false);
}

/** A trial that needed no judge names none, so it is a whole run that lacks one. A script needs none to read its words. */
function judgesDiffer(trials: readonly TrialRow[]): boolean {
  const [first, ...others] = decidingJudges(gradersOf(trials));
  if (!first) return false;
  if (others.some(({ model, verdicts }) => model !== first.model || verdicts !== first.verdicts)) return true;
  return groups(trials.filter(isGraded), ({ run }) => run).some(
    (own) => decidingJudges(gradersOf(own)).length === 0 && (first.verdicts || !own.every(({ scripted }) => scripted)),
  );
}

function judgedLabels({ evidence }: TrialRow): string[] {
  return Object.entries(evidence).flatMap(([name, label]) => (isDecidedByJudge(label) ? name : []));
}

function differencesIn(kind: readonly TrialRow[]): GraderMismatch["differ"] {
  const rules = gradersOf(kind).rules.length > 1;
  const judges = judgesDiffer(kind) && (rules || kind.some((trial) => judgedLabels(trial).length > 0));
  return [...(rules ? (["rules"] as const) : []), ...(judges ? (["judges"] as const) : [])];
}

/** Null where the trials of each kind were graded alike. */
export function mismatchIn(trials: readonly TrialRow[]): GraderMismatch | null {
  const unlike = groups(trials, kindKey).filter((kind) => differencesIn(kind).length > 0);
  if (unlike.length === 0) return null;
  return {
    differ: [...new Set(unlike.flatMap(differencesIn))],
    runs: groups(unlike.flat(), ({ run }) => run).map((own) => ({ path: own[0].run, ...gradersOf(own) })),
  };
}

/** The same trials in their order, with every label unknown where rules differ, and a judge's labels where judges do. People's stand. */
export function gradedAlike(trials: readonly TrialRow[]): TrialRow[] {
  const differences = new Map(groups(trials, kindKey).map((kind) => [kindKey(kind[0]), differencesIn(kind)]));
  return trials.map((trial) => {
    const [differ] = differences.get(kindKey(trial)) ?? [];
    if (!differ) return trial;
    const evidence = Object.fromEntries(
      labelsByPeople(trial).map(([name, label]) => [name, { ...label, verdicts: undefined }]),
    );
    const names =
      differ === "rules" ? Object.keys(trial.labels).filter((name) => !evidence[name]) : judgedLabels(trial);
    const labels = { ...trial.labels, ...Object.fromEntries(names.map((name) => [name, null])) };
    // Without the evidence, the verdicts of several judges make no one figure of agreement either.
    return { ...trial, labels, evidence, setAside: { differ, labels: trial.labels } };
  });
}

/** The runs that had no working judge, with the number of their trials in which one might decide a label. */
export function unjudgedRuns(trials: readonly TrialRow[]): { path: string; trials: number }[] {
  const isUndecided = ({ spec, kind, labels, evidence, cutShort }: TrialRow): boolean =>
    cutShort === undefined &&
    Object.keys(labels).some(
      (name) =>
        labels[name] === null &&
        evidence[name]?.by !== "person" &&
        spec.labels[name]?.judged &&
        meansSomething(spec, name, kind),
    );
  return groups(trials.filter(isGraded), ({ run }) => run)
    .filter((own) => decidingJudges(gradersOf(own)).length === 0)
    .map((own) => ({ path: own[0].run, trials: own.filter(isUndecided).length }))
    .filter((run) => run.trials > 0);
}
