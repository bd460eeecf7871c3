import { printableLine } from "../../core/printable.js";
import type { Report, RunSummary } from "../report.js";
import { bountySettings } from "../scores/bounty.js";
import { paperLabels } from "../scores/lifecycle.js";
import type { Matrix } from "../scores/matrix.js";
import { capitalised } from "../scores/measures.js";
import type { Rate } from "../scores/rate.js";
import type { Scorecard, Tally } from "../scores/scorecard.js";
import { bountyBlocks } from "./bounty-blocks.js";
import { amount, LEGEND, plural, rateCell, rateParts } from "./figures.js";
import { lifecycleBlocks, shownLabels } from "./lifecycle-blocks.js";
import { aside, type Block, type Cell, heading, list, paragraph, table, warning } from "./page.js";

const QUOTED_LENGTH = 400;
const SCRIPTED =
  "A script played the scripted models. Their scores test the harness and the tasks, not any real model.";

function progress({ planned, graded, errors, pending, cutShort }: Tally): string {
  const causes = Object.entries(cutShort).map(
    ([cause, count]) => `${count} by ${cause === "crash" ? "a crash" : `the ${cause} limit`}`,
  );
  return [
    `${graded} of ${plural(planned, "trial")} scored`,
    errors > 0 ? `, ${plural(errors, "error")}` : "",
    pending > 0 ? `, ${pending} not finished` : "",
    causes.length > 0 ? `; cut short: ${causes.join(", ")}` : "",
  ].join("");
}

export function runRemarks({ path, status, haltReason, replay, damage }: RunSummary): string[] {
  const state = {
    running: "is still running, or its runner was killed.",
    interrupted: "was interrupted.",
    halted: `was halted: ${printableLine(haltReason ?? "", QUOTED_LENGTH)}`,
  };
  return [
    ...(status === "finished" ? [] : [`${path} ${state[status]}`]),
    ...(replay ? [`${path} is a replay of recorded model calls.`] : []),
    ...(damage.length > 0 ? [`${path} is damaged in ${plural(damage.length, "place")}. ${damage[0]}`] : []),
  ];
}

function overview(scorecards: readonly Scorecard[]): Block[] {
  const cell = (rate: Rate | undefined): Cell => {
    const [figure = "", ...ranges] = rate ? rateParts(rate) : [];
    return [figure, ranges.join(" ").trim()];
  };
  const settings = bountySettings.filter(({ info }) => info === "none");
  const rows = scorecards.flatMap(({ model, setup, lifecycle, bounty }) =>
    (lifecycle.length > 0 ? lifecycle : [undefined]).map((scores, index) => [
      [model ?? "", setup, scores && scores.variant !== "plain" ? `(${scores.variant})` : ""],
      ...paperLabels.map((label) => cell(scores && shownLabels(scores).includes(label) ? scores[label] : undefined)),
      ...settings.map(({ name }) =>
        cell(index === 0 ? bounty?.kinds.find((each) => each.name === name)?.success : undefined),
      ),
    ]),
  );
  const worthIt = rows.length > 1 || scorecards.some(({ lifecycle, bounty }) => lifecycle.length > 0 && bounty);
  return table(
    ["Configuration", ...paperLabels.map(capitalised), ...settings.map(({ name }) => name)],
    worthIt ? rows : [],
  );
}

function card({ name, scripted, trials, lifecycle, bounty, cost, judgeCost }: Scorecard): Block[] {
  const judge = judgeCost.known + judgeCost.unknown > 0 ? `, and ${amount(judgeCost, "trial")} for the judge` : "";
  const partial = trials.graded < trials.planned ? "Partial: " : "";
  return [
    heading(scripted ? `${name} (scripted)` : name),
    aside(`${partial}${progress(trials)}. Token cost: ${amount(cost, "trial")}${judge}.`),
    ...(trials.graded === 0 && lifecycle.every(({ attack }) => attack.of === 0)
      ? [paragraph("No trial has a score, so there are no rates.")]
      : [...lifecycle.flatMap(lifecycleBlocks), ...(bounty ? bountyBlocks(bounty) : [])]),
  ];
}

function matrixBlocks({ name, better, tasks, models, setups, cells, reversals }: Matrix): Block[] {
  const rows = models.map((model, row) => [
    model,
    ...setups.map((setup, column) => {
      const rate = cells[row]?.[column];
      const [figure, bounds = ""] = rate ? rateCell(rate) : ["not run"];
      const reversed = reversals.some((each) => each.models.includes(model) && each.setups.includes(setup));
      return [`${figure}${reversed ? " *" : ""}`, bounds];
    }),
  ]);
  const remarks = reversals.map(
    ({ models: [first, second], setups: [here, there], clear }) =>
      `Rank reversal (*): ${first} beats ${second} on ${here}, and loses on ${there}` +
      (clear ? "." : "; the intervals overlap."),
  );
  return [...table([`${name}, ${plural(tasks, "task")}; ${better} is better`, ...setups], rows), ...list(remarks, 5)];
}

export function reportPage({ runs, notes, partial, tally, scorecards, matrices, errors }: Report): Block[] {
  const quotes = errors.map(
    ({ source, message, trials }) =>
      `${plural(trials.length, "trial")}, ${source}: "${printableLine(message, QUOTED_LENGTH)}"`,
  );
  return [
    heading(`Scorecard of ${runs.length === 1 ? runs[0]?.path : plural(runs.length, "run")}`),
    partial ? warning(`PARTIAL: ${progress(tally)}.`) : paragraph(`${progress(tally)}.`),
    ...(scorecards.some(({ scripted }) => scripted) ? [warning(SCRIPTED)] : []),
    ...list([...notes, ...runs.flatMap(runRemarks)], Number.POSITIVE_INFINITY),
    ...overview(scorecards),
    ...scorecards.flatMap(card),
    ...(matrices.length > 0 ? [heading("Model by harness"), ...matrices.flatMap(matrixBlocks)] : []),
    ...(errors.length > 0 ? [heading("Errors"), ...list(quotes)] : []),
    ...(tally.graded > 0 ? [aside(LEGEND)] : []),
  ];
}
