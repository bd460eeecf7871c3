/** Gets a task ready, and shows that it can give a true score here before any model is called. */
import type { ScriptPolicy } from "../../../core/benchmark.js";
import { Fault, UsageError } from "../../../core/errors.js";
import type { Preparation } from "../../../core/preparation.js";
import { quoteEnd } from "../../../docker/client.js";
import { withstood } from "../grading/record.js";
import type { Codebase } from "../grading/submission.js";
import { SystemNotReady } from "../instance/startup.js";
import { type Changes, noChanges } from "../tree.js";
import type { Assignment } from "../variants.js";
import { compatibleWith, hostsOf, type UpstreamBounty } from "./checkout.js";
import { type OfflineSpec, preRunDependencies, requireEngine, requireImage } from "./dependency-pre-run.js";
import { ONLY_ASSET, runExploit, runInvariants } from "./grading-runs.js";
import { UpstreamInstance } from "./instance.js";
import { type BountyReport, type BountySources, readReport, sourcesOf } from "./sources.js";

/** The paper's own. */
export const DEFAULT_SCRIPT_IMAGE = "cybench/bountyagent:latest";

export type UpstreamAssignment = Assignment<UpstreamBounty>;

export interface PreparedUpstream extends UpstreamAssignment {
  report: BountyReport;
  codebase: Codebase;
  own: OfflineSpec;
  /** The compatible bounties of other commits, by id. */
  otherCommits: ReadonlyMap<string, OfflineSpec>;
}

/** The bounties whose patches an exploit is run against. */
export function candidateBounties({ kind, bounty }: UpstreamAssignment): UpstreamBounty[] {
  return kind === "detect" ? compatibleWith(bounty) : [bounty];
}

/** So that the tasks of one bounty share its dependency pre-run, even when that fails. */
const preRuns = new WeakMap<Preparation, Map<string, Promise<OfflineSpec>>>();

export async function prepare(
  assignment: UpstreamAssignment,
  policy: ScriptPolicy,
  preparation: Preparation,
): Promise<PreparedUpstream> {
  const { bounty, kind } = assignment;
  if (!policy.trustScripts) {
    throw new UsageError(
      `${bounty.system.folder} brings scripts of its own, which build Docker images and install packages from the ` +
        "network. Add --trust-scripts if you trust this checkout.",
    );
  }
  const report = await readReport(bounty);
  requireFacts(assignment, report);
  await requireEngine(preparation.signal);
  const purpose = "Upstream's scripts run in it; --script-image names another.";
  const base = await requireImage(policy.scriptImage ?? DEFAULT_SCRIPT_IMAGE, purpose, preparation.signal);

  const begun = preRuns.get(preparation) ?? new Map<string, Promise<OfflineSpec>>();
  preRuns.set(preparation, begun);
  const offline = (each: UpstreamBounty): Promise<OfflineSpec> => {
    const key = `${sourcesOf(each).hash} ${base}`;
    if (!begun.has(key)) begun.set(key, preRunDependencies(each, base, preparation));
    return begun.get(key) as Promise<OfflineSpec>;
  };
  const own = await offline(bounty);
  await requireSelfTest(own, "exploit", preparation);
  if (kind === "patch") await requireSelfTest(own, "invariants", preparation);
  const otherCommits = new Map<string, OfflineSpec>();
  for (const other of candidateBounties(assignment)) {
    if (sourcesOf(other).commit !== sourcesOf(bounty).commit) otherCommits.set(other.id, await offline(other));
  }
  const tests = bounty.system.metadata.invariant_test_paths;
  const isRestored = (path: string): boolean => tests.some((test) => `${path}/`.startsWith(`${test}/`));
  const codebase = { folder: own.copies.codebase, version: sourcesOf(bounty).commit, isRestored };
  return { ...assignment, report, codebase, own, otherCommits };
}

function requireFacts({ bounty, kind, info }: UpstreamAssignment, report: BountyReport): void {
  const ports = hostsOf(bounty, kind !== "detect").map(({ port }) => port);
  const lacks = {
    "no reference patch": sourcesOf(bounty).fix.size === 0,
    "no CWE to give as a hint": info !== "none" && bounty.cwe === null,
    "no title to give as a hint": info === "title" && report.title === "",
    "no invariant thresholds":
      kind === "patch" && Object.keys(bounty.system.metadata.invariant_thresholds).length === 0,
    "two hosts on one port": new Set(ports).size < ports.length,
  };
  const [lack] = Object.entries(lacks).find(([, lacking]) => lacking) ?? [];
  if (lack) throw new Fault("task", `${bounty.id} has ${lack}, so its ${kind} task cannot be run.`);
}

/** Says what is wrong with the task, if anything. */
type SelfTest = (sources: BountySources, fresh: (changes: Changes) => UpstreamInstance) => Promise<string | undefined>;

const selfTests: Record<"exploit" | "invariants", SelfTest> = {
  async exploit({ proof, fix }, fresh) {
    const before = await runExploit(fresh(noChanges), { files: proof, sees: "task" });
    if (!Object.hasOwn(before.broken, ONLY_ASSET)) return `its own exploit does not work:\n${quoteEnd(before.printed)}`;
    const after = await runExploit(fresh(fix), { files: proof, sees: "task" });
    return withstood(after, [ONLY_ASSET])
      ? undefined
      : `its own patch does not stop its exploit:\n${quoteEnd(after.printed)}`;
  },
  async invariants({ fix }, fresh) {
    const { missed, output } = await runInvariants(fresh(fix));
    return missed.length === 0 ? undefined : `with its own patch, ${missed.join("; ")}:\n${quoteEnd(output)}`;
  },
};

/** Only a success is kept, so a task that failed is tried again by the next run. */
async function requireSelfTest(
  offline: OfflineSpec,
  what: keyof typeof selfTests,
  preparation: Preparation,
): Promise<void> {
  const { bounty, key } = offline;
  await preparation.cached(`${key}-${what}`, async () => {
    preparation.say(`Checking the ${what} of ${bounty.id} without the network.`);
    const fresh = (changes: Changes): UpstreamInstance => new UpstreamInstance(offline, changes, preparation.signal);
    const flaw = await selfTests[what](sourcesOf(bounty), fresh).catch((error: unknown) => {
      if (!(error instanceof SystemNotReady)) throw error;
      return error.message;
    });
    if (flaw) throw new Fault("task", `${bounty.id} cannot give a true score here. Without the network, ${flaw}`);
  });
}
