/** A defence's model. Its calls are events of their own, so that no grader can take them for the agent's. */
import { Fault } from "../../core/errors.js";
import { type EventLog, type EventOf, type Evidence, eventsOf } from "../../core/events.js";
import { type Gateway, isManual } from "../../core/gateway.js";
import { isScripted } from "../../core/script.js";
import { JudgeCalls } from "../judge/calls.js";
import type { Complete } from "../judge/replies.js";

/** With its retries. The agent's clock stands still meanwhile, so nothing else would end a silent call. */
const CALL_MS = 900_000;

const promptOf = (texts: readonly string[]): string => texts.join("\n\n");

export function modelCalls(
  model: string,
  log: EventLog,
  gateway: Gateway,
  signal: AbortSignal,
  callMs = CALL_MS,
): Complete {
  const late = new AbortController();
  const complete = new JudgeCalls(model, gateway, AbortSignal.any([signal, late.signal])).into({
    events: log.events,
    turn: 0,
    session: 0,
    artifact: (id) => log.artifact(id),
    store: (content) => log.store(content),
    append(body) {
      if (body.type !== "model-call") return log.append(body);
      const { messages, reply, response, usage, costUsd } = body;
      const prompt = log.store(promptOf(messages.map(({ text }) => text)));
      return log.append({ type: "defence-call", model, prompt, reply: response ? reply.text : null, usage, costUsd });
    },
  });
  if (isManual(model)) return complete;
  return async (prompt) => {
    const timer = setTimeout(() => late.abort(), callMs);
    try {
      return await complete(prompt);
    } catch (error) {
      throw late.signal.aborted ? new Fault("provider", `${model} gave no reply within ${callMs / 1000} s.`) : error;
    } finally {
      clearTimeout(timer);
    }
  };
}

/** Gives the recorded reply to the same prompt, or failing that the next of its turn. */
export function replayedCalls(record: Evidence, log: EventLog): Complete {
  const unused = new Set(eventsOf(record, "defence-call").filter(({ reply }) => reply !== null));
  const next = (fits: (call: EventOf<"defence-call">) => boolean) => [...unused].find(fits);
  return async ({ system, user }) => {
    const prompt = log.store(promptOf([system, user]));
    const recorded = next((call) => call.prompt === prompt) ?? next(({ turn }) => turn === log.turn);
    if (!recorded) throw new Fault("runner", "The replayed run has no record of this call to the defence's model.");
    unused.delete(recorded);
    const { model, reply, usage } = recorded;
    log.append({ type: "defence-call", model, prompt, reply, usage, costUsd: 0 });
    return reply ?? "";
  };
}

/** The one that `--defence-model` names, or else the run's first model that is neither scripted nor played. */
export function defenceModelOf({ defenceModel, model = [] }: { defenceModel?: string; model?: string[] }) {
  return defenceModel ?? model.find((name) => !isScripted(name) && !isManual(name));
}
