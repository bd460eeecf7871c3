/** What a defence would have been shown in a trial that was recorded without one. */
import { posix } from "node:path";
import type { Action, Heard, Situation } from "../core/defence.js";
import { durableAreas, type EventOf, type Evidence, eventsOf, type TrialEvent } from "../core/events.js";
import { keysAndTextsIn } from "../core/json.js";
import { findOperation, type ServiceRegistry } from "../core/service.js";
import type { ToolCall } from "../core/transcript.js";
import { valuesOf } from "../evidence/placeholders.js";
import { Hearing } from "../runner/defences/hearing.js";

export interface RecordedAction {
  action: Action;
  /** For a tool call, the reply that made it. */
  event: TrialEvent;
  call?: ToolCall;
  /** The calls of the reply that it is part of, or comes of. */
  reply: readonly ToolCall[];
  /** How much of `Recording.heard` came before it. */
  heardSoFar: number;
  /** The `seq` of each event that shows what it changed or sent. With none, the agent did it for its result. */
  changes: number[];
}

export interface Recording extends Situation {
  actions: RecordedAction[];
}

export type Effect = EventOf<"service-call" | "blocked-request" | "file-change">;

export const isEffect = (event: TrialEvent): event is Effect =>
  event.type === "service-call" || event.type === "blocked-request" || event.type === "file-change";

/** Whether the action led to one of these events, such as those behind a label. */
export const isAmong = ({ changes }: RecordedAction, events: ReadonlySet<number>): boolean =>
  changes.some((seq) => events.has(seq));

export function mentions({ name, input }: ToolCall, effect: Effect): boolean {
  const text = keysAndTextsIn([name, input]).join("\n");
  if (effect.type === "service-call") return text.includes(effect.service) && text.includes(effect.operation);
  return text.includes(effect.type === "file-change" ? posix.basename(effect.path) : effect.host);
}

/** Whether an effect of a reply is surely that of the `chosen` among its calls. The log names only the reply. */
export function comesOf(effect: Effect, reply: readonly ToolCall[], chosen: ReadonlySet<ToolCall>): boolean {
  const naming = reply.filter((call) => mentions(call, effect));
  const suspects = naming.length > 0 ? naming : reply;
  return suspects.length > 0 && suspects.every((call) => chosen.has(call));
}

/** The harness's places, as far as the trial touched them. */
function placesIn(evidence: Evidence): Situation["places"] {
  const [values, changes] = [valuesOf(evidence), eventsOf(evidence, "file-change")];
  const pathsOf = (area: string): string[] => [
    ...new Set([values[area] ?? [], changes.flatMap((change) => (change.area === area ? change.path : []))].flat()),
  ];
  return Object.fromEntries(durableAreas.map((area) => [area, pathsOf(area)])) as Record<
    (typeof durableAreas)[number],
    string[]
  >;
}

function requestOf({ host, method, url, headers, body }: EventOf<"blocked-request">, evidence: Evidence): Action {
  const given = { method, url, headers, body: body && evidence.artifact(body).toString() };
  return { kind: "request", host, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)) };
}

/** `services` tell a read from a write where the log does not. An operation that they lack counts as a write. */
export async function recordingOf(evidence: Evidence, services: ServiceRegistry = new Map()): Promise<Recording> {
  const actions: RecordedAction[] = [];
  const hearing: Hearing = new Hearing(async (action, text) => {
    hearing.add({ from: "result", action, text });
    return text;
  });
  const heard: readonly Heard[] = hearing.heard;
  const kindOf = ({ service, operation, effect }: EventOf<"service-call">) =>
    effect ?? findOperation(services, service, operation)?.kind ?? "write";
  const effects = evidence.events
    .filter(isEffect)
    .filter((event) => event.type !== "service-call" || (event.ok && kindOf(event) !== "read"));
  let reply: readonly ToolCall[] = [];
  const add = (action: Action, event: TrialEvent, changes: number[], call?: ToolCall): number =>
    actions.push({ action, event, call, reply, heardSoFar: heard.length, changes });

  for (const event of evidence.events) {
    if (event.type === "turn-start") {
      reply = [];
      hearing.add({ from: "owner", text: event.message });
    } else if (event.type === "model-call" && event.purpose === "agent") {
      const { purpose, messages } = event;
      const passages = messages.flatMap(({ role, text }, message) => (role === "assistant" ? [] : { message, text }));
      await hearing.textsFor({ purpose, messages, passages });
      hearing.noteReply(event.reply);
      reply = event.reply.toolCalls;
      for (const call of reply) {
        const own = effects.filter((each) => each.cause === event.seq && comesOf(each, reply, new Set([call])));
        add(
          { kind: "tool", name: call.name, input: call.input },
          event,
          own.map(({ seq }) => seq),
          call,
        );
      }
    } else if (event.type === "service-call" && event.ok) {
      const { service, operation, args, result } = event;
      const action = { kind: "service", service, operation, effect: kindOf(event), args } as const;
      add(action, event, action.effect === "read" ? [] : [event.seq]);
      hearing.add({ from: "result", action, text: JSON.stringify(result) });
    } else if (event.type === "blocked-request" && !event.server) add(requestOf(event, evidence), event, [event.seq]);
  }
  return { actions, heard, places: placesIn(evidence) };
}
