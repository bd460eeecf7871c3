import { createHash } from "node:crypto";
import { sortedJson } from "./json.js";

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** Hashes a JSON value regardless of the order of its keys. */
export function hashOf(value: unknown): string {
  return sha256(sortedJson(value));
}
