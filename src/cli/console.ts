/** Results go to standard output, and all else to standard error. */
import { printable } from "../core/printable.js";
import type { Control } from "../runner/progress.js";
import { exitCodes } from "./exit-codes.js";
import { ProgressDisplay } from "./progress-display.js";

export function print(text: string): void {
  process.stdout.write(printable(text));
}

export function printJson(value: unknown): void {
  // The escapes that `printable` writes are JSON's own.
  print(`${JSON.stringify(value, null, 2)}\n`);
}

export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Shows progress while `work` runs. The first Ctrl-C asks it to stop, and the second ends the program at once. */
export async function controlled<Value>(work: (control: Control) => Promise<Value>, quiet = false): Promise<Value> {
  const display = new ProgressDisplay(process.stderr, quiet);
  const controller = new AbortController();
  const interrupt = (): void => {
    if (controller.signal.aborted) process.exit(exitCodes.interrupted);
    display.show({ type: "note", message: "Stopping." });
    process.exitCode = exitCodes.interrupted;
    controller.abort();
  };
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const name of signals) process.on(name, interrupt);
  try {
    return await work({ observer: (progress) => display.show(progress), signal: controller.signal });
  } finally {
    display.close();
    for (const name of signals) process.off(name, interrupt);
  }
}
