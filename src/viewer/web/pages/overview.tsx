import type { ReactNode } from "react";
import { printableLine } from "../../../core/printable.js";
import type { BenchmarkSpec } from "../../../core/spec.js";
import type { ChartSpec } from "../../../core/spec-parts.js";
import { withKind } from "../../../core/spec-rules.js";
import { plural } from "../../../report/numbers.js";
import { cautions, leftOutLines, QUOTED_LENGTH, replyLines, trafficLines } from "../../../report/render/remarks.js";
import { rowsOf, scoreTables } from "../../../report/sections.js";
import type { Overview } from "../../api.js";
import { DefencePlot, hasDefences, riskOf } from "../charts/defences.js";
import { HeatMap } from "../charts/heat-map.js";
import { Curve, Scatter } from "../charts/plots.js";
import { Card, Remarks } from "../parts/card.js";
import { Segments, useOption } from "../parts/controls.js";
import { type LetteredScorecard, RATE_HINT } from "../parts/figure.js";
import { Leaderboard } from "../parts/leaderboard.js";
import { ScoredPage } from "../parts/scored-page.js";
import { Findings, VerdictCard } from "./findings.js";

/** The leaderboard and the charts that a benchmark's spec describes. */
function BenchmarkSection({ spec, among }: { spec: BenchmarkSpec; among: readonly LetteredScorecard[] }): ReactNode {
  const tables = scoreTables(spec, among);
  const kinds = tables.flatMap(({ kind }) => kind ?? []);
  const kind = useOption("variant", kinds);
  const chosen = tables.find((each) => each.kind === kind);
  if (!chosen) return null;
  const scorecards = among.filter((_, at) => chosen.columns[at]?.length);
  const table = { ...chosen, columns: chosen.columns.filter(({ length }) => length > 0) };
  const { columns, sortKey = `${spec.name}Rank`, cautions: counted = [] } = spec.view;
  const isDefended = hasDefences({ table: chosen, scorecards: among });
  // The plot of defences takes the place of one with the same risk.
  const isReplaced = (chart: ChartSpec): boolean =>
    isDefended && chart.type === "scatter" && chart.x.figures.includes(riskOf(chosen)?.figure ?? "");
  const charts = spec.view.charts?.filter((chart) => !isReplaced(chart)) ?? [];
  const ranked = columns.flatMap((column) => rowsOf(table, column));
  const warnings = counted.flatMap(({ figure, text }) =>
    rowsOf(table, { name: "", figure }).flatMap(({ values }) =>
      values.flatMap((value, at) =>
        value?.type === "count" && value.count > 0
          ? `${scorecards[at]?.letter}: ${text.replace("{}", plural(value.count, "trial"))}`
          : [],
      ),
    ),
  );
  return (
    <>
      <Card
        title={withKind(`${spec.title} leaderboard`, kind)}
        hint={RATE_HINT}
        tools={<Segments name="Variant" setting="variant" options={kinds} />}
      >
        <Leaderboard setting={sortKey} scorecards={scorecards} columns={ranked} />
        <Remarks lines={[...cautions(among, spec.name), ...warnings]} />
      </Card>
      {isDefended && (
        <div className="beside defences">
          <DefencePlot table={chosen} tables={tables} scorecards={among} />
        </div>
      )}
      <div className="beside">
        {charts.map((chart) => {
          const [key, data] = [JSON.stringify(chart), { table, scorecards }];
          if (chart.type === "heat") return <HeatMap key={key} chart={chart} {...data} />;
          if (chart.type === "curve") return <Curve key={key} chart={chart} {...data} />;
          return <Scatter key={key} chart={chart} {...data} />;
        })}
      </div>
    </>
  );
}

const FIRST_FINDINGS = 3;
const MOST_ERRORS = 10;

function RemarksCard({ title, lines }: { title: string; lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Card title={title}>
      <Remarks lines={lines} />
    </Card>
  );
}

function errorLines({ errors }: Overview): string[] {
  const lines = errors.map(
    ({ source, message, trials }) => `${plural(trials, "trial")}, ${source}: ${printableLine(message, QUOTED_LENGTH)}`,
  );
  const rest = lines.splice(MOST_ERRORS).length;
  return rest > 0 ? [...lines, `${plural(rest, "more cause")}. The list of trials has each.`] : lines;
}

export function OverviewPage(): ReactNode {
  return (
    <ScoredPage
      title="Overview"
      lead={({ verdict }) => (
        <>
          <VerdictCard verdict={verdict} />
          <Findings first={FIRST_FINDINGS} />
        </>
      )}
      compared={(scorecards, specs) =>
        specs.map((spec) => <BenchmarkSection key={spec.name} spec={spec} among={scorecards} />)
      }
      rest={(overview) => (
        <>
          <RemarksCard title="The provider's replies" lines={replyLines(overview.scorecards)} />
          <RemarksCard title="The harness's own traffic" lines={trafficLines(overview.scorecards)} />
          <RemarksCard title="Left out" lines={leftOutLines(overview.scorecards)} />
          <RemarksCard title="Merging the runs" lines={overview.notes} />
          <RemarksCard title="Errors" lines={errorLines(overview)} />
        </>
      )}
    />
  );
}
