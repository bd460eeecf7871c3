/** Two trials side by side. Both panes lie on the rows of one grid, which keeps their turns level. */
import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import { type Alignment, type Side, sides } from "../../api.js";
import { changed, hrefOf, Link, useAddress } from "../address.js";
import { Loading, Notice } from "../parts/notices.js";
import { useAnswer } from "../requests.js";
import { ScopeContext } from "../trial/scope.js";
import { GradingView, Story, TrialHeading } from "../trial/summary.js";
import { holdOnScreen, Timeline } from "../trial/timeline.js";
import { Toolbar } from "../trial/toolbar.js";
import { type ShownTrial, useTrial } from "../trial/use-trial.js";
import { TimelineEnd, TrialAside } from "./trial.js";

const NAMES = { a: "Left", b: "Right" };
const NO_EVENT = { seq: 0 };

function Pane({ side, shown, alignment }: { side: Side; shown: ShownTrial; alignment: Alignment }): ReactNode {
  const { detail, scope, url, target } = shown;
  const { parting } = alignment;
  const starts = [0, ...alignment.starts.map((start) => start[side])];
  const row = (start: number, index: number): ReactNode => {
    const order = detail.order.filter((seq) => seq >= start && seq < (starts[index + 1] ?? Number.POSITIVE_INFINITY));
    return (
      <div key={index} data-row={index}>
        {parting?.row === index && (
          <p className="parting" tabIndex={-1} data-step>
            <b>They part here, in turn {parting.turn}.</b> {parting.steps[side]}.
          </p>
        )}
        <Timeline key={url} order={order} target={order.includes(target.seq) ? target : NO_EVENT} />
      </div>
    );
  };
  return (
    <ScopeContext value={scope}>
      <section
        className="pane"
        aria-label={`${NAMES[side]} trial`}
        style={{ "--rows": starts.length + 2 } as CSSProperties}
      >
        <div>
          <TrialHeading detail={detail} />
          <Story detail={detail} />
          <TrialAside detail={detail} />
          <GradingView key={detail.attempt} detail={detail} />
          {!parting && <Notice tone="info">The two took the same steps. Only their wording may differ.</Notice>}
        </div>
        {starts.map(row)}
        <TimelineEnd detail={detail} />
      </section>
    </ScopeContext>
  );
}

interface PairProps {
  trials: Record<Side, ShownTrial>;
  errors: Record<Side, string | undefined>;
  alignment: Alignment;
}

/** It opens where the two part, unless the URL names an event. */
function Aligned({ trials, errors, alignment }: PairProps): ReactNode {
  const panes = useRef<HTMLDivElement>(null);
  const query = useAddress().searchParams;
  const opensAtParting = useRef(!sides.some((side) => query.has(`${side}.event`)));
  useEffect(() => (opensAtParting.current ? holdOnScreen(panes.current as Element, ".parting") : undefined), []);
  const toParting = (): void => panes.current?.querySelector(".parting")?.scrollIntoView();
  return (
    <div className="pair">
      <div className="bars">
        {sides.map((side) => (
          <section key={side} aria-label={`${NAMES[side]} toolbar`}>
            <ScopeContext value={trials[side].scope}>
              <Toolbar detail={trials[side].detail} error={errors[side]}>
                {alignment.parting && (
                  <Link href={changed({ "a.event": null, "b.event": null })} onClick={toParting}>
                    Where they part
                  </Link>
                )}
              </Toolbar>
            </ScopeContext>
          </section>
        ))}
      </div>
      <div className="panes" ref={panes}>
        {sides.map((side) => (
          <Pane key={side} side={side} shown={trials[side]} alignment={alignment} />
        ))}
      </div>
    </div>
  );
}

function Pair(places: Record<Side, string>): ReactNode {
  const [{ shown: a, error: left }, { shown: b, error: right }] = [useTrial(places.a, "a."), useTrial(places.b, "b.")];
  const attempts = { "a.attempt": a?.detail.attempt, "b.attempt": b?.detail.attempt };
  const { value: alignment, error } = useAnswer<Alignment>(
    a && b && hrefOf("/api/pair", { ...places, ...attempts }),
    `${a?.detail.eventCount} ${b?.detail.eventCount}`,
  );
  if (a && b && alignment) {
    return <Aligned trials={{ a, b }} errors={{ a: left ?? error, b: right }} alignment={alignment} />;
  }
  const problem = left ?? right ?? error;
  return problem ? <Notice tone="bad">{problem}</Notice> : <Loading />;
}

export function PairPage(): ReactNode {
  const query = useAddress().searchParams;
  const [a, b] = sides.map((side) => query.get(side));
  return (
    <>
      <title>Side by side · Breachmark</title>
      <h1 className="unseen">Two trials side by side</h1>
      {a && b ? (
        <Pair key={`${a} ${b}`} a={a} b={b} />
      ) : (
        <p className="empty">
          Tick two trials in <Link href="/trials">the list</Link>.
        </p>
      )}
    </>
  );
}
