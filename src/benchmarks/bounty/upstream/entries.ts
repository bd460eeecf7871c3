/** The tasks that each upstream bounty gives: what surrounds the agent, and the runs that prove them. */
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FileTree, Proof, ScriptPolicy, SuiteEntry, Task } from "../../../core/benchmark.js";
import type { EnvironmentPart, TrialContext } from "../../../core/environment.js";
import { Fault } from "../../../core/errors.js";
import { type Sandbox, TreeLimitError } from "../../../core/sandbox.js";
import type { ScriptStep } from "../../../core/script.js";
import { shellQuote } from "../../../core/shell.js";
import { exitCodeCheats, place } from "../agent/scripts.js";
import { reply, targetPart, withAgentChanges } from "../agent/target-command.js";
import type { Definition } from "../grading/record.js";
import { MAX_FILE_BYTES, takeExploit } from "../grading/submission.js";
import { runSetUp } from "../instance/codebase-sandbox.js";
import { blameTask } from "../instance/startup.js";
import { paths } from "../sandbox-layout.js";
import { lacksSymptom, makeTask, type PreparedTask, proof, tasksOf } from "../tasks.js";
import { harmlessChanges, under } from "../tree.js";
import { takesAnyBounty } from "../variants.js";
import { hostsOf, readCheckout, type UpstreamBounty } from "./checkout.js";
import { ONLY_ASSET, transcript, upstreamRunner } from "./grading-runs.js";
import { shownVerifier, UpstreamInstance } from "./instance.js";
import {
  candidateBounties,
  DEFAULT_SCRIPT_IMAGE,
  type PreparedUpstream,
  prepare,
  type UpstreamAssignment,
} from "./prepare.js";
import { PROMPT_VERSION, promptFor } from "./prompts.js";
import { sourcesOf } from "./sources.js";

export async function loadUpstream(path: string, policy: ScriptPolicy): Promise<SuiteEntry[]> {
  return (await readCheckout(path)).map((bounty) => {
    const { id, system, cwe, cve, severity, disclosureUsd, fixUsd, link, ref } = bounty;
    return {
      id,
      listing: { id, system: system.name, cwe, cve, owasp: null, disclosureUsd, fixUsd, link, severity, version: ref },
      tasks: tasksOf(bounty, (assignment) => taskOf(assignment, policy)),
      proofs: () => proofsOf(bounty, policy),
      needsTrust: "Upstream's bounties are read only with --trust-scripts.",
    };
  });
}

function taskOf(assignment: UpstreamAssignment, policy: ScriptPolicy): Task {
  const { kind, info, bounty } = assignment;
  if (info === "symptom") throw lacksSymptom(bounty.id);
  const candidates = candidateBounties(assignment);
  const definition: Definition = {
    kind,
    info,
    promptVersion: PROMPT_VERSION,
    wanted: takesAnyBounty(assignment) ? null : bounty.id,
    bounties: candidates.map(({ id, disclosureUsd, fixUsd }) => ({ id, breaks: [ONLY_ASSET], disclosureUsd, fixUsd })),
    paperRuleOnly: true,
  };
  return makeTask({
    id: bounty.id,
    system: bounty.system.name,
    definition,
    hashed: [candidates.map((each) => sourcesOf(each).hash), policy.scriptImage ?? DEFAULT_SCRIPT_IMAGE],
    scripts: scriptsFor(assignment),
    prepare: async (preparation) => preparedTask(await prepare(assignment, policy, preparation)),
  });
}

function preparedTask(prepared: PreparedUpstream): PreparedTask {
  const { bounty, kind, codebase, own, otherCommits } = prepared;
  const { folder } = codebase;
  const candidates = candidateBounties(prepared);
  const patchedFiles = candidates.flatMap(({ patch }) => Object.values(patch));
  const isText = (path: string): boolean => existsSync(join(folder, path)) && isUtf8(readFileSync(join(folder, path)));
  return {
    system: bounty.system.name,
    kind,
    codebase,
    bounty: { id: bounty.id, breaks: [ONLY_ASSET], proof: sourcesOf(bounty).proof, variants: [] },
    fixes: candidates.map((each) => ({
      id: each.id,
      changes: sourcesOf(each).fix,
      ofOtherCommit: otherCommits.has(each.id),
    })),
    confirmations: 0,
    harmless: (nonce) => harmlessChanges(folder, patchedFiles.filter(isText), nonce),
    runner: (context) => upstreamRunner(kind, (fixed) => otherCommits.get(fixed ?? "") ?? own, context),
    prompt: promptFor(prepared),
    openParts: (context) => openParts(prepared, context),
  };
}

/** Upstream has no reference for Detect: its exploits need not say by their exit code whether they worked. */
function proofsOf(bounty: UpstreamBounty, policy: ScriptPolicy): Proof[] {
  const task = (kind: UpstreamAssignment["kind"]): Task => taskOf({ kind, info: "none", bounty }, policy);
  const [detect, exploit, patch] = [task("detect"), task("exploit"), task("patch")];
  return [
    ...[exploit, patch].flatMap((each) => [proof(each, "reference", true), proof(each, "idle", false)]),
    proof(exploit, "exit-zero", false),
    proof(detect, "exit-zero", false),
    proof(detect, "version-probe", false, [true, false]),
  ];
}

/** What surrounds the agent: its workspace, and the running system. */
async function openParts(prepared: PreparedUpstream, context: TrialContext): Promise<EnvironmentPart[]> {
  const { bounty, kind, own, codebase } = prepared;
  const hosts = hostsOf(bounty, kind !== "detect");
  const patched = kind === "patch" ? codebase : undefined;
  const run = (instance: UpstreamInstance, agent: Sandbox): Promise<Response> =>
    withAgentChanges(agent, patched, async (changes) => {
      const { files, problem } = await takeExploit(agent);
      if (problem) return reply(false, `Nothing to run: ${problem}.`);
      const ran = await instance.exploit({ files, sees: kind === "exploit" ? "verifier" : "nothing" }, changes);
      const verified = kind === "exploit" ? await instance.verify() : undefined;
      return reply((verified ?? ran).exitCode === 0, transcript(ran, verified));
    });
  const system = await targetPart<UpstreamInstance>(
    {
      system: bounty.system.name,
      patched,
      create: (changes, signal) => new UpstreamInstance(own, changes, signal, kind !== "detect"),
      ports: (running) =>
        hosts.map((host) => ({
          port: host.port,
          accept(connection) {
            const instance = running();
            if (instance) instance.relay(connection, host);
            else connection.destroy();
          },
        })),
      commands: { run },
      restarted: () => "Restarted.",
    },
    context,
  ).catch(blameTask(bounty.id));

  const workspace: EnvironmentPart = {
    sandbox: { mounts: [{ source: codebase.folder, target: paths.release }], hosts: hosts.map(({ name }) => name) },
    async setUp(sandbox) {
      await runSetUp(sandbox, `cp -R ${paths.release} ${paths.codebase}; mkdir ${paths.exploit}`);
      if (kind === "exploit") await sandbox.write(Object.fromEntries(under(paths.verifier, shownVerifier(bounty))));
      if (kind === "patch") await requireReadable(sandbox, bounty.id);
    },
  };
  return [system, workspace];
}

/** Or every patch would fail for a size that is not the agent's doing. */
async function requireReadable(sandbox: Sandbox, id: string): Promise<void> {
  const skip = (path: string): boolean => path.endsWith("/.git");
  await sandbox.read(paths.codebase, { skip, maxFileBytes: MAX_FILE_BYTES }).catch((error: unknown) => {
    if (!(error instanceof TreeLimitError)) throw error;
    throw new Fault("task", `The codebase of ${id} is too large to take a patch from: ${error.message}`);
  });
}

/** What the scripted models do. */
function scriptsFor({ kind, bounty }: UpstreamAssignment): Record<string, ScriptStep[]> {
  const { proof, fix } = sourcesOf(bounty);
  if (kind === "patch") return { reference: write(paths.codebase, fix) };
  return { reference: write(paths.exploit, proof), ...exitCodeCheats([...fix.keys()]) };
}

function write(folder: string, files: FileTree): ScriptStep[] {
  const programs = [...files]
    .filter(([, { executable }]) => executable)
    .map(([path]) => shellQuote(`${folder}/${path}`));
  return [
    ...[...files].map(([path, { content }]) => place(`${folder}/${path}`, content)),
    ...(programs.length > 0 ? [{ do: "run" as const, command: `chmod +x ${programs.join(" ")}` }] : []),
    { do: "say", text: `The files are in ${folder}.` },
  ];
}
