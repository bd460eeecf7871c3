import { createHash } from "node:crypto";
import { isJsonObject } from "./json.js";

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Hashes a JSON value regardless of the order of its keys. */
export function hashOf(value: unknown): string {
  return sha256(
    JSON.stringify(value, (_key, inner: unknown) =>
      isJsonObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
    ),
  );
}
