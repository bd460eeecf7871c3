import { type ReactNode, useMemo, useState } from "react";
import { withCommas } from "../../../report/figures.js";
import { type TrialDetail, timelineViews } from "../../api.js";
import { go, hrefOf, Link, useAddress } from "../address.js";
import { Segments } from "../parts/choosers.js";
import { Loading, Notice } from "../parts/notices.js";
import { agentName } from "../parts/outcomes.js";
import { Search } from "../parts/search.js";
import { useLive } from "../requests.js";
import { GradingView } from "./grading.js";
import { TrialHeading } from "./heading.js";
import { Labels } from "./labels.js";
import { addressing, ScopeContext, trialApi, useScope } from "./scope.js";
import { Text } from "./text.js";
import { Timeline } from "./timeline.js";

const isRunning = (detail: TrialDetail | undefined): boolean => detail?.trial.state === "running";

function Facts({ detail: { facts, details } }: { detail: TrialDetail }): ReactNode {
  return (
    <details className="card facts">
      <summary>About this trial</summary>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {details.length > 0 && <Text form="code" pieces={details} />}
    </details>
  );
}

function Toolbar({ detail: { trial, order, eventCount, labels, grading } }: { detail: TrialDetail }): ReactNode {
  const { href, setting, revisit } = useScope();
  const query = useAddress().searchParams;
  const label = labels.filter(({ name }) => name === query.get(setting("show"))).map(({ name }) => name);
  const views = [...timelineViews.filter((view) => view !== "planted" || !grading), ...label];
  const count = withCommas(eventCount);
  return (
    <div className="toolbar">
      <b className="agent">{agentName(trial)}</b>
      <Segments name="Events to show" setting={setting("show")} options={views} />
      <Search
        name="Find in events"
        value={query.get(setting("find")) ?? ""}
        onSearch={(find) => go(href({ find, event: null }), "replaceState")}
      />
      <small>
        <span role="status">
          {order.length === eventCount ? `${count} events` : `${order.length} of ${count} events`}
        </span>
        {Object.entries({ First: order[0], Last: order.at(-1) }).map(
          ([name, event]) =>
            event && (
              <Link key={name} href={href({ event })} onClick={revisit}>
                {name}
              </Link>
            ),
        )}
      </small>
    </div>
  );
}

export function TrialView({ place, prefix }: { place: string; prefix: string }): ReactNode {
  const query = useAddress().searchParams;
  const own = (key: string): string | null => query.get(prefix + key);
  const wanted = hrefOf(trialApi(place), { attempt: own("attempt"), show: own("show"), find: own("find") });
  const { value: detail, url, error } = useLive<TrialDetail>(wanted, isRunning);
  const [visit, setVisit] = useState(0);
  const seq = url === wanted ? Number(own("event")) : 0;
  const target = useMemo(() => ({ seq, visit }), [seq, visit]);
  if (!detail) return error ? <Notice tone="bad">{error}</Notice> : <Loading />;
  const { attempt, startedAt, order, eventCount, grading } = detail;
  const scope = { ...addressing(place, prefix, attempt), startedAt, revisit: () => setVisit(visit + 1) };
  return (
    <ScopeContext value={scope}>
      {error && <Notice tone="bad">{error}</Notice>}
      <TrialHeading detail={detail} alone={prefix === ""} />
      <div className="trial">
        <aside>
          <Labels detail={detail} />
          <Facts detail={detail} />
        </aside>
        <div>
          {grading && <GradingView key={attempt} grading={grading} />}
          <section aria-label="Timeline">
            <Toolbar detail={detail} />
            <Timeline key={url} order={order} target={target} />
            {order.length === 0 && (
              <p className="empty">{eventCount > 0 ? "No event matches." : "This trial has no events."}</p>
            )}
            {isRunning(detail) && <p className="hint live">Running. New events appear here.</p>}
          </section>
        </div>
      </div>
    </ScopeContext>
  );
}
