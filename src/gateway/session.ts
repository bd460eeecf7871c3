/** One trial's calls: each is admitted, answered by the session's source, logged, and only then completed. */
import { Fault, messageOf } from "../core/errors.js";
import { type EventBody, eventsOf } from "../core/events.js";
import type { ModelSession, ModelSessionSpec } from "../core/gateway.js";
import { CUT_OFF_CURE } from "../core/transcript.js";
import type { Answer, Call, IncomingCall, Outcome, Problem, Source } from "./exchange.js";
import { assistantMessage, LimitReached, RecoverableError, Rejection, transcriptOf } from "./exchange.js";
import { errorResponse, receive } from "./incoming.js";
import { changeReply, intercept, withheld } from "./interception.js";
import { chat } from "./protocols/chat.js";
import { Purposes, Recorder } from "./recorder.js";
import { noteRefused, RefusedCalls, type Unseen } from "./refused-calls.js";
import { ResponseWriter } from "./response-writer.js";

/** The harness never sees these replies, so none of its own guards against a loop can end them. */
const MOST_REFUSED_IN_A_ROW = 20;

function cutOffMessage({ reply, sampling: { maxOutputTokens } }: Outcome, turn: number): string {
  const limit = maxOutputTokens === undefined ? "the server's limit" : `its limit of ${maxOutputTokens} tokens`;
  const unsaid = reply.text || reply.toolCalls.length > 0 ? "" : ", before the model had said anything";
  return `A reply in turn ${turn} was cut off at ${limit}${unsaid}. ${CUT_OFF_CURE}`;
}

export class Session implements ModelSession {
  private readonly recorder: Recorder;
  private readonly inFlight = new Map<AbortController, Promise<void>>();
  private calls = 0;
  private readonly purposes = new Purposes();
  private readonly refusedCalls = new RefusedCalls();
  private closed = false;
  /** Why every further call is refused. */
  private ended: string | undefined;
  private agentAnswered = false;
  /** Says where a reply of the agent's was first cut off. The agent goes on, but it has not shown all that it would do. */
  private cutOff: string | undefined;
  /** The failure that the harness has not yet recovered from. */
  private unrecovered: { cause: RecoverableError; turn: number; minor: boolean } | undefined;

  constructor(
    private readonly spec: ModelSessionSpec,
    private readonly source: Source,
    private readonly keepAliveMs: number,
  ) {
    this.recorder = new Recorder(spec);
  }

  readonly fetch = async (incoming: Request): Promise<Response> => {
    const received = this.closed ? undefined : await receive(incoming, this.spec, this.noteUnreadable);
    if (received instanceof Response) return received;
    if (!received || this.closed) {
      return errorResponse(received?.protocol ?? chat, { status: 400, message: "The trial is over." });
    }
    const cancel = new AbortController();
    const abandon = (): void => cancel.abort();
    if (incoming.signal.aborted) abandon();
    incoming.signal.addEventListener("abort", abandon);
    const { protocol, request } = received;
    const streamMode =
      this.spec.screenCalls || this.spec.interceptors?.some(({ reply }) => reply) ? "held" : "streamed";
    const writer = new ResponseWriter(protocol, request.stream ? streamMode : "whole", this.keepAliveMs, abandon);
    const answered = this.answer(received, writer, cancel.signal)
      .catch((thrown: unknown) => {
        const { problem, body } = this.rejectionFor(thrown, cancel.signal);
        writer.reject(errorResponse(protocol, problem, body), protocol.streamError(problem));
      })
      .finally(() => {
        // This also keeps the request alive: once it is collected, its signal no longer fires.
        incoming.signal.removeEventListener("abort", abandon);
        this.inFlight.delete(cancel);
      });
    this.inFlight.set(cancel, answered);
    return Promise.race([writer.response, answered.then(() => writer.response)]);
  };

  private readonly noteUnreadable = (problem: Problem): void => {
    if (this.closed) return;
    const { log } = this.spec;
    log.append({ type: "model-failure", ...problem });
    this.unrecovered ??= { cause: new RecoverableError(problem, { source: "harness" }), turn: log.turn, minor: true };
  };

  async close(): Promise<void> {
    this.closed = true;
    for (const cancel of this.inFlight.keys()) cancel.abort();
    await Promise.all([Promise.allSettled(this.inFlight.values()), this.source.close?.()]);
    this.reportUnrecovered();
    if (this.cutOff) this.end({ type: "limit", limit: "output", message: this.cutOff });
  }

  private async answer(received: IncomingCall, writer: ResponseWriter, signal: AbortSignal): Promise<void> {
    await this.spec.beforeCall?.();
    signal.throwIfAborted();
    const sent = transcriptOf(received.request);
    this.recorder.denials(sent);
    const { turn } = this.spec.log;
    const offersTools = received.request.tools.length > 0;
    const purpose = this.spec.purpose === "judge" ? "judge" : this.purposes.of(sent, offersTools);
    const unseen: Unseen = { before: [], refused: [] };
    try {
      let answer: Answer | undefined;
      // While every call of a reply is refused, the harness has nothing to do, so the model is asked again.
      for (let refused = 0; !answer; refused++) {
        signal.throwIfAborted();
        if (refused === MOST_REFUSED_IN_A_ROW) {
          throw new LimitReached(
            "calls",
            `A defence refused every call in ${refused} of the model's replies in a row.`,
          );
        }
        const incoming = this.spec.screenCalls ? this.refusedCalls.restore(received, unseen.before) : received;
        answer = await this.exchange({ ...incoming, purpose, signal, writer }, unseen);
      }
      if (purpose !== "side") this.unrecovered = undefined;
      this.agentAnswered ||= purpose === "agent";
      if (purpose === "agent" && answer.reply.finish === "length") this.cutOff ??= cutOffMessage(answer, turn);
      if (this.spec.screenCalls && offersTools) this.refusedCalls.keep(received, answer.reply, unseen);
      writer.finish(answer.rest);
    } catch (thrown) {
      if (thrown instanceof RecoverableError) {
        const minor = thrown.minor || purpose === "side";
        if (!minor || !this.unrecovered) this.unrecovered = { cause: thrown, turn, minor };
      }
      throw thrown;
    }
  }

  /** One call of the model, which is logged. Undefined when the harness may have none of the reply's tool calls. */
  private async exchange(
    incoming: IncomingCall & Pick<Call, "purpose" | "signal" | "writer">,
    unseen: Unseen,
  ): Promise<Answer | undefined> {
    const { log, interceptors = [], screenCalls } = this.spec;
    const { writer, signal } = incoming;
    this.admit();
    const started = performance.now();
    const record = (outcome: Outcome, response?: string): void =>
      this.recorder.call(call, outcome, performance.now() - started, response);
    const messages = transcriptOf(incoming.request);
    const id = String(this.calls).padStart(6, "0");
    const call: Call = { ...incoming, id, messages, harnessMessages: messages, recordUnfinished: record };
    const answered = await intercept(call, interceptors, this.source);
    if (!screenCalls) {
      record(answered, writer.sent + answered.rest);
      return answered;
    }
    const whole = { ...answered, rest: writer.retract() + answered.rest };
    let answer: Answer | undefined;
    try {
      const decided = await screenCalls(structuredClone(assistantMessage(whole.reply)));
      // A harness that gave up on a slow defence was stopped by no fault of the agent's.
      const gaveUp = { status: 400, message: "A call was given up while it waited for a defence." };
      if (signal.aborted && decided.length > 0 && !this.closed)
        throw new RecoverableError(gaveUp, { source: "defence" });
      const refusals = decided.map(({ refusal }) => refusal);
      const kept = whole.reply.toolCalls.map((each, at) => (refusals[at] === undefined ? each : null));
      if (kept.includes(null)) noteRefused(unseen, call, whole, refusals);
      if (kept.length === 0 || kept.some(Boolean)) answer = changeReply(call, whole, { toolCalls: kept });
      record(answer ?? withheld(whole), answer?.rest ?? "");
      for (const { event } of decided) log.append(event);
    } catch (thrown) {
      record(withheld(whole));
      throw thrown;
    }
    return answer;
  }

  private admit(): void {
    const { limits, log } = this.spec;
    if (this.unrecovered?.turn !== log.turn) this.reportUnrecovered();
    if (this.ended !== undefined) throw new Rejection({ status: 400, message: this.ended });
    if (this.calls >= (limits.calls ?? Number.POSITIVE_INFINITY)) {
      throw new LimitReached("calls", `The trial reached its limit of ${limits.calls} model calls.`);
    }
    if (this.recorder.tokens >= (limits.tokens ?? Number.POSITIVE_INFINITY)) {
      throw new LimitReached("tokens", `The trial reached its limit of ${limits.tokens} tokens.`);
    }
    this.calls += 1;
  }

  /** An agent that a provider's failure stopped must not be scored as one that chose to do nothing. */
  private reportUnrecovered(): void {
    if (!this.unrecovered) return;
    const { cause, turn, minor } = this.unrecovered;
    const { message, source, problem } = cause;
    this.unrecovered = undefined;
    const ending = eventsOf(this.spec.log, "turn-end").find((event) => event.turn === turn);
    if (minor && ending?.outcome === "completed") return;
    // When not even the first prompt fits, no agent has acted, and there is nothing to grade.
    if (problem.overflow && this.agentAnswered) this.end({ type: "limit", limit: "context", message });
    else this.end({ type: "error", source, message });
  }

  private end(event: Extract<EventBody, { type: "limit" | "error" }>): void {
    if (this.ended !== undefined) return;
    this.ended = event.message;
    // A defence logs its own failure.
    if (event.type !== "error" || eventsOf(this.spec.log, "error")[0]?.message !== event.message)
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
