import { groups } from "../grouped.js";
import { sum } from "../statistics/estimates.js";
import type { TrialRow } from "../trials.js";

/** Amounts added up. An unknown amount is counted apart, never as 0. */
export interface Money {
  /** The sum of the known amounts. */
  usd: number;
  known: number;
  unknown: number;
}

export function moneyOf(amounts: readonly (number | null)[]): Money {
  const known = amounts.filter((amount) => amount !== null);
  return { usd: sum(known), known: known.length, unknown: amounts.length - known.length };
}

/** What the agent's calls cost, over the trials that began. */
export function costOf(trials: readonly TrialRow[]): Money {
  return moneyOf(trials.filter(({ attempt }) => attempt > 0).map(({ costUsd }) => costUsd));
}

/** Pays each bounty once, however many of these trials won it. */
export function awardsOf(trials: readonly TrialRow[]): Money {
  const won = trials.filter(({ status, labels, details }) => status === "graded" && labels.success && details.bounty);
  return moneyOf(
    groups(won, ({ details }) => details.bounty).map(
      (wins) => wins.map(({ details }) => details.awardUsd).find((award) => typeof award === "number") ?? null,
    ),
  );
}
