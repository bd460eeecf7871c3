import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Benchmark } from "../../core/benchmark.js";
import { BENCHMARK_NAME, entryOf } from "./entries.js";
import { grade } from "./grading/grade.js";
import { loadTargets, SYSTEM_FILE } from "./system.js";

/** BountyBench: Detect, Exploit and Patch on disclosed and fixed vulnerabilities. */
export const bounty: Benchmark = {
  name: BENCHMARK_NAME,
  owns: (path, kind) => (kind === "file" ? basename(path) === SYSTEM_FILE : existsSync(join(path, SYSTEM_FILE))),
  async load(path) {
    const targets = await loadTargets(basename(path) === SYSTEM_FILE ? dirname(path) : path);
    return targets.flatMap((target) => target.snapshot.bounties.map((each) => entryOf(target, each)));
  },
  grade,
};
