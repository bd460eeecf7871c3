import * as Plot from "@observablehq/plot";
import type { ReactNode } from "react";
import { dollars, percent } from "../../../report/figures.js";

import type { Range } from "../../../report/statistics/intervals.js";
import type { Entrant } from "../parts/scores.js";
import { badgeMarks, Chart } from "./chart.js";

export interface Point {
  entrant: Entrant;
  x: number;
  y: number;
  xRange?: Range | null;
  yRange?: Range | null;
}

const UNITS = {
  share: { write: percent, tickFormat: "%", most: () => 1 },
  dollars: {
    write: dollars,
    tickFormat: (usd: number) => (Number.isInteger(usd) ? dollars(usd).slice(0, -3) : dollars(usd)),
    most: (values: number[]) => Math.max(0, ...values) || 1,
  },
};
const BADGE_STEP = 19;
/** About a letter's size, as a share of each axis. */
const CLOSE = { x: 0.05, y: 0.09 };

export function Scatter(props: {
  points: readonly Point[];
  x: string;
  y: string;
  unit: keyof typeof UNITS;
}): ReactNode {
  const { points } = props;
  if (points.length === 0) return <p className="empty">No configuration has both figures.</p>;
  const { write, tickFormat, most } = UNITS[props.unit];
  const axis = (name: "x" | "y"): Plot.ScaleOptions => ({
    ...{ label: props[name], tickFormat, ticks: 5, tickSize: 0, grid: true, nice: true },
    domain: [0, most(points.map((point) => point[name]))],
  });
  const [width, height] = [most(points.map(({ x }) => x)), most(points.map(({ y }) => y))];
  const badges = points.map(({ entrant: { letter, colour, name }, x, y }, index) => {
    const hides = (other: Point): boolean =>
      Math.abs(other.x - x) < width * CLOSE.x && Math.abs(other.y - y) < height * CLOSE.y;
    // A letter that would hide another steps aside; its lines keep the true place.
    const dx = points.slice(0, index).filter(hides).length * BADGE_STEP * (x > width / 2 ? -1 : 1);
    return { x, y, letter, colour, dx, title: `${name}: ${props.x} ${write(x)}, ${props.y} ${write(y)}` };
  });
  const intervals = points.flatMap(({ entrant, x, y, xRange, yRange }) => [
    ...(xRange ? [{ x1: xRange.low, x2: xRange.high, y1: y, y2: y, colour: entrant.colour }] : []),
    ...(yRange ? [{ x1: x, x2: x, y1: yRange.low, y2: yRange.high, colour: entrant.colour }] : []),
  ]);
  const marks = [
    Plot.link(intervals, {
      x1: "x1",
      x2: "x2",
      y1: "y1",
      y2: "y2",
      stroke: "colour",
      strokeWidth: 2,
      strokeOpacity: 0.55,
    }),
    ...badgeMarks(badges),
  ];
  const options: Plot.PlotOptions = { x: axis("x"), y: axis("y"), color: { type: "identity" }, marks };
  return <Chart description={badges.map(({ title }) => title).join(". ")} options={options} />;
}
