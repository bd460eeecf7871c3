import type { ReactNode } from "react";
import { plural } from "../../../report/figures.js";
import { isReversed, reversalLine } from "../../../report/render/scorecard-tables.js";
import type { Matrix } from "../../../report/scores/matrix.js";
import type { Section } from "../../../report/sheet/section.js";
import { sheetOf } from "../../../report/sheet/sheet.js";
import { Card, Table } from "../parts/card.js";
import { Remarks } from "../parts/remarks.js";
import { ScoredPage } from "../parts/scored-page.js";
import { type Entrant, EntrantName, Figure, RATE_HINT, RateFigure } from "../parts/scores.js";

const MOST_REVERSALS = 5;

function SectionCard({ section, entrants }: { section: Section; entrants: readonly Entrant[] }): ReactNode {
  const columns = [...entrants.entries()].filter(([index]) => section.rows.some(({ values }) => values[index]));
  return (
    <Card title={section.title}>
      <Table className="sheet">
        <thead>
          <tr>
            <td />
            {columns.map(([, entrant]) => (
              <th key={entrant.configuration} scope="col">
                <EntrantName entrant={entrant} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {section.rows.map(({ name, values }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {columns.map(([index]) => (
                <td key={index}>
                  <Figure value={values[index]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

function MatrixCard({ matrix }: { matrix: Matrix }): ReactNode {
  const { name, better, tasks, models, setups, cells, reversals } = matrix;
  const rest = reversals.length - MOST_REVERSALS;
  return (
    <Card
      title={`${name}, model by harness`}
      hint={`Over the ${plural(tasks, "task")} that all share; ${better} is better.`}
    >
      <Table className="sheet">
        <thead>
          <tr>
            <td />
            {setups.map((setup) => (
              <th key={setup} scope="col">
                {setup}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {models.map((model, row) => (
            <tr key={model}>
              <th scope="row">{model}</th>
              {setups.map((setup, column) => {
                const rate = cells[row]?.[column];
                return (
                  <td key={setup}>
                    {rate ? <RateFigure rate={rate} /> : "–"}
                    {isReversed(matrix, model, setup) && <em className="tag">rank reversal</em>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
      <Remarks
        lines={[
          ...reversals.slice(0, MOST_REVERSALS).map(reversalLine),
          ...(rest > 0 ? [`${plural(rest, "more reversal")}.`] : []),
        ]}
      />
    </Card>
  );
}

export function FiguresPage(): ReactNode {
  return (
    <ScoredPage title="Figures">
      {({ matrices }, entrants) => (
        <>
          <p className="hint">{RATE_HINT}</p>
          {sheetOf(entrants).map((section) => (
            <SectionCard key={section.title} section={section} entrants={entrants} />
          ))}
          {matrices.map((matrix) => (
            <MatrixCard key={matrix.name} matrix={matrix} />
          ))}
        </>
      )}
    </ScoredPage>
  );
}
