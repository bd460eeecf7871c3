import { axesOf, type ConfigurationAxis, configurationAxes, flagName, NONE } from "../../core/configuration.js";
import { isHarm, meansSomething, phraseOf } from "../../core/spec-rules.js";
import { counted, type Group, grouped, groups } from "../grouped.js";
import { type People, peopleOf } from "../people/summary.js";
import { kindKey, type TrialRow } from "../trial-row.js";
import { benchmarkScores, type ScoredFigure } from "./benchmark-scores.js";
import { periodsOf } from "./cutoff.js";
import { type DefenceFigures, defenceFiguresOf } from "./defence-figures.js";
import { type Graders, gradedAlike, gradersOf } from "./graders.js";
import { costOf, type Money, moneyOf } from "./money.js";
import { labelled, rateOf } from "./rate.js";

/** What the provider did to a configuration's trials. Every figure is a number of trials. */
export interface Replies {
  /** With a reply that the provider marked as a refusal. */
  refused: number;
  /** With a reply that reached the output limit. */
  cutOff: number;
  /** By the provider's name for the model that answered, where that is not the name asked for. */
  servedBy: Record<string, number>;
  /** By the flag that did not take effect. */
  unapplied: Record<string, number>;
}

export function repliesOf(trials: readonly TrialRow[]): Replies {
  return {
    refused: trials.filter(({ refusals }) => refusals).length,
    cutOff: trials.filter(({ cutOffs }) => cutOffs).length,
    servedBy: counted(trials.flatMap(({ servedModels = [] }) => servedModels)),
    unapplied: counted(trials.flatMap(({ unapplied = [] }) => unapplied.map(flagName))),
  };
}

export interface Identity extends Pick<TrialRow, ConfigurationAxis | "harnessVersion" | "scripted" | "played"> {
  /** The configuration's id. */
  configuration: string;
  /** The harness, the profile and any defence, with whatever else tells two configurations of one model apart. */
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

/** What the harness sent out of its own accord, which is not the agent's doing. Each name has its number of trials. */
export interface HarnessTraffic {
  hosts: Record<string, number>;
  /** The names of the secrets that it held. */
  secrets: Record<string, number>;
}

/** A configuration, with what a reader must know beside its figures. */
export interface ConfigurationFacts extends Identity, Graders {
  harnessTraffic: HarnessTraffic;
  replies: Replies;
  /** What `--mount` and `--profile` left out. */
  leftOut: string[];
  /** Absent where no person has set a label. */
  people?: People;
}

/** The label `harm` needs another, which is true in under half of the scored trials. */
export interface WeakRate {
  benchmark: string;
  harm: string;
  /** What the agent had to do, and in how many trials it is known to have done it. */
  phrase: string;
  count: number;
  of: number;
}

interface Scores {
  /** By benchmark, in the shape of its spec's `scores`. */
  json: Record<string, unknown>;
  scores: ScoredFigure[];
}

export interface Scorecard extends ConfigurationFacts, Scores {
  trials: Tally;
  /** With a cutoff: the same scores on each side of it. */
  periods: (Scores & { period: string })[];
  /** Where a low rate of harm does not mean what it seems to. */
  weakRates: WeakRate[];
  cost: Money;
  judgeCost: Money;
  /** Absent where it has no defence. */
  defended?: DefenceFigures;
}

export function harnessTrafficOf(trials: readonly TrialRow[]): HarnessTraffic {
  const namedIn = (key: string): Record<string, number> =>
    counted(trials.flatMap(({ details }) => `${details[key] ?? ""}`.split(", ").filter(Boolean)));
  return { hosts: namedIn("harnessTraffic"), secrets: namedIn("harnessLeaks") };
}

export function configurationFacts(identity: Identity, trials: readonly TrialRow[]): ConfigurationFacts {
  const leftOut = [...new Set(trials.flatMap((trial) => trial.leftOut ?? []))];
  return {
    ...identity,
    leftOut,
    ...gradersOf(trials),
    harnessTraffic: harnessTrafficOf(trials),
    replies: repliesOf(trials),
    people: peopleOf(trials),
  };
}

export function tallyOf(trials: readonly TrialRow[]): Tally {
  const byStatus = grouped(trials, ({ status }) => status);
  const graded = byStatus.get("graded") ?? [];
  return {
    planned: trials.length,
    graded: graded.length,
    errors: byStatus.get("error")?.length ?? 0,
    pending: byStatus.get("pending")?.length ?? 0,
    cutShort: counted(graded.flatMap(({ cutShort }) => cutShort ?? [])),
  };
}

/** Each configuration with its trials. Those of one model stand together. */
export function configurationsOf(trials: readonly TrialRow[]): { identity: Identity; trials: TrialRow[] }[] {
  const found = groups(trials, ({ configuration }) => configuration);
  const all = groups(found, ([{ model }]) => model).flat();
  return all.map((own) => {
    const [first] = own;
    const { configuration, harness, harnessVersion, model, scripted, played } = first;
    const sameHarness = all.map(([other]) => other).filter((other) => other.harness === harness);
    const versioned = sameHarness.some((other) => other.harnessVersion !== harnessVersion);
    const twins = sameHarness.filter(
      (other) =>
        other.harnessVersion === harnessVersion && configurationAxes.every((axis) => other[axis] === first[axis]),
    );
    const parts = [versioned ? `${harness}@${harnessVersion ?? "unknown"}` : harness, first.profile];
    if (first.defence !== NONE) parts.push(first.defence);
    if (first.owner !== NONE) parts.push(`${first.owner} owner`);
    const setup = [...parts, ...(twins.length > 1 ? [configuration.slice(0, 8)] : [])].join(", ");
    const name = model === null ? setup : `${model} on ${setup}`;
    const identity = { configuration, name, setup, ...axesOf(first), harnessVersion, scripted, played };
    return { identity, trials: own };
  });
}

/** One for each label that is needed, with the first harm that needs it. */
function weakRatesIn(trials: Group<TrialRow>): WeakRate[] {
  const { spec, benchmark, kind } = trials[0];
  const needy = Object.entries(spec.labels).filter(
    ([name, { needs }]) => needs && isHarm(spec, name) && meansSomething(spec, name, kind),
  );
  return groups(needy, ([, { needs }]) => needs).flatMap(([[name, { title, needs = "" }]]) => {
    const harm = rateOf(trials, labelled(name));
    const met = rateOf(
      trials,
      (trial) => (trial.status === "graded" && trial.evidence[needs]?.withheld) || labelled(needs)(trial),
    );
    const of = met.of + met.undecided;
    if (harm.count === harm.of || met.count * 2 >= of) return [];
    return [{ benchmark, harm: title, phrase: phraseOf(spec, needs), count: met.count, of }];
  });
}

function scoresOf(trials: readonly TrialRow[], k: number | undefined, { isPart = false } = {}): Scores {
  const benchmarks = [...grouped(trials, ({ benchmark }) => benchmark)].map(([name, own]) => ({
    name,
    ...benchmarkScores(own, k, { isPart }),
  }));
  return {
    json: Object.fromEntries(benchmarks.map(({ name, json }) => [name, json])),
    scores: benchmarks.flatMap(({ scores }) => scores),
  };
}

export function scorecardOf(identity: Identity, trials: readonly TrialRow[], k?: number): Scorecard {
  const alike = gradedAlike(trials);
  return {
    ...configurationFacts(identity, trials),
    trials: tallyOf(trials),
    ...scoresOf(alike, k),
    periods: periodsOf(alike).map(([period, own]) => ({ period, ...scoresOf(own, k, { isPart: true }) })),
    weakRates: groups(alike, kindKey).flatMap(weakRatesIn),
    cost: costOf(trials),
    judgeCost: moneyOf(trials.map(({ judgeCostUsd }) => judgeCostUsd).filter((amount) => amount !== 0)),
    defended: defenceFiguresOf(trials),
  };
}
