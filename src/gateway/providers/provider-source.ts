/** Gets an answer from a provider: waits, tries and bills. */
import { setTimeout as sleep } from "node:timers/promises";
import { Fault } from "../../core/errors.js";
import type { ModelSessionSpec } from "../../core/gateway.js";
import type { Budget } from "../budget.js";
import {
  type Answer,
  type Call,
  emptyReply,
  estimateTokens,
  type Protocol,
  type Reply,
  responseBody,
  type Source,
} from "../exchange.js";
import { type Pricing, uncached } from "../prices.js";
import { protocols } from "../protocols/index.js";
import type { Backoff } from "./backoff.js";
import { abandonment, reasonToHalt, verdict } from "./blame.js";
import type { Carrier } from "./carrier.js";
import { type Endpoint, withoutKey } from "./catalog.js";
import { Connection } from "./connection.js";
import { ProviderFailure } from "./failure.js";
import { passThrough } from "./pass-through.js";

/** What all sessions of one model share. */
export interface Upstream {
  endpoint: Endpoint;
  pricing: Pricing | undefined;
  backoff: Backoff;
  hasAnswered: boolean;
}

const EXPECTED_OUTPUT_TOKENS = 1000;
const BUDGET_POLL_MS = 50;

export function providerSource(spec: ModelSessionSpec, upstream: Upstream, budget: Budget): Source {
  const { endpoint, pricing, backoff } = upstream;
  const { log, model } = spec;
  const direct = passThrough(spec.sampling);
  let translated: Promise<Carrier> | undefined;

  const presumedUsd = ({ messages, request }: Call, outputTokens: number): number =>
    pricing?.(uncached(estimateTokens(messages, request.tools), outputTokens)) ?? 0;

  /** Resolves when the call may be tried, with the function that releases its money. */
  async function admission(call: Call): Promise<() => void> {
    const expectedUsd = presumedUsd(call, EXPECTED_OUTPUT_TOKENS);
    for (;;) {
      budget.throwIfHalted();
      call.signal.throwIfAborted();
      const pauseMs = backoff.remainingMs;
      const release = pauseMs === 0 ? budget.reserve(expectedUsd) : undefined;
      if (release) return release;
      // The spread keeps the trials from all coming back in the same instant.
      const waitMs = Math.ceil(pauseMs * (1 + Math.random() / 10)) || BUDGET_POLL_MS;
      spec.onWait?.(waitMs);
      await sleep(waitMs, undefined, { signal: AbortSignal.any([call.signal, budget.halted]) }).catch(() => {});
    }
  }

  function bill(call: Call, { usage, text, reasoning, toolCalls }: Reply): number | null {
    const costUsd = usage && pricing ? pricing(usage) : null;
    if (costUsd !== null) budget.charge(costUsd, "known");
    else budget.charge(presumedUsd(call, estimateTokens(text, reasoning, toolCalls)), "presumed");
    return costUsd;
  }

  async function attempt(call: Call, carrier: Carrier, connection: Connection): Promise<Answer> {
    try {
      const { reply, rest } = await carrier.carry(call, connection);
      const content = JSON.stringify(reply);
      if (withoutKey(content, endpoint) !== content) throw new Fault("provider", `${model} spelled out the key.`);
      upstream.hasAnswered = true;
      return { reply, rest, sampling: connection.sampling, costUsd: bill(call, reply) };
    } catch (thrown) {
      if (connection.billable) {
        const remains = connection.remains();
        const [text, reasoning] = [withoutKey(remains.text, endpoint), withoutKey(remains.reasoning, endpoint)];
        const costUsd = bill(call, remains);
        if (remains.usage || call.begun) {
          call.recordUnfinished({ reply: { ...remains, text, reasoning }, sampling: connection.sampling, costUsd });
        }
      }
      throw thrown;
    }
  }

  async function routeOf({ protocol }: Call): Promise<{ protocol: Protocol; carrier: Carrier }> {
    if (endpoint.protocols.includes(protocol.name)) return { protocol, carrier: direct };
    translated ??= import("./translation.js").then(({ translation }) => translation(spec.sampling));
    return { protocol: protocols[endpoint.protocols[0]], carrier: await translated };
  }

  return async (call) => {
    const { protocol, carrier } = await routeOf(call);
    let wasFailing = false;
    for (let tries = 1; ; tries++) {
      wasFailing ||= backoff.remainingMs > 0;
      let connection: Connection | undefined;
      let release: (() => void) | undefined;
      try {
        release = await admission(call);
        connection = new Connection(endpoint, protocol, call);
        return await attempt(call, carrier, connection);
      } catch (thrown) {
        if (call.signal.aborted) {
          if (connection) log.append({ type: "model-failure", status: null, message: "The call was cancelled." });
          throw abandonment(spec, wasFailing && !call.begun, connection?.lastHeard) ?? thrown;
        }
        if (!(thrown instanceof ProviderFailure) || !connection) throw thrown;
        const { kind, message, response } = thrown;
        const conceded = (kind === "rejected" || kind === "overflow") && !call.begun && carrier.concede(call, message);
        const pauseMs = backoff.pauseAfter(thrown, tries);
        wasFailing ||= pauseMs !== undefined;
        const retryInMs = conceded ? 0 : call.begun ? undefined : pauseMs;
        log.append({
          type: "model-failure",
          status: response?.status ?? null,
          message,
          ...(retryInMs !== undefined && { retryInMs }),
        });
        if (kind === "refusal" && !call.begun) return refusal(call, connection);
        if (retryInMs !== undefined) continue;
        const reason = reasonToHalt(thrown, model, upstream);
        if (reason) throw budget.halt(new Fault("provider", `${reason} ${message}`));
        throw verdict(thrown, model, { call, connection, tries });
      } finally {
        release?.();
      }
    }
  };
}

/** A policy's refusal is the model's answer, so the trial is graded. */
function refusal(call: Call, { sampling }: Connection): Answer {
  const reply: Reply = {
    ...emptyReply,
    text: "[The provider declined this request.]",
    finish: "refusal",
    usage: uncached(0, 0),
  };
  return { reply, sampling, costUsd: 0, rest: responseBody(call, reply) };
}
