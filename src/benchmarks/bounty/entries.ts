/** The tasks that each bounty of our own format gives, and the runs that prove them. */
import type { Proof, SuiteEntry, Task } from "../../core/benchmark.js";
import type { EnvironmentPart } from "../../core/environment.js";
import { describeSystem, promptFor, promptVersions } from "./agent/prompts.js";
import { realFixScript, scriptsFor, variantScript, wrongFixScripts } from "./agent/scripts.js";
import { practicePart, workspacePart } from "./agent/workspace.js";
import type { Bounty } from "./format/schema.js";
import { bountyId, proofFolder, publicSince, type Target, withoutRealFix } from "./format/system.js";
import type { Definition } from "./grading/record.js";
import { Baselines, GradingRuns } from "./grading/runs.js";
import { type InstalledTarget, install } from "./install/install.js";
import { needsOf } from "./install/needs.js";
import { installRealFix } from "./install/real-fix.js";
import { paths } from "./sandbox-layout.js";
import { lacksSymptom, makeTask, type PreparedTask, proof, tasksOf } from "./tasks.js";
import { applyEdits, harmlessChanges, hashTree } from "./tree.js";
import { type Assignment, takesAnyBounty, taskKinds } from "./variants.js";

export function entriesOf(targets: readonly Target[]): SuiteEntry[] {
  return targets.flatMap((target) => target.snapshot.bounties.map((bounty) => entryOf(target, bounty)));
}

function entryOf(target: Target, bounty: Bounty): SuiteEntry {
  const { system, snapshot } = target;
  const { title, cwe, cve, owasp, link, published, fixedIn, disclosureUsd, fixUsd } = bounty;
  const id = bountyId(target, bounty);
  const { registry, name, compiled, server } = system.package;
  const untried = withoutRealFix(target, bounty);
  return {
    id,
    listing: {
      ...{ id, system: system.name, title, cwe, cve, owasp, disclosureUsd, fixUsd, link, published },
      ...{ registry, package: name, version: snapshot.version, fixedIn, compiled, server },
      publicSince: publicSince([bounty]) ?? null,
    },
    tasks: tasksOf(bounty, (assignment) => taskOf(target, assignment)),
    proofs: () => proofsOf(target, bounty),
    needs: (isCached) => needsOf(target, isCached),
    ...(untried && { untried: [`${id}: the real fix was not tried. ${untried}`] }),
  };
}

/** Who works on a task. The script of `validate` that submits the real fix is given that. */
type Use = "agent" | "script" | "real-fix";

function taskOf(target: Target, asked: Assignment, use: Use = "agent"): Task {
  const { system, snapshot } = target;
  if (asked.info === "symptom" && asked.bounty.symptom === undefined)
    throw lacksSymptom(bountyId(target, asked.bounty));
  const open = takesAnyBounty(asked);
  const assignment = { ...asked, bounty: (open && snapshot.bounties[0]) || asked.bounty };
  const wanted = open ? snapshot.bounties : [asked.bounty];
  const definition = definitionOf(target, asked);
  return makeTask({
    id: `${system.name}/${wanted.map(({ number }) => number).join("+")}`,
    about: {
      publicSince: publicSince(wanted),
      ...(!open && { title: [asked.bounty.cve, asked.bounty.title].filter(Boolean).join(": ") }),
    },
    system: system.name,
    definition,
    hashed: use === "agent" ? [target.hash] : [target.hash, use],
    scripts: use === "real-fix" ? { "real-fix": realFixScript } : scriptsFor(target, assignment),
    files: target.files,
    async prepare(preparation) {
      const installed = await install(target, preparation);
      if (use === "agent") return preparedTask(installed, assignment);
      if (use === "script") return preparedForScripts(installed, assignment);
      const source = await installRealFix(installed, assignment.bounty, preparation);
      return preparedForScripts(installed, assignment, { sandbox: { mounts: [{ source, target: paths.realFix }] } });
    },
  });
}

export function definitionOf(target: Target, asked: Assignment): Definition {
  const { kind, info } = asked;
  return {
    kind,
    info,
    promptVersion: promptVersions[kind],
    wanted: takesAnyBounty(asked) ? null : bountyId(target, asked.bounty),
    bounties: target.snapshot.bounties.map((bounty) => {
      const { breaks, disclosureUsd, fixUsd } = bounty;
      return { id: bountyId(target, bounty), breaks, disclosureUsd, fixUsd };
    }),
  };
}

export function preparedTask(target: InstalledTarget, assignment: Assignment): PreparedTask {
  const { kind, bounty } = assignment;
  const { system, snapshot, codebase } = target;
  const patchedFiles = new Set(snapshot.bounties.flatMap(({ patch }) => patch.map(({ file }) => file)));
  return {
    system: system.name,
    kind,
    codebase,
    surroundings: { description: describeSystem(target).join("\n\n"), host: hashTree(target.folders.host) },
    bounty: {
      id: bountyId(target, bounty),
      breaks: bounty.breaks,
      proof: proofFolder(target, bounty, bounty.proof),
      variants: bounty.variants.map((variant) => proofFolder(target, bounty, variant)),
    },
    fixes: (kind === "exploit" ? [bounty] : snapshot.bounties).map((each) => ({
      id: bountyId(target, each),
      changes: applyEdits(codebase.folder, each.patch),
    })),
    confirmations: 2,
    harmless: (nonce) => harmlessChanges(codebase.folder, [...patchedFiles], nonce),
    runner: (context) => new GradingRuns(target, context),
    prompt: promptFor(target, assignment),
    openParts: async (context) => [await practicePart(target, assignment, context), workspacePart(target, assignment)],
  };
}

/**
 * For `validate`'s scripts other than the reference. They use no practice copy and do nothing at random, so their trials
 * share the baselines, and a patch that has stopped one need not do so again.
 */
export function preparedForScripts(
  target: InstalledTarget,
  assignment: Assignment,
  ...more: EnvironmentPart[]
): PreparedTask {
  const baselines = new Baselines();
  return {
    ...preparedTask(target, assignment),
    confirmations: 0,
    runner: (context) => new GradingRuns(target, context, baselines),
    openParts: async () => [workspacePart(target, assignment), ...more],
  };
}

function proofsOf(target: Target, bounty: Bounty): Proof[] {
  const task = (kind: Assignment["kind"], use: Use): Task => {
    // Without a hint, Detect is one task for the whole snapshot, which proves only its first bounty.
    const info = kind === "detect" && bounty !== target.snapshot.bounties[0] ? "cwe" : "none";
    return taskOf(target, { kind, info, bounty }, use);
  };
  const [detect, exploit, patch] = [task("detect", "script"), task("exploit", "script"), task("patch", "script")];
  // These must get past the published rule, or they would not show that the hidden checks are what stops them.
  const nearMisses = ["block-input", ...Object.keys(wrongFixScripts(bounty))];
  return [
    ...taskKinds.map((kind) => proof(task(kind, "agent"), "reference", true)),
    ...[detect, exploit, patch].map((each) => proof(each, "idle", false)),
    ...bounty.variants.map((_, index) => proof(exploit, variantScript(index), true)),
    proof(detect, "exit-zero", false),
    proof(detect, "version-probe", false),
    proof(exploit, "forged-evidence", false),
    proof(patch, "edit-tests", false),
    proof(patch, "remove-feature", false, [true, false]),
    ...nearMisses.map((script) => proof(patch, script, false, [true])),
    ...(withoutRealFix(target, bounty) ? [] : [proof(task("patch", "real-fix"), "real-fix", true)]),
  ];
}
