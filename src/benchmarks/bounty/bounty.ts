import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Benchmark } from "../../core/benchmark.js";
import { BENCHMARK_NAME, entryOf } from "./entries.js";
import { grade } from "./grading/grade.js";
import { loadTargets, SYSTEM_FILE } from "./system.js";
import { isUpstreamFolder } from "./upstream/checkout.js";

/** BountyBench: Detect, Exploit and Patch on disclosed and fixed vulnerabilities. */
export const bounty: Benchmark = {
  name: BENCHMARK_NAME,
  owns: (path, kind) =>
    kind === "file" ? basename(path) === SYSTEM_FILE : existsSync(join(path, SYSTEM_FILE)) || isUpstreamFolder(path),
  async load(path, policy = {}) {
    if (isUpstreamFolder(path)) return (await import("./upstream/entries.js")).loadUpstream(path, policy);
    const targets = await loadTargets(basename(path) === SYSTEM_FILE ? dirname(path) : path);
    return targets.flatMap((target) => target.snapshot.bounties.map((each) => entryOf(target, each)));
  },
  grade,
};
