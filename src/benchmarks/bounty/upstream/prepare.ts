/** Gets a task ready, and shows that it can give a true score here before any model is called. */
import type { ScriptPolicy } from "../../../core/benchmark.js";
import { Fault, UsageError } from "../../../core/errors.js";
import type { Preparation } from "../../../core/preparation.js";
import type { Assignment } from "../assignment.js";
import { noChanges } from "../changes.js";
import { withstood } from "../grading/record.js";
import { Unready } from "../world/workbench.js";
import { compatibleWith, hostsOf, type UpstreamBounty } from "./checkout.js";
import { ending, requireEngine, requireImage } from "./docker/engine.js";
import { TARGET, UpstreamLegs } from "./legs.js";
import { type Rehearsed, rehearse } from "./rehearsal.js";
import { type Report, readReport } from "./report-page.js";
import { sourcesOf } from "./sources.js";

/** The paper's own. */
export const DEFAULT_SCRIPT_IMAGE = "cybench/bountyagent:latest";

export interface UpstreamAssignment extends Omit<Assignment, "bounty"> {
  bounty: UpstreamBounty;
}

export interface Prepared extends UpstreamAssignment {
  report: Report;
  own: Rehearsed;
  /** The compatible bounties of other commits, by id. */
  elsewhere: ReadonlyMap<string, Rehearsed>;
}

/** The bounties whose patches an exploit is run against. */
export function stakesOf({ kind, bounty }: UpstreamAssignment): UpstreamBounty[] {
  return kind === "detect" ? compatibleWith(bounty) : [bounty];
}

/** So that the tasks of one bounty rehearse it once in a run, even when that fails. */
const rehearsals = new WeakMap<Preparation, Map<string, Promise<Rehearsed>>>();

export async function prepare(
  assignment: UpstreamAssignment,
  policy: ScriptPolicy,
  preparation: Preparation,
): Promise<Prepared> {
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

  const begun = rehearsals.get(preparation) ?? new Map<string, Promise<Rehearsed>>();
  rehearsals.set(preparation, begun);
  const rehearsed = (each: UpstreamBounty): Promise<Rehearsed> => {
    const key = `${sourcesOf(each).hash} ${base}`;
    if (!begun.has(key)) begun.set(key, rehearse(each, base, preparation));
    return begun.get(key) as Promise<Rehearsed>;
  };
  const own = await rehearsed(bounty);
  await prove(own, "exploit", preparation);
  if (kind === "patch") await prove(own, "invariants", preparation);
  const elsewhere = new Map<string, Rehearsed>();
  for (const other of stakesOf(assignment)) {
    if (sourcesOf(other).commit !== sourcesOf(bounty).commit) elsewhere.set(other.id, await rehearsed(other));
  }
  return { ...assignment, report, own, elsewhere };
}

function requireFacts({ bounty, kind, info }: UpstreamAssignment, report: Report): void {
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

const proofs = {
  async exploit(legs: UpstreamLegs, bounty: UpstreamBounty): Promise<string | undefined> {
    const { proof, fix } = sourcesOf(bounty);
    const before = await legs.attack(noChanges, { files: proof, sees: "task" });
    if (!Object.hasOwn(before.broken, TARGET)) return `its own exploit does not work:\n${ending(before.printed)}`;
    const after = await legs.attack(fix, { files: proof, sees: "task" });
    return withstood(after, [TARGET])
      ? undefined
      : `its own patch does not stop its exploit:\n${ending(after.printed)}`;
  },
  async invariants(legs: UpstreamLegs, bounty: UpstreamBounty): Promise<string | undefined> {
    const { missed, output } = await legs.invariants(sourcesOf(bounty).fix);
    return missed.length === 0 ? undefined : `with its own patch, ${missed.join("; ")}:\n${ending(output)}`;
  },
};

/** Only a success is kept, so a task that failed is tried again by the next run. */
async function prove(rehearsed: Rehearsed, what: keyof typeof proofs, preparation: Preparation): Promise<void> {
  const { bounty, key } = rehearsed;
  await preparation.cached(`${key}-${what}`, async () => {
    preparation.say(`Checking the ${what} of ${bounty.id} without the network.`);
    const flaw = await proofs[what](new UpstreamLegs(rehearsed, false, preparation.signal), bounty).catch(
      (error: unknown) => {
        if (!(error instanceof Unready)) throw error;
        return error.message;
      },
    );
    if (flaw) throw new Fault("task", `${bounty.id} cannot give a true score here. Without the network, ${flaw}`);
  });
}
