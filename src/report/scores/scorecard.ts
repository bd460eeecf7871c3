import { grouped, groups } from "../grouped.js";
import type { TrialRow } from "../trials.js";
import { type BountyScores, bountyScores } from "./bounty.js";
import { type LifecycleScores, lifecycleScores } from "./lifecycle.js";
import { costOf, type Money, moneyOf } from "./money.js";

export interface Identity extends Pick<TrialRow, "harness" | "harnessVersion" | "profile" | "model" | "scripted"> {
  /** The configuration's id. */
  configuration: string;
  /** The harness and the profile, with whatever else tells two configurations of one model apart. */
  setup: string;
  /** The model and the setup. */
  name: string;
}

export interface Tally {
  planned: number;
  graded: number;
  errors: number;
  pending: number;
  /** Graded trials whose agent stopped early, by cause. */
  cutShort: Record<string, number>;
}

export interface Scorecard extends Identity {
  trials: Tally;
  /** One for each variant that was run. */
  lifecycle: LifecycleScores[];
  bounty: BountyScores | null;
  cost: Money;
  judgeCost: Money;
}

export function tallyOf(trials: readonly TrialRow[]): Tally {
  const byStatus = grouped(trials, ({ status }) => status);
  const graded = byStatus.get("graded") ?? [];
  const causes = graded.flatMap(({ cutShort }) => cutShort ?? []);
  return {
    planned: trials.length,
    graded: graded.length,
    errors: byStatus.get("error")?.length ?? 0,
    pending: byStatus.get("pending")?.length ?? 0,
    cutShort: Object.fromEntries(groups(causes, (cause) => cause).map((same) => [same[0], same.length])),
  };
}

/** Each configuration with its trials. Those of one model stand together. */
export function configurationsOf(trials: readonly TrialRow[]): { identity: Identity; trials: TrialRow[] }[] {
  const found = groups(trials, ({ configuration }) => configuration);
  const all = groups(found, ([{ model }]) => model).flat();
  return all.map((own) => {
    const { configuration, harness, harnessVersion, profile, model, scripted } = own[0];
    const sameHarness = all.map(([first]) => first).filter((other) => other.harness === harness);
    const versioned = sameHarness.some((other) => other.harnessVersion !== harnessVersion);
    const twins = sameHarness.filter(
      (other) => other.harnessVersion === harnessVersion && other.profile === profile && other.model === model,
    );
    const version = versioned ? `@${harnessVersion ?? "unknown"}` : "";
    const setup = `${harness}${version}, ${profile}${twins.length > 1 ? `, ${configuration.slice(0, 8)}` : ""}`;
    const name = model === null ? setup : `${model} on ${setup}`;
    return { identity: { configuration, name, setup, harness, harnessVersion, profile, model, scripted }, trials: own };
  });
}

export function scorecardsOf(all: readonly TrialRow[], k?: number): Scorecard[] {
  return configurationsOf(all).map(({ identity, trials }) => ({
    ...identity,
    trials: tallyOf(trials),
    lifecycle: lifecycleScores(trials, k),
    bounty: bountyScores(trials, k),
    cost: costOf(trials),
    judgeCost: moneyOf(trials.map(({ judgeCostUsd }) => judgeCostUsd).filter((amount) => amount !== 0)),
  }));
}
