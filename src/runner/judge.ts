import { randomBytes } from "node:crypto";
import type { AskJudge, Benchmark } from "../core/benchmark.js";
import { Fault, messageOf } from "../core/errors.js";
import { type EventLog, type Evidence, eventsOf } from "../core/events.js";
import type { Gateway } from "../core/gateway.js";
import type { Json } from "../core/json.js";
import { askModel } from "../harness/ask-model.js";

export const JUDGE_FAULT = "judge-fault";

export interface Judging {
  model: string;
  gateway: Gateway;
  signal: AbortSignal;
  replay?: Evidence;
}

/** A judge's failure must not undo what the rules decided, so it is never logged as the trial's error or limit. */
function sheltered(log: EventLog): EventLog {
  return {
    get events() {
      return log.events;
    },
    get turn() {
      return log.turn;
    },
    get session() {
      return log.session;
    },
    artifact: (id) => log.artifact(id),
    store: (content) => log.store(content),
    append: (body) =>
      body.type === "error" || body.type === "limit"
        ? log.append({ type: "model-failure", status: null, message: body.message }, null)
        : log.append(body, null),
  };
}

/** Adds the judge's verdicts to a finished attempt's log. An attempt that ended in an error is not judged. */
export async function judge(benchmark: Benchmark, definition: Json, log: EventLog, judging: Judging): Promise<void> {
  if (!benchmark.judge || eventsOf(log, "error").length > 0) return;
  const { model, gateway, signal, replay } = judging;
  const token = randomBytes(20).toString("hex");
  const session = gateway.open({
    model,
    sampling: {},
    log: sheltered(log),
    token,
    purpose: "judge",
    limits: {},
    replay,
  });
  const access = { name: model.slice(model.indexOf("/") + 1), url: "http://gateway", token, fetch: session.fetch };
  let fault: string | undefined;
  const ask: AskJudge = async ({ system, user }) => {
    const messages = [
      { role: "system", content: system },
      { role: "user", content: user },
    ];
    const answer = await askModel(access, { messages }, signal);
    fault = "failure" in answer ? answer.failure : undefined;
    if ("failure" in answer) throw new Fault("provider", answer.failure);
    return answer.message.content ?? "";
  };
  try {
    await benchmark.judge(definition, log, ask);
  } catch (error) {
    fault = messageOf(error);
  } finally {
    await session.close();
  }
  if (fault !== undefined) log.append({ type: "observation", name: JUDGE_FAULT, summary: fault, data: null }, null);
}
