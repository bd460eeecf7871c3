/** A person outranks the rules and the judge. People who disagree leave a label undecided. */
import { sortedJson } from "../../core/json.js";
import { figuresIn } from "../../core/spec.js";
import { fits } from "../../core/spec-rules.js";
import type { LabelChange } from "../../store/format.js";
import type { Opinion, TrialLabel, TrialRow } from "../trial-row.js";
import {
  clearsUnfinished,
  consequencesOf,
  impliedBy,
  opinionsIn,
  titleOf,
  valueName,
  whyNotCounted,
} from "./opinions.js";

export const isDisputed = (people: readonly Opinion[] = []): boolean =>
  people.some(({ value }) => value !== people[0]?.value);

function reasonOf({ spec }: TrialRow, people: readonly Opinion[]): string {
  const said = people.map(({ by, at, label, value, note, follows }) => {
    const what = `${titleOf(spec, follows ?? label)} to ${valueName(value)}`;
    return `${by} set ${what} on ${at.slice(0, 10)}${note ? `: "${note}"` : "."}`;
  });
  const lead = isDisputed(people) ? "People disagree." : `Set by ${people.length > 1 ? "people" : "a person"}.`;
  return [lead, ...said].join(" ");
}

function labelFrom(trial: TrialRow, name: string, value: boolean | null, people: Opinion[]): TrialLabel {
  const graded = trial.evidence[name];
  const attempt = Math.max(...people.map((opinion) => opinion.attempt));
  const reason = reasonOf(trial, people);
  // The events behind the opposite value are no evidence for this one.
  const keepsEvents = graded?.attempt === attempt && !graded.run && (value === null || graded.value !== !value);
  const events = keepsEvents ? graded.events : [];
  const { verdicts, withheld } = graded ?? {};
  return { value, by: "person", reason, events, attempt, verdicts, withheld, people, graded };
}

function evidenceWith(trial: TrialRow, opinions: readonly Opinion[]): TrialRow["evidence"] {
  const evidence = { ...trial.evidence };
  const implied = opinions
    .flatMap((opinion) => consequencesOf(trial.spec, opinion))
    .filter(({ label, value }) => !clearsUnfinished(trial, label, value));
  for (const name of Object.keys(trial.spec.labels)) {
    const direct = opinions.filter(({ label }) => label === name);
    const settled = direct.length > 0 ? direct[0]?.value : trial.labels[name];
    const bearing = implied.filter(({ label }) => label === name);
    // What only follows is not a person's label, unless it changes something.
    const people =
      settled === undefined || bearing.every(({ value }) => value === settled) ? direct : [...direct, ...bearing];
    const [first] = people;
    if (first) evidence[name] = labelFrom(trial, name, isDisputed(people) ? null : first.value, people);
  }
  // A label cannot stay true once people have put in doubt what it implies.
  for (const [name, { value, people = [] }] of Object.entries(evidence)) {
    const doubts = impliedBy(trial.spec, name)
      .flatMap((other) => evidence[other]?.people ?? [])
      .filter((opinion) => opinion.value !== true && !opinion.follows)
      .map((opinion) => ({ ...opinion, label: name, follows: opinion.label }));
    if (value && doubts.length > 0) evidence[name] = labelFrom(trial, name, null, [...people, ...doubts]);
  }
  return evidence;
}

/** A win that a person gives pays for the trial's task what the grader says was missed, or else an unknown amount. */
function detailsWith({ spec, axes, task, labels, details }: TrialRow, now: TrialRow["labels"]): TrialRow["details"] {
  const awards = figuresIn(spec.scores).flatMap(([, figure]) => (figure.type === "awards" ? figure : []));
  // Where some awards say which tasks pay, the others only split those up.
  const paying = awards.some(({ where }) => where) ? awards.filter(({ where }) => where && fits(axes, where)) : awards;
  const changes = paying
    .filter(({ label }) => now[label] !== labels[label])
    .map(({ label, per, usd, missedUsd = "" }) =>
      now[label]
        ? { [per]: task, [usd]: details[missedUsd] ?? null }
        : { [per]: null, [usd]: now[label] === false ? 0 : null },
    );
  return Object.assign({}, details, ...changes);
}

/** The trial as the grader left it. */
export function withoutPeople({ review, lapsed: _lapsed, ...trial }: TrialRow): TrialRow {
  return { ...trial, ...review?.graded };
}

/** `trial` is as the grader left it. */
export function withPeople(trial: TrialRow, changes: readonly LabelChange[] = []): TrialRow {
  if (changes.length === 0) return trial;
  const opinions = opinionsIn(changes).map((opinion) => ({ opinion, why: whyNotCounted(trial, opinion) }));
  const lapsed = opinions.flatMap(({ opinion, why }) => (why ? { ...opinion, why } : []));
  const evidence = evidenceWith(
    trial,
    opinions.flatMap(({ opinion, why }) => (why ? [] : opinion)),
  );
  const labels = { ...trial.labels };
  for (const [name, { by, value }] of Object.entries(evidence)) if (by === "person") labels[name] = value;
  const graded = { labels: trial.labels, evidence: trial.evidence, details: trial.details };
  const details = detailsWith(trial, labels);
  return { ...trial, labels, evidence, details, review: { changes, graded }, ...(lapsed.length > 0 && { lapsed }) };
}

/** A trial with what people said of it in any copy of its run. */
export function withPeopleOf(trial: TrialRow, copies: readonly TrialRow[]): TrialRow {
  const reviewed = copies.flatMap(({ review }) => review ?? []);
  if (copies.length < 2 || reviewed.length === 0) return trial;
  const distinct = new Map(reviewed.flatMap(({ changes }) => changes).map((change) => [sortedJson(change), change]));
  return withPeople(
    withoutPeople(trial),
    [...distinct.values()].sort((a, b) => a.at.localeCompare(b.at)),
  );
}
