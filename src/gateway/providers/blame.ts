/** What a call without an answer means for the trial and the run. */
import { Fault } from "../../core/errors.js";
import type { ModelSessionSpec } from "../../core/gateway.js";
import { isJsonObject, parseJson } from "../../core/json.js";
import { type Call, Setback } from "../exchange.js";
import type { Endpoint } from "./catalog.js";
import type { Connection } from "./connection.js";
import type { ProviderFailure } from "./failure.js";

/** Why no trial can go on, or undefined when the failure is this call's alone. */
export function reasonToHalt(
  { kind, response }: ProviderFailure,
  model: string,
  { endpoint, hasAnswered }: { endpoint: Endpoint; hasAnswered: boolean },
): string | undefined {
  if (kind === "quota") return `The quota or credit for ${model} is spent. Resume when it is renewed.`;
  if (kind === "key" || (response?.status === 403 && !hasAnswered)) {
    return `${endpoint.url} refused access to ${model}. Check ${endpoint.keyVariable}.`;
  }
  if (response?.status === 404 && !hasAnswered) {
    return `${endpoint.url} does not serve ${model}. Check the model's name and the address.`;
  }
  return undefined;
}

/** For a failure that is not tried again. The harness may recover from a `Setback`; a `Fault` ends the trial. */
export function verdict(
  { kind, message, response }: ProviderFailure,
  model: string,
  { call, connection, tries }: { call: Call; connection: Connection; tries: number },
): Setback | Fault {
  if (kind === "overflow") {
    return new Setback({ status: 400, message: `The prompt does not fit ${model}. ${message}`, overflow: true });
  }
  if (kind === "rejected") {
    const isOwnError = connection.protocol === call.protocol && isJsonObject(parseJson(response?.body ?? ""));
    const status = Math.max(response?.status ?? 502, 400);
    const problem = { status, message: `${model} rejected a request. ${message}` };
    return new Setback(problem, { body: isOwnError ? response?.body : undefined });
  }
  if (call.begun) return new Setback({ status: 502, message: `${model} broke off its reply. ${message}` });
  return new Fault("provider", `${model} gave no reply in ${tries} tries. ${message}`);
}

/** For a call that was given up. When that came of the provider's failures or silence, the agent is not to blame. */
export function abandonment(
  { model, log }: ModelSessionSpec,
  wasFailing: boolean,
  silentSince: number | undefined,
): Setback | undefined {
  if (wasFailing) return new Setback({ status: 400, message: `A call was given up while ${model} was failing.` });
  const silentMs = Date.now() - (silentSince ?? Date.now());
  const turnStart = log.events.findLast(({ type }) => type === "turn-start");
  if (!turnStart || silentMs * 2 <= Date.now() - Date.parse(turnStart.at)) return undefined;
  const message = `A call was given up after ${model} had been silent for most of the turn.`;
  return new Setback({ status: 400, message }, { minor: true });
}
