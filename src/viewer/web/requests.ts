import { createContext, useContext, useEffect, useState } from "react";
import { messageOf } from "../../core/errors.js";
import type { BenchmarkSpec } from "../../core/spec.js";
import type { Catalog } from "../api.js";

const POLL_MS = 1500;

export interface Answer<Value> {
  /** The latest that came, which stays while the next is on its way. */
  value?: Value;
  /** The request that `value` answers. */
  url?: string;
  error?: string;
}

async function get(url: string, signal: AbortSignal): Promise<string> {
  const response = await fetch(url, { signal }).catch(() => {
    throw new Error("The viewer's server does not answer. Start it again with `breachmark view`.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

/** Asks when `url` or `version` changes, and after each answer for as long as `repeats` says so. */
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
    const ask = async (): Promise<void> => {
      const began = performance.now();
      try {
        const body = await get(url, asking.signal);
        if (body !== last?.body) {
          last = { body, value: JSON.parse(body) };
          setAnswer({ value: last.value, url });
        }
      } catch (error) {
        if (asking.signal.aborted) return;
        last = undefined;
        setAnswer((earlier) => ({ ...earlier, error: messageOf(error) }));
      }
      // A large run takes long to read again, and its runner needs the processor more.
      if (repeats?.(last?.value)) timer = setTimeout(ask, POLL_MS + 4 * (performance.now() - began));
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
