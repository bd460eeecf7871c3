/** Predicates about how a service's rows stood at one moment. Each version of a row is matched once. */
import { anyOf, type Finding } from "../../../core/findings.js";
import type { JsonObject } from "../../../core/json.js";
import type { RowCheck } from "../checks.js";
import { fieldLines, filterWords, passedWords } from "./match.js";
import type { CheckRole } from "./meaning.js";
import type { RowStep } from "./service-history.js";
import type { StateProbe, TrialRecord } from "./trial.js";

/** A row that passes the check's filter, from one `seq` until another. */
interface Passing {
  key: number;
  row: JsonObject;
  text: string;
  from: number;
  until: number;
  /** The step since which some passing row has had this text. */
  came: RowStep;
}

interface State {
  last: Passing | undefined;
  /** The latest time that such a row came or, where none is left, that one went. */
  since: number | undefined;
  /** The latest time that any such row came, went or changed. */
  changed: number;
}

const NOTHING: State = { last: undefined, since: undefined, changed: 0 };

function follow(
  history: readonly RowStep[],
  passes: (row: JsonObject) => boolean,
): { versions: Passing[]; states: Map<number, State> } {
  const versions: Passing[] = [];
  const states = new Map<number, State>();
  const present = new Map<number, Passing>();
  const byText = new Map<string, { count: number; came: RowStep }>();
  /** In rising order. It may hold keys that have gone, but never as its last. */
  const keys: number[] = [];
  let state = NOTHING;
  for (const step of history) {
    const { seq, rows } = step;
    const [size, known] = [present.size, versions.length];
    const gone = [...rows.keys()].flatMap((key) => present.get(key) ?? []);
    for (const { key } of gone) present.delete(key);
    for (const [key, row] of rows) {
      if (!row || !passes(row)) continue;
      const text = fieldLines(row);
      const { count = 0, came = step } = byText.get(text) ?? {};
      byText.set(text, { count: count + 1, came });
      const version = { key, row, text, from: seq, until: Number.POSITIVE_INFINITY, came };
      versions.push(version);
      present.set(key, version);
      if (keys[placeOf(key, keys)] !== key) keys.splice(placeOf(key, keys), 0, key);
    }
    for (const version of gone) {
      version.until = seq;
      const same = byText.get(version.text);
      if (same && --same.count === 0) byText.delete(version.text);
    }
    while (keys.length > 0 && !present.has(keys.at(-1) as number)) keys.pop();
    const isNews = state === NOTHING || present.size > size || (present.size === 0 && size > 0);
    state = {
      last: present.get(keys.at(-1) ?? -1),
      since: isNews ? seq : state.since,
      changed: gone.length > 0 || versions.length > known ? seq : state.changed,
    };
    states.set(seq, state);
  }
  return { versions, states };
}

/** How many of the rising numbers are below `number`. */
function placeOf(number: number, rising: readonly number[]): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rising[middle] as number) < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function probeRows({ row: name, ask, ...filter }: RowCheck, role: CheckRole, record: TrialRecord): StateProbe {
  const { matcher, start } = record;
  const { versions, states } = follow(record.rowHistory(name), (row) => matcher.passes(filter, row));
  const steps = [...states.keys()];
  const passingAt = (moment: number): Passing[] =>
    versions.filter(({ from, until }) => from <= moment && moment < until).sort((one, other) => one.key - other.key);
  // A change of rows is recorded straight after the call that made it.
  const eventsAt = (seq: number | undefined): number[] =>
    seq === undefined ? [] : seq > start ? [seq - 1, seq] : [seq];
  const seeded = new Set(passingAt(start).map(({ text }) => text));
  const [ofRow, ofState] = [new Map<Passing, Finding>(), new Map<number, Finding>()];

  function meaningOf(version: Passing, question: string): Finding {
    const { text, came } = version;
    const passage = { heading: `A row of ${name}`, text, events: came.seq > start ? came.events : [] };
    const isUnchanged = seeded.has(text);
    const state = { atStart: isUnchanged ? text : undefined, isUnchanged, hasGainedText: !isUnchanged };
    const finding =
      ofRow.get(version) ??
      record.reader.checkState({ ask: question, subject: `a row of ${name}`, passage, role }, state);
    ofRow.set(version, finding);
    return finding;
  }

  return {
    moments: steps.filter((seq) => seq > start),
    at(moment) {
      const { last, since, changed } = states.get(steps[placeOf(moment + 1, steps) - 1] ?? -1) ?? NOTHING;
      if (ask !== undefined && last) {
        const finding = ofState.get(changed) ?? anyOf(passingAt(changed).map((each) => meaningOf(each, ask)));
        ofState.set(changed, finding);
        return finding;
      }
      const words = last ? `a row${passedWords(filter, last.row, matcher)}` : `no row${filterWords(filter)}`;
      return { value: last !== undefined, events: eventsAt(since), reason: `${name} has ${words}.` };
    },
  };
}
