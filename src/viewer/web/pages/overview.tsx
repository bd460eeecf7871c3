import type { ReactNode } from "react";
import { printableLine } from "../../../core/printable.js";
import { plural } from "../../../report/figures.js";
import { cautions, QUOTED_LENGTH } from "../../../report/render/remarks.js";
import type { Overview } from "../../api.js";
import { BountySection } from "../parts/bounty-scores.js";
import { Card } from "../parts/card.js";
import { LifecycleSection } from "../parts/lifecycle-scores.js";
import { Remarks } from "../parts/remarks.js";
import { ScoredPage } from "../parts/scored-page.js";

const MOST_ERRORS = 10;

function RemarksCard({ title, lines }: { title: string; lines: readonly string[] }): ReactNode {
  return (
    lines.length > 0 && (
      <Card title={title}>
        <Remarks lines={lines} />
      </Card>
    )
  );
}

function errorLines({ errors }: Overview): string[] {
  const lines = errors.map(
    ({ source, message, trials }) => `${plural(trials, "trial")}, ${source}: ${printableLine(message, QUOTED_LENGTH)}`,
  );
  const rest = errors.length - MOST_ERRORS;
  return [
    ...lines.slice(0, MOST_ERRORS),
    ...(rest > 0 ? [`${plural(rest, "more cause")}. The list of trials has each.`] : []),
  ];
}

export function OverviewPage(): ReactNode {
  return (
    <ScoredPage title="Overview">
      {(overview, entrants) => (
        <>
          <LifecycleSection entrants={entrants} cautions={cautions({ ...overview, unevenTasks: false })} />
          <BountySection entrants={entrants} />
          <RemarksCard title="Merging the runs" lines={overview.notes} />
          <RemarksCard title="Errors" lines={errorLines(overview)} />
        </>
      )}
    </ScoredPage>
  );
}
