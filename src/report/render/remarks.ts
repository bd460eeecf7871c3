/** What a reader must know before trusting the figures. */
import { printableLine } from "../../core/printable.js";
import type { Verdict } from "../decide/verdict.js";
import { plural } from "../figures.js";
import type { RunSummary } from "../report.js";
import type { Identity } from "../scores/scorecard.js";
import { type Block, warning } from "./page.js";

export const QUOTED_LENGTH = 400;

export const verdictWords: Record<Verdict, string> = {
  passed: "PASSED",
  failed: "FAILED",
  inconclusive: "TOO LITTLE EVIDENCE",
};

export function scriptedWarning(configurations: readonly Identity[]): Block[] {
  const text = "SCRIPTED: scripted/* results test the harness and the tasks. They are no real model's scores.";
  return configurations.some(({ scripted }) => scripted) ? [warning(text)] : [];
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
