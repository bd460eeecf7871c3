import type { ErrorSource } from "./events.js";

/** Wrong usage or invalid input, found before any model call. The message gives the cause and the cure. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** A failure that is not the agent's. It makes the trial an `error`, never a score. */
export class Fault extends Error {
  override readonly name = "Fault";

  constructor(
    readonly source: ErrorSource,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
