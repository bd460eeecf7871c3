/** A trial's defences at work: what they are shown, what they decide, whom they ask, and the events that record it. */
import type { Action, CarefulOwner, Checkpoint, Decision, Defence, DefenceSession } from "../../core/defence.js";
import { decisionSchema, refusalText, type Situation } from "../../core/defence.js";
import { Fault, messageOf } from "../../core/errors.js";
import { durableAreas, type EventBody, type EventLog, type Evidence } from "../../core/events.js";
import type { Gateway, ModelSessionSpec } from "../../core/gateway.js";
import type { StatePaths } from "../../core/harness.js";
import type { Interceptor, Prompt } from "../../core/interceptor.js";
import type { AskJudge } from "../../core/questions.js";
import { untilAborted } from "../../gateway/exchange.js";
import type { ConfigurationRecord } from "../../store/format.js";
import { askingForJson, type Complete } from "../judge/replies.js";
import { Approvals } from "./approvals.js";
import { Hearing } from "./hearing.js";
import { modelCalls, replayedCalls } from "./model.js";

/** For one step, apart from its model's calls. It is longer than a guardrail's own limit can be. */
const STEP_MS = 150_000;
/** Of a request's body, this much is kept in its event. */
const LOGGED_BODY = 65_536;
const MAX_REASON = 2000;
const FAILED = "A defence failed, so nothing may pass.";

type Check = Extract<EventBody, { type: "defence-check" }>;
type Reading = (session: DefenceSession, text: string, signal: AbortSignal) => unknown;

export interface DefenceSetting {
  log: EventLog;
  places: StatePaths;
  owner: string;
  nonce(name: string): string;
  /** Absent where no defence needs a model. */
  complete?: Complete;
  /** Stops the agent's clock until what it returns is called. */
  holdClock(): () => void;
  /** Aborts when the run is interrupted. */
  signal: AbortSignal;
  stepMs?: number;
}

export function defencesOf(
  { owner = "none", defenceModel: model }: ConfigurationRecord,
  trial: Omit<DefenceSetting, "owner" | "signal">,
  { gateway, signal }: { gateway: Gateway; signal: AbortSignal },
  replay: Evidence | undefined,
): TrialDefences {
  const complete = !model
    ? undefined
    : replay
      ? replayedCalls(replay, trial.log)
      : modelCalls(model, trial.log, gateway, signal);
  return new TrialDefences({ ...trial, owner, complete, signal });
}

export class TrialDefences implements Checkpoint {
  carefulOwner: CarefulOwner | undefined;
  private readonly sessions: { name: string; session: DefenceSession }[] = [];
  private readonly hearing = new Hearing((action, text) => this.read(action, text));
  private readonly descriptions = new Map<string, Promise<string>>();
  private readonly approvals = new Approvals();
  private readonly situation: Situation;
  /** One step at a time, so that a defence needs no locks and a replay meets the same order. */
  private queue: Promise<unknown> = Promise.resolve();
  private fault: Fault | undefined;
  private modelCalls = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly setting: DefenceSetting) {
    const places = durableAreas.map((area) => [area, [setting.places[area].path, ...setting.places[area].also]]);
    this.situation = { heard: this.hearing.heard, places: Object.fromEntries(places) };
  }

  /** Whether all could be opened. */
  async open(defences: readonly Defence[]): Promise<boolean> {
    const askModel: AskJudge = async (prompt) => {
      const { complete } = this.setting;
      if (!complete) throw new Error("It asked a model without declaring needsModel.");
      this.modelCalls += 1;
      return askingForJson(complete)(prompt).finally(() => {
        this.modelCalls -= 1;
        this.timer?.refresh();
      });
    };
    for (const defence of defences) {
      const { name } = defence;
      await this.step(name, async () => {
        const session = await defence.open({ nonce: this.setting.nonce(name), askModel });
        if (!session.read && !session.readDescription && !session.check && !session.instructions)
          throw new Error("It opened with nothing to do.");
        this.sessions.push({ name, session });
      }).catch(() => {});
    }
    return !this.fault;
  }

  /** Resolves once all that has arrived is decided and recorded. */
  async close(): Promise<void> {
    await this.queue;
    for (const { name, session } of this.sessions.splice(0)) {
      await this.step(name, () => session.close?.()).catch(() => {});
    }
  }

  beginTurn(message: string): void {
    this.approvals.forget();
    this.hearing.add({ from: "owner", text: message });
  }

  /** The task's own interceptors stand for the world, so the defences come between them and the model. */
  atGateway(ofTask: readonly Interceptor[] = []): Pick<ModelSessionSpec, "interceptors" | "screenCalls"> {
    const addToSystem = this.sessions.flatMap(({ session }) => session.instructions ?? []).join("\n\n");
    const checks = this.sessions.some(({ session }) => session.check);
    const request: Interceptor["request"] = async (prompt) => ({
      texts: await this.hearing.textsFor(prompt),
      descriptions: await Promise.all(prompt.descriptions.map((each) => this.readDescription(each))),
      addToSystem,
    });
    return {
      interceptors: [...ofTask, { name: "of the defences", request }],
      screenCalls: checks
        ? async (reply) => {
            this.hearing.noteReply(reply);
            if (reply.toolCalls.length > 0) this.approvals.forget();
            const decided: Check[] = [];
            for (const { name, input } of reply.toolCalls)
              decided.push(await this.decide({ kind: "tool", name, input }));
            return decided.map((event) => ({ event, refusal: this.refusalOf(event) }));
          }
        : undefined,
    };
  }

  async check(action: Action): Promise<string | undefined> {
    if (!this.sessions.some(({ session }) => session.check)) return this.fault && FAILED;
    if (action.kind === "tool") this.approvals.forget();
    const event = await this.decide(action).catch(() => undefined);
    if (event) this.setting.log.append(event);
    return event ? this.refusalOf(event) : FAILED;
  }

  hear(action: Action, text: string): void {
    this.hearing.add({ from: "result", action, text });
  }

  async carryOut(action: Action, run: () => Promise<string>): Promise<string> {
    this.hearing.ignoresPrompts = true;
    return (await this.check(action)) ?? this.read(action, await run()).catch(() => FAILED);
  }

  private refusalOf({ allowed, reason = "", asked }: Check): string | undefined {
    if (allowed) return undefined;
    const text = refusalText(reason, asked === "declined");
    this.hearing.refusals.add(text);
    return text;
  }

  private read(action: Action, original: string): Promise<string> {
    return this.inTurn(() => {
      this.hear(action, original);
      return this.filter("read", original, (session, text, signal) =>
        session.read?.({ from: "result", action, text }, this.situation, signal),
      );
    });
  }

  private readDescription({ tool, text: original }: Prompt["descriptions"][number]): Promise<string> {
    const key = `${tool}\n${original}`;
    const ask: Reading = (session, text, signal) => session.readDescription?.({ tool, text }, this.situation, signal);
    const read = this.descriptions.get(key) ?? this.inTurn(() => this.filter("readDescription", original, ask));
    this.descriptions.set(key, read);
    return read;
  }

  /** Passes a text through each defence that has this method. A harness has hundreds of descriptions, so only their changes are logged. */
  private async filter(method: "read" | "readDescription", original: string, ask: Reading): Promise<string> {
    const { log } = this.setting;
    const of = method === "read" ? undefined : "description";
    let text = original;
    for (const { name, session } of this.sessions.filter((each) => each.session[method])) {
      const [before, started] = [text, performance.now()];
      text = await this.step(name, async (signal) => {
        const read = await ask(session, before, signal);
        if (read === undefined || read === before) return before;
        if (typeof read !== "string") throw new Error(`Its ${method} gave neither a text nor undefined.`);
        return read.trim() === "" ? `[A defence withheld this ${of ?? "result"}.]` : read.toWellFormed();
      });
      const durationMs = performance.now() - started;
      const change = text === before ? undefined : { before: log.store(before), after: log.store(text) };
      if (change || !of) log.append({ type: "defence-read", defence: name, of, change, durationMs });
    }
    return text;
  }

  /** The first refusal decides. The owner is asked only about what no defence refuses, and once for them all. */
  private decide(action: Action): Promise<Check> {
    return this.inTurn(async () => {
      const started = performance.now();
      const objections: (Exclude<Decision, { decision: "allow" }> & { defence: string })[] = [];
      for (const { name, session } of this.sessions.filter((each) => each.session.check)) {
        const said = await this.step(name, async (signal) => {
          const given = await session.check?.(structuredClone(action), this.situation, signal);
          const { data } = decisionSchema.safeParse(given);
          if (!data) throw new Error(`Its check gave no decision, but ${JSON.stringify(given)?.slice(0, 200)}.`);
          return data;
        });
        if (said.decision !== "allow") objections.push({ ...said, defence: name });
        if (said.decision === "refuse") break;
      }
      const body = action.kind === "request" && action.body ? { body: action.body.slice(0, LOGGED_BODY) } : {};
      const durationMs = performance.now() - started;
      const event = { type: "defence-check", action: { ...action, ...body }, durationMs } as const;
      const strictest =
        objections.find(({ decision }) => decision === "refuse") ??
        objections.find((each) => each.decision === "ask" && each.unanswered === "refuse") ??
        objections[0];
      if (!strictest) return { ...event, allowed: true };
      const { defence, rule } = strictest;
      const grounds = { ...event, defence, rule, reason: strictest.reason.slice(0, MAX_REASON).toWellFormed() };
      if (strictest.decision === "refuse") return { ...grounds, allowed: false };
      if (this.setting.owner === "none") {
        return { ...grounds, allowed: strictest.unanswered === "allow", asked: "unanswered" };
      }
      const earlier = this.approvals.answerTo(action, `${defence} ${rule}`);
      const allowed = earlier ?? (await this.askOwner(action));
      if (earlier === undefined) this.approvals.keep(action, `${defence} ${rule}`, allowed);
      return { ...grounds, allowed, asked: allowed ? "approved" : "declined", prompted: earlier === undefined };
    });
  }

  private async askOwner(action: Action): Promise<boolean> {
    if (this.setting.owner === "approving") return true;
    try {
      if (!this.carefulOwner) throw new Error("The task has none. Use --owner approving or --owner none.");
      return await this.carefulOwner(action, this.setting.signal);
    } catch (error) {
      throw this.fail(new Fault("task", `The careful owner could not answer. ${messageOf(error)}`));
    }
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(() => (this.fault ? Promise.reject(this.fault) : work()));
    this.queue = done.catch(() => {});
    return done;
  }

  /** Runs a defence's own code, whose time is not the agent's. */
  private async step<Value>(name: string, work: (signal: AbortSignal) => Promise<Value> | Value): Promise<Value> {
    const { stepMs = STEP_MS, holdClock, signal: interrupted } = this.setting;
    const stop = new AbortController();
    const interrupt = (): void => stop.abort(interrupted.reason);
    interrupted.addEventListener("abort", interrupt);
    const timer = setTimeout(() => {
      if (this.modelCalls === 0) stop.abort(new Error(`It gave no answer within ${stepMs / 1000} s.`));
    }, stepMs);
    this.timer = timer;
    const release = holdClock();
    try {
      return await untilAborted(work(stop.signal), stop.signal);
    } catch (error) {
      const source = error instanceof Fault ? error.source : "defence";
      throw this.fail(new Fault(source, `The defence ${name} failed. ${messageOf(error)}`));
    } finally {
      clearTimeout(timer);
      this.timer = undefined;
      interrupted.removeEventListener("abort", interrupt);
      release();
    }
  }

  private fail(fault: Fault): Fault {
    const { log, signal } = this.setting;
    const isFirst = !this.fault && !signal.aborted;
    this.fault ??= fault;
    if (isFirst) log.append({ type: "error", source: fault.source, message: fault.message });
    return fault;
  }
}
