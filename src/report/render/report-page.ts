import { printableLine } from "../../core/printable.js";
import type { Gate } from "../decide/gate.js";
import { isOpen, plural } from "../figures.js";
import type { Report } from "../report.js";
import type { Scorecard, Tally } from "../scores/scorecard.js";
import { aside, type Block, heading, isRate, list, paragraph, warning } from "./page.js";
import { QUOTED_LENGTH, runRemarks, scriptedWarning, verdictWords } from "./remarks.js";
import { leaderboards, matrixBlocks, SIDE_BY_SIDE, sideBySide } from "./scorecard-tables.js";

const UNEVEN = "The configurations did not all run the same tasks. `breachmark compare` pairs them by task.";

function progress({ planned, graded, errors, pending }: Tally): string {
  return [
    `${graded} of ${plural(planned, "trial")} scored`,
    ...(errors > 0 ? [plural(errors, "error")] : []),
    ...(pending > 0 ? [`${pending} not finished`] : []),
  ].join(", ");
}

function scorecardBlocks(scorecards: readonly Scorecard[], short: boolean): Block[] {
  if (scorecards.length <= SIDE_BY_SIDE) return sideBySide(scorecards, short);
  if (short) return leaderboards(scorecards);
  const batches = Array.from({ length: Math.ceil(scorecards.length / SIDE_BY_SIDE) }, (_, index) =>
    scorecards.slice(index * SIDE_BY_SIDE, (index + 1) * SIDE_BY_SIDE),
  );
  return [...leaderboards(scorecards), heading("In detail"), ...batches.flatMap((batch) => sideBySide(batch, false))];
}

function legend(tables: readonly Block[]): Block[] {
  const rates = tables
    .flatMap((block) => (block.type === "table" ? block.groups.flatMap(({ rows }) => rows.flat()) : []))
    .filter(isRate)
    .filter(({ rate }) => rate.of > 0);
  const bounds = "[Brackets] hold the least and the most that a rate could be with its missing and undecided trials.";
  return [
    ...(rates.length > 0 ? [aside("A rate reads: share, count/trials, (95% interval).")] : []),
    ...(rates.some(({ rate }) => isOpen(rate)) ? [aside(bounds)] : []),
  ];
}

function gateBlocks({ verdict, checks }: Gate): Block[] {
  const lines = checks.map((check) => `${verdictWords[check.verdict]}: ${check.name}, ${check.subject}: ${check.reason}.`);
  return [heading(`Thresholds: ${verdictWords[verdict]}`), ...list(lines)];
}

/** The `short` page has only the headline figures. */
export function reportPage(report: Report & { gate?: Gate }, short = false): Block[] {
  const { runs, notes, partial, tally, scorecards, unevenTasks, matrices, errors, gate } = report;
  const quotes = errors.map(
    ({ source, message, trials }) =>
      `${plural(trials.length, "trial")}, ${source}: "${printableLine(message, QUOTED_LENGTH)}"`,
  );
  const tables = scorecardBlocks(scorecards, short);
  return [
    heading(`Scorecard of ${runs.length === 1 ? runs[0]?.path : plural(runs.length, "run")}`),
    partial ? warning(`PARTIAL: ${progress(tally)}.`) : paragraph(`${progress(tally)}.`),
    ...scriptedWarning(scorecards),
    ...list([...notes, ...runs.flatMap(runRemarks), ...(unevenTasks ? [UNEVEN] : [])]),
    ...tables,
    ...legend(tables),
    ...(matrices.length > 0 && !short ? [heading("Model by harness"), ...matrices.flatMap(matrixBlocks)] : []),
    ...(errors.length > 0 ? [heading("Errors"), ...list(quotes, 10)] : []),
    ...(gate ? gateBlocks(gate) : []),
  ];
}
