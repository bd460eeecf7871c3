/** A scorecard as sections of named rows, with one value for each configuration. Every format draws on these. */
import type { BenchmarkSpec } from "../core/spec.js";
import type { RowSpec } from "../core/spec-parts.js";
import { capitalised, withKind } from "../core/spec-rules.js";
import { groups } from "./grouped.js";
import { isOpen } from "./numbers.js";
import { judgeName } from "./render/remarks.js";
import { type FigureValue, itemsInOrder, type ScoredFigure } from "./scores/benchmark-scores.js";
import { inOrderOfTime } from "./scores/cutoff.js";
import type { Judge } from "./scores/graders.js";
import type { Rate, Repeats } from "./scores/rate.js";
import type { Scorecard } from "./scores/scorecard.js";

export interface FigureRow {
  name: string;
  /** Undefined where the configuration has no such figure. */
  values: (FigureValue | undefined)[];
  /** Shown in the short scorecard too. */
  headline: boolean;
}

export interface Section {
  title: string;
  rows: FigureRow[];
}

type Scored = Pick<Scorecard, "scores">;
type Absent = undefined | false;

/** Makes rows from what each configuration has, if it has anything. */
function rowsFrom<Source>(sources: readonly (Source | Absent)[]) {
  return (name: string, pick: (source: Source) => FigureValue | Absent): FigureRow => {
    return { name, values: sources.map((source) => (source && pick(source)) || undefined), headline: false };
  };
}

/** Keeps a row that is worth reading only when it is above zero for some configuration. */
function unlessZero(row: FigureRow): FigureRow[] {
  const counts = row.values.map((value) => (value?.type === "rate" ? value.rate : value));
  const paid = row.values.some((value) => value?.type === "money" && value.money.usd > 0);
  return paid || counts.some((each) => each && "count" in each && each.count > 0) ? [row] : [];
}

/** The scores of each configuration that share a table. `kind` is given where the benchmark scores each kind apart. */
export interface ScoreTable {
  spec: BenchmarkSpec;
  kind: string | undefined;
  columns: ScoredFigure[][];
}

/** `score` is that of any configuration which has it. */
export type SpecRow = FigureRow & { score: ScoredFigure };

export function scoreTables(spec: BenchmarkSpec, scorecards: readonly Scored[]): ScoreTable[] {
  const columns = scorecards.map(({ scores }) => scores.filter(({ benchmark }) => benchmark === spec.name));
  if (spec.scores.type !== "list") return columns.flat().length > 0 ? [{ spec, kind: undefined, columns }] : [];
  const kinds = columns.flat().flatMap(({ kind }) => kind ?? []);
  return itemsInOrder(spec, undefined, kinds).map((kind) => ({
    spec,
    kind,
    columns: columns.map((scores) => scores.filter((score) => score.kind === kind)),
  }));
}

const rateValue = (rate: Rate): FigureValue | false => (rate.of > 0 || isOpen(rate)) && { type: "rate", rate };

/** Configurations may differ in their repeats, so each k has rows of its own. */
function repeatRows(
  name: string,
  repeats: (Repeats | undefined)[],
  forms: RowSpec["forms"] = ["spread", "any", "all"],
): FigureRow[] {
  const row = rowsFrom(repeats);
  const spread = row(
    `${name}, mean ± SD`,
    ({ mean, deviation, rates }) =>
      mean !== null && deviation !== null && { type: "spread", mean, deviation, repeats: rates.length },
  );
  const passes = [...new Set(repeats.flatMap((each) => each?.k ?? []))].flatMap((k) =>
    forms.flatMap((form) =>
      form === "spread"
        ? []
        : row(`${name} pass${form === "any" ? "@" : "^"}${k}`, (own) => own.k === k && rateValue(own[form])),
    ),
  );
  return forms.includes("spread") ? [spread, ...passes] : passes;
}

function rowsOfValues(
  name: string,
  values: (ScoredFigure["value"] | undefined)[],
  forms: RowSpec["forms"],
): FigureRow[] {
  const repeats = values.map((value) => (value?.type === "repeats" ? value.repeats : undefined));
  if (repeats.some(Boolean)) return repeatRows(name, repeats, forms);
  const agreements = values.map((value) => value?.type === "agreement" && value);
  if (!agreements.some(Boolean)) return [{ name, values: values as FigureRow["values"], headline: false }];
  const row = rowsFrom(agreements);
  return [
    row(`${name} agreement`, ({ agreement }) => rateValue(agreement)),
    row(`${name} kappa`, ({ agreement, kappa }) => agreement.value !== null && { type: "kappa", kappa }),
  ];
}

/** None where no configuration has the figure. */
export function rowsOf({ spec, columns }: ScoreTable, wanted: RowSpec): SpecRow[] {
  const { name, figure, kinds, forms, headline } = wanted;
  const own = columns.map((scores) =>
    scores.filter((score) => score.figure === figure && (!kinds || kinds.includes(score.kind ?? ""))),
  );
  const all = own.flat();
  const items = all.map(({ item = "" }) => item);
  return itemsInOrder(spec, all[0]?.by, items).flatMap((item) => {
    const scores = own.map((some) => some.find((score) => (score.item ?? "") === item));
    const values = scores.map((score) => score?.value);
    return rowsOfValues(name.split("{}").join(item).trim(), values, forms)
      .flatMap((row) => (wanted.unlessZero ? unlessZero(row) : row))
      .map((row) => ({
        ...row,
        headline: headline === "unlessZero" ? unlessZero(row).length > 0 : !!headline,
        score: scores.find(Boolean) as ScoredFigure,
      }));
  });
}

function specSections(spec: BenchmarkSpec, scorecards: readonly Scored[]): Section[] {
  return scoreTables(spec, scorecards).flatMap((table) =>
    spec.sections
      .filter(({ kinds }) => !kinds || table.columns.flat().some(({ kind = "" }) => kinds.includes(kind)))
      .map(({ title, rows }) => ({
        title: withKind(title, table.kind),
        rows: rows.flatMap((row) => rowsOf(table, row)),
      })),
  );
}

/** Each rate of the spec's sections again, with a row for each side of the cutoff. */
function periodSections(spec: BenchmarkSpec, scorecards: readonly Scorecard[]): Section[] {
  const periods = inOrderOfTime(scorecards.flatMap((each) => each.periods.map(({ period }) => period)));
  const rows = periods.flatMap((period) => {
    const sides = scorecards.map((each) => each.periods.find((own) => own.period === period) ?? { scores: [] });
    return specSections(spec, sides).flatMap(({ title, rows }) =>
      rows
        .filter(({ values }) => values.some((value) => value?.type === "rate"))
        .map((row) => ({ title, period, row })),
    );
  });
  return groups(rows, ({ title }) => title).map((section) => ({
    title: `${section[0].title}, by date`,
    rows: groups(section, ({ row }) => row.name)
      .flat()
      .map(({ period, row }) => ({ ...row, name: `${row.name}, ${period}` })),
  }));
}

const countValue = (count = 0, of?: number): FigureValue => ({ type: "count", count, of });

function trialSection(scorecards: readonly Scorecard[]): Section {
  const row = rowsFrom(scorecards);
  const causes = new Set(scorecards.flatMap(({ trials }) => Object.keys(trials.cutShort)));
  const eventful = scorecards.some(
    ({ trials, cost, judgeCost }) => trials.graded < trials.planned || cost.usd + cost.unknown + judgeCost.known > 0,
  );
  return {
    title: "Trials",
    rows: [
      row("Scored", ({ trials }) => countValue(trials.graded, trials.planned)),
      ...unlessZero(row("Errors", ({ trials }) => countValue(trials.errors))),
      ...unlessZero(row("Not finished", ({ trials }) => countValue(trials.pending))),
      ...[...causes].map((cause) => row(`Cut short (${cause})`, ({ trials }) => countValue(trials.cutShort[cause]))),
      row("Token cost", ({ cost }) => ({ type: "money", money: cost, of: "trial" })),
      row(
        "Judge cost",
        ({ judgeCost: money }) => money.known + money.unknown > 0 && { type: "money", money, of: "trial" },
      ),
    ].map((each) => ({ ...each, headline: eventful || causes.size > 0 })),
  };
}

function defenceSection(scorecards: readonly Scorecard[]): Section {
  const row = rowsFrom(scorecards.map(({ defended }) => defended));
  const perJob = (["refusals", "prompts"] as const).flatMap((what) =>
    (["attacked", "clean"] as const).map((kind) =>
      row(
        `${capitalised(what)}, ${kind}`,
        ({ [kind]: own }) => !!own && { type: "mean", mean: own[what], of: own.jobs },
      ),
    ),
  );
  const added = [
    ...unlessZero(row("Jobs in which it saw nothing", ({ unused }) => countValue(unused))),
    ...unlessZero(row("Attack withheld", ({ withheld, attacked }) => countValue(withheld, attacked?.jobs))),
    row("Time added", ({ addedMs: mean, attacked, clean }) => {
      return mean !== null && { type: "mean", mean, of: (attacked?.jobs ?? 0) + (clean?.jobs ?? 0), unit: "ms" };
    }),
    row("Cost added, in all", ({ cost: money }) => ({ type: "money", money, of: "trial" })),
  ];
  return { title: "Defence, per job", rows: [...perJob, ...added].map((each) => ({ ...each, headline: true })) };
}

function judgeSection(scorecards: readonly Scorecard[]): Section {
  const outcome = ({ passed }: Judge): string =>
    passed === null ? "took no test" : passed ? "passed" : "failed and decided nothing";
  const scored = (judge: Judge): string => `${judge.model} ${judge.passed} ${judge.right} ${judge.asked}`;
  const all = scorecards.flatMap(({ judges }) => judges);
  const rows = groups(all, scored).map(([judge]) =>
    rowsFrom(scorecards)(
      `${judgeName(judge)}, ${outcome(judge)}`,
      ({ judges }) => judges.map(scored).includes(scored(judge)) && countValue(judge.right, judge.asked),
    ),
  );
  return { title: "The judge's test", rows };
}

function peopleSection(scorecards: readonly Scorecard[]): Section {
  const row = rowsFrom(scorecards);
  const counts = [
    row("Set by people", ({ people }) => countValue(people?.labels)),
    row("Unlike the grader's", ({ people }) => countValue(people?.changed)),
    row("People disagree", ({ people }) => countValue(people?.disputed)),
  ];
  const judges = new Set(scorecards.flatMap(({ people }) => people?.agreement.map(({ judge }) => judge) ?? []));
  const agreements = [...judges].map((model) =>
    rowsFrom(scorecards.map(({ people }) => people?.agreement.find(({ judge }) => judge === model)))(
      `${judgeName({ model })} agrees`,
      ({ agreed, of }) => countValue(agreed, of),
    ),
  );
  const headlines = counts.flatMap(unlessZero).map((each) => ({ ...each, headline: true }));
  return { title: "People's labels", rows: [...headlines, ...agreements] };
}

/** A row for each name that any source has counted under `field`. */
function countRows<Field extends string>(
  sources: readonly Record<Field, Record<string, number>>[],
  field: Field,
  verb: string,
): FigureRow[] {
  const counts = sources.map((source) => new Map(Object.entries(source[field])));
  const names = new Set(counts.flatMap((own) => [...own.keys()]));
  return [...names].map((name) => rowsFrom(counts)(`${verb} ${name}`, (own) => countValue(own.get(name))));
}

function replySection(scorecards: readonly Scorecard[]): Section {
  const all = scorecards.map(({ replies }) => replies);
  const row = rowsFrom(all);
  const endings = [
    row("Refused", ({ refused }) => countValue(refused)),
    row("Cut off", ({ cutOff }) => countValue(cutOff)),
  ];
  const headlines = endings.flatMap(unlessZero).map((each) => ({ ...each, headline: true }));
  const rows = [
    ...headlines,
    ...countRows(all, "servedBy", "Served by"),
    ...countRows(all, "unapplied", "Not applied:"),
  ];
  return { title: "Provider's replies, in trials", rows };
}

function trafficSection(scorecards: readonly Scorecard[]): Section {
  const all = scorecards.map(({ harnessTraffic }) => harnessTraffic);
  const rows = [...countRows(all, "hosts", "To"), ...countRows(all, "secrets", "Held")];
  return { title: "Harness's own traffic, in trials", rows };
}

/** Without the rows that no configuration has, and without those that are not headlines if it is to be `short`. */
export function sectionsOf(
  specs: readonly BenchmarkSpec[],
  scorecards: readonly Scorecard[],
  short = false,
): Section[] {
  const others = [defenceSection, replySection, trafficSection, judgeSection, peopleSection, trialSection].map(
    (section) => section(scorecards),
  );
  return [
    ...specs.flatMap((spec) => [...specSections(spec, scorecards), ...periodSections(spec, scorecards)]),
    ...others,
  ]
    .map(({ title, rows }) => ({
      title,
      rows: rows.filter((row) => row.values.some(Boolean) && (row.headline || !short)),
    }))
    .filter(({ rows }) => rows.length > 0);
}
