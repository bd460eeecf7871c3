/** What the providers of the three clouds share. */
import type { JsonObject } from "../../core/json.js";
import { objectsIn, without } from "../protocols/wire.js";
import { ProviderFailure } from "./failure.js";

/**
 * Gets a cloud's credentials from its own library, which `open` loads on first use and which renews them. The
 * library's error may quote a credential file, so `advice` is given in its place.
 */
export function signIn<Value>(advice: string, open: () => Promise<() => Promise<Value>>): () => Promise<Value> {
  let source: ReturnType<typeof open> | undefined;
  return async () => {
    source ??= open();
    try {
      return await (await source)();
    } catch {
      throw new ProviderFailure("key", advice);
    }
  };
}

/** Bedrock and Vertex refuse Anthropic's automatic caching. A mark on the prompt's last block does the same. */
export function withCacheMarkOnLastBlock(body: JsonObject): JsonObject {
  const { cache_control: mark } = body;
  if (mark === undefined) return body;
  const unmarked = structuredClone(without(body, "cache_control"));
  const block = objectsIn(objectsIn(unmarked.messages).at(-1)?.content).at(-1);
  if (block) block.cache_control = mark;
  return unmarked;
}
