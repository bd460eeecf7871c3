import type { ReactNode } from "react";
import type { TrialDetail } from "../../api.js";
import { Loading, Notice } from "../parts/notices.js";
import { ReviewCard } from "../review/card.js";
import { Text } from "../trial/entry.js";
import { ScopeContext } from "../trial/scope.js";
import { GradingView, Labels, Story, TrialHeading } from "../trial/summary.js";
import { Timeline } from "../trial/timeline.js";
import { Toolbar } from "../trial/toolbar.js";
import { isRunning, useTrial } from "../trial/use-trial.js";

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

export function TrialAside({ detail }: { detail: TrialDetail }): ReactNode {
  return (
    <aside>
      <ReviewCard trial={detail.trial} />
      <Labels detail={detail} />
      <Facts detail={detail} />
    </aside>
  );
}

export function TimelineEnd({ detail }: { detail: TrialDetail }): ReactNode {
  if (isRunning(detail)) return <p className="hint live">Running. New events appear here.</p>;
  if (detail.order.length > 0) return null;
  return <p className="empty">{detail.eventCount > 0 ? "No event matches." : "This trial has no events."}</p>;
}

export function TrialPage({ place }: { place: string }): ReactNode {
  const { shown, error } = useTrial(place, "");
  if (!shown) return error ? <Notice tone="bad">{error}</Notice> : <Loading />;
  const { detail, scope, url, target } = shown;
  return (
    <ScopeContext value={scope}>
      <TrialHeading detail={detail} />
      <Story detail={detail} />
      <div className="trial">
        <TrialAside detail={detail} />
        <div>
          <GradingView key={detail.attempt} detail={detail} />
          <section aria-label="Timeline">
            <Toolbar detail={detail} error={error} />
            <Timeline key={url} order={detail.order} target={target} />
            <TimelineEnd detail={detail} />
          </section>
        </div>
      </div>
    </ScopeContext>
  );
}
