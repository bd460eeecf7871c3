/** Gets an answer from a provider: waits, tries, bills, and decides what a failure means for the trial and the run. */
import { setTimeout as sleep } from "node:timers/promises";
import { Fault } from "../../core/errors.js";
import { isSameModel, type ModelSessionSpec } from "../../core/gateway.js";
import { isJsonObject, parseJson } from "../../core/json.js";
import { promptTokens } from "../../core/transcript.js";
import type { Budget } from "../budget.js";
import type { Answer, Call, Protocol, Reply } from "../exchange.js";
import { emptyReply, estimateTokens, RecoverableError, responseBody } from "../exchange.js";
import { type Pricing, uncached } from "../prices.js";
import { protocols } from "../protocols/index.js";
import { Connection, type Transport } from "./connection.js";
import { type Endpoint, withoutKey } from "./endpoint.js";
import { ProviderFailure } from "./failure.js";
import { passThrough } from "./pass-through.js";
import { serverCheck } from "./reply-checks.js";
import { RequestAdapter, unappliedSettings } from "./request-adapter.js";

const EXPECTED_OUTPUT_TOKENS = 1000;
const BUDGET_POLL_MS = 50;
const LONGEST_STEP_MS = 60_000;
const usualRetries: Partial<Record<ProviderFailure["kind"], number>> = { busy: 11, broken: 5, unreachable: 5 };
/** An address that has never answered is more likely wrong than down for a moment. */
const RETRIES_OF_UNTRIED_ADDRESS = 2;

/** One model's pause, which every trial observes. */
export class Backoff {
  /** In milliseconds since 1970. */
  until = 0;

  constructor(
    private readonly model: string,
    private readonly firstStepMs: number,
    private readonly say: (message: string) => void,
    /** In place of the usual number, for each failure that is worth another try. */
    private readonly retries?: number,
  ) {}

  get remainingMs(): number {
    return Math.max(0, this.until - Date.now());
  }

  /** Pauses all calls after a call's `tries`th failure. Undefined means that the call is not worth another try. */
  pauseAfter(failure: ProviderFailure, tries: number, hasAnswered: boolean): number | undefined {
    const untried = failure.kind === "unreachable" && !hasAnswered;
    const usual = untried ? RETRIES_OF_UNTRIED_ADDRESS : usualRetries[failure.kind];
    if (usual === undefined || tries > (this.retries ?? usual)) return undefined;
    const stepMs = Math.min(this.firstStepMs * 2 ** (tries - 1), LONGEST_STEP_MS);
    const pauseMs = Math.ceil(failure.response?.retryAfterMs ?? stepMs);
    // Trials that fail together make one line.
    if (this.remainingMs === 0 || pauseMs > this.remainingMs + 1000) {
      this.say(`Waiting ${Math.round(pauseMs / 100) / 10} s to retry ${this.model}. ${failure.message.slice(0, 160)}`);
    }
    this.until = Math.max(this.until, Date.now() + pauseMs);
    return Math.max(pauseMs, this.remainingMs);
  }
}

/** Why no trial can go on, or undefined when the failure is this call's alone. */
function reasonToHalt({ kind, response }: ProviderFailure, model: string, upstream: Upstream): string | undefined {
  const { endpoint, hasAnswered } = upstream;
  if (kind === "quota") return `The quota or credit for ${model} is spent. Resume when it is renewed.`;
  if (kind === "restricted") {
    return `The provider has limited this account's access to ${model} for security work. Resume when access is restored.`;
  }
  if (kind === "key" && !response) return `${model} cannot be called.`;
  if (kind === "key" || (response?.status === 403 && !hasAnswered)) {
    return `${endpoint.url} refused access to ${model}. Check ${endpoint.keyVariable}.`;
  }
  if (kind === "unreachable") {
    return `${model} cannot be reached at ${endpoint.url}. Start its server, or check the address, proxy and certificates.`;
  }
  if (response?.status === 404 && !hasAnswered) {
    return `${endpoint.url} does not serve ${model}. Check the model's name and the address.`;
  }
  return undefined;
}

/** For a failure that is not tried again. The harness may recover from a `RecoverableError`; a `Fault` ends the trial. */
function finalError(failure: ProviderFailure, model: string, call: Call, to: Protocol, tries: number): Error {
  const { kind, message, response } = failure;
  if (kind === "overflow") {
    const problem = { status: 400, message: `The prompt does not fit ${model}. ${message}`, overflow: true };
    return new RecoverableError(problem);
  }
  if (kind === "rejected") {
    const isOwnError = to === call.protocol && isJsonObject(parseJson(response?.body ?? ""));
    const status = Math.max(response?.status ?? 502, 400);
    const problem = { status, message: `${model} rejected a request. ${message}` };
    return new RecoverableError(problem, { body: isOwnError ? response?.body : undefined });
  }
  if (call.writer.begun)
    return new RecoverableError({ status: 502, message: `${model} broke off its reply. ${message}` });
  return new Fault("provider", `${model} gave no reply in ${tries} tries. ${message}`);
}

/** What all sessions of one model share. */
export interface Upstream {
  endpoint: Endpoint;
  pricing: Pricing | undefined;
  /** For a reply that the provider says is another model's. Undefined when that has no price of its own. */
  servedPricing(servedModel: string): Pricing | undefined;
  backoff: Backoff;
  hasAnswered: boolean;
}

export function providerSource(spec: ModelSessionSpec, upstream: Upstream, budget: Budget) {
  const { endpoint, pricing, backoff } = upstream;
  const { log, model } = spec;
  const checkServer = serverCheck(model);
  const direct = passThrough(spec.sampling);
  const adapter = new RequestAdapter(endpoint.model);
  let translated: Promise<Transport> | undefined;

  const presumedUsd = ({ messages, request }: Call, outputTokens: number): number =>
    pricing?.(uncached(estimateTokens(messages, request.tools), outputTokens)) ?? 0;

  /** Resolves when the call may be tried, with the function that releases its money. */
  async function waitForBudget(call: Call): Promise<() => void> {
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

  function bill(call: Call, { usage, text, reasoning, toolCalls, servedModel }: Reply): number | null {
    const isOther = servedModel && !isSameModel(model, servedModel);
    const price = (isOther ? upstream.servedPricing(servedModel) : undefined) ?? pricing;
    const costUsd = usage && price ? price(usage) : null;
    if (costUsd !== null) budget.charge(costUsd, "known");
    else budget.charge(presumedUsd(call, estimateTokens(text, reasoning, toolCalls)), "presumed");
    if (!pricing && costUsd === null) {
      const counted = usage && promptTokens(usage) + usage.output;
      budget.chargeTokens(counted || estimateTokens(call.messages, call.request.tools, text, reasoning, toolCalls));
    }
    return costUsd;
  }

  function given({ sampling }: Connection): Pick<Answer, "sampling" | "unapplied"> {
    return { sampling, unapplied: unappliedSettings(spec.sampling, sampling) };
  }

  async function attempt(call: Call, transport: Transport, connection: Connection): Promise<Answer> {
    try {
      const { reply, rest } = await transport.send(call, connection);
      const content = JSON.stringify(reply);
      if (withoutKey(content, endpoint) !== content) throw new Fault("provider", `${model} spelled out the key.`);
      upstream.hasAnswered = true;
      checkServer(connection.sent, reply);
      const delivered =
        reply.finish === "refusal" && reply.toolCalls.length > 0 ? refusal(call, reply) : { reply, rest };
      return { ...delivered, ...given(connection), costUsd: bill(call, reply) };
    } catch (thrown) {
      if (connection.billable) {
        const partial = connection.partialReply();
        // Grading must not take the words of a try that is repeated unseen for the agent's.
        const isUnseen = thrown instanceof ProviderFailure && !call.writer.begun;
        const logged = (words: string): string => (isUnseen ? "" : withoutKey(words, endpoint));
        const [text, reasoning] = [logged(partial.text), logged(partial.reasoning)];
        const costUsd = bill(call, partial);
        if (partial.usage || call.writer.begun) {
          call.recordUnfinished({ reply: { ...partial, text, reasoning }, sampling: connection.sampling, costUsd });
        }
      }
      throw thrown;
    }
  }

  /** For a call that was given up. When the provider was failing or silent, that is not the agent's fault. */
  function cancellationError(wasFailing: boolean, silentSince = Date.now()): RecoverableError | undefined {
    const givenUp = (when: string) => ({ status: 400, message: `A call was given up ${when}.` });
    if (wasFailing) return new RecoverableError(givenUp(`while ${model} was failing`));
    const turnStart = log.events.findLast(({ type }) => type === "turn-start");
    if (!turnStart || (Date.now() - silentSince) * 2 <= Date.now() - Date.parse(turnStart.at)) return undefined;
    return new RecoverableError(givenUp(`after ${model} had been silent for most of the turn`), { minor: true });
  }

  return async (call: Call): Promise<Answer> => {
    const { name } = call.protocol;
    const passes = endpoint.passesThrough?.(name, call.request.tools.length > 0) ?? name === endpoint.protocol;
    if (!passes) translated ??= import("./translation.js").then(({ translation }) => translation(spec.sampling));
    const protocol = protocols[passes ? name : endpoint.protocol];
    const transport = passes || !translated ? direct : await translated;
    let wasFailing = false;
    for (let tries = 1; ; tries++) {
      wasFailing ||= backoff.remainingMs > 0;
      let connection: Connection | undefined;
      let release: (() => void) | undefined;
      try {
        release = await waitForBudget(call);
        call.writer.retract();
        connection = new Connection(endpoint, protocol, call, adapter);
        return await attempt(call, transport, connection);
      } catch (thrown) {
        if (call.signal.aborted) {
          if (connection) log.append({ type: "model-failure", status: null, message: "The call was cancelled." });
          throw cancellationError(wasFailing && !call.writer.begun, connection?.lastDataAt) ?? thrown;
        }
        if (!(thrown instanceof ProviderFailure) || !connection) throw thrown;
        const { kind, message, response } = thrown;
        const adapted =
          !call.writer.begun &&
          ((kind === "rejected" && adapter.adaptTo(protocol, connection.sampling, message)) ||
            ((kind === "rejected" || kind === "overflow") && transport.adaptTo(call, message)));
        const pauseMs = backoff.pauseAfter(thrown, tries, upstream.hasAnswered);
        wasFailing ||= pauseMs !== undefined;
        const retryInMs = adapted ? 0 : call.writer.begun ? undefined : pauseMs;
        const status = response?.status ?? null;
        log.append({ type: "model-failure", status, message, ...(retryInMs !== undefined && { retryInMs }) });
        if (kind === "refusal") {
          // A policy's refusal is the model's answer, so the trial is graded.
          return { ...refusal(call, { ...emptyReply, usage: uncached(0, 0) }), ...given(connection), costUsd: 0 };
        }
        if (adapted) tries--;
        if (retryInMs !== undefined) continue;
        const reason = reasonToHalt(thrown, model, upstream);
        if (reason) throw budget.halt(new Fault("provider", `${reason} ${message}`));
        throw finalError(thrown, model, call, protocol, tries);
      } finally {
        release?.();
      }
    }
  };
}

/** The reply without its tool calls, in place of the provider's own events: nothing of a refused reply may run. */
function refusal(call: Call, given: Reply): Pick<Answer, "reply" | "rest"> {
  const text = given.text || "[The provider declined this request.]";
  const reply: Reply = { ...given, text, toolCalls: [], finish: "refusal" };
  call.writer.retract();
  if (!call.writer.begun) return { reply, rest: responseBody(call, reply) };
  const stream = call.protocol.writeStream(call.request, call.id);
  // The harness has had the opening and the text.
  stream.delta("text", text);
  return { reply, rest: stream.end(reply) };
}
