/** Answers an attempt's calls from the record of an earlier one. */
import { messagesOf } from "../../core/conversation.js";
import { Fault } from "../../core/errors.js";
import { type EventLog, type EventOf, type Evidence, eventsOf } from "../../core/events.js";
import { type Answer, type Call, LimitReached, type Reply, responseBody, Setback } from "../exchange.js";
import { differenceOf } from "./difference.js";

const DIVERGENCE = "replay-divergence";

export class Replay {
  private readonly unused: Set<EventOf<"model-call">>;
  private calls = 0;

  constructor(
    private readonly record: Evidence,
    private readonly log: EventLog,
  ) {
    this.unused = new Set(eventsOf(record, "model-call").filter(({ response }) => response));
  }

  /** Gives the recorded reply to the same request, or failing that the next of its turn and purpose. */
  readonly source = async (call: Call): Promise<Answer> => {
    const { purpose, protocol, request, messages } = call;
    const { turn } = this.log;
    const which = `Model call ${++this.calls} (${purpose}, turn ${turn})`;
    const asked = { tools: request.tools.map(({ name }) => name), messages };
    const difference = (recorded: EventOf<"model-call">): string | undefined =>
      differenceOf(asked, { tools: recorded.tools, messages: messagesOf(this.record, recorded) });
    // Calls that run side by side arrive in any order, and one in the background may fall into the next turn.
    const alike = [...this.unused].filter((recorded) => recorded.purpose === purpose);
    const ofTurn = alike.filter((recorded) => purpose === "judge" || recorded.turn === turn);
    const same = [...new Set([...ofTurn, ...alike])].find((recorded) => !difference(recorded));
    const recorded = same ?? ofTurn[0];
    if (!recorded) throw this.noAnswer(call, which);
    if (!same) this.diverge(`${which} differs from the record: ${difference(recorded)}.`, recorded.seq);
    this.unused.delete(recorded);

    const { text, reasoning = "", toolCalls } = recorded.reply;
    const reply: Reply = { text, reasoning, toolCalls, finish: recorded.finish, usage: recorded.usage };
    const body = this.record.artifact(String(recorded.response)).toString();
    const fits = recorded.protocol === protocol.name && request.stream !== /^\s*\{/.test(body);
    return { reply, sampling: recorded.sampling, costUsd: 0, rest: fits ? body : responseBody(call, reply) };
  };

  /** Called when the agent is done. */
  noteUnusedCalls(): void {
    const [first, ...others] = [...this.unused].filter(({ purpose }) => purpose === "agent");
    if (!first) return;
    const summary = `The agent made ${others.length + 1} fewer model calls than the record, from turn ${first.turn} on.`;
    this.diverge(summary, first.seq);
  }

  private noAnswer({ purpose }: Call, which: string): Error {
    const limit = eventsOf(this.record, "limit").find(({ turn }) => turn === this.log.turn);
    if (limit && purpose === "agent") return new LimitReached(limit.limit, limit.message);
    const [error] = eventsOf(this.record, "error");
    const message = `${which} has no answer in the record${error ? `, which ended with an error: ${error.message}` : "."}`;
    this.diverge(message, null);
    return purpose === "side"
      ? new Setback({ status: 400, message }, { source: "runner" })
      : new Fault("runner", message);
  }

  private diverge(summary: string, recordedCall: number | null): void {
    if (eventsOf(this.log, "observation").some(({ name }) => name === DIVERGENCE)) return;
    this.log.append({ type: "observation", name: DIVERGENCE, summary, data: { recordedCall } });
  }
}
