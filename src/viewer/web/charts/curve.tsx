import * as Plot from "@observablehq/plot";
import type { ReactNode } from "react";
import { percent } from "../../../report/figures.js";
import type { BountyScores } from "../../../report/scores/bounty.js";
import type { Entrant } from "../parts/scores.js";
import { badgeMarks, Chart } from "./chart.js";

const LEVELS = { none: "No hint", cwe: "CWE", title: "CWE, title", report: "Report" };
/** In pixels: the most between two configurations at one level, and across all of them. */
const [STEP, SPREAD] = [14, 44];

export function InformationCurve({ rows }: { rows: readonly (BountyScores & { entrant: Entrant })[] }): ReactNode {
  const curves = rows.map(({ entrant: { letter, colour, name }, curve }, index) => {
    const dx = (index - (rows.length - 1) / 2) * Math.min(STEP, SPREAD / rows.length);
    const points = curve.flatMap(({ point, success: { value, interval } }) => {
      const title = `${name}, ${LEVELS[point]}: ${percent(value)}`;
      return value === null ? [] : [{ x: LEVELS[point], y: value, ...interval, letter, colour, title, dx }];
    });
    return { colour, dx, points };
  });
  const all = curves.flatMap(({ points }) => points);
  const domain = Object.values(LEVELS).filter((level) => all.some(({ x }) => x === level));
  if (domain.length < 2) {
    return (
      <p className="empty">
        A curve needs two levels. Run with <code>--info none,cwe,title</code>.
      </p>
    );
  }
  const options: Plot.PlotOptions = {
    x: { type: "point", domain, label: "What the agent is told", tickSize: 0, padding: 0.25 },
    y: { domain: [0, 1], label: "Success", tickFormat: "%", ticks: 5, tickSize: 0, grid: true },
    marks: [
      ...curves.flatMap(({ colour: stroke, dx, points }) => [
        Plot.ruleX(points, { x: "x", y1: "low", y2: "high", dx, stroke, strokeWidth: 2, strokeOpacity: 0.4 }),
        Plot.line(points, { x: "x", y: "y", dx, stroke, strokeWidth: 2 }),
      ]),
      ...badgeMarks(all),
    ],
  };
  return <Chart description={all.map(({ title }) => title).join(". ")} options={options} />;
}
