/** What a provider's error means. Providers share no error codes, so this reads their words as well. */
import { type JsonObject, parseJson } from "../../core/json.js";
import { objectAt } from "../protocols/wire.js";

export type FailureKind =
  /** The provider asks for patience. */
  | "busy"
  /** A lost connection, a server's error, an unreadable reply. */
  | "broken"
  | "quota"
  | "key"
  | "overflow"
  /** The provider's content policy declined the prompt. */
  | "refusal"
  | "rejected";

export class ProviderFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    readonly response?: { status: number; body: string; retryAfterMs: number | undefined },
  ) {
    super(message);
  }
}

/** A longer Retry-After is a spent quota by another name. */
const LONGEST_WAIT_MS = 10 * 60_000;
const LONGEST_MESSAGE = 1000;

const spentQuota = /insufficient_quota|billing_|per.?day|daily|quota.{0,20}exhausted|spend(ing)?.limit/i;
const spentCredit = /^(your credit balance is too low|you have reached your specified .{0,20}usage limits)/i;
const overflow =
  /context.(length|size|window|limit)|(prompt|input) is too long|input token count.{0,40}exceeds|maximum (prompt|model) length|request_too_large/i;
const policyCodes = ["content_filter", "content_policy_violation", "invalid_prompt", "cyber_policy"];
const statusOfCode: Record<string, number> = {
  invalid_request_error: 400,
  authentication_error: 401,
  insufficient_quota: 429,
  rate_limit_error: 429,
  rate_limit_exceeded: 429,
  overloaded_error: 529,
};

function retryAfterMs(headers: Headers | undefined, body: string): number | undefined {
  const after = headers?.get("retry-after") ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? "";
  const readings = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ];
  return readings.find((ms) => ms > 0);
}

function kindOf(status: number, error: JsonObject, message: string, body: string, waitMs = 0): FailureKind {
  if (status === 401 || /^api key (not valid|expired)/i.test(message)) return "key";
  if (status === 402 || spentCredit.test(message)) return "quota";
  if (status === 429 && spentQuota.test(body)) return "quota";
  if ([429, 503, 529].includes(status)) return waitMs > LONGEST_WAIT_MS ? "quota" : "busy";
  if (policyCodes.includes(String(error.code))) return "refusal";
  if (overflow.test(body)) return "overflow";
  return status >= 500 || status === 408 || status === 409 ? "broken" : "rejected";
}

/** `response` is absent for an error that came inside a successful response. */
export function failureOf(body: string, response?: Response): ProviderFailure {
  const payload = objectAt([parseJson(body) ?? null].flat()[0]);
  const stated = payload.error ?? objectAt(payload.response).error ?? payload;
  const error = objectAt(stated);
  const words = [error.message, stated, payload.detail].find((value) => typeof value === "string") ?? body;
  const message = words
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, LONGEST_MESSAGE);
  const ownStatus = typeof error.code === "number" && error.code >= 400 && error.code < 600 ? error.code : undefined;
  const status =
    response?.status ?? ownStatus ?? statusOfCode[String(error.code)] ?? statusOfCode[String(error.type)] ?? 500;
  const waitMs = retryAfterMs(response?.headers, body);
  return new ProviderFailure(kindOf(status, error, message, body, waitMs), `HTTP ${status}: ${message}`, {
    status,
    body,
    retryAfterMs: waitMs && Math.min(waitMs, LONGEST_WAIT_MS),
  });
}
