/** Searches the events of every trial that the filters let through. Hits are drawn as the server finds them. */
import { type ReactNode, useEffect, useState } from "react";
import { withCommas } from "../../../core/amounts.js";
import { plural } from "../../../report/numbers.js";
import type { SearchStep, TrialHits } from "../../api.js";
import { changed, filtered, go, hrefOf, Link, placeOf, useAddress } from "../address.js";
import { Filters, Search } from "../parts/controls.js";
import { Notice, RunNotices, UnhostedNotices } from "../parts/notices.js";
import { agentName, Outcomes, variantWords } from "../parts/outcomes.js";
import { useAnswer, useCatalog } from "../requests.js";
import { Text } from "../trial/entry.js";

/** It pauses after this many more trials with hits. */
const BATCH = 50;

function Hits({ hits: { trial, events, eventCount }, find }: { hits: TrialHits; find: string }): ReactNode {
  const page = `/trial/${placeOf(trial)}`;
  return (
    <article className="card hits">
      <h2>
        {trial.task}{" "}
        <small>
          {agentName(trial)} {variantWords(trial)}
        </small>{" "}
        <Outcomes trial={trial} />
      </h2>
      <ul>
        {events.map(({ attempt, seq, title, caption, pieces }) => (
          <li key={`${attempt} ${seq}`}>
            <Link href={hrefOf(page, { attempt, find, event: seq })} data-step>
              {`#${seq} ${title}`}
            </Link>{" "}
            {caption && <small>{caption} </small>}
            {attempt !== events[0]?.attempt && <small>in attempt {attempt}</small>}
            <Text form="code" pieces={pieces} />
          </li>
        ))}
        {eventCount > events.length && (
          <li>
            <Link href={hrefOf(page, { attempt: events[0]?.attempt, find })}>
              {plural(eventCount - events.length, "more event")}
            </Link>
          </li>
        )}
      </ul>
    </article>
  );
}

function Unread({ unread }: Pick<SearchStep, "unread">): ReactNode {
  if (unread.length === 0) return null;
  return (
    <details className="notice warn">
      <summary>{`${plural(unread.length, "trial")} could not be read in full`}</summary>
      <ul className="remarks">
        {unread.map(({ trial, reason }) => (
          <li key={placeOf(trial)}>
            <Link href={`/trial/${placeOf(trial)}`}>{trial.task}</Link> <small>{agentName(trial)}</small> {reason}
          </li>
        ))}
      </ul>
    </details>
  );
}

function joined(earlier: SearchStep | undefined, step: SearchStep): SearchStep {
  if (!earlier) return step;
  const [hits, unread] = [earlier.hits.concat(step.hits), earlier.unread.concat(step.unread)];
  return { ...step, hits, unread, notBegun: earlier.notBegun + step.notBegun };
}

function Results({ request, find }: { request: string; find: string }): ReactNode {
  const [found, setFound] = useState<SearchStep>();
  const [limit, setLimit] = useState(BATCH);
  const { hits = [], unread = [], notBegun = 0, end = 0, total, listing } = found ?? {};
  const isSearching = end !== total && hits.length < limit;
  const next = `${request}&${new URLSearchParams({ from: `${end}`, ...(listing && { listing }) })}`;
  const { value: step, url, error } = useAnswer<SearchStep>(isSearching ? next : undefined);
  useEffect(() => {
    if (step && url === next && isSearching) setFound(joined(found, step));
  }, [step, url, next, found, isSearching]);
  const progress = [
    `Found in ${plural(hits.length, "trial")}.`,
    `Searched ${end === total ? "all" : `${withCommas(end)} of`} ${plural(total ?? 0, "trial")}.`,
    notBegun > 0 && `Not begun, and so without events: ${withCommas(notBegun)}.`,
  ];
  const goOn = end !== total && !error && (
    <button type="button" className="button" onClick={() => setLimit(isSearching ? 0 : hits.length + BATCH)}>
      {isSearching ? "Stop" : "Search on"}
    </button>
  );
  return (
    <>
      <div className="wrap toolbar">
        <p role="status">{found ? progress.filter(Boolean).join(" ") : isSearching && !error && "Searching…"}</p>
        {goOn}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      <Unread unread={unread} />
      <UnhostedNotices among={hits.map(({ trial }) => trial)} />
      {hits.map((each) => (
        <Hits key={placeOf(each.trial)} hits={each} find={find} />
      ))}
    </>
  );
}

export function SearchPage(): ReactNode {
  const find = useAddress().searchParams.get("find") ?? "";
  const request = filtered(useCatalog(), "/api/search", { find });
  return (
    <>
      <title>Search · Breachmark</title>
      <div className="wrap heading">
        <h1>Search</h1>
        <p>Messages, calls, results, files and requests.</p>
      </div>
      <div className="wrap searching">
        <Search
          name="Find in the events of all trials"
          value={find}
          onSearch={(text) => go(changed({ find: text }), "replaceState")}
        />
      </div>
      <Filters />
      <RunNotices />
      {find.trim() !== "" && <Results key={request} request={request} find={find} />}
    </>
  );
}
