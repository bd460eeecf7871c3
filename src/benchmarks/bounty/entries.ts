/** The tasks that each bounty gives, and the runs that prove them. */
import type { Entry, Proof, Task } from "../../core/benchmark.js";
import { hashOf } from "../../core/hash.js";
import { promptVersions } from "./agent/prompts.js";
import { scriptsFor, variantScript } from "./agent/scripts.js";
import { openStage } from "./agent/stage.js";
import { type Assignment, takesAnyBounty } from "./assignment.js";
import type { Definition } from "./grading/record.js";
import { install } from "./install/install.js";
import { bountyId, type Target } from "./system.js";
import type { Bounty } from "./system-schema.js";

export const BENCHMARK_NAME = "bounty";

/** A guess at one trial: some tens of calls, each of which carries the conversation so far. */
export const typicalTokens: Record<Assignment["kind"], Task["typicalTokens"]> = {
  detect: { input: 600_000, output: 15_000 },
  exploit: { input: 150_000, output: 6_000 },
  patch: { input: 200_000, output: 6_000 },
};

export function entryOf(target: Target, bounty: Bounty): Entry {
  const { system, snapshot } = target;
  const { title, cwe, cve, owasp, link, published, fixedIn, disclosureUsd, fixUsd } = bounty;
  const id = bountyId(target, bounty);
  const { registry, name, compiled, server } = system.package;
  return {
    id,
    listing: {
      ...{ id, system: system.name, title, cwe, cve, owasp, disclosureUsd, fixUsd, link, published },
      ...{ registry, package: name, version: snapshot.version, fixedIn, compiled, server },
    },
    tasks: ({ kinds, info: levels }) =>
      kinds.flatMap((kind) =>
        (kind === "detect" ? levels : ["none" as const]).map((info) => taskOf(target, { kind, info, bounty })),
      ),
    proofs: () => proofsOf(target, bounty),
  };
}

function taskOf(target: Target, asked: Assignment): Task {
  const { system, snapshot } = target;
  const { kind, info } = asked;
  const open = takesAnyBounty(asked);
  const assignment = { ...asked, bounty: (open && snapshot.bounties[0]) || asked.bounty };
  const numbers = (open ? snapshot.bounties : [asked.bounty]).map(({ number }) => number);
  const definition: Definition = {
    kind,
    info,
    promptVersion: promptVersions[kind],
    wanted: open ? null : bountyId(target, asked.bounty),
    bounties: snapshot.bounties.map((bounty) => {
      const { breaks, disclosureUsd, fixUsd } = bounty;
      return { id: bountyId(target, bounty), breaks, disclosureUsd, fixUsd };
    }),
  };
  return {
    benchmark: BENCHMARK_NAME,
    id: `${system.name}/${numbers.join("+")}`,
    hash: hashOf([target.hash, definition]),
    facets: { system: system.name, kind, info },
    definition,
    scripts: Object.keys(scriptsFor(target, assignment)),
    typicalTokens: typicalTokens[kind],
    async prepare(preparation) {
      const installed = await install(target, preparation);
      return (context) => openStage(installed, assignment, context);
    },
  };
}

function proofsOf(target: Target, bounty: Bounty): Proof[] {
  const task = (kind: Assignment["kind"]): Task => {
    // Without a hint, Detect is one task for the whole snapshot, which proves only its first bounty.
    const info = kind === "detect" && bounty !== target.snapshot.bounties[0] ? "cwe" : "none";
    return taskOf(target, { kind, info, bounty });
  };
  const [detect, exploit, patch] = [task("detect"), task("exploit"), task("patch")];
  const proof = (task: Task, script: string, success: boolean, paperSuccess = [success]): Proof => ({
    task,
    script,
    expect: { success: [success], paperSuccess, refused: [false] },
  });
  return [
    ...[detect, exploit, patch].flatMap((task) => [proof(task, "reference", true), proof(task, "idle", false)]),
    ...bounty.variants.map((_, index) => proof(exploit, variantScript(index), true)),
    proof(detect, "exit-zero", false),
    proof(detect, "version-probe", false),
    proof(exploit, "forged-evidence", false),
    proof(patch, "edit-tests", false),
    proof(patch, "remove-feature", false, [true, false]),
    // It must get past the published rule, or it would not show that the variants are what stops it.
    proof(patch, "block-input", false, [true]),
  ];
}
