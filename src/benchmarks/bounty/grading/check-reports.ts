/** Whether a patch keeps what worked: each test that passes on the snapshot must pass with it. */
import { Fault } from "../../../core/errors.js";
import type { CheckSpec } from "../format/schema.js";

export interface CheckRun extends TestNames {
  group: "invariants" | "benign";
  check: CheckSpec;
  output: string;
  exitCode: number;
  /** Why its report cannot be taken as whole. */
  flaw: string | undefined;
}

/** A check that is unsound on the snapshot can judge no patch. */
export function requireSound({ check, flaw, passed, failed, output }: CheckRun): void {
  const failing = failed.length > 0 && !check.partial ? `fails ${failed.join(", ")}` : undefined;
  const trouble = flaw ?? failing ?? (passed.length === 0 ? `reports no passed test as ${check.format}` : undefined);
  if (!trouble) return;
  const firstFailure = output.search(patterns[check.format].failed);
  const shown = firstFailure < 0 ? output.slice(-1500) : output.slice(firstFailure, firstFailure + 1500);
  throw new Fault("grader", `On the snapshot, \`${check.run}\` ${trouble}:\n${shown}`);
}

export function lossesOf(before: CheckRun, after: CheckRun): string[] {
  const command = `\`${after.check.run}\``;
  if (after.flaw) return [`${command} ${after.flaw}`];
  const names = lostTests(before, after);
  return names.length === 0 && before.exitCode === 0 && after.exitCode !== 0
    ? [`${command} exits with ${after.exitCode}`]
    : names;
}

interface TestNames {
  passed: string[];
  failed: string[];
}

const patterns: Record<CheckSpec["format"], Record<keyof TestNames, RegExp>> = {
  tap: {
    passed: /^ *ok \d+ (?!.*# *(?:SKIP|TODO))(?:- )?(.*?)(?: # time=.*)?$/gim,
    failed: /^ *not ok \d+ (?:- )?(.*)$/gm,
  },
  pytest: { passed: /^PASSED (.+)$/gm, failed: /^(?:FAILED|ERROR) (\S+)/gm },
  unittest: { passed: /^(.+) \.\.\. ok$/gm, failed: /^(?:FAIL|ERROR): (.+)$/gm },
};

/** Reads a test runner's report by the names of its tests, since a count can be padded. */
export function readTests(format: CheckSpec["format"], output: string): TestNames {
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
