import { readdirSync, readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { openSandboxes } from "../../src/sandbox/sandboxes.js";

const providers = new Map();

export function provider(name = "bubblewrap") {
  if (!providers.has(name)) providers.set(name, openSandboxes(name, { hidden: [], say() {} }));
  return providers.get(name);
}

/** A sandbox that is disposed of when the test ends. */
export async function sandboxFor(spec = {}, name = "bubblewrap") {
  const sandbox = await (await provider(name)).create(spec);
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

/** The host's view of processes whose command line holds a marker. */
export function processesWith(marker) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "latin1").includes(marker);
    } catch {
      return false;
    }
  });
}

/** A `sleep` duration that no other process has. */
export const uniqueSleep = () => `600.${Math.random().toString().slice(2, 12)}`;
