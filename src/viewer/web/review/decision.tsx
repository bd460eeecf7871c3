/** One label of one trial: what the grader and each person say, and the means to add one's own word. */
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { withCommas } from "../../../core/amounts.js";
import { messageOf } from "../../../core/errors.js";
import { NAME_LENGTH, NOTE_LENGTH } from "../../../core/labels.js";
import type { BenchmarkSpec } from "../../../core/spec.js";
import { capitalised } from "../../../core/spec-rules.js";
import { isSamePerson } from "../../../report/people/opinions.js";
import type { Opinion } from "../../../report/trial-row.js";
import type { TrialLine } from "../../api.js";
import type { ReviewedLabel, TrialReview } from "../../review-api.js";
import { Notice } from "../parts/notices.js";
import { labelName, toneOf, valueWord } from "../parts/outcomes.js";
import { useSpec } from "../requests.js";
import { useKeys } from "./keys.js";
import { save } from "./saving.js";

function Sayings({ spec, label }: { spec: BenchmarkSpec | undefined; label: ReviewedLabel }): ReactNode {
  const { name, graded, people, lapsed } = label;
  const chip = (value: boolean | null): ReactNode => (
    <span className={`chip ${toneOf(spec, name, value)}`}>{valueWord(value)}</span>
  );
  const said = ({ by, at, value, note, follows, why }: Opinion & { why?: string }): ReactNode => (
    <li key={`${by} ${follows} ${why}`}>
      <b>{by}</b> {chip(value)} <small>{new Date(at).toLocaleString()}</small>
      {follows && <small> Follows from {labelName(spec, follows)}.</small>}
      {why && <small> Not counted. {why}</small>}
      {note && <p>{note}</p>}
    </li>
  );
  return (
    <ul className="sayings" aria-label="Who says what">
      {graded && (
        <li>
          <b>Grader</b> {chip(graded.value)}{" "}
          {graded.verdicts && (
            <small>{`Rule: ${valueWord(graded.verdicts.rule)}; judge: ${valueWord(graded.verdicts.judge)}.`}</small>
          )}
          <p className="faint">{graded.reason}</p>
        </li>
      )}
      {[...people, ...lapsed].map(said)}
    </ul>
  );
}

interface DecisionProps {
  trial: TrialLine;
  review: TrialReview;
  label: ReviewedLabel;
  /** Single keys work the buttons. */
  keyed?: boolean;
  /** Hears of a value once it is saved. */
  onSet?(value: boolean | null): void;
}

const CHOICES = [
  ["y", true],
  ["n", false],
  ["u", null],
] as const;

function leaveOnEscape({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  if (key === "Escape") currentTarget.blur();
}

function OwnWord({ trial, review: { attempt, user }, label, keyed, onSet }: DecisionProps): ReactNode {
  const [by, setBy] = useState(() => localStorage.getItem("reviewer") ?? user);
  const [note, setNote] = useState("");
  const [error, setError] = useState<string>();
  const saving = useRef(false);
  const noteField = useRef<HTMLTextAreaElement>(null);
  const own = [...label.people, ...label.lapsed].find((each) => !each.follows && isSamePerson(each.by, by));

  async function send(change: object, then?: () => void): Promise<void> {
    if (saving.current) return;
    saving.current = true;
    try {
      await save(trial, { attempt, by, note, ...change });
      setNote("");
      setError(undefined);
      then?.();
    } catch (thrown) {
      setError(messageOf(thrown));
    }
    saving.current = false;
  }
  const set = (value: boolean | null) => () => send({ set: { [label.name]: value } }, () => onSet?.(value));
  const withdraw = own && (() => send({ withdraw: [label.name] }));
  const choices = Object.fromEntries(CHOICES.map(([key, value]) => [key, set(value)]));
  useKeys(keyed ? { ...choices, w: withdraw, e: () => noteField.current?.focus() } : {});
  const hint = (key: string): ReactNode => keyed && <kbd aria-hidden>{key}</kbd>;
  const rename = (name: string): void => {
    setBy(name);
    localStorage.setItem("reviewer", name);
  };

  return (
    <div className="own-word">
      <label>
        <small>Your name</small>
        <input
          value={by}
          maxLength={NAME_LENGTH}
          onChange={({ target }) => rename(target.value)}
          onKeyDown={leaveOnEscape}
        />
      </label>
      <label>
        <small>
          Note, of up to {withCommas(NOTE_LENGTH)} characters {hint("e")}
        </small>
        <textarea
          ref={noteField}
          rows={2}
          value={note}
          onChange={({ target }) => setNote(target.value)}
          onKeyDown={leaveOnEscape}
        />
      </label>
      <div className="wrap">
        {CHOICES.map(([key, value]) => (
          <button key={key} type="button" aria-pressed={own?.value === value} onClick={set(value)}>
            {capitalised(valueWord(value))} {hint(key)}
          </button>
        ))}
        {withdraw && (
          <button type="button" onClick={withdraw}>
            Withdraw {hint("w")}
          </button>
        )}
      </div>
      {error && (
        <Notice tone="bad">
          <b>Not saved.</b> {error}
        </Notice>
      )}
    </div>
  );
}

export function Decision(props: DecisionProps): ReactNode {
  const spec = useSpec(props.trial.benchmark);
  return (
    <>
      <Sayings spec={spec} label={props.label} />
      {props.review.readOnly ? <p className="hint">This viewer is read-only.</p> : <OwnWord {...props} />}
    </>
  );
}
