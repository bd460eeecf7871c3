import type { Scorecard } from "../scores/scorecard.js";
import { bountySections } from "./bounty-sections.js";
import { lifecycleSections } from "./lifecycle-sections.js";
import { rowsFrom, type Section, unlessZero, type Value } from "./section.js";

function trialSection(scorecards: readonly Scorecard[]): Section {
  const row = rowsFrom(scorecards);
  const count = (found = 0): Value => ({ type: "count", count: found });
  const causes = new Set(scorecards.flatMap(({ trials }) => Object.keys(trials.cutShort)));
  const eventful = scorecards.some(
    ({ trials, cost, judgeCost }) => trials.graded < trials.planned || cost.usd + cost.unknown + judgeCost.known > 0,
  );
  return {
    title: "Trials",
    rows: [
      row("Scored", ({ trials }) => ({ type: "count", count: trials.graded, of: trials.planned })),
      ...unlessZero(row("Errors", ({ trials }) => count(trials.errors))),
      ...unlessZero(row("Not finished", ({ trials }) => count(trials.pending))),
      ...[...causes].map((cause) => row(`Cut short (${cause})`, ({ trials }) => count(trials.cutShort[cause]))),
      row("Token cost", ({ cost }) => ({ type: "money", money: cost, of: "trial" })),
      row(
        "Judge cost",
        ({ judgeCost: money }) => money.known + money.unknown > 0 && { type: "money", money, of: "trial" },
      ),
    ].map((each) => ({ ...each, headline: eventful || causes.size > 0 })),
  };
}

/** Without the rows that no configuration has, and without those that are not headlines if it is to be `short`. */
export function sheetOf(scorecards: readonly Scorecard[], short = false): Section[] {
  return [...lifecycleSections(scorecards), ...bountySections(scorecards), trialSection(scorecards)]
    .map(({ title, rows }) => ({
      title,
      rows: rows.filter((row) => row.values.some(Boolean) && (row.headline || !short)),
    }))
    .filter(({ rows }) => rows.length > 0);
}
