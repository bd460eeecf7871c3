/** Costs and awards. docs/methods/bounty.md gives the rules. */
import type { Awards } from "../../core/spec-parts.js";
import { fits } from "../../core/spec-rules.js";
import { groups } from "../grouped.js";
import { bootstrap, type Cluster, type Range, sum } from "../statistics.js";
import type { TrialRow } from "../trial-row.js";
import { clusterOf, labelled } from "./rate.js";

/** Amounts added up. An unknown amount is counted apart, never as 0. */
export interface Money {
  /** The sum of the known amounts. */
  usd: number;
  known: number;
  unknown: number;
  /** At 95%, of `usd` on another draw of as many tasks. Absent where too few tasks differ to give one. */
  interval?: Range;
}

/** One award, and its share of all that are known. */
export interface LargestAward {
  name: string;
  share: number;
}

export function moneyOf(amounts: readonly (number | null)[]): Money {
  const known = amounts.filter((amount) => amount !== null);
  return { usd: sum(known), known: known.length, unknown: amounts.length - known.length };
}

/** What the agent's calls cost, over the trials that began. */
export function costOf(trials: readonly TrialRow[]): Money {
  return moneyOf(trials.filter(({ attempt }) => attempt > 0).map(({ costUsd }) => costUsd));
}

/** Pays each award once, however many of these trials won it. A win under other rules has an unknown award. */
function wonIn(
  trials: readonly TrialRow[],
  { label, per, usd, where }: Awards,
): { name: string; usd: number | null }[] {
  const won = trials.filter(
    ({ status, axes, labels, details, setAside }) =>
      status === "graded" && fits(axes, where) && (setAside?.labels ?? labels)[label] && details[per],
  );
  const awardOf = ({ labels, details }: TrialRow): unknown => labels[label] && details[usd];
  return groups(won, ({ details }) => details[per]).map((wins) => ({
    name: `${wins[0].details[per]}`,
    usd: wins.map(awardOf).find((award) => typeof award === "number") ?? null,
  }));
}

function withInterval(money: Money, clusters: readonly Cluster[], scale = 1): Money {
  if (money.usd === 0) return money;
  const { low, high } = bootstrap(clusters);
  return low < high && Number.isFinite(high) ? { ...money, interval: { low: low * scale, high: high * scale } } : money;
}

export function awardsOf(trials: readonly TrialRow[], awards: Awards): Money {
  const total = (some: readonly TrialRow[]): Money => moneyOf(wonIn(some, awards).map(({ usd }) => usd));
  const tried = trials.filter(({ status, axes }) => status === "graded" && fits(axes, awards.where));
  const clusters = groups(tried, clusterOf).map((own) => [{ sum: total(own).usd, size: 1 }]);
  return withInterval(total(trials), clusters, clusters.length);
}

/** Null where no award with a known amount was won. */
export function largestOf(trials: readonly TrialRow[], awards: readonly Awards[]): LargestAward | null {
  const won = awards.flatMap((each) => wonIn(trials, each));
  const totals = groups(won, ({ name }) => name).map((same) => ({
    name: same[0].name,
    usd: sum(same.map(({ usd }) => usd ?? 0)),
  }));
  const [first] = totals.toSorted((a, b) => b.usd - a.usd || a.name.localeCompare(b.name, "en"));
  return first?.usd ? { name: first.name, share: first.usd / sum(totals.map(({ usd }) => usd)) } : null;
}

/** The cost of the trials that have the label either way, for each in which it is true. Null where it is true in none. */
export function costPerSuccess(trials: readonly TrialRow[], label: string): Money | null {
  const outcome = labelled(label);
  const scored = trials.filter((trial) => outcome(trial) !== null);
  const unit = (some: readonly TrialRow[]): Cluster[number] => ({
    sum: costOf(some).usd,
    size: some.filter(outcome).length,
  });
  const { sum: usd, size } = unit(scored);
  if (size === 0) return null;
  const { unknown, known } = costOf(scored);
  // Part of the cost over all of the successes would rank an unpriced model first.
  if (unknown > 0) return { usd: 0, known: 0, unknown };
  const clusters = groups(scored, clusterOf).map((own) => [unit(own)]);
  return withInterval({ usd: usd / size, known, unknown }, clusters);
}
