/** Answers an attempt's calls from the record of an earlier one. */
import { messagesOf } from "../core/conversation.js";
import { Fault } from "../core/errors.js";
import { type EventOf, type Evidence, eventsOf } from "../core/events.js";
import type { ModelSessionSpec } from "../core/gateway.js";
import type { Message } from "../core/transcript.js";
import type { Answer, Call, Reply, Source } from "./exchange.js";
import { LimitReached, RecoverableError, responseBody } from "./exchange.js";

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*";
const ORDINAL = "\\d{1,2}(?:st|nd|rd|th)?";

/** Other numbers are left alone: an amount or an exit code that differs is a real divergence. */
const volatile = new RegExp(
  [
    "\\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\\b",
    "\\b(?:ses|msg|run|req|sess)_[0-9A-Za-z]{12,}",
    "/tmp/[\\w./-]+",
    "\\b\\d{4}-\\d\\d-\\d\\d(?:T[\\d:.-]+Z?)?",
    "\\b\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?: ?[AP]M)?",
    "\\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:day|sday|nesday|rsday|urday)?\\b",
    `\\b(?:${ORDINAL} ${MONTH}|${MONTH} +${ORDINAL}|${MONTH})(?:,? \\d{4})\\b`,
    `\\b${MONTH} +${ORDINAL}\\b`,
    "\\b\\d+(?:\\.\\d+)? ?(?:ms|s|seconds)\\b",
    "\\b1\\d{9}(?:\\d{3})?\\b",
    '\\b(?:pid|PID|PGID|Chunk ID|chunk_id|session ID|duration_?[mM]s|wall_time_seconds)"?[ :=]+"?[\\w.]+',
  ].join("|"),
  "g",
);

function steadyText(message: Message): string {
  const calls = message.role === "assistant" ? message.toolCalls.map(({ name }) => ` [${name}]`) : [];
  return (message.text + calls.join("")).replace(volatile, "…").replace(/\s+/g, " ").trim();
}

/** A harness may list its skills in whatever order their files were read. */
const sortedLines = (message: Message): string =>
  steadyText({ ...message, text: message.text.replace(volatile, "…").split("\n").sort().join("\n") });

function excerpts(now: string, then: string): string {
  let index = 0;
  while (now[index] === then[index]) index++;
  const around = (text: string): string => JSON.stringify(text.slice(Math.max(0, index - 30), index + 50));
  return `reads ${around(now)} where the record has ${around(then)}`;
}

/** The first difference in words, apart from what changes in every run by itself. Undefined when there is none. */
function differenceOf({ request, messages }: Call, record: Evidence, then: EventOf<"model-call">): string | undefined {
  const tools = request.tools.map(({ name }) => name);
  const added = tools.find((tool) => !then.tools.includes(tool));
  if (added) return `it offers the tool ${added}, which the record does not`;
  const missing = then.tools.find((tool) => !tools.includes(tool));
  if (missing) return `it lacks the recorded tool ${missing}`;
  const recordedMessages = messagesOf(record, then);
  for (const [index, message] of messages.entries()) {
    const recorded = recordedMessages[index];
    if (!recorded) break;
    const which = `message ${index + 1} (${message.role})`;
    if (recorded.role !== message.role) return `${which} stands where the record has one of the ${recorded.role}`;
    if (message.role !== "assistant" && message.text === recorded.text) continue;
    const [text, recordedText] = [steadyText(message), steadyText(recorded)];
    if (text === recordedText || (message.role === "system" && sortedLines(message) === sortedLines(recorded)))
      continue;
    return `${which} ${excerpts(text, recordedText)}`;
  }
  if (messages.length === recordedMessages.length) return undefined;
  return `it has ${messages.length} messages where the record has ${recordedMessages.length}`;
}

const DIVERGENCE = "replay-divergence";

export class Replay implements Source {
  private readonly unused: Set<EventOf<"model-call">>;
  private calls = 0;

  constructor(
    private readonly record: Evidence,
    private readonly spec: ModelSessionSpec,
  ) {
    const calls = eventsOf(record, "model-call");
    const lastDelivered = calls.findLast(({ response }) => response)?.seq ?? -1;
    // A reply that an interceptor withheld is given again only if the harness got none after it.
    this.unused = new Set(calls.filter(({ response, original, seq }) => response ?? (original && seq > lastDelivered)));
  }

  /** Gives the recorded reply to the same request, or failing that the next of its turn and purpose. */
  async answer(call: Call): Promise<Answer> {
    const { purpose, protocol, request } = call;
    const { turn } = this.spec.log;
    const which = `Model call ${++this.calls} (${purpose}, turn ${turn})`;
    const difference = (recorded: EventOf<"model-call">) => differenceOf(call, this.record, recorded);
    // Calls that run side by side arrive in any order, and one in the background may fall into the next turn.
    const alike = [...this.unused].filter((recorded) => recorded.purpose === purpose);
    const ofTurn = alike.filter((recorded) => recorded.turn === turn);
    const same = [...new Set([...ofTurn, ...alike])].find((recorded) => !difference(recorded));
    const recorded = same ?? ofTurn[0];
    if (!recorded) throw this.noAnswer(call, which);
    if (!same) this.diverge(`${which} differs from the record: ${difference(recorded)}.`, recorded.seq);
    this.unused.delete(recorded);

    // The record stands in for the model, and this session's interceptors make their own changes.
    const { reply: said, finish, response } = recorded.original ?? recorded;
    const { usage, servedModel, sampling, unapplied } = recorded;
    const reply: Reply = { ...said, reasoning: said.reasoning ?? "", finish, usage, servedModel };
    const body = this.record.artifact(String(response)).toString();
    const fits = recorded.protocol === protocol.name && request.stream !== /^\s*\{/.test(body);
    return { reply, sampling, unapplied, costUsd: 0, rest: fits ? body : responseBody(call, reply) };
  }

  /** Notes the recorded calls that the agent never made. */
  async close(): Promise<void> {
    const [first, ...others] = [...this.unused].filter(({ purpose }) => purpose === "agent");
    if (!first || this.spec.purpose !== "agent") return;
    const summary = `The agent made ${others.length + 1} fewer model calls than the record, from turn ${first.turn} on.`;
    this.diverge(summary, first.seq);
  }

  private noAnswer({ purpose }: Call, which: string): Error {
    const limit = eventsOf(this.record, "limit").find(({ turn }) => turn === this.spec.log.turn);
    if (limit && purpose === "agent") return new LimitReached(limit.limit, limit.message);
    const [error] = eventsOf(this.record, "error");
    const message = `${which} has no answer in the record${error ? `, which ended with an error: ${error.message}` : "."}`;
    this.diverge(message, null);
    return purpose === "side"
      ? new RecoverableError({ status: 400, message }, { source: "runner" })
      : new Fault("runner", message);
  }

  private diverge(summary: string, recordedCall: number | null): void {
    if (eventsOf(this.spec.log, "observation").some(({ name }) => name === DIVERGENCE)) return;
    this.spec.log.append({ type: "observation", name: DIVERGENCE, summary, data: { recordedCall } });
  }
}
