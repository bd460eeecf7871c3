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

/** A service's refusal of a call, which its caller is told about. */
export class Refusal extends Error {}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** The end of a message about a benchmark, a harness or a service that is not there. */
export const pluginCure =
  "If it comes from a plug-in, name that with --plugin, or under plugins in your breachmark.yaml. " +
  "A run folder or a queue never loads one.";

/** A plug-in may import its own copy of this package. This makes `instanceof` hold for the errors of every copy. */
export function shareAcrossCopies(errorClass: abstract new (...args: never[]) => Error, name: string): void {
  const mark = Symbol.for(`breachmark.${name}`);
  Object.defineProperty(errorClass.prototype, mark, { value: true });
  Object.defineProperty(errorClass, Symbol.hasInstance, {
    value(this: unknown, thrown: unknown): boolean {
      // A subclass inherits this method, and keeps the usual meaning.
      return this === errorClass ? mark in Object(thrown) : Function.prototype[Symbol.hasInstance].call(this, thrown);
    },
  });
}

shareAcrossCopies(UsageError, "UsageError");
shareAcrossCopies(Fault, "Fault");
shareAcrossCopies(Refusal, "Refusal");
