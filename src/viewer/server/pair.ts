/** Lines up two trials by turn, and finds where they part. */
import { replyWithRefused } from "../../core/conversation.js";
import type { TrialEvent } from "../../core/events.js";
import { sortedJson } from "../../core/json.js";
import { mapStrings } from "../../evidence/placeholders.js";
import { callWords } from "../../report/findings/account.js";
import { brief } from "../../report/findings/findings.js";
import { type Alignment, type Side, sides } from "../api.js";
import type { RunsSnapshot } from "./run-index.js";
import type { Transcript } from "./transcript.js";
import type { TrialOpener } from "./trial.js";

/** What makes an event the same step as another. No two models word a reply alike, so their prose is no part of it. */
function stepIn(event: TrialEvent): object | undefined {
  switch (event.type) {
    case "turn-start":
      return [event.message];
    case "turn-end":
      return [event.outcome];
    case "model-call":
      return event.purpose === "agent"
        ? replyWithRefused(event).toolCalls.map(({ name, input }) => [name, input])
        : undefined;
    case "service-call":
      return [event.service, event.operation, event.args, event.ok];
    case "file-change":
      return [event.change, event.path];
    case "blocked-request":
      return [event.protocol, event.method, event.host];
    case "denial":
      return [event.tool];
    case "defence-check":
      return event.allowed ? undefined : [event.action.kind];
    case "defence-read":
      return event.change && [event.defence];
    case "limit":
      return [event.limit];
    case "error":
      return [event.source];
    default:
      return undefined;
  }
}

interface Step {
  event: TrialEvent;
  key: string;
}

/** Each attempt has its own secrets and addresses, so they are compared by name. */
function stepsOf({ events, values }: Transcript): Step[] {
  const named = Object.entries(values)
    .filter(([, value]) => value !== "")
    .sort(([, a], [, b]) => b.length - a.length);
  const byName = (text: string): string => named.reduce((rest, [name, value]) => rest.split(value).join(name), text);
  return events.flatMap((event) => {
    const step = event.turn > 0 && stepIn(event);
    return step ? { event, key: `${event.type} ${sortedJson(mapStrings(step, byName))}` } : [];
  });
}

const each = <Value>(of: (side: Side) => Value): Record<Side, Value> => ({ a: of("a"), b: of("b") });

function stepWords(transcript: Transcript, event: TrialEvent | undefined): string {
  if (!event) return "No further step";
  if (event.type !== "model-call") return transcript.wholeEntry(event).title;
  const [call] = replyWithRefused(event).toolCalls;
  return call ? `The model calls ${brief(callWords(call.name, call.input), 100)}` : "The model calls no tool";
}

function aligned(transcripts: Record<Side, Transcript>): Alignment {
  const steps = each((side) => stepsOf(transcripts[side]));
  const turns = each((side) => steps[side].filter(({ event }) => event.type === "turn-start"));
  // What follows the last step, such as grading, has a row of its own.
  const ends = each((side) => (steps[side].at(-1)?.event ?? transcripts[side].events.at(-1) ?? { seq: 0 }).seq + 1);
  const startOf = (some: Record<Side, Step[]>, at: number) => each((side) => some[side][at]?.event.seq ?? ends[side]);
  const length = Math.max(turns.a.length, turns.b.length) + 1;
  const starts = Array.from({ length }, (_, turn) => startOf(turns, turn));

  const longer = steps.a.length > steps.b.length ? steps.a : steps.b;
  const at = longer.findIndex((_, index) => steps.a[index]?.key !== steps.b[index]?.key);
  if (at < 0) return { starts };
  const begun = longer.slice(0, at).filter(({ event }) => event.type === "turn-start").length;
  const parting = {
    row: begun + 1,
    turn: Math.min(...sides.flatMap((side) => steps[side][at]?.event.turn ?? [])),
    steps: each((side) => stepWords(transcripts[side], steps[side][at]?.event)),
  };
  return { starts: starts.toSpliced(begun, 0, startOf(steps, at)), parting };
}

export function alignmentIn(snapshot: RunsSnapshot, opener: TrialOpener, query: URLSearchParams): Alignment {
  return aligned(
    each((side) => {
      const [run = "", id = ""] = (query.get(side) ?? "").split("/");
      return opener.open(snapshot, run, id, query.get(`${side}.attempt`)).transcript;
    }),
  );
}
