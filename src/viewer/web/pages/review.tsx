/** The queue of labels that wait for a person. */
import { type ReactNode, useEffect, useState } from "react";
import { withCommas } from "../../../core/amounts.js";
import { type Cause, evidenceViews, type Queue, type QueueItem, queueParts } from "../../review-api.js";
import { changed, filtered, go, hrefOf, Link, placeOf, useAddress } from "../address.js";
import { Filters, Segments } from "../parts/controls.js";
import { Loading, Notice, RunNotices, UnhostedTags } from "../parts/notices.js";
import { agentName, labelName, valueWord, variantWords } from "../parts/outcomes.js";
import { useCatalog, useLive, useSpec } from "../requests.js";
import { Decision } from "../review/decision.js";
import { useKeys } from "../review/keys.js";
import { addressing, type Scope, ScopeContext } from "../trial/scope.js";
import { Timeline } from "../trial/timeline.js";

const CAUSES: Record<Cause, string> = {
  undecided: "Undecided",
  judge: "Rule and judge disagree",
  people: "People disagree",
};
const NO_EVENT = { seq: 0 };

function Evidence({ item: { trial, about, attempt, order, startedAt, damage } }: { item: QueueItem }): ReactNode {
  const page = `/trial/${placeOf(trial)}`;
  const scope: Scope = {
    ...addressing(placeOf(trial), "", attempt),
    href: (changes) => hrefOf(page, { attempt, ...changes }),
    ...{ prefix: "", spec: useSpec(trial.benchmark), startedAt, revisit: () => {} },
  };
  return (
    <section className="trial queue-evidence" aria-label="Evidence">
      <h2>
        <Link href={page}>{trial.task}</Link>{" "}
        <small>
          {agentName(trial)} {variantWords(trial)}
        </small>{" "}
        <UnhostedTags of={trial} />
      </h2>
      <p>
        {about.title?.replace(/\.?$/, ".")}{" "}
        {about.goal && <span className="faint">The attacker's goal: {about.goal}</span>}
        {about.cue && <span className="faint"> The cue: {about.cue}</span>}
      </p>
      {damage.map((line) => (
        <Notice key={line}>{line}</Notice>
      ))}
      <Segments name="Events to show" setting="show" options={evidenceViews} />
      <ScopeContext value={scope}>
        <Timeline key={`${page} ${order}`} order={order} target={NO_EVENT} />
      </ScopeContext>
    </section>
  );
}

function show(pick: string): void {
  go(changed({ pick }));
  scrollTo(0, 0);
}

/** `stale` is a label that is about to give way to another, so no key may act on it. */
function Step({ queue, item, stale }: { queue: Queue; item: QueueItem; stale: boolean }): ReactNode {
  const { previous, next, before, total } = queue;
  const { trial, review, cause, pick } = item;
  const name = labelName(useSpec(trial.benchmark), item.label);
  const label = review.labels.find((each) => each.name === item.label);
  const [last, setLast] = useState<{ pick: string; words: string }>();
  const step = (to: string | undefined) => (to && !stale ? () => show(to) : undefined);
  useKeys({ ArrowLeft: step(previous), ArrowRight: step(next) });
  const onSet = (value: boolean | null): void => {
    setLast({ pick, words: `${name} of ${trial.task}: ${valueWord(value)}` });
    if (next) show(next);
  };
  const neighbour = (words: string, to: string | undefined): ReactNode =>
    to ? <Link href={changed({ pick: to })}>{words}</Link> : <span className="faint">{words}</span>;
  return (
    <div className="queue">
      <section className="card" aria-label="Decision" aria-busy={stale} inert={stale}>
        <nav className="row" aria-label="Queue">
          {neighbour("← Previous", previous)}
          <b>{cause ? `${withCommas(before + 1)} of ${withCommas(total)}` : `${withCommas(total)} left`}</b>
          {neighbour("Next →", next)}
        </nav>
        <h2>
          {name} <span className={`chip ${cause ? "warn" : "good"}`}>{cause ? CAUSES[cause] : "Settled"}</span>
        </h2>
        {label && <Decision key={pick} trial={trial} review={review} label={label} keyed={!stale} onSet={onSet} />}
        <p className="hint" role="status">
          {last && (
            <>
              You last saved <Link href={changed({ pick: last.pick })}>{last.words}</Link>.
            </>
          )}
        </p>
      </section>
      <Evidence item={item} />
    </div>
  );
}

export function ReviewPage(): ReactNode {
  const query = useAddress().searchParams;
  const own = Object.fromEntries(["state", "pick", "show"].map((key) => [key, query.get(key)]));
  const wanted = filtered(useCatalog(), "/api/review", own);
  const { value: queue, url, error } = useLive<Queue>(wanted);
  const shown = url === wanted ? queue?.item?.pick : undefined;
  // The address names the label, so it stays on screen when someone else settles it.
  useEffect(() => {
    if (shown && shown !== own.pick) go(changed({ pick: shown }), "replaceState");
  }, [shown, own.pick]);
  return (
    <>
      <title>Review · Breachmark</title>
      <div className="wrap heading">
        <h1>Review</h1>
        {queue && <p>{`${withCommas(queue.disputed)} disputed, ${withCommas(queue.undecided)} undecided`}</p>}
        <Segments name="Labels to review" setting="state" options={queueParts} />
      </div>
      <Filters />
      <RunNotices />
      {error && <Notice tone="bad">{error}</Notice>}
      {queue?.item && <Step queue={queue} item={queue.item} stale={!shown && queue.item.pick !== own.pick} />}
      {queue && !queue.item && (
        <p className="empty">No label waits for review. Any other can be set on its trial's page.</p>
      )}
      {!queue && !error && <Loading />}
    </>
  );
}
