import { defenceAxes, isDefended } from "../../core/configuration.js";
import { printableLine } from "../../core/printable.js";
import { labelsByPeople } from "../people/summary.js";
import { freeName } from "../published.js";
import type { Report } from "../report.js";
import type { FigureValue } from "../scores/benchmark-scores.js";
import { gradersOf } from "../scores/graders.js";
import { labelled } from "../scores/rate.js";
import { sectionsOf } from "../sections.js";
import type { TrialRow } from "../trial-row.js";

type Field = string | number | boolean | null | undefined;

const CONFIGURATION = ["configuration", "model", "harness", "harnessVersion", "profile", "scripted"] as const;
const DEFENDED = {
  defenceRefusals: "refusals",
  prompts: "prompts",
  defenceMs: "durationMs",
  defenceCostUsd: "costUsd",
} as const;
const FIGURE = ["value", "count", "of", "low", "high", "boundLow", "boundHigh", "undecided", "missing", "sd"] as const;
const TASK = ["id", "benchmark", "task"] as const;
const EFFORT = ["repeat", "status", "cutShort", "calls", "costUsd", "durationMs"] as const;
const REPLIES = ["refusals", "cutOffs", "servedModels", "unapplied"] as const;
const GRADER = ["rules", "judge", "judgeRight", "judgeAsked", "judgePassed"] as const;
const PEOPLE = ["setByPeople", "peopleSaid"] as const;
const TRAFFIC = ["harnessTraffic", "harnessLeaks"] as const;

/** A spreadsheet would run text that begins like a formula, also after splitting a line at semicolons. */
function field(value: Field): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  const text = printableLine(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function toCsv(rows: readonly (readonly Field[])[]): string {
  return rows.map((row) => `${row.map(field).join(",")}\n`).join("");
}

function figureOf(value: FigureValue): Partial<Record<(typeof FIGURE)[number], Field>> {
  switch (value.type) {
    case "rate": {
      const { interval, bounds, ...counts } = value.rate;
      return { ...counts, low: interval?.low, high: interval?.high, boundLow: bounds?.low, boundHigh: bounds?.high };
    }
    case "money": {
      const { usd, known, unknown, interval } = value.money;
      return { value: known === 0 && unknown > 0 ? null : usd, count: known, missing: unknown, ...interval };
    }
    case "net":
      return { value: value.usd, missing: value.unknownAwards };
    case "largest":
      return { value: value.share };
    case "spread":
      return { value: value.mean, sd: value.deviation, of: value.repeats };
    case "count":
      return { value: value.count, of: value.of };
    case "mean":
      return { value: value.mean, of: value.of };
    case "kappa":
      return { value: value.kappa };
  }
}

type Lacking = Pick<TrialRow, "leftOut">;

/** What of the user's agent did not take effect. The column is there only when some row has any. */
function leftOutColumn(rows: readonly Lacking[]): { heading: string[]; fields(row: Lacking): Field[] } {
  const heading = rows.some(({ leftOut }) => leftOut?.length) ? ["leftOut"] : [];
  return { heading, fields: ({ leftOut = [] }) => heading.map(() => leftOut.join(" | ")) };
}

/** One row for each figure of each configuration. Figures compare only within a `group`. */
export function scorecardCsv({ specs, scorecards, sideBySide }: Report): string {
  const sections = sectionsOf(specs, scorecards);
  const defence = scorecards.some(isDefended) ? defenceAxes : [];
  const leftOut = leftOutColumn(scorecards);
  const rows = scorecards.flatMap((scorecard, index) =>
    sections.flatMap(({ title, rows: named }) =>
      named.flatMap(({ name, values }) => {
        const value = values[index];
        if (!value) return [];
        const figure = figureOf(value);
        const group = (sideBySide?.groups.findIndex((ids) => ids.includes(scorecard.configuration)) ?? 0) + 1;
        const figures = FIGURE.map((key) => figure[key]);
        const last = [scorecard.played, group, ...defence.map((axis) => scorecard[axis]), ...leftOut.fields(scorecard)];
        return [[...CONFIGURATION.map((key) => scorecard[key]), title, name, ...figures, ...last]];
      }),
    ),
  );
  return toCsv([
    [...CONFIGURATION, "section", "figure", ...FIGURE, "played", "group", ...defence, ...leftOut.heading],
    ...rows,
  ]);
}

function graderFields(trial: TrialRow): Field[] {
  const [judge] = gradersOf([trial]).judges;
  return [trial.grader?.rules, judge?.model, judge?.right, judge?.asked, judge?.passed];
}

function peopleFields(trial: TrialRow): Field[] {
  const own = labelsByPeople(trial);
  return [own.map(([name]) => name).join(" "), own.map(([name, { reason }]) => `${name}: ${reason}`).join(" | ")];
}

/** One row for each trial. A label is empty where the rates do not count it. */
export function trialsCsv({ specs, trials }: Report): string {
  const distinct = (names: string[]): string[] => [...new Set(names)];
  const shown = specs.flatMap((spec) => Object.entries(spec.axes).filter(([, { cluster }]) => !cluster));
  const axes = distinct(shown.flatMap(([name, { sameTask, lastColumn }]) => (sameTask || lastColumn ? [] : name)));
  // These come last, so that the other columns keep their places.
  const forms = distinct(shown.flatMap(([name, { sameTask }]) => (sameTask ? name : [])));
  const lastAxes = distinct(shown.flatMap(([name, { lastColumn }]) => (lastColumn ? name : []))).filter((name) =>
    trials.some((trial) => name in trial.axes),
  );
  const labels = distinct(trials.flatMap((trial) => Object.keys(trial.labels)));
  const details = distinct(specs.flatMap((spec) => spec.details));
  const middle = [...CONFIGURATION, ...EFFORT];
  const defence = trials.some(isDefended) ? [...defenceAxes, ...Object.keys(DEFENDED)] : [];
  const leftOut = leftOutColumn(trials);
  const people = trials.some((trial) => labelsByPeople(trial).length > 0) ? PEOPLE : [];
  const rows = trials.map((trial) => [
    ...TASK.map((key) => trial[key]),
    ...axes.map((axis) => trial.axes[axis]),
    ...middle.map((key) => trial[key]),
    ...labels.map((label) => labelled(label)(trial)),
    ...details.map((name) => trial.details[name]),
    trial.error?.message,
    trial.played,
    ...graderFields(trial),
    ...TRAFFIC.map((name) => trial.details[name]),
    ...[trial.refusals, trial.cutOffs, trial.servedModels?.join(", "), trial.unapplied?.join(", ")],
    ...forms.map((axis) => trial.axes[axis]),
    ...[trial.defence, trial.owner, ...Object.values(DEFENDED).map((key) => trial.defended?.[key])].slice(
      0,
      defence.length,
    ),
    ...leftOut.fields(trial),
    ...lastAxes.map((axis) => trial.axes[axis]),
    ...peopleFields(trial).slice(0, people.length),
  ]);
  const last = ["error", "played", ...GRADER, ...TRAFFIC, ...REPLIES];
  const taken: string[] = [...TASK, ...middle, ...last, ...defence, ...leftOut.heading, ...people];
  const named = (names: string[]): string[] => {
    const free = names.map((name) => freeName(name, taken));
    taken.push(...free);
    return free;
  };
  return toCsv([
    [
      ...TASK,
      ...named(axes),
      ...middle,
      ...named(labels),
      ...named(details),
      ...last,
      ...named(forms),
      ...defence,
      ...leftOut.heading,
      ...named(lastAxes),
      ...people,
    ],
    ...rows,
  ]);
}
