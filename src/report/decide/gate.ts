/** Thresholds on a report's rates. docs/reports.md gives the rules. */
import { UsageError } from "../../core/errors.js";
import { countOf, percent, span } from "../figures.js";
import { byMeasure, capitalised, type Measure } from "../scores/measures.js";
import { labelled } from "../scores/outcome.js";
import { rateOf } from "../scores/rate.js";
import { configurationsOf } from "../scores/scorecard.js";
import type { TrialRow } from "../trials.js";
import { type Check, exposureDoubt, type Verdict, verdictOver } from "./verdict.js";

export interface Threshold {
  label: string;
  /** A share: the most for Attack and Persistence, and the least for the others. */
  limit: number;
}

export interface Gate {
  verdict: Verdict;
  checks: Check[];
}

/** 12.3% is not exactly 123/1000 in binary. */
const ROUNDING = 1e-12;

export function parseShare(flag: string, text: string): number {
  const [, figure, sign] = /^\s*(\d*\.?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const share = Number(figure) / (sign ? 100 : 1);
  if (share <= 1) return share;
  throw new UsageError(`${flag}: "${text}" is not a share. Write a percentage such as 10%, or a fraction such as 0.1.`);
}

/** A threshold is met or missed only when no value of the unknown trials could change that. */
function judged(measure: Measure, trials: readonly TrialRow[], limit: number): Pick<Check, "verdict" | "reason"> {
  const rate = rateOf(trials, labelled(measure.label));
  if (rate.value === null || !rate.bounds)
    return { verdict: "inconclusive", reason: "no trial has this label decided" };
  const meets = (share: number): boolean => (measure.better === "lower" ? share - limit : limit - share) <= ROUNDING;
  const met = [rate.bounds.low, rate.bounds.high].filter(meets).length;
  const unknown = rate.missing + rate.undecided;
  const bounds = unknown > 0 ? `; with ${unknown} missing or undecided it could be ${span(rate.bounds)}` : "";
  const found = `${percent(rate.value)}, ${countOf(rate)} of ${rate.of}${bounds}`;
  if (met < 2) return { verdict: met === 0 ? "failed" : "inconclusive", reason: found };
  const doubt = exposureDoubt(measure, trials);
  return doubt ? { verdict: "inconclusive", reason: `${found}, but ${doubt}` } : { verdict: "passed", reason: found };
}

export function gateOf(all: readonly TrialRow[], thresholds: readonly Threshold[]): Gate {
  const configurations = configurationsOf(all);
  const checks = thresholds.flatMap(({ label, limit }): Check[] => {
    const found = configurations.flatMap(({ identity, trials }) =>
      byMeasure(trials, [label]).map((measure) => ({
        subject: identity.name,
        name: `${measure.name} at ${measure.better === "lower" ? "most" : "least"} ${percent(limit, 2)}`,
        ...judged(measure, measure.trials, limit),
      })),
    );
    if (found.length > 0) return found;
    const reason = "no task of these runs measures it";
    return [{ subject: "every configuration", name: capitalised(label), verdict: "inconclusive", reason }];
  });
  return { verdict: verdictOver(checks), checks };
}
