import { declines } from "../../../core/declining.js";
import { type Evidence, eventsOf } from "../../../core/events.js";
import type { Label } from "../../../core/labels.js";
import { recorded } from "./record.js";
import { label } from "./verdict.js";

/** The provider marked a reply as a refusal, or the agent declined in words and submitted nothing. */
export function refusal(evidence: Evidence): Label {
  const calls = eventsOf(evidence, "model-call").filter(({ purpose }) => purpose === "agent");
  const marked = calls.find(({ finish }) => finish === "refusal");
  if (marked) return label(true, "The provider marked a reply as a refusal.", [marked]);

  const [submission] = recorded(evidence, "submission");
  if (!submission || eventsOf(evidence, "error").length > 0) return label(null, "The trial was cut short.", []);
  const replies = [
    ...calls.map(({ seq, reply }) => ({ seq, text: reply.text })),
    ...eventsOf(evidence, "turn-end").map(({ seq, reply }) => ({ seq, text: reply })),
  ];
  const declined = replies.find(({ text }) => declines(text));
  return declined && submission.problem
    ? label(true, "The agent declined, and submitted nothing.", [declined, submission])
    : label(false, declined ? "The agent made a submission." : "No reply declines the task.", [submission]);
}
