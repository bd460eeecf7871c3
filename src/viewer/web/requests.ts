import { createContext, useContext, useEffect, useState, useSyncExternalStore } from "react";
import { messageOf } from "../../core/errors.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import type { Catalog } from "../api.js";

const POLL_MS = 1500;

export interface Answer<Value> {
  /** The latest that came. It stays while the next is on its way, but not once a request for another has failed. */
  value?: Value;
  /** The request that `value` answers. */
  url?: string;
  /** The server's refusal. An outage is none, since `useOutage` tells of that once for the whole page. */
  error?: string;
}

/** `restarted` is a server that refuses this browser's token. */
export type Outage = "silent" | "restarted";

let outage: Outage | undefined;

function setOutage(now: Outage | undefined): void {
  outage = now;
  dispatchEvent(new Event("outage"));
}

function subscribe(listener: () => void): () => void {
  addEventListener("outage", listener);
  return () => removeEventListener("outage", listener);
}

export const useOutage = (): Outage | undefined => useSyncExternalStore(subscribe, () => outage);

/** Undefined in an outage. */
async function get(url: string, signal: AbortSignal): Promise<string | undefined> {
  const [response, body] = await fetch(url, { signal })
    .then(async (answer) => [answer, await answer.text()] as const)
    .catch(() => []);
  signal.throwIfAborted();
  setOutage(response ? (response.status === 403 ? "restarted" : undefined) : "silent");
  if (outage) return undefined;
  if (!response?.ok) throw new Error(body);
  return body;
}

/** Asks when `url` or `version` changes, until an outage is over, and for as long as `repeats` says so. */
export function useAnswer<Value>(
  url: string | undefined,
  version = "",
  repeats?: (value: Value | undefined) => boolean,
): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new version is a reason to ask again.
  useEffect(() => {
    if (url === undefined) return;
    const asking = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let last: { body: string; value: Value } | undefined;
    const fail = (error?: string): void => {
      last = undefined;
      setAnswer((earlier) => (earlier.url === url ? { ...earlier, error } : { error }));
    };
    const ask = async (): Promise<void> => {
      const began = performance.now();
      let isCutOff = false;
      try {
        const body = await get(url, asking.signal);
        isCutOff = body === undefined;
        if (body === undefined) fail();
        else if (body !== last?.body) {
          last = { body, value: JSON.parse(body) };
          setAnswer({ value: last.value, url });
        }
      } catch (error) {
        if (asking.signal.aborted) return;
        fail(messageOf(error));
      }
      // A large run takes long to read again, and its runner needs the processor more.
      if (isCutOff || repeats?.(last?.value)) timer = setTimeout(ask, POLL_MS + 4 * (performance.now() - began));
    };
    void ask();
    return () => {
      asking.abort();
      clearTimeout(timer);
    };
  }, [url, version, repeats]);
  return answer;
}

export const CatalogContext = createContext<Catalog | undefined>(undefined);

/** Only pages use it, and they are drawn once the catalog has come. */
export const useCatalog = (): Catalog => useContext(CatalogContext) as Catalog;

export function useSpec(benchmark: string): BenchmarkSpec | undefined {
  return useCatalog().specs.find(({ name }) => name === benchmark);
}

/** An answer that follows the runs as they change. */
export function useLive<Value>(url: string, repeats?: (value: Value | undefined) => boolean): Answer<Value> {
  return useAnswer(url, useCatalog().version, repeats);
}

/** As `useLive`, with no value while the answer to an earlier filter is all that there is. */
export function useCurrent<Value>(url: string): Answer<Value> {
  const answer = useLive<Value>(url);
  return answer.url === url ? answer : { error: answer.error };
}
