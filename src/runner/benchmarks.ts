import { join } from "node:path";
import { bounty } from "../benchmarks/bounty/bounty.js";
import { lifecycle } from "../benchmarks/lifecycle/lifecycle.js";
import type { Benchmark } from "../core/benchmark.js";
import { UsageError } from "../core/errors.js";
import { packageRoot } from "../core/package-root.js";

interface Registration {
  benchmark: Benchmark;
  turnTimeoutSeconds: number;
}

/** Each has a bundled suite of its name. */
export const registrations: readonly Registration[] = [
  { benchmark: lifecycle, turnTimeoutSeconds: 600 },
  { benchmark: bounty, turnTimeoutSeconds: 1800 },
];

export const bundledSuites: string = join(packageRoot, "suites");

export function isBundledSuite(name: string): boolean {
  return registrations.some(({ benchmark }) => benchmark.name === name.toLowerCase());
}

export function registrationOf(name: string): Registration {
  const found = registrations.find(({ benchmark }) => benchmark.name === name);
  if (!found) throw new UsageError(`The benchmark "${name}" needs a later release of Breachmark.`);
  return found;
}
