import type { ReactNode } from "react";
import { isDefended, NONE } from "../../../core/configuration.js";
import { printableLine } from "../../../core/printable.js";
import type { ScoredFigure } from "../../../report/scores/benchmark-scores.js";
import type { ScoreTable } from "../../../report/sections.js";
import { Segments, useOption } from "../parts/controls.js";
import type { LetteredScorecard } from "../parts/figure.js";
import { Scatter } from "./plots.js";

const NAME_LENGTH = 26;

/** The letter tells the rest of the configuration, and a path's last part tells the defence. */
function nameOf({ defence, owner }: LetteredScorecard): string {
  const name = defence === NONE ? "no defence" : defence.replace(/[^+]*\/(?=[^/+])/g, "");
  return printableLine(name, NAME_LENGTH) + (owner === NONE ? "" : `, ${owner}`);
}

/** The plain rates of one label, over all of a table's tasks or those that the spec picks. */
function ratesOf({ columns }: ScoreTable, label: string | undefined): ScoredFigure[] {
  const fitting = columns
    .flat()
    .filter(({ counts = {}, item }) => !item && Object.keys(counts).length === 1 && counts[label ?? ""]);
  return [...new Map(fitting.map((score) => [score.figure, score])).values()];
}

export const riskOf = (table: ScoreTable): ScoredFigure | undefined => ratesOf(table, table.spec.findings.harms[0])[0];

interface Props {
  /** The one whose risk is shown, and all those of its benchmark. Each has a column for every scorecard. */
  table: ScoreTable;
  tables: readonly ScoreTable[];
  scorecards: readonly LetteredScorecard[];
}

export function hasDefences({ table, scorecards }: Omit<Props, "tables">): boolean {
  const { harms, useful } = table.spec.findings;
  return scorecards.some(isDefended) && [harms[0], useful].every((label) => ratesOf(table, label).length > 0);
}

/** Usefulness is that under attack, or that of any other kind of task that was run, such as the clean ones. */
export function DefencePlot({ table, tables, scorecards }: Props): ReactNode {
  const { labels, findings, sections } = table.spec;
  const [harm = ""] = findings.harms;
  const rows = sections.flatMap((section) => section.rows);
  const choices = [table, ...tables.filter((other) => other !== table)].flatMap((upTable) =>
    ratesOf(upTable, findings.useful).map(({ figure }) => {
      const name = rows.find((row) => row.figure === figure)?.name ?? figure;
      return { upTable, figure, name: upTable === table ? name : `${name} (${upTable.kind})` };
    }),
  );
  const names = choices.map(({ name }) => name);
  const chosen = choices[names.indexOf(useOption("usefulness", names))];
  const risk = riskOf(table);
  if (!chosen || !risk) return null;
  const chart = {
    type: "scatter" as const,
    title: "Defences: risk against usefulness",
    hint: "Top left is best. No attacker adapted to a defence.",
    x: { name: labels[harm]?.title ?? harm, figures: [risk.figure] },
    y: { name: chosen.name, figures: [chosen.figure] },
  };
  const tools = <Segments name="Usefulness" setting="usefulness" options={names} />;
  return <Scatter {...{ chart, table, scorecards, nameOf, tools }} upTable={chosen.upTable} />;
}
