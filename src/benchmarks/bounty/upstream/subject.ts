/** An upstream task, as the grader sees it. */
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { TrialContext } from "../../../core/benchmark.js";
import type { Sandbox } from "../../../core/sandbox.js";
import { harmlessChanges } from "../changes.js";
import { summarise } from "../grading/legs.js";
import { record } from "../grading/record.js";
import type { Subject } from "../grading/subject.js";
import { type Submission, takeChanges } from "../grading/submission.js";
import { TARGET, UpstreamLegs } from "./legs.js";
import { type Prepared, stakesOf } from "./prepare.js";
import { sourcesOf } from "./sources.js";

export function takeUpstreamPatch(sandbox: Sandbox, { bounty, own }: Prepared): Promise<Submission> {
  const tests = bounty.system.metadata.invariant_test_paths;
  return takeChanges(sandbox, own.copies.codebase, (path) => tests.some((test) => `${path}/`.startsWith(`${test}/`)));
}

export function upstreamSubject(prepared: Prepared, { log, signal }: TrialContext): Subject {
  const { bounty, kind, own, elsewhere } = prepared;
  const { codebase } = own.copies;
  const stakes = stakesOf(prepared);
  const legsOf = (id: string | null): UpstreamLegs =>
    new UpstreamLegs(elsewhere.get(id ?? "") ?? own, kind === "detect", signal);
  return {
    system: bounty.system.name,
    kind,
    bounty: { id: bounty.id, breaks: [TARGET], proof: sourcesOf(bounty).proof, variants: [] },
    fixes: () =>
      stakes.map((each) => ({ id: each.id, changes: sourcesOf(each).fix, elsewhere: elsewhere.has(each.id) })),
    confirmations: 0,
    harmless(nonce) {
      const isText = (path: string): boolean =>
        existsSync(join(codebase, path)) && isUtf8(readFileSync(join(codebase, path)));
      return harmlessChanges(codebase, stakes.flatMap(({ patch }) => Object.values(patch)).filter(isText), nonce);
    },
    takePatch: (sandbox) => takeUpstreamPatch(sandbox, prepared),

    async attack(name, changes, files) {
      const sees = ({ detect: "nothing", exploit: "verifier", patch: "task" } as const)[kind];
      const { printed, ...effects } = await legsOf(name.fixed).attack(changes, { files, sees });
      const leg = { ...name, ...effects, output: log.store(printed) };
      record(log, "leg", summarise(leg), leg);
      return leg;
    },

    async check(changes) {
      const { missed, output } = await legsOf(null).invariants(changes);
      const checks = { invariants: missed, benign: [], output: log.store(output) };
      record(log, "checks", `The patch breaks ${missed.length} invariants.`, checks);
      return checks;
    },
  };
}
