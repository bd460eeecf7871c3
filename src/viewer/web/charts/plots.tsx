import * as Plot from "@observablehq/plot";
import type { ReactNode } from "react";
import { dollars } from "../../../core/amounts.js";
import type { ChartSpec } from "../../../core/spec-parts.js";
import { percent, rangeText } from "../../../report/numbers.js";
import type { FigureValue } from "../../../report/scores/benchmark-scores.js";
import { rowsOf, type ScoreTable } from "../../../report/sections.js";
import { type Range, sum } from "../../../report/statistics.js";
import { Card } from "../parts/card.js";
import type { LetteredScorecard } from "../parts/figure.js";
import { AXIS, Chart, type Dot } from "./chart.js";

interface Badge {
  x: number | string;
  y: number;
  letter: string;
  colour: string;
  title: string;
  /** In pixels, to set it beside another. */
  dx: number;
}

/** A configuration's letter on its colour, as in the tables. */
function badgeMarks(badges: readonly Badge[]): Plot.Markish[] {
  return badges.flatMap(({ colour, dx, ...badge }) => [
    Plot.dot([badge], { x: "x", y: "y", dx, r: 10, fill: colour, stroke: "var(--card)", title: "title" }),
    Plot.text([badge], { x: "x", y: "y", dx, text: "letter", fill: "#fff", fontWeight: 600, pointerEvents: "none" }),
  ]);
}

/** The table has a column for each scorecard. */
export interface ChartProps<Type extends ChartSpec["type"]> {
  chart: Extract<ChartSpec, { type: Type }>;
  table: ScoreTable;
  scorecards: readonly LetteredScorecard[];
}

const LINES_HINT = "Lines are 95% intervals. Dashes are a range, where too much is unknown for a share.";
const DASHED = { strokeWidth: 2, strokeDasharray: "4 3" };

/** The letter beside a range. It has no dot, which would read as a value. */
function rangeLetter({ colour, dx, ...badge }: Badge): Plot.Markish {
  const look = { fill: colour, stroke: "var(--card)", fontWeight: 700, fontSize: 14 };
  return Plot.text([badge], { x: "x", y: "y", dx, dy: -10, text: "letter", title: "title", ...look });
}

/** In pixels: the most between two configurations at one level, and across all of them. */
const [STEP, SPREAD] = [14, 44];

export function Curve({ chart, table, scorecards }: ChartProps<"curve">): ReactNode {
  const levels = rowsOf(table, { name: "{}", figure: chart.figure });
  const domain = levels.map(({ name }) => chart.levels[name] ?? name);
  const curves = scorecards.map(({ letter, colour, name }, index) => {
    const dx = (index - (scorecards.length - 1) / 2) * Math.min(STEP, SPREAD / scorecards.length);
    const points = levels.flatMap(({ values }, level) => {
      const [own, x] = [values[index], `${domain[level]}`];
      if (own?.type !== "rate") return [];
      const { value, interval, bounds } = own.rate;
      const title = `${name}, ${x}: ${value === null && bounds ? rangeText(bounds) : percent(value)}`;
      return { x, y: value, ...(interval ?? bounds), letter, colour, title, dx };
    });
    return { colour, dx, points };
  });
  const all = curves.flatMap(({ points }) => points);
  const options: Plot.PlotOptions = {
    x: { type: "point", domain, label: chart.x, tickSize: 0, padding: 0.25 },
    y: { domain: [0, 1], label: chart.y, tickFormat: "%", ...AXIS },
    marks: [
      ...curves.flatMap(({ colour: stroke, dx, points }) => [
        ...points.map((point) => {
          const look = point.y === null ? DASHED : { strokeWidth: 2, strokeOpacity: 0.4 };
          return Plot.ruleX([point], { x: "x", y1: "low", y2: "high", dx, stroke, ...look });
        }),
        Plot.line(points, { x: "x", y: "y", dx, stroke, strokeWidth: 2 }),
      ]),
      ...all.flatMap(({ y, high = 1, ...badge }) =>
        y === null ? [rangeLetter({ ...badge, y: high })] : badgeMarks([{ ...badge, y }]),
      ),
    ],
  };
  return (
    <Card title={chart.title} hint={`${chart.hint} ${LINES_HINT}`}>
      {domain.length < 2 ? <p className="empty">{chart.empty}</p> : <Chart points={all} options={options} />}
    </Card>
  );
}

/** A range stands for a rate that has no percentage. */
interface Coordinate {
  at: number | Range;
  interval?: Range | null;
}

interface Point {
  scorecard: LetteredScorecard;
  x: Coordinate;
  y: Coordinate;
  label: string;
  title: string;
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

const rangeOf = ({ at }: Coordinate): Range => (typeof at === "number" ? { low: at, high: at } : at);

/** A dashed outline of all the places where each could lie. */
function outlines(points: readonly Point[]): Plot.Markish[] {
  const boxes = points.map((point) => ({ ...point, x: rangeOf(point.x), y: rangeOf(point.y) }));
  return boxes.flatMap(({ scorecard: { letter, colour }, title, x, y }, index) => {
    const isFlat = x.low === x.high || y.low === y.high;
    const xs = isFlat ? [x.low, x.high] : [x.low, x.high, x.high, x.low, x.low];
    const ys = isFlat ? [y.low, y.high] : [y.low, y.low, y.high, y.high, y.low];
    const before = boxes.slice(0, index).filter((other) => other.x.high === x.high && other.y.high === y.high);
    return [
      Plot.line(xs, { x: xs, y: ys, stroke: colour, ...DASHED }),
      rangeLetter({ x: x.high, y: y.high, letter, colour, title, dx: -before.length * BADGE_STEP }),
    ];
  });
}

/** Known awards are a floor, but a cost that is partly unknown would flatter. */
function coordinateOf(values: readonly (FigureValue | undefined)[]): Coordinate | null {
  const [first] = values;
  if (first?.type === "rate") {
    const { value, bounds, interval } = first.rate;
    return bounds && { at: value ?? bounds, interval };
  }
  const known = values.flatMap((value) =>
    value?.type === "money" && (value.of === "award" || value.money.unknown === 0) ? value.money.usd : [],
  );
  return known.length === values.length ? { at: sum(known) } : null;
}

function axisOf(table: ScoreTable, { name, figures }: { name: string; figures: string[] }) {
  const rows = figures.flatMap((figure) => rowsOf(table, { name: "", figure }));
  const unit = rows[0]?.score.value.type === "rate" ? UNITS.share : UNITS.dollars;
  return {
    rows,
    unit,
    scale: (most: number) => ({ ...AXIS, label: name, tickFormat: unit.tickFormat, nice: true, domain: [0, most] }),
    text: ({ at }: Coordinate): string =>
      `${name} ${typeof at === "number" ? unit.write(at) : `${unit.write(at.low)} to ${unit.write(at.high)}`}`,
  };
}

type Axis = ReturnType<typeof axisOf>;

function scatterOf(points: readonly Point[], across: Axis, up: Axis): { options: Plot.PlotOptions; dots: Dot[] } {
  const isExact = ({ x, y }: Point): boolean => typeof x.at === "number" && typeof y.at === "number";
  const exact = points.filter(isExact).map((point) => ({ point, x: Number(point.x.at), y: Number(point.y.at) }));
  const [width, height] = [across.unit.most(exact.map(({ x }) => x)), up.unit.most(exact.map(({ y }) => y))];
  const dots = exact.map(({ point: { scorecard, label, title }, x, y }) => ({
    x,
    y,
    text: label,
    colour: scorecard.colour,
    title,
  }));
  const intervals = exact.flatMap(({ point, x, y }) => {
    const [wide, tall, { colour }] = [point.x.interval, point.y.interval, point.scorecard];
    return [
      ...(wide ? [{ x1: wide.low, x2: wide.high, y1: y, y2: y, colour }] : []),
      ...(tall ? [{ x1: x, x2: x, y1: tall.low, y2: tall.high, colour }] : []),
    ];
  });
  const look = { stroke: "colour", strokeWidth: 2, strokeOpacity: 0.85, marker: "tick" as const };
  const lines = Plot.link(intervals, { x1: "x1", x2: "x2", y1: "y1", y2: "y2", ...look });
  const marks = [lines, ...outlines(points.filter((point) => !isExact(point)))];
  return { options: { x: across.scale(width), y: up.scale(height), color: { type: "identity" }, marks }, dots };
}

interface ScatterProps extends ChartProps<"scatter"> {
  /** Where the upright axis is of another kind of task. It has the same columns. */
  upTable?: ScoreTable;
  /** Follows a point's letter. */
  nameOf?(scorecard: LetteredScorecard): string;
  tools?: ReactNode;
}

export function Scatter({ chart, table, upTable = table, scorecards, nameOf, tools }: ScatterProps): ReactNode {
  const [across, up] = [axisOf(table, chart.x), axisOf(upTable, chart.y)];
  if (across.rows.length === 0 || up.rows.length === 0) return null;
  const points = scorecards.flatMap((scorecard, at): Point[] => {
    const [x, y] = [across, up].map(({ rows }) => coordinateOf(rows.map(({ values }) => values[at])));
    const label = [scorecard.letter, nameOf?.(scorecard)].filter(Boolean).join(" ");
    return x && y ? [{ scorecard, x, y, label, title: `${scorecard.name}: ${across.text(x)}, ${up.text(y)}` }] : [];
  });
  const absent = scorecards.filter((scorecard) => !points.some((point) => point.scorecard === scorecard));
  const hints = [
    chart.hint,
    [across.unit, up.unit].includes(UNITS.share) && LINES_HINT,
    absent.length > 0 && `Left out, since a figure is unknown: ${absent.map(({ letter }) => letter).join(", ")}.`,
  ];
  return (
    <Card title={chart.title} hint={hints.filter(Boolean).join(" ")} tools={tools}>
      {points.length === 0 ? (
        <p className="empty">No configuration has both figures.</p>
      ) : (
        <Chart points={points} {...scatterOf(points, across, up)} />
      )}
    </Card>
  );
}
