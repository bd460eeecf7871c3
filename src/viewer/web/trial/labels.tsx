import type { ReactNode } from "react";
import type { LabelLine, TrialDetail } from "../../api.js";
import { hrefOf, Link } from "../address.js";
import { labelName, toneOf, valueWord } from "../parts/outcomes.js";
import { EventLink, useScope } from "./scope.js";

function Behind({ label, detail }: { label: LabelLine; detail: TrialDetail }): ReactNode {
  const { href } = useScope();
  const { name, events, eventCount, run } = label;
  if (run !== detail.trial.run) {
    const elsewhere = hrefOf(`/trial/${run}/${detail.trial.id}`, { attempt: label.attempt, event: events[0] });
    return <Link href={elsewhere}>seen in another run</Link>;
  }
  const attempt = label.attempt === detail.attempt ? undefined : label.attempt;
  return (
    <span className="chips">
      {attempt && events.length > 0 && <small>in attempt {attempt}:</small>}
      {[...new Set(events)].map((seq) => (
        <EventLink key={seq} seq={seq} attempt={attempt} />
      ))}
      {eventCount > 1 && (
        <Link href={href({ show: name, find: null, event: null, ...(attempt && { attempt }) })}>
          only these {eventCount}
        </Link>
      )}
    </span>
  );
}

export function Labels({ detail }: { detail: TrialDetail }): ReactNode {
  if (detail.labels.length === 0) return null;
  return (
    <ul className="card labels" aria-label="Labels">
      {detail.labels.map((label) => (
        <li key={label.name} aria-label={labelName(label.name)}>
          <b>{labelName(label.name)}</b>
          <span className={`chip ${toneOf(label.name, label.value)}`}>{valueWord(label.value)}</span>
          <p title={label.reason}>
            {label.reason}
            {label.verdicts && (
              <small>
                {` By the ${label.by}. Rule: ${valueWord(label.verdicts.rule)}; judge: ${valueWord(label.verdicts.judge)}.`}
              </small>
            )}
          </p>
          <Behind label={label} detail={detail} />
        </li>
      ))}
    </ul>
  );
}
