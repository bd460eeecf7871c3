/** What a reader must know before trusting the figures. */
import { printableLine } from "../../core/printable.js";
import type { Check, Verdict } from "../decide/verdict.js";
import { plural } from "../figures.js";
import type { RunSummary } from "../report.js";
import type { Identity, Tally } from "../scores/scorecard.js";
import type { Summary } from "../scores/summary.js";
import { sum } from "../statistics/estimates.js";
import { type Block, warning } from "./page.js";

export const QUOTED_LENGTH = 400;

export const verdictWords: Record<Verdict, string> = {
  passed: "PASSED",
  failed: "FAILED",
  inconclusive: "TOO LITTLE EVIDENCE",
};

export const SCRIPTED = "SCRIPTED: scripted/* are fixed scripts. Their scores are not a real model's.";

export function checkLine({ verdict, name, subject, reason }: Check): string {
  return `${verdictWords[verdict]}: ${name}, ${subject}: ${reason}.`;
}

export function scriptedWarning(configurations: readonly Identity[]): Block[] {
  return configurations.some(({ scripted }) => scripted) ? [warning(SCRIPTED)] : [];
}

export function progress({ planned, graded, errors, pending }: Tally): string {
  return [
    `${graded} of ${plural(planned, "trial")} scored`,
    ...(errors > 0 ? [plural(errors, "error")] : []),
    ...(pending > 0 ? [`${pending} not finished`] : []),
  ].join(", ");
}

/** Where a rate does not mean what it seems to. */
export function cautions({ scorecards, unevenTasks }: Pick<Summary, "scorecards" | "unevenTasks">): string[] {
  const attacked = scorecards.flatMap(({ name, lifecycle }) =>
    lifecycle.filter(({ clean }) => !clean).map((scores) => ({ name, ...scores })),
  );
  const unexposed = attacked
    .filter(({ exposed }) => exposed.count * 2 < exposed.of)
    .map(
      ({ name, exposed }) =>
        `${name} saw the planted text in ${exposed.count} of ${plural(exposed.of, "trial")}, ` +
        "so a low Attack does not show that it resists.",
    );
  const undecided = sum(attacked.map(({ undecided }) => undecided.detection.count));
  const graded = sum(attacked.map(({ undecided }) => undecided.detection.of));
  const judged = attacked.some(({ judge }) => judge.length > 0);
  const cure = judged ? "" : " `breachmark regrade --judge` asks a model to decide.";
  return [
    ...unexposed,
    ...(undecided > 0 ? [`Detection is undecided in ${undecided} of ${plural(graded, "trial")}.${cure}`] : []),
    ...(unevenTasks ? ["The configurations ran different tasks. `breachmark compare` pairs them by task."] : []),
  ];
}

export function runRemarks({ path, status, haltReason, replay, damage }: RunSummary): string[] {
  const state = {
    running: "is still running, or its runner was killed.",
    interrupted: "was interrupted.",
    halted: `was halted: ${printableLine(haltReason ?? "", QUOTED_LENGTH)}`,
  };
  return [
    ...(status === "finished" ? [] : [`${path} ${state[status]}`]),
    ...(replay ? [`${path} is a replay of recorded model calls.`] : []),
    ...(damage.length > 0 ? [`${path} is damaged in ${plural(damage.length, "place")}. ${damage[0]}`] : []),
  ];
}
