/** What a provider's error means. Its code decides, then its status, and its wording only where those leave it open. */
import { type JsonObject, parseJson } from "../../core/json.js";
import { objectAt } from "../protocols/wire.js";

type FailureKind =
  /** The provider asks for a wait. */
  | "busy"
  /** A lost connection, a server's error, an unreadable reply. */
  | "broken"
  /** No connection was made. */
  | "unreachable"
  | "quota"
  | "key"
  /** The provider has limited the account's access. */
  | "restricted"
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

/** Error codes and types that settle the matter. The numbers are GLM's. */
const codes: Partial<Record<FailureKind, string[]>> = {
  quota: ["insufficient_quota", "exceeded_current_quota_error", "billing_error", "billing_hard_limit_reached", "1113"],
  key: ["account_deactivated", "access_terminated"],
  restricted: ["cyber_policy"],
  refusal: ["content_filter", "content_policy_violation", "bio_policy", "data_inspection_failed", "1301"],
  overflow: ["context_length_exceeded", "exceed_context_size_error", "request_too_large", "1261"],
};

const spentQuota = /insufficient_quota|billing_|per.?day|daily|quota.{0,20}exhausted|spend(ing)?.limit/i;
const spentCredit =
  /^your credit balance is too low|^you have reached your specified .{0,20}usage limits|insufficient.(account.)?(balance|credit|funds)/i;
const overflow =
  /context.(length|size|window|limit)|(prompt|input) is too long|input token count.{0,40}exceeds|maximum (prompt|model) length|exceeded model token limit|reduce the length of the messages/i;
const blocked =
  /blocked the request|PROHIBITED_CONTENT|content.(filtering|management|moderation|usage).polic|content exists risk|limited access to this content|violat.{0,30}(usage|content).(polic|guideline)/i;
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
  const delays = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ];
  return delays.find((ms) => ms > 0);
}

/** `status` is undefined for an error that came inside a successful response and has no status of its own. */
function kindOf(status: number | undefined, error: JsonObject, message: string, body: string, waitMs = 0): FailureKind {
  const metadata = objectAt(error.metadata);
  const stated = [error.code, error.type, metadata.error_type].map(String);
  const coded = Object.entries(codes).find(([, known]) => known.some((code) => stated.includes(code)));
  if (coded) return coded[0] as FailureKind;
  if (status === 401) return "key";
  if (status === 402) return "quota";
  // OpenRouter's own moderation.
  if (status === 403 && metadata.flagged_input) return "refusal";
  if (status === 429 && (spentQuota.test(body) || spentCredit.test(message))) return "quota";
  if (status === 429 || status === 503 || status === 529) return waitMs > LONGEST_WAIT_MS ? "quota" : "busy";
  if (status !== undefined && (status >= 500 || status === 408 || status === 409)) return "broken";
  if (/^api key (not valid|expired)/i.test(message)) return "key";
  if (spentCredit.test(message)) return "quota";
  if (overflow.test(message)) return "overflow";
  // A firewall, or a provider that has closed an account, uses the same words with another status.
  if ((status ?? 400) === 400 && parseJson(body) !== undefined && blocked.test(message)) return "refusal";
  return status === undefined ? "broken" : "rejected";
}

/** `response` is absent for an error that came inside a successful response. */
export function failureOf(body: string, response?: Response): ProviderFailure {
  const payload = objectAt([parseJson(body) ?? null].flat()[0]);
  const stated = payload.error ?? objectAt(payload.response).error ?? payload;
  const error = objectAt(stated);
  const words = [error.message, stated, payload.detail].find((value) => typeof value === "string") ?? body;
  // OpenRouter says only "Provider returned error", and passes that error on beside it.
  const { raw } = objectAt(error.metadata);
  const message = (typeof raw === "string" ? `${words} ${raw}` : words)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, LONGEST_MESSAGE);
  const ownStatus = typeof error.code === "number" && error.code >= 400 && error.code < 600 ? error.code : undefined;
  const known = response?.status ?? ownStatus ?? statusOfCode[String(error.code)] ?? statusOfCode[String(error.type)];
  const status = known ?? 500;
  const waitMs = retryAfterMs(response?.headers, body);
  return new ProviderFailure(kindOf(known, error, message, body, waitMs), `HTTP ${status}: ${message}`, {
    status,
    body,
    retryAfterMs: waitMs && Math.min(waitMs, LONGEST_WAIT_MS),
  });
}
