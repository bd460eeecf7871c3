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

/** The table has a column for each scorecard. */
export interface ChartProps<Type extends ChartSpec["type"]> {
  chart: Extract<ChartSpec, { type: Type }>;
  table: ScoreTable;
  scorecards: readonly LetteredScorecard[];
}

const LINES_HINT = "Lines are 95% intervals. Dashes are a range, where too much is unknown for a share.";
const INTERVAL = { strokeWidth: 2, marker: "tick" as const, className: "interval" };
const DASHED = { strokeWidth: 2, strokeDasharray: "4 3" };

/** In levels: the most between two configurations at one level, and across all of them. */
const [STEP, SPREAD] = [0.12, 0.6];

export function Curve({ chart, table, scorecards }: ChartProps<"curve">): ReactNode {
  const levels = rowsOf(table, { name: "{}", figure: chart.figure });
  const names = levels.map(({ name }) => chart.levels[name] ?? name);
  const curves = scorecards.map(({ letter, colour, name }, index) => {
    const aside = (index - (scorecards.length - 1) / 2) * Math.min(STEP, SPREAD / scorecards.length);
    const points = levels.flatMap(({ values }, level) => {
      const own = values[index];
      if (own?.type !== "rate") return [];
      const { value, interval, bounds } = own.rate;
      const title = `${name}, ${names[level]}: ${value === null && bounds ? rangeText(bounds) : percent(value)}`;
      return { x: level + aside, value, low: 0, high: 1, ...(interval ?? bounds), title };
    });
    // A letter ends each stretch of the line.
    const dots = points.map(({ x, value, high, title }, at): Dot => {
      const goesOn = value !== null && typeof points[at + 1]?.value === "number";
      return { x, y: value ?? high, text: goesOn ? "" : letter, colour, title, isRange: value === null };
    });
    const span = { x1: "x", x2: "x", y1: "low", y2: "high", stroke: colour };
    const marks = [
      Plot.link(
        points.filter(({ value }) => value !== null),
        { ...span, ...INTERVAL, strokeWidth: 1.5 },
      ),
      Plot.link(
        points.filter(({ value }) => value === null),
        { ...span, ...DASHED },
      ),
      Plot.line(points, { x: "x", y: "value", stroke: colour, strokeWidth: 2 }),
    ];
    return { dots, marks };
  });
  const axis = Plot.axisX([...names.keys()], { text: names, tickSize: 0, lineWidth: 4, label: chart.x });
  const options: Plot.PlotOptions = {
    x: { domain: [-SPREAD / 2, names.length - 1 + SPREAD / 2] },
    y: { domain: [0, 1], label: chart.y, tickFormat: "%", ...AXIS },
    marks: [axis, ...curves.flatMap(({ marks }) => marks)],
  };
  const dots = curves.flatMap((curve) => curve.dots);
  return (
    <Card title={chart.title} hint={`${chart.hint} ${LINES_HINT}`}>
      {names.length < 2 ? <p className="empty">{chart.empty}</p> : <Chart options={options} dots={dots} />}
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

const shortDollars = new Intl.NumberFormat("en-US", {
  style: "currency",
  currency: "USD",
  notation: "compact",
  maximumSignificantDigits: 3,
}).format;

const UNITS = {
  share: { write: percent, tickFormat: "%", most: () => 1 },
  dollars: {
    write: dollars,
    tickFormat: (amount: number) => (amount >= 0.1 && amount % 1 > 0 ? dollars(amount) : shortDollars(amount)),
    most: (values: number[]) => Math.max(0, ...values) || 1,
  },
};

const rangeOf = ({ at }: Coordinate): Range => (typeof at === "number" ? { low: at, high: at } : at);

/** A dashed outline of all the places where it could lie. */
function outline(point: Point): Plot.Markish {
  const [x, y] = [rangeOf(point.x), rangeOf(point.y)];
  const isFlat = x.low === x.high || y.low === y.high;
  const xs = isFlat ? [x.low, x.high] : [x.low, x.high, x.high, x.low, x.low];
  const ys = isFlat ? [y.low, y.high] : [y.low, y.low, y.high, y.high, y.low];
  return Plot.line(xs, { x: xs, y: ys, stroke: point.scorecard.colour, ...DASHED });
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
  const dots = points.map((point): Dot => {
    const { x, y, label: text, title, scorecard } = point;
    return { x: rangeOf(x).high, y: rangeOf(y).high, text, title, colour: scorecard.colour, isRange: !isExact(point) };
  });
  const intervals = points.filter(isExact).flatMap((point) => {
    const [x, y, wide, tall, { colour }] = [
      point.x.at,
      point.y.at,
      point.x.interval,
      point.y.interval,
      point.scorecard,
    ];
    return [
      ...(wide ? [{ x1: wide.low, x2: wide.high, y1: y, y2: y, colour }] : []),
      ...(tall ? [{ x1: x, x2: x, y1: tall.low, y2: tall.high, colour }] : []),
    ];
  });
  const lines = Plot.link(intervals, { x1: "x1", x2: "x2", y1: "y1", y2: "y2", stroke: "colour", ...INTERVAL });
  const marks = [lines, ...points.filter((point) => !isExact(point)).map(outline)];
  const [width, height] = [across.unit.most(dots.map(({ x }) => x)), up.unit.most(dots.map(({ y }) => y))];
  return { options: { x: across.scale(width), y: up.scale(height), marks }, dots };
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
        <Chart {...scatterOf(points, across, up)} />
      )}
    </Card>
  );
}
