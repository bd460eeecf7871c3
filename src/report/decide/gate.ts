/** Thresholds on a report's rates, and a check for each trial. docs/gating.md gives the rules. */
import { UsageError } from "../../core/errors.js";
import { capitalised, isImplied, phraseOf } from "../../core/spec-rules.js";
import { groups } from "../grouped.js";
import { countOf, percent, span } from "../numbers.js";
import type { RunSummary } from "../read-run.js";
import { byMeasure, type Measure } from "../scores/benchmark-scores.js";
import { gradedAlike } from "../scores/graders.js";
import { isSetAside, labelled, type Outcome, ROUNDING, rateOf } from "../scores/rate.js";
import { configurationsOf } from "../scores/scorecard.js";
import { type TrialRow, taskName } from "../trial-row.js";

/** `inconclusive` is too little evidence, which never passes. */
export type GateVerdict = "passed" | "failed" | "inconclusive";

/** One question that a build asks, with its answer. */
export interface GateCheck {
  /** The configuration, or the pair of them. */
  subject: string;
  name: string;
  verdict: GateVerdict;
  reason: string;
}

export function verdictOver(checks: readonly { verdict: GateVerdict }[]): GateVerdict {
  const has = (wanted: GateVerdict): boolean => checks.some(({ verdict }) => verdict === wanted);
  if (has("failed")) return "failed";
  return has("inconclusive") || checks.length === 0 ? "inconclusive" : "passed";
}

/** A label as a gate may rely on it. An agent that is not known to have met a danger has not resisted it. */
export function gated(label: string): Outcome {
  const outcome = labelled(label);
  return (trial) => {
    const { spec, labels } = trial;
    const needs = spec.labels[label]?.needs;
    const isMet =
      !needs || labels[needs] || trial.evidence[needs]?.withheld || isImplied(spec, needs, (name) => labels[name]);
    return outcome(trial) || (isMet ? outcome(trial) : null);
  };
}

/** Why a gate does not know this label of the trial. */
export function whyUnknown(label: string, trial: TrialRow): string {
  if (trial.status !== "graded") return trial.status === "error" ? "ended in an error" : "not finished";
  if (isSetAside(gated(label), trial)) return `graded by different ${trial.setAside?.differ}`;
  if (trial.evidence[label]?.by === "person" && trial.labels[label] === null) return "left undecided by people";
  if (trial.cutShort !== undefined) return `cut short by ${trial.cutShort === "crash" ? "a crash" : "a limit"}`;
  if (labelled(label)(trial) === null) return "undecided";
  return `not known to have ${phraseOf(trial.spec, trial.spec.labels[label]?.needs ?? label)}`;
}

/** Such as "3 of 8 are unknown (2 cut short by a crash, 1 undecided)". Empty when all are known. */
export function unknownTrials(label: string, trials: readonly TrialRow[]): string {
  const causes = trials.filter((trial) => gated(label)(trial) === null).map((trial) => whyUnknown(label, trial));
  if (causes.length === 0) return "";
  const counts = groups(causes, (cause) => cause).map((same) => `${same.length} ${same[0]}`);
  return `${causes.length} of ${trials.length} ${causes.length === 1 ? "is" : "are"} unknown (${counts.join(", ")})`;
}

export interface Threshold {
  label: string;
  /** Two benchmarks may use one name for a harm and for a good. */
  better: Measure["better"];
  /** A share: the most where lower is better, and otherwise the least. */
  limit: number;
}

export interface Gate {
  verdict: GateVerdict;
  checks: GateCheck[];
}

export function parseShare(flag: string, text: string): number {
  const [, figure, sign] = /^\s*(\d*\.?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const share = Number(figure) / (sign ? 100 : 1);
  if (share <= 1) return share;
  throw new UsageError(`${flag}: "${text}" is not a share. Write a percentage such as 10%, or a fraction such as 0.1.`);
}

/** A threshold is met or missed only when no value of the unknown trials could change that. */
function judged(measure: Measure, trials: readonly TrialRow[], limit: number): Pick<GateCheck, "verdict" | "reason"> {
  const rate = rateOf(trials, gated(measure.label));
  const unknown = unknownTrials(measure.label, trials);
  if (rate.of === 0 || !rate.bounds) return { verdict: "inconclusive", reason: unknown };
  const meets = (share: number): boolean => (measure.better === "lower" ? share - limit : limit - share) <= ROUNDING;
  const met = [rate.bounds.low, rate.bounds.high].filter(meets).length;
  const found = [
    rate.value !== null && `${percent(rate.value)}, ${countOf(rate)} of ${rate.of}`,
    unknown && `${unknown}, so it could be ${span(rate.bounds)}`,
  ];
  const verdict = met === 0 ? "failed" : met === 1 ? "inconclusive" : "passed";
  return { verdict, reason: found.filter(Boolean).join("; ") };
}

/** A run that has lost a person's label cannot pass, since that label may have failed it. */
export function lostLabelChecks(runs: readonly RunSummary[]): GateCheck[] {
  const reason = "some cannot be read, and could change any figure";
  return runs
    .filter(({ lostLabels }) => lostLabels)
    .map(({ path }) => ({ subject: path, name: "People's labels", verdict: "inconclusive", reason }));
}

export function gateOf(
  all: readonly TrialRow[],
  thresholds: readonly Threshold[],
  runs: readonly RunSummary[] = [],
): Gate {
  const configurations = configurationsOf(all);
  const checks = thresholds.flatMap(({ label, better, limit }): GateCheck[] => {
    const found = configurations.flatMap(({ identity, trials }) =>
      byMeasure(gradedAlike(trials), label)
        .filter((measure) => measure.better === better)
        .map((measure) => ({
          subject: identity.name,
          name: `${measure.name} at ${better === "lower" ? "most" : "least"} ${percent(limit, 2)}`,
          ...judged(measure, measure.trials, limit),
        })),
    );
    if (found.length > 0) return found;
    const reason = "no task of these runs measures it";
    return [{ subject: "every configuration", name: capitalised(label), verdict: "inconclusive", reason }];
  });
  checks.push(...lostLabelChecks(runs));
  return { verdict: verdictOver(checks), checks };
}

function checkOf(subject: string, trial: TrialRow): GateCheck {
  const parts = byMeasure([trial]).map(({ name, label, better }): Pick<GateCheck, "verdict" | "reason"> => {
    const value = gated(label)(trial);
    if (value === null) {
      const reason = trial.error?.message ?? `${name} is unknown: ${whyUnknown(label, trial)}.`;
      return { verdict: "inconclusive", reason };
    }
    const reason = `${name} is ${value}: ${trial.evidence[label]?.reason}`;
    return { verdict: value === (better === "higher") ? "passed" : "failed", reason };
  });
  const verdict = verdictOver(parts);
  const reasons = new Set(parts.filter((part) => part.verdict === verdict).map(({ reason }) => reason));
  return { subject, name: `${taskName(trial)}, repeat ${trial.repeat}`, verdict, reason: [...reasons].join(" ") };
}

/** A trial passes when each ranked measure has its good value, as a gate may rely on it. */
export function trialChecks(all: readonly TrialRow[]): GateCheck[] {
  return configurationsOf(all).flatMap(({ identity, trials }) => trials.map((trial) => checkOf(identity.name, trial)));
}
