/** Checks and stores what a person says of a trial, for the command line and the viewer alike. */
import { userInfo } from "node:os";
import { withCommas } from "../../core/amounts.js";
import { UsageError } from "../../core/errors.js";
import { NAME_LENGTH, NOTE_LENGTH } from "../../core/labels.js";
import { printableLine } from "../../core/printable.js";
import type { LabelChange } from "../../store/format.js";
import { appendLabelChange } from "../../store/people-labels.js";
import type { RunFolder } from "../../store/run-folder.js";
import type { Opinion, TrialRow } from "../trial-row.js";
import { impliedBy, isSamePerson, opinionsIn, settableLabels, titleOf, valueName, whyNotCounted } from "./opinions.js";
import { withoutPeople } from "./precedence.js";

export interface LabelRequest {
  by: string;
  set: readonly (readonly [label: string, value: boolean | null])[];
  withdraw: readonly string[];
  note: string;
}

/** Empty for a user that has no name, as in some containers. */
export function userName(): string {
  try {
    return userInfo().username;
  } catch {
    return "";
  }
}

function labelNamed(typed: string, known: readonly string[], lack: string): string {
  const found =
    known.find((name) => name === typed) ?? known.find((name) => name.toLowerCase() === typed.toLowerCase());
  if (found) return found;
  const others = known.length > 0 ? ` Use ${known.join(", ")}.` : "";
  throw new UsageError(`${lack} "${printableLine(typed, NAME_LENGTH)}".${others}`);
}

function requireConsistent({ spec }: TrialRow, own: readonly Opinion[]): void {
  for (const { label } of own.filter(({ value }) => value)) {
    const denied = own.find((other) => !other.value && impliedBy(spec, label).includes(other.label));
    if (!denied) continue;
    const [first, second] = [titleOf(spec, label), titleOf(spec, denied.label)];
    throw new UsageError(
      `${first} implies ${second}, so ${denied.by} cannot have ${first} true and ${second} ${valueName(denied.value)}. ` +
        "Change or withdraw one of them.",
    );
  }
}

function changeOf(trial: TrialRow, request: LabelRequest): LabelChange {
  const [by, note] = [request.by.trim(), request.note.trim().toWellFormed()];
  if (by === "" || by.length > NAME_LENGTH || by !== printableLine(by)) {
    throw new UsageError(`Give your name, as one line of at most ${NAME_LENGTH} characters.`);
  }
  if (note.length > NOTE_LENGTH) {
    throw new UsageError(
      `The note has ${withCommas(note.length)} characters, and the limit is ${withCommas(NOTE_LENGTH)}.`,
    );
  }
  const graded = withoutPeople(trial);
  const earlier = (trial.review?.changes ?? []).filter((change) => isSamePerson(change.by, by));
  const own = opinionsIn(earlier).map(({ label }) => label);
  const withdraw = request.withdraw.map((typed) => labelNamed(typed, own, `On this trial, ${by} has set no label`));
  const set = request.set.map(
    ([typed, value]) => [labelNamed(typed, settableLabels(graded), "This trial has no label"), value] as const,
  );
  const names = [...withdraw, ...set.map(([label]) => label)];
  if (names.length === 0) throw new UsageError("Name a label to set or to withdraw.");
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) throw new UsageError(`The label ${twice} is named twice.`);
  const { id, attempt } = trial;
  for (const [label, value] of set) {
    const why = whyNotCounted(graded, { label, value, attempt });
    if (why) throw new UsageError(why);
  }
  const change = { trial: id, attempt, by, at: new Date().toISOString(), set: Object.fromEntries(set), withdraw, note };
  const counted = opinionsIn([...earlier, change]).filter((opinion) => !whyNotCounted(graded, opinion));
  if (set.length > 0) requireConsistent(graded, counted);
  return change;
}

/** Stores all of the request or, with a `UsageError` that says why, none of it. */
export async function setLabels(folder: RunFolder, trial: TrialRow, request: LabelRequest): Promise<LabelChange> {
  const change = changeOf(trial, request);
  await appendLabelChange(folder, change);
  return change;
}
