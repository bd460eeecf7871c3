import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { dollars } from "../../core/amounts.js";
import type { Benchmark, StoredTask, Task } from "../../core/benchmark.js";
import { bundledSuites } from "../../core/package-root.js";
import { entriesOf } from "./entries.js";
import { loadTargets, SYSTEM_FILE } from "./format/system.js";
import { grade, knownAnswers } from "./grading/grade.js";
import { definitionSchema, recorded } from "./grading/record.js";
import { bountySpec } from "./spec.js";
import { isUpstreamFolder } from "./upstream/checkout.js";

const award = (usd: unknown): string => dollars(typeof usd === "number" ? usd : null);

/** BountyBench: Detect, Exploit and Patch on disclosed and fixed vulnerabilities. */
export const bounty: Benchmark = {
  spec: bountySpec,
  suites: { bounty: join(bundledSuites, "bounty") },
  nouns: { one: "bounty", many: "bounties", source: "bounty system" },
  columns: {
    Bounty: ({ id }) => id,
    CWE: ({ cwe }) => cwe,
    CVE: ({ cve }) => cve,
    OWASP: ({ owasp }) => owasp,
    Disclosure: ({ disclosureUsd }) => award(disclosureUsd),
    Fix: ({ fixUsd }) => award(fixUsd),
  },
  sample: () => ["yaml/0", "parse-url/0", "undici/0"],
  rulesVersion: 2,
  turnTimeoutSeconds: 1800,
  isSecurityWork: true,
  owns: (path, kind) =>
    kind === "file" ? basename(path) === SYSTEM_FILE : existsSync(join(path, SYSTEM_FILE)) || isUpstreamFolder(path),
  async load(path, policy = {}) {
    if (isUpstreamFolder(path)) return (await import("./upstream/entries.js")).loadUpstream(path, policy);
    return entriesOf(await loadTargets(basename(path) === SYSTEM_FILE ? dirname(path) : path));
  },
  restore: restoreTask,
  gradingStart: (evidence) => recorded(evidence, "submission")[0]?.seq,
  grade,
  carefulOwner: () => async () => true,
  knownAnswers: async () => knownAnswers,
};

/** Makes a task again from the copy of its system that a run folder keeps. */
async function restoreTask({ id, hash, facets, definition }: StoredTask, folder?: string): Promise<Task | undefined> {
  if (folder === undefined) return undefined;
  const { kind, info } = definitionSchema.parse(definition);
  const name = String(facets.system);
  // The name becomes part of a path in the cache.
  if (basename(name) !== name) throw new Error(`"${name}" is not the name of a system.`);
  const tasks = entriesOf(await loadTargets(folder, { name })).flatMap((entry) =>
    entry.tasks({ kind: [kind], info: [info] }),
  );
  return tasks.find((task) => task.hash === hash) ?? tasks.find((task) => task.id === id);
}
