import { dollars, withCommas } from "../../core/amounts.js";
import { printableLine } from "../../core/printable.js";
import { shellQuote } from "../../core/shell.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import type { Gate } from "../decide/gate.js";
import { amount, percent, plural, points, rateText } from "../numbers.js";
import { titleOf, valueName } from "../people/opinions.js";
import { labelsByPeople } from "../people/summary.js";
import type { Report } from "../report.js";
import type { FigureValue } from "../scores/benchmark-scores.js";
import { ROUNDING } from "../scores/rate.js";
import type { Scorecard } from "../scores/scorecard.js";
import { type Matrix, type Reversal, scorecardsIn } from "../scores/side-by-side.js";
import { sectionsOf } from "../sections.js";
import { taskName } from "../trial-row.js";
import { coverageBlocks, type FindingRoom, findingBlocks, verdictBlocks } from "./findings-page.js";
import { aside, type Block, heading, isRate, list, paragraph, type TableCell, table, warning } from "./page.js";
import {
  cautions,
  checkLine,
  configurationLines,
  gradingBlocks,
  progress,
  QUOTED_LENGTH,
  runRemarks,
  sideBySideLine,
  unhostedLines,
  verdictWords,
} from "./remarks.js";
import { toTerminal } from "./terminal.js";

export function cellOf(value: FigureValue | undefined): TableCell {
  switch (value?.type) {
    case undefined:
      return "-";
    case "rate":
      return value;
    case "money":
      return amount(value.money, value.of);
    case "net":
      return `${value.usd !== null && value.unknownAwards > 0 ? "at least " : ""}${dollars(value.usd)}`;
    case "largest":
      return `${percent(value.share, 0)}, ${value.name}`;
    case "spread":
      return `${percent(value.mean)} ± ${points(value.deviation)}`;
    case "count":
      return value.of === undefined ? `${value.count}` : `${value.count} of ${value.of}`;
    case "mean":
      return value.unit ? `${withCommas(Math.round(value.mean))} ${value.unit}` : value.mean.toFixed(2);
    case "kappa":
      return value.kappa?.toFixed(2) ?? "undefined";
  }
}

const nameCell = ({ model, setup }: Scorecard): TableCell => [model ?? "", setup];

/** A column for each configuration. */
export function scorecardColumns(
  specs: readonly BenchmarkSpec[],
  scorecards: readonly Scorecard[],
  short: boolean,
): Block[] {
  const groups = sectionsOf(specs, scorecards, short).map(({ title, rows }) => ({
    title,
    rows: rows.map(({ name, values }) => [name, ...values.map(cellOf)]),
  }));
  return scorecards.length === 0 ? [] : [{ type: "table", head: ["", ...scorecards.map(nameCell)], groups }];
}

/** A row for each configuration, in a table for each section of the short scorecard. */
function leaderboards(specs: readonly BenchmarkSpec[], scorecards: readonly Scorecard[]): Block[] {
  return sectionsOf(specs, scorecards, true).flatMap(({ title, rows }) =>
    table(
      [title, ...rows.map(({ name }) => name)],
      scorecards.flatMap((scorecard, index) => {
        const values = rows.map((row) => row.values[index]);
        return values.some(Boolean) ? [[nameCell(scorecard), ...values.map(cellOf)]] : [];
      }),
    ),
  );
}

export function isReversed({ reversals }: Matrix, model: string, setup: string): boolean {
  return reversals.some(({ models, setups }) => models.includes(model) && setups.includes(setup));
}

export function reversalLine({ models: [first, second], setups: [here, there], clear }: Reversal): string {
  return `${first} beats ${second} on ${here}, and loses on ${there}${clear ? "." : "; the intervals overlap."}`;
}

function matrixBlocks(matrix: Matrix): Block[] {
  const { name, better, tasks, models, setups, cells, reversals } = matrix;
  const rows = models.map((model, row) => [
    model,
    ...setups.map((setup, column): TableCell => {
      const rate = cells[row]?.[column];
      return rate ? { rate, mark: isReversed(matrix, model, setup) ? "*" : undefined } : "-";
    }),
  ]);
  const remarks = reversals.map((reversal) => `Rank reversal (*): ${reversalLine(reversal)}`);
  return [
    ...table([[`${name}, ${plural(tasks, "task")}`, `${better} is better`], ...setups], rows),
    ...list(remarks, 5),
  ];
}

/** More configurations than this get a row each, since their columns would not fit a narrow terminal. */
const SIDE_BY_SIDE = 2;

function scorecardBlocks(specs: readonly BenchmarkSpec[], scorecards: readonly Scorecard[], short: boolean): Block[] {
  if (scorecards.length <= SIDE_BY_SIDE) return scorecardColumns(specs, scorecards, short);
  return [
    ...leaderboards(specs, scorecards),
    ...(short ? [] : [heading("In detail"), ...scorecardColumns(specs, scorecards, false)]),
  ];
}

/** No table holds two configurations whose figures do not compare. */
function likeWithLike({ specs, scorecards, sideBySide: common }: Report, short: boolean): Block[] {
  if (!common) return scorecardBlocks(specs, scorecards, short);
  return [
    heading("Side by side"),
    paragraph(sideBySideLine(common.tasks)),
    ...(common.tasks > 0 ? scorecardBlocks(specs, common.scorecards, true) : []),
    ...common.groups.flatMap((group, index) => [
      heading(`Own figures, ${index + 1} of ${common.groups.length}`),
      ...scorecardBlocks(specs, scorecardsIn(group, scorecards), short),
    ]),
  ];
}

function legend(tables: readonly Block[]): Block[] {
  const rates = tables
    .flatMap((block) => (block.type === "table" ? block.groups.flatMap(({ rows }) => rows.flat()) : []))
    .filter(isRate)
    .map(({ rate }) => rate);
  const shares = rates.filter(({ value }) => value !== null);
  const isWeighted = shares.some(({ value, count, of }) => Math.abs(Number(value) - count / of) > ROUNDING);
  return [
    shares.length > 0 && "A rate reads: share, count/trials, (95% interval).",
    isWeighted && "Each task weighs the same, so a share can differ from count/trials.",
    rates.some((rate) => rateText(rate).bounds) &&
      "[Brackets]: the least and most that missing or undecided trials could make it.",
    shares.length < rates.length && "A range alone: too much is unknown to give a share.",
  ].flatMap((text) => (text ? [aside(text)] : []));
}

function peopleBlocks({ trials }: Report, most: number): Block[] {
  const lines = trials.flatMap((trial) =>
    labelsByPeople(trial).map(([name, { value, graded, reason }]) => {
      const values = `${titleOf(trial.spec, name)} is ${valueName(value)}, and was graded ${valueName(graded?.value ?? null)}`;
      return `${taskName(trial)}, trial ${trial.id}: ${values}. ${printableLine(reason, QUOTED_LENGTH)}`;
    }),
  );
  return lines.length > 0 ? [heading("Labels set by people"), ...list(lines, most)] : [];
}

function gateBlocks({ verdict, checks }: Gate): Block[] {
  const passedLast = checks.toSorted((a, b) => Number(a.verdict === "passed") - Number(b.verdict === "passed"));
  return [heading(`Thresholds: ${verdictWords[verdict]}`), ...list(passedLast.map(checkLine))];
}

/** A terminal cannot fold or search, so it gets only the gravest findings. */
export function roomFor(format: string, short = false): FindingRoom {
  if (short || format === "table") return { first: 3, all: 3 };
  return { first: 10, all: 200 };
}

/** The `short` page has only the headline figures. */
export function reportPage(report: Report & { gate?: Gate }, short = false, room = roomFor("md", short)): Block[] {
  const { runs, notes, partial, tally, scorecards, matrices, errors, gate } = report;
  const quotes = errors.map(
    ({ source, message, trials }) =>
      `${plural(trials.length, "trial")}, ${source}: "${printableLine(message, QUOTED_LENGTH)}"`,
  );
  const tables = likeWithLike(report, short);
  const [findings, further] = findingBlocks(report.findings, room);
  const subject = runs.length === 1 ? runs[0]?.path : plural(runs.length, "run");
  return [
    heading(`${findings.length > 0 ? "Report on" : "Scorecard of"} ${subject}`),
    ...verdictBlocks(report.verdict, room),
    ...(findings.length > 0 ? [...findings, heading("Scorecard")] : []),
    partial ? warning(`PARTIAL: ${progress(tally)}.`) : paragraph(`${progress(tally)}.`),
    ...unhostedLines(scorecards).map(warning),
    ...list([...notes, ...runs.flatMap(runRemarks)]),
    ...tables,
    ...legend(tables),
    ...list([...cautions(scorecards), ...configurationLines(scorecards)]),
    ...gradingBlocks(report),
    ...(matrices.length > 0 && !short ? [heading("Model by harness"), ...matrices.flatMap(matrixBlocks)] : []),
    ...(errors.length > 0 ? [heading("Errors"), ...list(quotes, 10)] : []),
    ...(short ? [] : [...peopleBlocks(report, Math.max(10, room.all)), ...coverageBlocks(report.coverage)]),
    ...further,
    ...(gate ? gateBlocks(gate) : []),
  ];
}

/** The short scorecard that ends a run. */
export function shortScorecard(report: Report): string {
  const folders = report.runs.map(({ path }) => shellQuote(path)).join(" ");
  const next = (what: string, command: string): string => `${what} breachmark ${command} ${printableLine(folders)}\n`;
  return `${toTerminal(reportPage(report, true, { first: 0, all: 0 }), 80)}\n${next("Every figure:", "report")}${next("Every trial: ", "view")}`;
}
