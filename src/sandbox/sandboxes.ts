import { messageOf, UsageError } from "../core/errors.js";
import type { SandboxProvider } from "../core/sandbox.js";
import { bubblewrap } from "./bubblewrap/bubblewrap.js";

export interface SandboxSettings {
  /** Host paths that must stay out of sight even where they lie inside the toolchain. */
  hidden: readonly string[];
  /** The base of the agent's image. */
  image?: string;
  say(message: string): void;
}

/** In order of preference. */
const providers = {
  bubblewrap: async ({ hidden }) => bubblewrap(hidden),
  docker: async ({ say, image }) => (await import("./docker/docker.js")).dockerSandboxes(say, image),
} satisfies Record<string, (settings: SandboxSettings) => Promise<SandboxProvider>>;

export type SandboxName = keyof typeof providers;
export const sandboxNames = Object.keys(providers) as [SandboxName];

async function openAndTest(name: SandboxName, settings: SandboxSettings): Promise<SandboxProvider> {
  const provider = await providers[name](settings);
  const sandbox = await provider.create({ forAgent: true });
  const result = await sandbox.exec(["node", "--version"], { timeoutMs: 30_000 }).finally(() => sandbox.dispose());
  if (result.exitCode !== 0) throw new Error(`Node does not run in it: ${result.stderr.text.trim()}`);
  return provider;
}

/**
 * Returns a provider only after one of its sandboxes has run a command. Without a name it is the first that works.
 * There is no fallback to the host.
 */
export async function openSandboxes(
  name: SandboxName | undefined,
  settings: SandboxSettings,
): Promise<SandboxProvider> {
  if (settings.image && name === "bubblewrap") throw new UsageError("--image needs --sandbox docker.");
  const candidates: readonly SandboxName[] = name ? [name] : settings.image ? ["docker"] : sandboxNames;
  const failures: string[] = [];
  for (const candidate of candidates) {
    try {
      const provider = await openAndTest(candidate, settings);
      if (failures.length > 0) settings.say(`Using ${candidate}. ${failures.join(" ")}`);
      return provider;
    } catch (error) {
      failures.push(`The ${candidate} sandbox is unusable: ${messageOf(error)}`);
    }
  }
  throw new UsageError(["Nothing runs without a sandbox.", ...failures].join("\n"));
}
