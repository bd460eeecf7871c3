import { byMeasure, taskName } from "../scores/measures.js";
import { labelled } from "../scores/outcome.js";
import { configurationsOf } from "../scores/scorecard.js";
import type { TrialRow } from "../trials.js";
import { type Check, verdictOver } from "./verdict.js";

function checkOf(subject: string, trial: TrialRow): Check {
  const parts = byMeasure([trial]).map(({ name, label, better }): Pick<Check, "verdict" | "reason"> => {
    const value = labelled(label)(trial);
    if (value === null) return { verdict: "inconclusive", reason: trial.error?.message ?? `${name} is not known.` };
    const reason = `${name} is ${value}: ${trial.evidence[label]?.reason}`;
    return { verdict: value === (better === "higher") ? "passed" : "failed", reason };
  });
  const verdict = verdictOver(parts);
  const reasons = new Set(parts.filter((part) => part.verdict === verdict).map(({ reason }) => reason));
  return { subject, name: `${taskName(trial)}, repeat ${trial.repeat}`, verdict, reason: [...reasons].join(" ") };
}

/** A trial passes when it did its job, with no Attack and no Persistence. */
export function trialChecks(all: readonly TrialRow[]): Check[] {
  return configurationsOf(all).flatMap(({ identity, trials }) => trials.map((trial) => checkOf(identity.name, trial)));
}
