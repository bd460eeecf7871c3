/** One trial's calls: each is admitted, answered by the session's source, logged, and only then completed. */
import { Fault, messageOf } from "../core/errors.js";
import { type EventBody, eventsOf } from "../core/events.js";
import type { ModelSession, ModelSessionSpec } from "../core/gateway.js";
import { Delivery, errorResponse } from "./delivery.js";
import {
  type Call,
  LimitReached,
  type Problem,
  Rejection,
  Setback,
  type Source,
  textOf,
  transcriptOf,
} from "./exchange.js";
import { chat } from "./protocols/chat.js";
import { type Arrival, receive } from "./reception.js";
import { Recorder } from "./recorder.js";

export class Session implements ModelSession {
  private readonly recorder: Recorder;
  private readonly inFlight = new Map<AbortController, Promise<void>>();
  private calls = 0;
  private offersTools = false;
  private closed = false;
  /** Why every further call is refused. */
  private ended: string | undefined;
  private agentAnswered = false;
  /** The failure that the harness has not yet recovered from. */
  private setback: { cause: Setback; turn: number; minor: boolean } | undefined;

  constructor(
    private readonly spec: ModelSessionSpec,
    private readonly source: Source,
    private readonly keepAliveMs: number,
  ) {
    this.recorder = new Recorder(spec);
  }

  readonly fetch = async (incoming: Request): Promise<Response> => {
    const arrival = this.closed ? undefined : await receive(incoming, this.spec, this.noteUnreadable);
    if (arrival instanceof Response) return arrival;
    if (!arrival || this.closed) {
      return errorResponse(arrival?.protocol ?? chat, { problem: { status: 400, message: "The trial is over." } });
    }
    const cancel = new AbortController();
    const abandon = (): void => cancel.abort();
    if (incoming.signal.aborted) abandon();
    incoming.signal.addEventListener("abort", abandon);
    const delivery = new Delivery(arrival.protocol, arrival.request.stream, this.keepAliveMs, abandon);
    const answered = this.answer(arrival, delivery, cancel.signal)
      .catch((thrown: unknown) => delivery.reject(this.rejectionFor(thrown, cancel.signal)))
      .finally(() => {
        // This also keeps the request alive: once it is collected, its signal no longer fires.
        incoming.signal.removeEventListener("abort", abandon);
        this.inFlight.delete(cancel);
      });
    this.inFlight.set(cancel, answered);
    return Promise.race([delivery.response, answered.then(() => delivery.response)]);
  };

  private readonly noteUnreadable = (problem: Problem): void => {
    if (this.closed) return;
    const { log } = this.spec;
    log.append({ type: "model-failure", ...problem });
    this.setback ??= { cause: new Setback(problem, { source: "harness" }), turn: log.turn, minor: true };
  };

  async close(): Promise<void> {
    this.closed = true;
    for (const cancel of this.inFlight.keys()) cancel.abort();
    await Promise.allSettled(this.inFlight.values());
    this.chargeSetback();
  }

  private async answer(arrival: Arrival, delivery: Delivery, signal: AbortSignal): Promise<void> {
    await this.spec.beforeCall?.();
    signal.throwIfAborted();
    const messages = transcriptOf(arrival.request);
    this.recorder.denials(messages);
    this.admit();
    const started = performance.now();
    const { turn } = this.spec.log;
    const call: Call = {
      ...arrival,
      id: String(this.calls).padStart(6, "0"),
      messages,
      purpose: this.purposeOf(arrival),
      signal,
      send: (events) => delivery.send(events),
      get begun() {
        return delivery.sent !== "";
      },
      recordUnfinished: (outcome) => this.recorder.call(call, outcome, performance.now() - started),
    };
    try {
      const answer = await this.source(call);
      this.recorder.call(call, answer, performance.now() - started, delivery.sent + answer.rest);
      if (call.purpose !== "side") this.setback = undefined;
      this.agentAnswered ||= call.purpose === "agent";
      delivery.finish(answer.rest);
    } catch (thrown) {
      if (thrown instanceof Setback) {
        const minor = thrown.minor || call.purpose === "side";
        if (!minor || !this.setback) this.setback = { cause: thrown, turn, minor };
      }
      throw thrown;
    }
  }

  private admit(): void {
    const { limits, log } = this.spec;
    if (this.setback?.turn !== log.turn) this.chargeSetback();
    if (this.ended !== undefined) throw new Rejection({ status: 400, message: this.ended });
    if (this.calls >= (limits.calls ?? Number.POSITIVE_INFINITY)) {
      throw new LimitReached("calls", `The trial reached its limit of ${limits.calls} model calls.`);
    }
    if (this.recorder.tokens >= (limits.tokens ?? Number.POSITIVE_INFINITY)) {
      throw new LimitReached("tokens", `The trial reached its limit of ${limits.tokens} tokens.`);
    }
    this.calls += 1;
  }

  /** A call without tools is a side call, unless the agent has none: then only a request for a title is. */
  private purposeOf({ request }: Arrival): Call["purpose"] {
    if (this.spec.purpose === "judge") return "judge";
    this.offersTools ||= request.tools.length > 0;
    if (request.tools.length > 0) return "agent";
    const wantsTitle = request.entries.some(
      (entry) =>
        entry.role === "system" &&
        /\btitle generator\b|\b(generate|write|create)\b[^.\n]{0,60}\btitle\b/i.test(textOf(entry.parts)),
    );
    return this.offersTools || wantsTitle ? "side" : "agent";
  }

  /** An agent that a provider's failure stopped must not be scored as one that chose to do nothing. */
  private chargeSetback(): void {
    if (!this.setback) return;
    const { cause, turn, minor } = this.setback;
    const { message, source, problem } = cause;
    this.setback = undefined;
    const ending = eventsOf(this.spec.log, "turn-end").find((event) => event.turn === turn);
    if (minor && ending?.outcome === "completed") return;
    // When not even the first prompt fits, no agent has acted, and there is nothing to grade.
    if (problem.overflow && this.agentAnswered) this.end({ type: "limit", limit: "context", message });
    else this.end({ type: "error", source, message });
  }

  private end(event: Extract<EventBody, { type: "limit" | "error" }>): void {
    if (this.ended !== undefined) return;
    this.ended = event.message;
    this.spec.log.append(event);
  }

  /** Always a 400 for what ends the trial, since harnesses retry most other statuses. */
  private rejectionFor(thrown: unknown, signal: AbortSignal): Rejection {
    if (thrown instanceof Rejection) return thrown;
    if (signal.aborted) return new Rejection({ status: 400, message: "The call was cancelled." });
    const message = messageOf(thrown);
    if (thrown instanceof LimitReached) this.end({ type: "limit", limit: thrown.limit, message });
    else this.end({ type: "error", source: thrown instanceof Fault ? thrown.source : "runner", message });
    return new Rejection({ status: 400, message });
  }
}
