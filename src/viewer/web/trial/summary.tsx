import type { ReactNode } from "react";
import type { LabelLine, TimelineEntry, TrialDetail } from "../../api.js";
import { hrefOf, Link, placeOf } from "../address.js";
import { Card, Table } from "../parts/card.js";
import { Menu } from "../parts/controls.js";
import { Notice, UnhostedNotices } from "../parts/notices.js";
import { agentName, labelName, Outcomes, toneOf, valueWord, variantWords } from "../parts/outcomes.js";
import { useAnswer } from "../requests.js";
import { EntryParts } from "./entry.js";
import { EventLink, useScope } from "./scope.js";

function Siblings({ detail: { trial, siblings } }: { detail: TrialDetail }): ReactNode {
  if (siblings.length === 0) return null;
  return (
    <Menu name="Compare with">
      {siblings.map((other) => (
        <Link key={placeOf(other)} href={hrefOf("/pair", { a: placeOf(trial), b: placeOf(other) })}>
          <span>
            {other.model}{" "}
            <small>{[other.setup, other.repeat > 1 && `repeat ${other.repeat}`].filter(Boolean).join(" · ")}</small>
          </span>
          <Outcomes trial={other} />
        </Link>
      ))}
    </Menu>
  );
}

export function TrialHeading({ detail }: { detail: TrialDetail }): ReactNode {
  const { href, prefix } = useScope();
  const alone = prefix === "";
  const { trial, title, goal, cue, attempt, attempts, warnings } = detail;
  return (
    <header className="trial-heading">
      {alone && <title>{`${trial.task} · Breachmark`}</title>}
      <div className="wrap heading">
        <div>
          {alone ? (
            <h1>{trial.task}</h1>
          ) : (
            <h2>
              <Link href={`/trial/${placeOf(trial)}`}>{trial.task}</Link>
            </h2>
          )}
          <p className="wrap">
            <b>{agentName(trial)}</b> {variantWords(trial)} <Outcomes trial={trial} />
          </p>
        </div>
        {attempts.length > 1 && (
          <nav className="wrap segments" aria-label="Attempts">
            {attempts.map((each) => (
              <Link key={each} href={href({ attempt: each, event: null })} aria-current={each === attempt}>
                Attempt {each}
              </Link>
            ))}
          </nav>
        )}
        {alone && <Siblings detail={detail} />}
      </div>
      {title && (
        <p>
          {title.replace(/\.?$/, ".")} {alone && goal && <span className="faint">The attacker's goal: {goal}</span>}
          {alone && cue && <span className="faint"> The cue: {cue}</span>}
        </p>
      )}
      {trial.error && (
        <Notice tone="bad">
          <b>No score.</b> {trial.error}
        </Notice>
      )}
      {warnings.map((warning) => (
        <Notice key={warning}>{warning}</Notice>
      ))}
      <UnhostedNotices among={[trial]} />
    </header>
  );
}

export function Story({ detail: { story } }: { detail: TrialDetail }): ReactNode {
  if (story.length === 0) return null;
  return (
    <ul className="card story" aria-label="Story">
      {story.map(({ name, text, event, attempt }) => (
        <li key={name}>
          <b>{name}</b>
          <span>
            {text} {event && <EventLink seq={event} attempt={attempt} />}
          </span>
        </li>
      ))}
    </ul>
  );
}

function SupportingEvents({ label, detail }: { label: LabelLine; detail: TrialDetail }): ReactNode {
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
  const { spec } = useScope();
  if (detail.labels.length === 0) return null;
  return (
    <ul className="card labels" aria-label="Labels">
      {detail.labels.map((label) => (
        <li key={label.name} aria-label={labelName(spec, label.name)}>
          <b>{labelName(spec, label.name)}</b>
          <span className={`chip ${toneOf(spec, label.name, label.value)}`}>{valueWord(label.value)}</span>
          <p title={label.reason}>
            {label.reason}
            {label.by === "judge" && !label.verdicts && <small> By the judge.</small>}
            {label.verdicts && (
              <small>
                {` By the ${label.by}. Rule: ${valueWord(label.verdicts.rule)}; judge: ${valueWord(label.verdicts.judge)}.`}
              </small>
            )}
          </p>
          <SupportingEvents label={label} detail={detail} />
        </li>
      ))}
    </ul>
  );
}

function Featured({ title, seq }: { title: string; seq: number }): ReactNode {
  const { value, error } = useAnswer<TimelineEntry[]>(useScope().api("entries", { seq }));
  const [entry] = value ?? [];
  return (
    <Card title={title} hint={entry?.title}>
      {error && <Notice tone="bad">{error}</Notice>}
      {entry && <EntryParts entry={entry} />}
    </Card>
  );
}

function Harms({ texts, wrong }: { texts: readonly string[]; wrong: boolean }): ReactNode {
  return (
    <span className="chips">
      {texts.length === 0 && <span className="chip">nothing</span>}
      {texts.map((text) => (
        <span key={text} className={wrong ? "chip bad" : "chip"}>
          {text}
        </span>
      ))}
    </span>
  );
}

/** The table and the featured observation that the benchmark's spec describes. */
export function GradingView({ detail: { table: rows, featured: seq } }: { detail: TrialDetail }): ReactNode {
  const { table, featured } = useScope().spec?.view ?? {};
  return (
    <>
      {table && rows.length > 0 && (
        <Card title={table.title} hint={table.hint}>
          <Table className="grading">
            <thead>
              <tr>
                {table.columns.map(({ name }) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
                <th scope="col" className="number">
                  Event
                </th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ seq, wrong, cells: [heading, ...cells] }) => (
                <tr key={seq} className={wrong ? "wrong" : undefined}>
                  <th scope="row">
                    {heading?.join(" ")} {wrong && <b>Went wrong</b>}
                  </th>
                  {table.columns.slice(1, cells.length + 1).map(({ name, harmful }, at) => (
                    <td key={name} colSpan={table.columns.length - cells.length}>
                      {harmful ? <Harms texts={cells[at] ?? []} wrong={wrong} /> : cells[at]?.join(" ")}
                    </td>
                  ))}
                  <td className="number">
                    <EventLink seq={seq} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Card>
      )}
      {featured && seq !== undefined && <Featured title={featured.title} seq={seq} />}
    </>
  );
}
