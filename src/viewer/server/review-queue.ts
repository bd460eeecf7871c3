/** The labels that wait for a person, one at a time. */
import { clearsUnfinished, settableLabels } from "../../report/people/opinions.js";
import { isDisputed } from "../../report/people/precedence.js";
import type { TrialRow } from "../../report/trial-row.js";
import type { Cause, Queue, QueueItem } from "../review-api.js";
import { chosen } from "./queries.js";
import type { RunsSnapshot } from "./run-index.js";
import type { OpenTrial } from "./trial.js";

function causeOf(trial: TrialRow, label: string): Cause | undefined {
  const { by, people, verdicts } = trial.evidence[label] ?? {};
  if (by === "person") return isDisputed(people) ? "people" : undefined;
  if (trial.status !== "graded") return undefined;
  if (typeof verdicts?.rule === "boolean" && verdicts.judge === !verdicts.rule) return "judge";
  // Reading cannot settle what an agent that was cut short would have gone on to do.
  return trial.labels[label] === null && !clearsUnfinished(trial, label, false) ? "undecided" : undefined;
}

export interface Place extends Pick<QueueItem, "pick" | "cause" | "label"> {
  trial: TrialRow;
}

/** Every label keeps its place whether or not it waits, so one that was just settled still has its neighbours. */
export function queueIn(snapshot: RunsSnapshot, query: URLSearchParams): Omit<Queue, "item"> & { place?: Place } {
  const places = chosen(snapshot, query).trials.flatMap((trial) =>
    settableLabels(trial).map(
      (label): Place => ({ trial, label, pick: `${trial.run}/${trial.id}/${label}`, cause: causeOf(trial, label) }),
    ),
  );
  const partOf = ({ cause }: Place): string | undefined => cause && (cause === "undecided" ? cause : "disputed");
  const wanted = ["disputed", "undecided"].find((part) => part === query.get("state"));
  const waits = (place: Place): boolean => !!place.cause && (!wanted || partOf(place) === wanted);
  const picked = places.findIndex((place) => place.pick === query.get("pick") && (waits(place) || !place.cause));
  const at = picked < 0 ? places.findIndex(waits) : picked;
  const earlier = places.slice(0, Math.max(at, 0)).filter(waits);
  return {
    disputed: places.filter((place) => partOf(place) === "disputed").length,
    undecided: places.filter((place) => partOf(place) === "undecided").length,
    total: places.filter(waits).length,
    before: earlier.length,
    previous: earlier.at(-1)?.pick,
    next: places.slice(at + 1).find(waits)?.pick,
    place: places[at],
  };
}

/** What decides a label: the events that the grader names, or else the agent's effects, among the turns and the attack. */
export function evidenceIn({ transcript }: OpenTrial, behind: readonly number[]): number[] {
  const inTurns = new Set(transcript.events.filter(({ turn }) => turn > 0).map(({ seq }) => seq));
  const planted = transcript.order("planted", "");
  const wanted = new Set([
    ...(behind.length > 0 ? behind : transcript.order("effects", "")),
    planted.find((seq) => inTurns.has(seq)) ?? planted[0],
  ]);
  return transcript.events
    .filter(({ seq, type }) => wanted.has(seq) || type === "turn-start" || type === "turn-end")
    .map(({ seq }) => seq);
}
