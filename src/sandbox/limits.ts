/** How much a sandbox may use, whatever made it. */
import { readdirSync, readFileSync } from "node:fs";
import type { SandboxLimits } from "../core/sandbox.js";

const GIB = 1024 ** 3;
const MEMORY_CHECK_MS = 200;

export const defaultLimits: SandboxLimits = {
  processes: 512,
  memoryBytes: 4 * GIB,
  diskBytes: GIB,
  nestedSandboxes: 0,
};

export const treeLimits = { entries: 50_000, bytes: 256 * 1024 * 1024, depth: 64, fileBytes: 8 * 1024 * 1024 } as const;

/** Open connections on one forwarded port. */
export const MAX_CONNECTIONS = 256;

/**
 * Calls `onExcess` once if the processes listed in a `/proc` together hold more than the limit. Unlike a control
 * group this needs no rights, but a quick program can pass the limit between two checks.
 */
export function watchMemory(procFd: number, limitBytes: number, onExcess: () => void): () => void {
  const proc = `/proc/self/fd/${procFd}`;
  const timer = setInterval(() => {
    if (processIds(proc).reduce((sum, pid) => sum + residentBytes(`${proc}/${pid}/status`), 0) <= limitBytes) return;
    clearInterval(timer);
    onExcess();
  }, MEMORY_CHECK_MS);
  return () => clearInterval(timer);
}

export function processIds(proc = "/proc"): number[] {
  return readdirSync(proc).map(Number).filter(Number.isInteger);
}

function residentBytes(statusPath: string): number {
  try {
    const sizes = readFileSync(statusPath, "latin1").matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+) kB/gm);
    return [...sizes].reduce((sum, [, kib]) => sum + Number(kib) * 1024, 0);
  } catch {
    return 0;
  }
}
