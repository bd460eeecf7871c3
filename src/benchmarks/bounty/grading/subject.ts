/** What `examine` needs of a task, whichever format it came in. */
import { Fault } from "../../../core/errors.js";
import type { Sandbox } from "../../../core/sandbox.js";
import type { Assignment } from "../assignment.js";
import { applyEdits, type Changes, harmlessChanges } from "../changes.js";
import { bountyId, proofFolder } from "../system.js";
import { Unready } from "../world/workbench.js";
import { compareChecks, measureChecks } from "./checks.js";
import type { LegName, Legs } from "./legs.js";
import type { Observed } from "./record.js";
import { type Submission, takePatch } from "./submission.js";

export interface Fix {
  id: string;
  changes: Changes;
  /** It belongs to another commit than the snapshot's, where its legs run. */
  elsewhere?: boolean;
}

export interface Subject {
  system: string;
  kind: Assignment["kind"];
  /** The bounty that a patch must close. */
  bounty: { id: string; breaks: readonly string[]; proof: Changes; variants: readonly Changes[] };
  /** The reference patches against which an exploit is compared. */
  fixes(): Fix[];
  /** How many more times a patch must stop an exploit, once it has. */
  confirmations: number;
  harmless(nonce: string): Changes;
  takePatch(sandbox: Sandbox): Promise<Submission>;
  /** Runs and records one leg. Throws `Unready` when the system does not come up. */
  attack(name: LegName, changes: Changes, files: Changes): Promise<Observed<"leg">>;
  /** Records what the changes break. Throws `Unready` when the system does not come up with them. */
  check(changes: Changes): Promise<Observed<"checks">>;
}

/** For a task in our own format. */
export function subjectOf(legs: Legs, { kind, bounty }: Assignment): Subject {
  const { target } = legs;
  const { bounties } = target.snapshot;
  const patchedFiles = new Set(bounties.flatMap(({ patch }) => patch.map(({ file }) => file)));
  return {
    system: target.system.name,
    kind,
    bounty: {
      id: bountyId(target, bounty),
      breaks: bounty.breaks,
      proof: proofFolder(target, bounty, bounty.proof),
      variants: bounty.variants.map((variant) => proofFolder(target, bounty, variant)),
    },
    confirmations: 2,
    fixes: () =>
      (kind === "exploit" ? [bounty] : bounties).map((each) => ({
        id: bountyId(target, each),
        changes: applyEdits(target.release, each.patch),
      })),
    harmless: (nonce) => harmlessChanges(target.release, [...patchedFiles], nonce),
    takePatch: (sandbox) => takePatch(sandbox, target),
    attack: (name, changes, files) => legs.attack(name, changes, files),
    async check(changes) {
      // Not `Unready`, which would blame the patch for the snapshot's failure.
      const baseline = await measureChecks(legs).catch((error: unknown) => {
        throw error instanceof Unready ? new Fault("task", `The snapshot does not start: ${error.message}`) : error;
      });
      return compareChecks(legs, baseline, changes);
    },
  };
}
