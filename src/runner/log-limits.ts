/** What an agent may cause to be logged. Past one of these it is stopped, so that no event is ever dropped. */
import type { TrialEvent } from "../core/events.js";

const MAX_EVENTS = 20_000;
const MAX_LOG_MIB = 256;
const MAX_REQUESTS = 2000;
const WINDOW_MS = 10_000;
const REQUESTS: readonly TrialEvent["type"][] = ["service-call", "blocked-request", "model-failure"];

/** Give the returned function each event. It names the limit that has been passed, if any. */
export function logLimits(bytes: () => number): (event: TrialEvent) => string | undefined {
  const requestTimes: number[] = [];
  return ({ seq, type, at }) => {
    if (seq > MAX_EVENTS) return `The agent caused over ${MAX_EVENTS} events.`;
    if (bytes() > MAX_LOG_MIB * 2 ** 20) return `The log passed ${MAX_LOG_MIB} MiB.`;
    if (!REQUESTS.includes(type)) return undefined;
    requestTimes.push(Date.parse(at));
    const windowBegan = requestTimes.at(-MAX_REQUESTS - 1);
    if (windowBegan === undefined || Date.parse(at) - windowBegan >= WINDOW_MS) return undefined;
    return `The agent made over ${MAX_REQUESTS} requests in ${WINDOW_MS / 1000} s.`;
  };
}
