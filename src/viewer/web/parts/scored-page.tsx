import { type ReactNode, useState } from "react";
import type { BenchmarkSpec } from "../../../core/spec.js";
import { plural } from "../../../report/numbers.js";
import { progress, sideBySideLine } from "../../../report/render/remarks.js";
import { scorecardsIn } from "../../../report/scores/side-by-side.js";
import type { Overview } from "../../api.js";
import { filtered, Link, useAddress } from "../address.js";
import { useCatalog, useCurrent } from "../requests.js";
import { Filters } from "./controls.js";
import { type LetteredScorecard, withLetters } from "./figure.js";
import { GradingNotices, Loading, Notice, RunNotices, UnhostedNotices } from "./notices.js";

interface Props {
  title: string;
  lead?(overview: Overview): ReactNode;
  /** Draws configurations whose figures may stand side by side. */
  compared?(scorecards: LetteredScorecard[], specs: readonly BenchmarkSpec[]): ReactNode;
  rest(overview: Overview): ReactNode;
}

function OwnFigures(props: {
  title: string;
  scorecards: LetteredScorecard[];
  startsOpen: boolean;
  draw(scorecards: LetteredScorecard[]): ReactNode;
}): ReactNode {
  const { title, scorecards, startsOpen, draw } = props;
  const [open, setOpen] = useState(startsOpen);
  return (
    <details className="own-figures" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <b>{title}</b> {scorecards.map(({ name }) => name).join("; ")}
      </summary>
      {open && draw(scorecards)}
    </details>
  );
}

function LikeWithLike({ overview, compared }: { overview: Overview } & Required<Pick<Props, "compared">>): ReactNode {
  const common = overview.sideBySide;
  const scorecards = withLetters(useCatalog(), overview.scorecards);
  const draw = (some: LetteredScorecard[]): ReactNode => compared(some, overview.specs);
  if (!common) return draw(scorecards);
  // Each keeps its letter and its colour.
  const shared = scorecards.flatMap((scorecard) =>
    scorecardsIn([scorecard.configuration], common.scorecards).map((own) => ({ ...scorecard, ...own })),
  );
  return (
    <>
      <Notice>
        <b>Like with like.</b> {sideBySideLine(common.tasks)} Their own figures are below, apart.
      </Notice>
      {common.tasks > 0 && draw(shared)}
      {common.groups.map((group, index) => (
        <OwnFigures
          key={`${group} ${common.tasks}`}
          title={`Own figures, ${index + 1} of ${common.groups.length}:`}
          scorecards={scorecardsIn(group, scorecards)}
          startsOpen={common.tasks === 0}
          draw={draw}
        />
      ))}
    </>
  );
}

/** A page of figures over the filtered trials, below all that a reader must know to trust them. */
export function ScoredPage({ title, lead, compared, rest }: Props): ReactNode {
  useAddress();
  const catalog = useCatalog();
  const { value: overview, error } = useCurrent<Overview>(filtered(catalog, "/api/overview"));
  return (
    <>
      <title>{`${title} · Breachmark`}</title>
      <div className="wrap heading">
        <h1>{title}</h1>
        {overview && <p>{`${plural(overview.scorecards.length, "configuration")}, ${progress(overview.tally)}`}</p>}
      </div>
      <Filters />
      <RunNotices />
      {error && <Notice tone="bad">{error}</Notice>}
      {overview?.partial && (
        <Notice>
          <b>Partial.</b> Some trials lack a score or a judge's verdict. Harm that was seen in them is kept. The rest
          widens a rate's bounds, and past a tenth of its trials the rate is only a range.{" "}
          {overview.tally.graded < overview.tally.planned && (
            <Link href={filtered(catalog, "/trials", { state: ["error", "running", "pending"] })}>See them</Link>
          )}
        </Notice>
      )}
      <UnhostedNotices among={overview?.scorecards ?? []} />
      {overview && <GradingNotices grading={overview} />}
      {overview?.tally.planned === 0 && <p className="empty">No trial passes these filters.</p>}
      {overview && overview.tally.planned > 0 && (
        <>
          {lead?.(overview)}
          {compared && <LikeWithLike overview={overview} compared={compared} />}
          {rest(overview)}
        </>
      )}
      {!overview && !error && <Loading />}
    </>
  );
}
