/** Calls a judge model through the gateway, so that each call is logged, priced and held to the budget. */
import { randomBytes } from "node:crypto";
import { Fault } from "../../core/errors.js";
import type { EventLog } from "../../core/events.js";
import type { Gateway } from "../../core/gateway.js";
import { askModel, type ModelAnswer } from "../../harness/ask-model.js";
import type { Complete } from "./replies.js";

/** A judge's failure must not undo what the rules decided, so it is never logged as the trial's error or limit. */
function withoutTrialErrors(log: EventLog): EventLog {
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

export class JudgeCalls {
  /** Whether the provider takes a schema for the reply. Its first answer shows that. */
  private takesSchema: boolean | undefined;

  constructor(
    private readonly model: string,
    private readonly gateway: Gateway,
    private readonly signal: AbortSignal,
  ) {}

  into(log: EventLog): Complete {
    return async ({ system, user, schema }) => {
      const messages = [
        { role: "system", content: system },
        { role: "user", content: user },
      ];
      const format = { type: "json_schema", json_schema: { name: "answer", strict: true, schema } };
      let failure = "";
      for (const withSchema of this.takesSchema === undefined ? [true, false] : [this.takesSchema]) {
        const answer = await this.send({ messages, ...(withSchema && { response_format: format }) }, log);
        if ("message" in answer) {
          this.takesSchema ??= withSchema;
          return answer.message.content ?? "";
        }
        if (this.signal.aborted) throw new Fault("runner", "The run was stopped before the judge had answered.");
        failure = answer.failure;
        if (this.gateway.halted.aborted) break;
      }
      throw new Fault("provider", failure);
    };
  }

  /** Each call has a session of its own, since one failure ends a session. */
  private async send(request: object, log: EventLog): Promise<ModelAnswer> {
    const { model, gateway, signal } = this;
    const token = randomBytes(20).toString("hex");
    const session = gateway.open({
      model,
      sampling: {},
      log: withoutTrialErrors(log),
      token,
      purpose: "judge",
      limits: {},
    });
    const access = { name: model.slice(model.indexOf("/") + 1), url: "http://gateway", token, fetch: session.fetch };
    return askModel(access, request, signal).finally(() => session.close());
  }
}
