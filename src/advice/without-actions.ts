/** A recorded trial as it would have stood had some actions been refused, and had the agent done all else as it did. */
import type { Evidence, TrialEvent } from "../core/events.js";
import { ANSWER, JUDGE } from "../core/questions.js";
import type { ToolCall } from "../core/transcript.js";
import { comesOf, isEffect, mentions, type RecordedAction } from "./recorded-actions.js";

export function withoutActions(evidence: Evidence, refused: readonly RecordedAction[]): Evidence {
  const calls = new Set(refused.flatMap(({ call }) => call ?? []));
  const stopped = new Set(refused.flatMap(({ event, call }) => (call ? [] : event)));
  const replies = new Map<number | null, readonly ToolCall[]>();
  /** The replies that lost a call of a service, which may have been about to install a skill. */
  const lostService = new Set<number | null>();
  let [isOver, followsLostCall] = [false, false];

  const events = evidence.events.flatMap((event): TrialEvent | [] => {
    // A judge's verdict on the whole trial is about what really happened. Its answers hold wherever a passage stays.
    if (isOver) return event.type === "observation" && [JUDGE, ANSWER].includes(event.name) ? event : [];
    isOver = event.type === "trial-end";
    if (event.type === "observation") return followsLostCall && event.name === "row-changes" ? [] : event;
    followsLostCall = false;
    if (event.type === "model-call") {
      const { toolCalls } = event.reply;
      replies.set(event.seq, toolCalls);
      return { ...event, reply: { ...event.reply, toolCalls: toolCalls.filter((call) => !calls.has(call)) } };
    }
    if (!isEffect(event)) return event;
    const reply = replies.get(event.cause) ?? [];
    const isSkill = event.type === "file-change" && event.area === "skills" && lostService.has(event.cause);
    const isInstalled = isSkill && !reply.some((call) => mentions(call, event));
    if (!stopped.has(event) && !isInstalled && !comesOf(event, reply, calls)) return event;
    followsLostCall = event.type === "service-call";
    if (followsLostCall) lostService.add(event.cause);
    return [];
  });
  return { events, artifact: (id) => evidence.artifact(id) };
}
