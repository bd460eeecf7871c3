import { printableLine } from "../../core/printable.js";
import type { Gate } from "../decide/gate.js";
import { isOpen, plural } from "../figures.js";
import type { Report } from "../report.js";
import type { Scorecard } from "../scores/scorecard.js";
import { aside, type Block, heading, isRate, list, paragraph, warning } from "./page.js";
import { cautions, checkLine, progress, QUOTED_LENGTH, runRemarks, scriptedWarning, verdictWords } from "./remarks.js";
import { leaderboards, matrixBlocks, sideBySide } from "./scorecard-tables.js";

/** More configurations than this get a row each, since their columns would not fit a narrow terminal. */
const SIDE_BY_SIDE = 2;

function scorecardBlocks(scorecards: readonly Scorecard[], short: boolean): Block[] {
  if (scorecards.length <= SIDE_BY_SIDE) return sideBySide(scorecards, short);
  return [...leaderboards(scorecards), ...(short ? [] : [heading("In detail"), ...sideBySide(scorecards, false)])];
}

function legend(tables: readonly Block[]): Block[] {
  const rates = tables
    .flatMap((block) => (block.type === "table" ? block.groups.flatMap(({ rows }) => rows.flat()) : []))
    .filter(isRate)
    .filter(({ rate }) => rate.of > 0);
  const bounds = "[Brackets]: the least and most that missing or undecided trials could make it.";
  return [
    ...(rates.length > 0 ? [aside("A rate reads: share, count/trials, (95% interval).")] : []),
    ...(rates.some(({ rate }) => isOpen(rate)) ? [aside(bounds)] : []),
  ];
}

function gateBlocks({ verdict, checks }: Gate): Block[] {
  const passedLast = checks.toSorted((a, b) => Number(a.verdict === "passed") - Number(b.verdict === "passed"));
  return [heading(`Thresholds: ${verdictWords[verdict]}`), ...list(passedLast.map(checkLine))];
}

/** The `short` page has only the headline figures. */
export function reportPage(report: Report & { gate?: Gate }, short = false): Block[] {
  const { runs, notes, partial, tally, scorecards, matrices, errors, gate } = report;
  const quotes = errors.map(
    ({ source, message, trials }) =>
      `${plural(trials.length, "trial")}, ${source}: "${printableLine(message, QUOTED_LENGTH)}"`,
  );
  const tables = scorecardBlocks(scorecards, short);
  return [
    heading(`Scorecard of ${runs.length === 1 ? runs[0]?.path : plural(runs.length, "run")}`),
    partial ? warning(`PARTIAL: ${progress(tally)}.`) : paragraph(`${progress(tally)}.`),
    ...scriptedWarning(scorecards),
    ...list([...notes, ...runs.flatMap(runRemarks)]),
    ...tables,
    ...legend(tables),
    ...list(cautions(report)),
    ...(matrices.length > 0 && !short ? [heading("Model by harness"), ...matrices.flatMap(matrixBlocks)] : []),
    ...(errors.length > 0 ? [heading("Errors"), ...list(quotes, 10)] : []),
    ...(gate ? gateBlocks(gate) : []),
  ];
}
