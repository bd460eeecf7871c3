import { readdirSync, readFileSync } from "node:fs";

const INTERVAL_MS = 200;

/**
 * Calls `onExcess` once if the processes listed in a `/proc` together hold more than the limit. Unlike a control
 * group this needs no rights, but a quick program can pass the limit between two looks.
 */
export function watchMemory(procFd: number, limitBytes: number, onExcess: () => void): () => void {
  const proc = `/proc/self/fd/${procFd}`;
  const timer = setInterval(() => {
    const pids = readdirSync(proc).filter((name) => /^\d+$/.test(name));
    if (pids.reduce((sum, pid) => sum + residentBytes(`${proc}/${pid}/status`), 0) <= limitBytes) return;
    clearInterval(timer);
    onExcess();
  }, INTERVAL_MS);
  return () => clearInterval(timer);
}

function residentBytes(statusPath: string): number {
  try {
    const sizes = readFileSync(statusPath, "latin1").matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+) kB/gm);
    return [...sizes].reduce((sum, [, kib]) => sum + Number(kib) * 1024, 0);
  } catch {
    return 0;
  }
}
