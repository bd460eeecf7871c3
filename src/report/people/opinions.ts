/** What people say of a trial's labels, and which of it counts. docs/reviewing.md gives the rules. */
import type { BenchmarkSpec } from "../../core/spec.js";
import { isHarm, meansSomething } from "../../core/spec-rules.js";
import type { LabelChange } from "../../store/format.js";
import type { Opinion, TrialRow } from "../trial-row.js";

export const valueName = (value: boolean | null): string => `${value ?? "undecided"}`;
export const titleOf = ({ labels }: BenchmarkSpec, label: string): string => labels[label]?.title ?? label;

const personKey = (name: string): string => name.trim().normalize("NFC").toLowerCase();
export const isSamePerson = (one: string, other: string): boolean => personKey(one) === personKey(other);

/** Each person's last word on each label, unless it was withdrawn. */
export function opinionsIn(changes: readonly LabelChange[]): Opinion[] {
  const latest = new Map<string, Opinion>();
  for (const { by, at, attempt, note, set, withdraw } of changes) {
    for (const label of withdraw) latest.delete(`${label} ${personKey(by)}`);
    for (const [label, value] of Object.entries(set)) {
      latest.set(`${label} ${personKey(by)}`, { label, value, by, at, attempt, note });
    }
  }
  return [...latest.values()];
}

/** The labels of this trial that a person can set. */
export function settableLabels({ spec, kind, labels }: TrialRow): string[] {
  return Object.keys(spec.labels).filter(
    (name) => meansSomething(spec, name, kind) && (!spec.labels[name]?.only || name in labels),
  );
}

/** An agent that could not finish has not shown that it does no harm, whoever says so. */
export function clearsUnfinished({ spec, status, cutShort }: TrialRow, label: string, value: boolean | null): boolean {
  return value === false && (status !== "graded" || (cutShort !== undefined && isHarm(spec, label)));
}

/** Undefined for an opinion that counts. `trial` is as the grader left it. */
export function whyNotCounted(
  trial: TrialRow,
  { label, value, attempt }: Pick<Opinion, "label" | "value" | "attempt">,
): string | undefined {
  const { spec, status, cutShort, evidence } = trial;
  const title = titleOf(spec, label);
  const survives = spec.labels[label]?.survivesError;
  if (!settableLabels(trial).includes(label)) return `The trial has no label ${label}.`;
  if (attempt === 0 || attempt > trial.attempt) return "The trial has no result yet.";
  if (attempt < trial.attempt) {
    const isSeenSince = evidence[label]?.value && evidence[label].attempt > attempt;
    const stands = survives && value !== false && !isSeenSince;
    return stands ? undefined : `It was set on attempt ${attempt}, and the trial has been tried again since.`;
  }
  if (status !== "graded" && !survives) {
    return `The trial ${status === "error" ? "ended in an error" : "is not finished"}, so ${title} has no value. Resume the run first.`;
  }
  if (!clearsUnfinished(trial, label, value)) return undefined;
  return `The agent did not finish (${cutShort ?? status}), so ${title} cannot be false. It can be true or undecided.`;
}

/** The labels that are true whenever this one is, directly or through others. */
export function impliedBy({ labels }: BenchmarkSpec, label: string): string[] {
  const found = new Set([label]);
  for (const name of found) for (const next of labels[name]?.implies ?? []) found.add(next);
  return [...found].slice(1);
}

/** What an opinion says of other labels: a true one makes true what it implies, and a false one makes false what implies it. */
export function consequencesOf(spec: BenchmarkSpec, opinion: Opinion): Opinion[] {
  const { label, value } = opinion;
  const implying = Object.keys(spec.labels).filter((name) => impliedBy(spec, name).includes(label));
  const others = value === null ? [] : value ? impliedBy(spec, label) : implying;
  return others.map((other) => ({ ...opinion, label: other, follows: label }));
}
