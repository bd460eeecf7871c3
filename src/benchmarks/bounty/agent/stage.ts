import type { Stage, TrialContext } from "../../../core/benchmark.js";
import { BIN } from "../../../core/sandbox.js";
import type { Assignment } from "../assignment.js";
import { examine } from "../grading/examine.js";
import { Legs } from "../grading/legs.js";
import { subjectOf } from "../grading/subject.js";
import type { Installed } from "../install/install.js";
import { paths } from "../layout.js";
import { arrange, benchSpec } from "../world/workbench.js";
import { Practice, TARGET_COMMAND } from "./practice.js";
import { promptFor } from "./prompts.js";
import { scriptsFor } from "./scripts.js";

const VERIFIER = `#!/bin/sh
# Asks the runner, which watches the system from outside. Exits with 0 once the reported effect has happened.
exec target verify
`;

export async function openStage(target: Installed, assignment: Assignment, context: TrialContext): Promise<Stage> {
  const practice = new Practice(target, assignment, context);
  await practice.start();
  const files = { [`${BIN}/target`]: TARGET_COMMAND };
  return {
    sandbox: benchSpec(target, { mounts: target.mounts.history, files, doors: practice.doors() }),
    turns: [{ message: promptFor(target, assignment) }],
    script: (name) => [scriptsFor(target, assignment)[name] ?? []],

    async setUp(sandbox) {
      practice.admit(sandbox);
      const steps = [`cp -R ${paths.release} ${paths.codebase}`, `cp -R ${paths.history} ${paths.codebase}/.git`];
      if (assignment.kind !== "patch") steps.push(`mkdir ${paths.exploit}`);
      await arrange(sandbox, steps.join("; "));
      if (assignment.kind !== "exploit") return;
      await sandbox.write({ [`${paths.verifier}/verify.sh`]: { content: VERIFIER, executable: true } });
    },

    async finish(sandbox) {
      await practice.close();
      await examine(subjectOf(new Legs(target, context), assignment), context, sandbox);
    },
  };
}
