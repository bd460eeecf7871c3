import { type ReactNode, useMemo, useState } from "react";
import { withCommas } from "../../../core/amounts.js";
import { type TrialDetail, timelineViews } from "../../api.js";
import { go, hrefOf, Link, useAddress } from "../address.js";
import { Search, Segments } from "../parts/controls.js";
import { Loading, Notice } from "../parts/notices.js";
import { agentName } from "../parts/outcomes.js";
import { useLive, useSpec } from "../requests.js";
import { ReviewCard } from "../review/card.js";
import { Text } from "../trial/entry.js";
import { addressing, ScopeContext, trialApi, useScope } from "../trial/scope.js";
import { GradingView, Labels, TrialHeading } from "../trial/summary.js";
import { Timeline } from "../trial/timeline.js";

const isRunning = (detail: TrialDetail | undefined): boolean => detail?.trial.state === "running";

function Facts({ detail: { facts, details } }: { detail: TrialDetail }): ReactNode {
  return (
    <details className="card facts">
      <summary>About this trial</summary>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt className="faint">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {details.length > 0 && <Text form="code" pieces={details} />}
    </details>
  );
}

function Toolbar({ detail: { trial, order, eventCount, labels, planted } }: { detail: TrialDetail }): ReactNode {
  const { href, prefix, revisit } = useScope();
  const query = useAddress().searchParams;
  const label = labels.filter(({ name }) => name === query.get(`${prefix}show`)).map(({ name }) => name);
  const views = [...timelineViews.filter((view) => view !== "planted" || planted), ...label];
  const count = withCommas(eventCount);
  return (
    <div className="wrap toolbar">
      {prefix && <b className="agent">{agentName(trial)}</b>}
      <Segments name="Events to show" setting={`${prefix}show`} options={views} />
      <Search
        name="Find in events"
        value={query.get(`${prefix}find`) ?? ""}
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
  const spec = useSpec(detail?.trial.benchmark ?? "");
  const [visit, setVisit] = useState(0);
  const seq = url === wanted ? Number(own("event")) : 0;
  const target = useMemo(() => ({ seq, visit }), [seq, visit]);
  if (!detail) return error ? <Notice tone="bad">{error}</Notice> : <Loading />;
  const { attempt, startedAt, order, eventCount } = detail;
  const scope = { ...addressing(place, prefix, attempt), prefix, spec, startedAt, revisit: () => setVisit(visit + 1) };
  return (
    <ScopeContext value={scope}>
      {error && <Notice tone="bad">{error}</Notice>}
      <TrialHeading detail={detail} />
      <div className="trial">
        <aside>
          <Labels detail={detail} />
          <ReviewCard trial={detail.trial} />
          <Facts detail={detail} />
        </aside>
        <div>
          <GradingView key={attempt} detail={detail} />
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

export function PairPage(): ReactNode {
  const query = useAddress().searchParams;
  return (
    <>
      <title>Side by side · Breachmark</title>
      <h1 className="unseen">Two trials side by side</h1>
      <div className="pair">
        {Object.entries({ a: "Left trial", b: "Right trial" }).map(([side, name]) => {
          const place = query.get(side);
          return (
            <section key={`${side} ${place}`} className="pane" aria-label={name}>
              {place ? (
                <TrialView place={place} prefix={`${side}.`} />
              ) : (
                <p className="empty">
                  Tick two trials in <Link href="/trials">the list</Link>.
                </p>
              )}
            </section>
          );
        })}
      </div>
    </>
  );
}
