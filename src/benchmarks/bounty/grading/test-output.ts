/** Reads a test runner's report by the names of its tests, since a count can be padded. */
import type { Check } from "../system-schema.js";

export interface TestNames {
  passed: string[];
  failed: string[];
}

const patterns: Record<Check["format"], Record<keyof TestNames, RegExp>> = {
  tap: {
    passed: /^ *ok \d+ (?!.*# *(?:SKIP|TODO))(?:- )?(.*?)(?: # time=.*)?$/gim,
    failed: /^ *not ok \d+ (?:- )?(.*)$/gm,
  },
  pytest: { passed: /^PASSED (.+)$/gm, failed: /^(?:FAILED|ERROR) (\S+)/gm },
  unittest: { passed: /^(.+) \.\.\. ok$/gm, failed: /^(?:FAIL|ERROR): (.+)$/gm },
};

export function readTests(format: Check["format"], output: string): TestNames {
  const names = (pattern: RegExp): string[] => [...output.matchAll(pattern)].map(([, name = ""]) => name);
  return { passed: names(patterns[format].passed), failed: names(patterns[format].failed) };
}

/** The tests that passed before and no longer do. Tests may share a name, so each pass is used once. */
export function lostTests(before: TestNames, after: TestNames): string[] {
  const passes = new Map<string, number>();
  for (const name of after.passed) passes.set(name, (passes.get(name) ?? 0) + 1);
  const failedBefore = new Set(before.failed);
  const newlyFailed = new Set(after.failed.filter((name) => !failedBefore.has(name)));
  return before.passed.filter((name) => {
    const left = passes.get(name) ?? 0;
    passes.set(name, left - 1);
    return left <= 0 || newlyFailed.has(name);
  });
}
