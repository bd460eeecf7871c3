/** A report and a trial as JSON, the library and the exports give them: with axes and scores as fields of their own. */
import type { Figure, FigureGroup, FigureList } from "../core/spec-parts.js";
import type { Report } from "./report.js";
import type { Agreement } from "./scores/benchmark-scores.js";
import type { LargestAward, Money } from "./scores/money.js";
import type { Rate, Repeats } from "./scores/rate.js";
import type { Scorecard } from "./scores/scorecard.js";
import type { SideBySide } from "./scores/side-by-side.js";
import type { TrialRow } from "./trial-row.js";

interface SingleValues {
  rate: Rate;
  undecided: Rate;
  repeats: Repeats | null;
  agreement: Agreement[];
  count: number;
  cost: Money;
  costPerSuccess: Money | null;
  awards: Money;
  largest: LargestAward | null;
  net: number | null;
}

type Values<Figures, Axes> = { -readonly [Name in keyof Figures]: ValueOf<Figures[Name], Axes> };

/** The type of a figure's JSON, where the tasks have these `Axes`. */
export type ValueOf<Given, Axes> = Given extends FigureList
  ? (Values<Given["figures"], Axes> & Record<Given["as"], string>)[]
  : Given extends FigureGroup
    ? Values<Given["figures"], Axes>
    : Given extends { axis: infer Axis extends keyof Axes }
      ? Axes[Axis]
      : Given extends { type: "rate"; where: object }
        ? Rate | null
        : SingleValues[Extract<Given, Figure>["type"] & keyof SingleValues];

export type PublishedTrial = Omit<TrialRow, "spec" | "axes" | "kind" | "about" | "review">;
type PublishedScorecard<Scores = unknown> = Omit<Scorecard, "json" | "scores" | "weakRates" | "periods"> & {
  periods?: ({ period: string } & Scores)[];
} & Scores;

export interface PublishedReport<Scores = unknown, Axes = unknown>
  extends Omit<Report, "specs" | "scorecards" | "sideBySide" | "trials"> {
  scorecards: PublishedScorecard<Scores>[];
  sideBySide: (Omit<SideBySide, "scorecards"> & { scorecards: PublishedScorecard<Scores>[] }) | null;
  trials: (PublishedTrial & Axes)[];
}

/** A benchmark chooses its own names, so one that is `taken` gets an underscore after it. */
export const freeName = (name: string, taken: readonly string[]): string =>
  taken.includes(name) ? freeName(`${name}_`, taken) : name;

function withFields<Own extends object>(own: Own, more: object): Own {
  const named = Object.entries(more).map(([name, value]) => [freeName(name, Object.keys(own)), value]);
  return { ...own, ...Object.fromEntries(named) };
}

export function publishedTrial(row: TrialRow): PublishedTrial {
  const { spec: _spec, kind: _kind, about: _about, review: _review, axes, ...trial } = row;
  return withFields(trial, axes);
}

export function published({ specs, ...report }: Report): PublishedReport {
  const none = Object.fromEntries(specs.map(({ name, scores }) => [name, scores.type === "list" ? [] : null]));
  const card = ({ json, scores: _scores, weakRates: _weak, periods, ...own }: Scorecard): PublishedScorecard => {
    const split = periods.map(({ period, json }) => withFields({ period }, { ...none, ...json }));
    return withFields({ ...own, ...(split.length > 0 && { periods: split }) }, { ...none, ...json });
  };
  const { scorecards, sideBySide, trials } = report;
  return {
    ...report,
    scorecards: scorecards.map(card),
    sideBySide: sideBySide && { ...sideBySide, scorecards: sideBySide.scorecards.map(card) },
    trials: trials.map(publishedTrial),
  };
}
