/** Results go to standard output, and all else to standard error. */

import { isatty } from "node:tty";
import { printable } from "../core/printable.js";
import type { Control } from "../runner/control.js";
import { bundledRegistry } from "../runner/registry.js";
import { exitCodes } from "./exit-codes.js";
import { ProgressDisplay } from "./progress-display.js";
import { TerminalPlayer } from "./terminal-player.js";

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

export function atTerminal(): boolean {
  return isatty(0) && isatty(2);
}

/** Shows progress while `work` runs. The first Ctrl-C asks it to stop, and the second ends the program at once. */
export async function withProgress<Value>(
  work: (control: Control) => Promise<Value>,
  { registry = bundledRegistry, quiet = false } = {},
): Promise<Value> {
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
  const terminal = atTerminal()
    ? new TerminalPlayer({
        input: process.stdin,
        output: process.stderr,
        reserve: () => display.hold(),
        interrupt,
        stopping: controller.signal,
      })
    : undefined;
  try {
    return await work({
      registry,
      observer: (progress) => display.show(progress),
      signal: controller.signal,
      terminal,
    });
  } finally {
    display.close();
    for (const name of signals) process.off(name, interrupt);
  }
}
