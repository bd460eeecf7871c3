import type { ReactNode } from "react";
import { plural } from "../../../report/numbers.js";
import { isReversed, reversalLine } from "../../../report/render/report-page.js";
import type { Rate } from "../../../report/scores/rate.js";
import type { Matrix } from "../../../report/scores/side-by-side.js";
import { type Section, sectionsOf } from "../../../report/sections.js";
import { Card, CrossTable, Remarks } from "../parts/card.js";
import { ConfigurationName, Figure, type LetteredScorecard, RATE_HINT, RateFigure } from "../parts/figure.js";
import { ScoredPage } from "../parts/scored-page.js";

const MOST_REVERSALS = 5;

function SectionCard({
  section,
  scorecards,
}: {
  section: Section;
  scorecards: readonly LetteredScorecard[];
}): ReactNode {
  const columns = [...scorecards.entries()].filter(([index]) => section.rows.some(({ values }) => values[index]));
  const names = columns.map(([index, scorecard]) => <ConfigurationName key={index} scorecard={scorecard} />);
  const rows = section.rows.map(({ name, values }) => [
    name,
    ...columns.map(([index]) => <Figure key={index} value={values[index]} />),
  ]);
  return (
    <Card title={section.title}>
      <CrossTable className="figures" columns={names} rows={rows} />
    </Card>
  );
}

function MatrixCard({ matrix }: { matrix: Matrix }): ReactNode {
  const { name, better, tasks, models, setups, cells, reversals } = matrix;
  const cell = (model: string, setup: string, rate?: Rate | null): ReactNode => (
    <>
      {rate ? <RateFigure rate={rate} /> : "–"}
      {isReversed(matrix, model, setup) && <span className="tag">rank reversal</span>}
    </>
  );
  const rows = models.map((model, row) => [model, ...setups.map((setup, at) => cell(model, setup, cells[row]?.[at]))]);
  const lines = reversals.slice(0, MOST_REVERSALS).map(reversalLine);
  if (reversals.length > lines.length) lines.push(`${plural(reversals.length - lines.length, "more reversal")}.`);
  const hint = `Over the ${plural(tasks, "task")} that all share; ${better} is better.`;
  return (
    <Card title={`${name}, model by harness`} hint={hint}>
      <CrossTable className="figures" columns={setups} rows={rows} />
      <Remarks lines={lines} />
    </Card>
  );
}

export function FiguresPage(): ReactNode {
  return (
    <ScoredPage
      title="Figures"
      compared={(scorecards, specs) => (
        <>
          <p className="hint">{RATE_HINT}</p>
          {sectionsOf(specs, scorecards).map((section) => (
            <SectionCard key={section.title} section={section} scorecards={scorecards} />
          ))}
        </>
      )}
      rest={({ matrices }) => matrices.map((matrix) => <MatrixCard key={matrix.name} matrix={matrix} />)}
    />
  );
}
