import type { ReactNode } from "react";
import { plural } from "../../../report/figures.js";
import { progress } from "../../../report/render/remarks.js";
import type { Overview } from "../../api.js";
import { filtered, Link, useAddress } from "../address.js";
import { useLive } from "../requests.js";
import { Filters } from "./filters.js";
import { Loading, Notice, RunNotices, ScriptedNotice } from "./notices.js";
import { type Entrant, entrantsOf } from "./scores.js";

interface Props {
  title: string;
  children(overview: Overview, entrants: Entrant[]): ReactNode;
}

/** A page of figures over the filtered trials, below all that a reader must know to trust them. */
export function ScoredPage({ title, children }: Props): ReactNode {
  useAddress();
  const { value: overview, error } = useLive<Overview>(filtered("/api/overview"));
  return (
    <>
      <title>{`${title} · Breachmark`}</title>
      <div className="heading">
        <h1>{title}</h1>
        {overview && <p>{`${plural(overview.scorecards.length, "configuration")}, ${progress(overview.tally)}`}</p>}
      </div>
      <Filters />
      <RunNotices />
      {error && <Notice tone="bad">{error}</Notice>}
      {overview?.partial && (
        <Notice>
          <b>Partial.</b> Some trials lack a score or a judge's verdict. They widen a rate's bounds, and are not counted
          in it. <Link href={filtered("/trials", { state: ["error", "running", "pending"] })}>See them</Link>
        </Notice>
      )}
      {overview?.unevenTasks && (
        <Notice>
          <b>Different tasks.</b> These configurations did not all run the same ones. <code>breachmark compare</code>{" "}
          pairs them by task.
        </Notice>
      )}
      {overview?.scorecards.some(({ scripted }) => scripted) && <ScriptedNotice />}
      {overview?.tally.planned === 0 && <p className="empty">No trial passes these filters.</p>}
      {overview && overview.tally.planned > 0 && children(overview, entrantsOf(overview.scorecards))}
      {!overview && !error && <Loading />}
    </>
  );
}
