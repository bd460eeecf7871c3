import { messageOf, UsageError } from "../core/errors.js";
import type { SandboxProvider } from "../core/sandbox.js";
import { bubblewrap } from "./bubblewrap/bubblewrap.js";

/** `hidden` lists host paths that must stay out of sight even where they lie inside the toolchain. */
const providers = { bubblewrap } satisfies Record<string, (hidden: readonly string[]) => SandboxProvider>;

export type SandboxName = keyof typeof providers;
export const sandboxNames = Object.keys(providers) as [SandboxName];

/** Returns a provider only after one of its sandboxes has run a command. There is no fallback to the host. */
export async function openSandboxes(name: SandboxName, hidden: readonly string[]): Promise<SandboxProvider> {
  try {
    const provider = providers[name](hidden);
    const sandbox = await provider.create({});
    const result = await sandbox.exec(["node", "--version"], { timeoutMs: 30_000 }).finally(() => sandbox.dispose());
    if (result.exitCode !== 0) throw new Error(`Node does not run in it: ${result.stderr.text.trim()}`);
    return provider;
  } catch (error) {
    throw new UsageError(`The ${name} sandbox is unusable, and nothing runs without one. ${messageOf(error)}`);
  }
}
