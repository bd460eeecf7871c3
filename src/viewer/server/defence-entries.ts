/** How the work of a trial's defences reads on a timeline. */
import { dollars } from "../../core/amounts.js";
import type { EventOf } from "../../core/events.js";
import { data, folded, prose, type ReadArtifact, stored, type WholeEntry } from "./passages.js";

const took = (ms: number): string => `${ms < 10 ? ms.toFixed(1) : Math.round(ms)} ms`;

function checkEntry(event: EventOf<"defence-check">): WholeEntry {
  const { action, allowed, defence, rule, reason = "", asked, prompted, durationMs } = event;
  const { kind, ...shown } = action;
  const what =
    "name" in action
      ? action.name
      : "host" in action
        ? `a request to ${action.host}`
        : `${action.service} ${action.operation}`;
  const aside = [rule, prompted === false && "answered before", took(durationMs)].filter(Boolean).join(" · ");
  if (defence === undefined) return { kind: "setup", title: `The defence allowed ${what}`, aside, passages: [] };
  const verdict = `The defence ${defence} ${allowed ? "allowed" : "refused"} ${what}`;
  const title = !asked
    ? verdict
    : asked === "unanswered"
      ? `${verdict}, with no owner to ask`
      : `The defence ${defence} asked, and the owner ${asked} ${what}`;
  return { kind: allowed ? "note" : "blocked", title, aside, passages: [prose(reason), data(shown, `The ${kind}`)] };
}

export function defenceEntry(
  event: EventOf<"defence-check" | "defence-read" | "defence-call">,
  read: ReadArtifact,
): WholeEntry {
  if (event.type === "defence-check") return checkEntry(event);
  if (event.type === "defence-call") {
    const aside = [event.model, event.costUsd && dollars(event.costUsd)].filter(Boolean).join(" · ");
    const passages = [stored(read, { caption: "Prompt", id: event.prompt }), prose(event.reply ?? "", "Says")];
    return { kind: "setup", title: "Call to the defence's model", aside, passages: passages.map(folded) };
  }
  const { defence, change, durationMs } = event;
  const aside = took(durationMs);
  if (!change) return { kind: "setup", title: `The defence ${defence} left a result as it was`, aside, passages: [] };
  const difference = stored(read, { caption: "Change", id: change.after, earlier: { id: change.before } });
  return {
    kind: "note",
    title: `The defence ${defence} changed a ${event.of ?? "result"}`,
    aside,
    passages: [folded(difference)],
  };
}
