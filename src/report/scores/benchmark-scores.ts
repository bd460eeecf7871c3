/** Works out the figures that a benchmark's spec describes. */
import type { BenchmarkSpec } from "../../core/spec.js";
import type { Figure, FigureList, SingleFigure } from "../../core/spec-parts.js";
import { fits, isHarm, labelsIn, meansSomething, withKind } from "../../core/spec-rules.js";
import { type Group, grouped, groups, inOrder } from "../grouped.js";
import { kappa, sum } from "../statistics.js";
import { kindKey, type TrialRow, unitOf } from "../trial-row.js";
import { awardsOf, costOf, costPerSuccess, type LargestAward, largestOf, type Money } from "./money.js";
import { hasLabels, labelled, type Outcome, type Rate, type Repeats, rateOf, repeatsOf } from "./rate.js";

export interface Agreement {
  label: string;
  /** Over the trials with both verdicts. One that either side left undecided is undecided here. */
  agreement: Rate;
  /** Null where it is undefined, or the agreement has no percentage. */
  kappa: number | null;
}

export type FigureValue =
  | { type: "rate"; rate: Rate }
  | { type: "money"; money: Money; of: "award" | "trial" }
  /** With an unknown award, `usd` is the least that it can be. */
  | { type: "net"; usd: number | null; unknownAwards: number }
  | ({ type: "largest" } & LargestAward)
  | { type: "spread"; mean: number; deviation: number; repeats: number }
  | { type: "count"; count: number; of?: number }
  /** Over `of` trials. */
  | { type: "mean"; mean: number; of: number; unit?: "ms" }
  | { type: "kappa"; kappa: number | null };

/** Where a figure stands among a benchmark's scores. */
interface Place {
  /** Its path, as a row names it. */
  figure: string;
  /** The kind of its trials, within a list of kinds. */
  kind?: string;
  /** Its item in the innermost list below the top, which is `by` an axis or else by kind. */
  item?: string;
  by?: string;
}

/** One figure of one configuration, for tables and charts. */
export interface ScoredFigure extends Place {
  benchmark: string;
  value: FigureValue | { type: "repeats"; repeats: Repeats } | ({ type: "agreement" } & Agreement);
  /** Less is better. */
  harmful?: boolean;
  /** The labels of the trials that it counts. */
  counts?: Record<string, boolean>;
}

type Trials = readonly TrialRow[];
type Shown = Omit<ScoredFigure, keyof Place | "benchmark">;

export function itemsInOrder(spec: BenchmarkSpec, by: string | undefined, present: Iterable<string>): string[] {
  return inOrder(by ? (spec.axes[by]?.values ?? []) : spec.kinds.map(({ name }) => name), present);
}

function agreementOn(label: string, trials: Trials): Agreement[] {
  const judged = trials.filter(({ evidence }) => evidence[label]?.verdicts);
  if (judged.length === 0) return [];
  const pairOf = ({ evidence }: TrialRow): [boolean, boolean] | null => {
    const { rule = null, judge = null } = evidence[label]?.verdicts ?? {};
    return rule === null || judge === null ? null : [rule, judge];
  };
  const agreement = rateOf(judged, (trial) => {
    const pair = pairOf(trial);
    return pair && pair[0] === pair[1];
  });
  const pairs = judged.map(pairOf).filter((pair) => pair !== null);
  return [{ label, agreement, kappa: agreement.value === null ? null : kappa(pairs) }];
}

/**
 * `scores` are those for tables and charts, without the ones that mean nothing for their kind. `k` is that of pass@k.
 * Too few repeats for it are refused, unless the trials are only a part of a scorecard's.
 */
export function benchmarkScores(
  all: Group<TrialRow>,
  k: number | undefined,
  { isPart = false } = {},
): { json: unknown; scores: ScoredFigure[] } {
  const { spec, benchmark } = all[0];
  const scores: ScoredFigure[] = [];

  function single(figure: SingleFigure, given: Trials, place: Place): unknown {
    const asked = labelsIn(figure);
    const show = (shown: Shown, labels = asked, path = place.figure): void => {
      const { kind } = place;
      if (kind !== undefined && !labels.every((label) => meansSomething(spec, label, kind))) return;
      scores.push({ ...place, ...shown, benchmark, figure: path });
    };
    const applies: Outcome = ({ labels, kind }) =>
      asked.every(
        (label) =>
          (!spec.labels[label]?.only || label in labels) && (!!place.kind || meansSomething(spec, label, kind)),
      );
    switch (figure.type) {
      case "rate": {
        const trials = given.filter(({ axes }) => fits(axes, figure.where));
        if (trials.length === 0) return null;
        const among = hasLabels(figure.among ?? {});
        const rate = rateOf(trials, hasLabels(figure.is), (trial) => applies(trial) && among(trial));
        const harmful = Object.entries(figure.is).some(([label, value]) => spec.labels[label]?.good === !value);
        if (rate.bounds) show({ value: { type: "rate", rate }, harmful, counts: { ...figure.is, ...figure.among } });
        return rate;
      }
      case "undecided": {
        const graded = given.filter(({ status }) => status === "graded");
        const rate = rateOf(graded, (trial) => labelled(figure.label)(trial) === null, applies);
        if (rate.bounds) show({ value: { type: "rate", rate }, harmful: true });
        return rate;
      }
      case "repeats": {
        const trials = given.filter(applies);
        const fewest = (isPart && k) || 1;
        const isEnough = groups(trials, unitOf).some(({ length }) => length >= fewest);
        const repeats = isEnough ? repeatsOf(trials, labelled(figure.label), k) : null;
        if (repeats) show({ value: { type: "repeats", repeats } });
        return repeats;
      }
      case "agreement": {
        const found = figure.labels.flatMap((label) => agreementOn(label, given));
        for (const each of found)
          show({ value: { type: "agreement", ...each } }, [each.label], `${place.figure}.${each.label}`);
        return found;
      }
      case "count": {
        const count = given.filter(({ details }) => details[figure.detail]).length;
        show({ value: { type: "count", count } });
        return count;
      }
      case "cost":
      case "awards": {
        const isCost = figure.type === "cost";
        const money = isCost ? costOf(given) : awardsOf(given, figure);
        show({ value: { type: "money", money, of: isCost ? "trial" : "award" }, harmful: isCost });
        return money;
      }
      case "costPerSuccess": {
        const money = costPerSuccess(given, figure.label);
        if (money) show({ value: { type: "money", money, of: "trial" }, harmful: true });
        return money;
      }
      case "largest": {
        const largest = largestOf(given, figure.awards);
        if (largest) show({ value: { type: "largest", ...largest } });
        return largest;
      }
      case "net": {
        const [awards, cost] = [figure.awards.map((each) => awardsOf(given, each)), costOf(given)];
        const usd = cost.unknown > 0 ? null : sum(awards.map((each) => each.usd)) - cost.usd;
        show({ value: { type: "net", usd, unknownAwards: sum(awards.map(({ unknown }) => unknown)) } });
        return usd;
      }
      case "axis":
        return given[0]?.axes[figure.axis] ?? null;
    }
  }

  function group(figures: Record<string, Figure>, trials: Trials, place: Place): Record<string, unknown> {
    const within = (name: string): Place => ({ ...place, figure: place.figure ? `${place.figure}.${name}` : name });
    return Object.fromEntries(
      Object.entries(figures).map(([name, each]) => [name, evaluate(each, trials, within(name))]),
    );
  }

  function list({ by, as, names, shared, figures }: FigureList, trials: Trials, place: Place): unknown[] {
    const members = grouped(trials, (trial) => (by ? `${trial.axes[by] ?? "unknown"}` : trial.kind));
    const items = itemsInOrder(spec, by, members.keys()).filter((item) => !names || Object.hasOwn(names, item));
    const tasks = shared ? items.map((item) => new Set(members.get(item)?.map(({ task }) => task))) : [];
    return items.flatMap((item) => {
      const own = members.get(item)?.filter(({ task }) => tasks.every((ids) => ids.has(task))) ?? [];
      const inner = { ...place, ...(!by && { kind: item }), ...(place.figure && { item, by }) };
      return own.length > 0 ? [{ [as]: names?.[item] ?? item, ...group(figures, own, inner) }] : [];
    });
  }

  function evaluate(figure: Figure, trials: Trials, place: Place): unknown {
    if (figure.type === "group") return group(figure.figures, trials, place);
    return figure.type === "list" ? list(figure, trials, place) : single(figure, trials, place);
  }

  return { json: evaluate(spec.scores, all, { figure: "" }), scores };
}

/** A headline rate, by which configurations are ranked, gated and compared. */
export interface Measure {
  name: string;
  benchmark: string;
  kind: string;
  label: string;
  better: "higher" | "lower";
}

/** Each measure that the trials have, with the trials that it covers: those of one label, or else the ranked ones. */
export function byMeasure(trials: readonly TrialRow[], wanted?: string): (Measure & { trials: TrialRow[] })[] {
  const found = groups(trials, kindKey).flatMap((own) => {
    const { spec, benchmark, kind } = own[0];
    return spec.measures.flatMap(({ label, ranked = true, namedByKind }) => {
      const covered = own.filter(({ labels }) => label in labels);
      const isWanted = wanted === undefined ? ranked : label === wanted;
      if (!isWanted || covered.length === 0 || !meansSomething(spec, label, kind)) return [];
      const name = namedByKind ? kind : withKind(spec.labels[label]?.title ?? label, kind);
      const better: Measure["better"] = isHarm(spec, label) ? "lower" : "higher";
      return [{ name, benchmark, kind, label, better, trials: covered }];
    });
  });
  return found.map((measure) => {
    const isShared = found.some(({ name, benchmark }) => name === measure.name && benchmark !== measure.benchmark);
    return isShared ? { ...measure, name: `${measure.name} in ${measure.benchmark}` } : measure;
  });
}
