import type { CSSProperties, ReactNode } from "react";
import { capitalised } from "../../../core/spec-rules.js";
import { percent, rangeText, rateText } from "../../../report/numbers.js";
import type { FigureValue } from "../../../report/scores/benchmark-scores.js";
import { rowsOf } from "../../../report/sections.js";
import { Link } from "../address.js";
import { Card, CrossTable } from "../parts/card.js";
import { Segments, useOption } from "../parts/controls.js";
import { ConfigurationName, trialsBehind } from "../parts/figure.js";
import { useCatalog } from "../requests.js";
import type { ChartProps } from "./plots.js";

function HeatCell({ name, value, href }: { name: string; value: FigureValue | undefined; href: string }): ReactNode {
  if (value?.type !== "rate") return <small data-name={name}>–</small>;
  const { rate } = value;
  const { basis, interval, bounds } = rateText(rate, 0);
  if (rate.value === null) {
    return (
      <Link href={href} data-name={name} className="unknown">
        <b>{rate.bounds ? rangeText(rate.bounds, 0) : "?"}</b>
        <small>{basis}</small>
      </Link>
    );
  }
  return (
    <Link href={href} data-name={name} style={{ "--heat": rate.value } as CSSProperties}>
      <b>{percent(rate.value, 0)}</b>
      <small>
        <span>{basis}</span> <span>{interval}</span> <span>{bounds}</span>
      </small>
    </Link>
  );
}

export function HeatMap({ chart, table, scorecards }: ChartProps<"heat">): ReactNode {
  const catalog = useCatalog();
  const maps = chart.figures
    .map((figure) => ({ name: figure.replace(/.*\./, ""), items: rowsOf(table, { name: "{}", figure }) }))
    .filter(({ items }) => items.length > 0);
  const names = maps.map(({ name }) => name);
  const name = useOption("heat", names);
  const { items = [] } = maps.find((each) => each.name === name) ?? {};
  if (!items[0]) return null;
  const { by = "kind", harmful } = items[0].score;
  const title = `${table.spec.labels[name]?.title ?? capitalised(name)} by ${by}`;
  const rows = scorecards.map((scorecard, at) => [
    <ConfigurationName key={scorecard.configuration} scorecard={scorecard} />,
    ...items.map(({ name, values, score }) => (
      <HeatCell key={name} name={name} value={values[at]} href={trialsBehind(catalog, scorecard, score)} />
    )),
  ]);
  return (
    <Card title={title} tools={<Segments name="Label" setting="heat" options={names} />}>
      <CrossTable className={harmful ? "heat harmful" : "heat"} columns={items.map(({ name }) => name)} rows={rows} />
    </Card>
  );
}
