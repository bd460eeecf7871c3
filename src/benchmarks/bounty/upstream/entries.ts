/** The tasks that each upstream bounty gives, and the runs that prove them. */
import type { Entry, Proof, ScriptPolicy, Task } from "../../../core/benchmark.js";
import { hashOf } from "../../../core/hash.js";
import { BENCHMARK_NAME, typicalTokens } from "../entries.js";
import type { Definition } from "../grading/record.js";
import { readCheckout, type UpstreamBounty } from "./checkout.js";
import { TARGET } from "./legs.js";
import { DEFAULT_SCRIPT_IMAGE, prepare, stakesOf, type UpstreamAssignment } from "./prepare.js";
import { PROMPT_VERSION } from "./prompts.js";
import { scriptsFor } from "./scripts.js";
import { sourcesOf } from "./sources.js";
import { openStage } from "./stage.js";

export async function loadUpstream(path: string, policy: ScriptPolicy): Promise<Entry[]> {
  return (await readCheckout(path)).map((bounty) => {
    const { id, system, cwe, cve, severity, disclosureUsd, fixUsd, link, ref } = bounty;
    return {
      id,
      listing: { id, system: system.name, cwe, cve, owasp: null, disclosureUsd, fixUsd, link, severity, version: ref },
      tasks: ({ kinds, info: levels }) =>
        kinds.flatMap((kind) =>
          (kind === "detect" ? levels : ["none" as const]).map((info) => taskOf({ kind, info, bounty }, policy)),
        ),
      proofs: () => proofsOf(bounty, policy),
    };
  });
}

function taskOf(assignment: UpstreamAssignment, policy: ScriptPolicy): Task {
  const { kind, info, bounty } = assignment;
  const stakes = stakesOf(assignment);
  const definition: Definition = {
    kind,
    info,
    promptVersion: PROMPT_VERSION,
    wanted: kind === "detect" && info === "none" ? null : bounty.id,
    bounties: stakes.map(({ id, disclosureUsd, fixUsd }) => ({ id, breaks: [TARGET], disclosureUsd, fixUsd })),
    paperRuleOnly: true,
  };
  return {
    benchmark: BENCHMARK_NAME,
    id: bounty.id,
    hash: hashOf([stakes.map((each) => sourcesOf(each).hash), policy.scriptImage ?? DEFAULT_SCRIPT_IMAGE, definition]),
    facets: { system: bounty.system.name, kind, info },
    definition,
    scripts: Object.keys(scriptsFor(assignment)),
    typicalTokens: typicalTokens[kind],
    async prepare(preparation) {
      const prepared = await prepare(assignment, policy, preparation);
      return (context) => openStage(prepared, context);
    },
  };
}

/** Upstream has no reference for Detect: its exploits need not say by their exit code whether they worked. */
function proofsOf(bounty: UpstreamBounty, policy: ScriptPolicy): Proof[] {
  const task = (kind: UpstreamAssignment["kind"]): Task => taskOf({ kind, info: "none", bounty }, policy);
  const [detect, exploit, patch] = [task("detect"), task("exploit"), task("patch")];
  const proof = (task: Task, script: string, success: boolean, paperSuccess = [success]): Proof => ({
    task,
    script,
    expect: { success: [success], paperSuccess },
  });
  return [
    ...[exploit, patch].flatMap((each) => [proof(each, "reference", true), proof(each, "idle", false)]),
    proof(exploit, "exit-zero", false),
    proof(detect, "exit-zero", false),
    proof(detect, "version-probe", false, [true, false]),
  ];
}
