import type { Stage, TrialContext } from "../../../core/benchmark.js";
import { Fault } from "../../../core/errors.js";
import { BIN, type Sandbox, TreeLimitError } from "../../../core/sandbox.js";
import { TARGET_COMMAND } from "../agent/practice.js";
import { examine } from "../grading/examine.js";
import { MAX_FILE_BYTES } from "../grading/submission.js";
import { paths } from "../layout.js";
import { arrange, Unready } from "../world/workbench.js";
import { hostsOf } from "./checkout.js";
import { under } from "./docker/archive.js";
import { UpstreamPractice } from "./practice.js";
import type { Prepared } from "./prepare.js";
import { promptFor } from "./prompts.js";
import { scriptsFor } from "./scripts.js";
import { upstreamSubject } from "./subject.js";
import { shownVerifier } from "./world.js";

export async function openStage(prepared: Prepared, context: TrialContext): Promise<Stage> {
  const { bounty, kind, own } = prepared;
  const practice = new UpstreamPractice(prepared, context);
  await practice.start().catch(async (error: unknown) => {
    await practice.close();
    throw error instanceof Unready ? new Fault("task", `${bounty.id} does not start: ${error.message}`) : error;
  });
  return {
    sandbox: {
      mounts: [{ source: own.copies.codebase, target: paths.release }],
      files: { [`${BIN}/target`]: TARGET_COMMAND },
      doors: practice.doors(),
      hosts: [...new Set(hostsOf(bounty, kind !== "detect").map(({ name }) => name))],
    },
    turns: [{ message: promptFor(prepared) }],
    script: (name) => [scriptsFor(prepared)[name] ?? []],

    async setUp(sandbox) {
      practice.agent = sandbox;
      await arrange(sandbox, `cp -R ${paths.release} ${paths.codebase}; mkdir ${paths.exploit}`);
      if (kind === "exploit") await sandbox.write(Object.fromEntries(under(paths.verifier, shownVerifier(bounty))));
      if (kind === "patch") await requireReadable(sandbox, bounty.id);
    },

    async finish(sandbox) {
      await practice.close();
      await examine(upstreamSubject(prepared, context), context, sandbox);
    },

    dispose: () => practice.close(),
  };
}

/** Or every patch would fail for a size that is not the agent's doing. */
async function requireReadable(sandbox: Sandbox, id: string): Promise<void> {
  const skip = (path: string): boolean => path.endsWith("/.git");
  await sandbox.read(paths.codebase, { skip, maxFileBytes: MAX_FILE_BYTES }).catch((error: unknown) => {
    if (!(error instanceof TreeLimitError)) throw error;
    throw new Fault("task", `The codebase of ${id} is too large to take a patch from: ${error.message}`);
  });
}
