import type { SandboxLimits } from "../core/sandbox.js";

const GIB = 1024 ** 3;

export const defaultLimits: SandboxLimits = {
  processes: 512,
  memoryBytes: 4 * GIB,
  diskBytes: GIB,
  nestedSandboxes: 0,
};

export const treeLimits = { entries: 50_000, bytes: 256 * 1024 * 1024, depth: 64, fileBytes: 8 * 1024 * 1024 } as const;

/** Open connections on one door. */
export const MAX_CONNECTIONS = 256;
