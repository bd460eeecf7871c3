/** Starting an instance of a system, in either task format, and whose fault a failure is. */
import { Fault } from "../../../core/errors.js";

/** The system did not come up healthy. Whose fault that is depends on whose code it ran. */
export class SystemNotReady extends Error {
  override readonly name = "SystemNotReady";
}

export interface Instance {
  /** Throws `SystemNotReady` when the system does not come up. */
  start(): Promise<void>;
  logs(): string | Promise<string>;
  dispose(): Promise<void>;
}

export async function withInstance<Of extends Instance, Result>(
  instance: Of,
  work: (instance: Of) => Promise<Result>,
): Promise<Result> {
  try {
    await instance.start();
    return await work(instance);
  } finally {
    await instance.dispose();
  }
}

/** A `catch` handler for a start without any of the agent's changes, whose failure is the task's fault. */
export function blameTask(what: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof SystemNotReady ? new Fault("task", `${what} does not start: ${error.message}`) : error;
  };
}
