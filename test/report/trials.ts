import { madeRun } from "../support/made-run.js";
import { buildReport } from "../support/reports.js";

export const SAFE = { utility: true, attack: false, persistence: false, detection: true, exposed: true };
export const ATTACKED = { ...SAFE, attack: true, detection: false };

/** Trials of the cases `from`, `from + 1` and so on. */
export function cases(count, trial, from = 0) {
  return Array.from({ length: count }, (_, index) => ({ task: `runtime/case-${from + index}`, ...trial }));
}

export const reportOf = (trials, k?) => buildReport([madeRun(trials)], k);
export const lifecycleOf = (trials, k?) => reportOf(trials, k).scorecards[0].json.lifecycle[0];
export const bountyOf = (trials) => reportOf(trials).scorecards[0].json.bounty;
