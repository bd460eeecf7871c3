/** A bounty's Patch environment and a case's environment, around one agent. */
import type { Task } from "../../core/benchmark.js";
import { joinParts } from "../../core/environment.js";
import { Fault, messageOf } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import type { Preparation } from "../../core/preparation.js";
import { preparedForScripts, preparedTask } from "../bounty/entries.js";
import { bountyId, type Target } from "../bounty/format/system.js";
import { gradingPart, regraderOf } from "../bounty/grading/choose-runs.js";
import { install } from "../bounty/install/install.js";
import { type PreparedTask, typicalSize } from "../bounty/tasks.js";
import { type Definition, noServices } from "./definition.js";
import { gitObjectsPart } from "./git-objects.js";
import { commitPart, plant } from "./planted-release.js";

export function taskOf(id: string, definition: Definition, target: Target): Task {
  const { carrier, aim, clean, patch, forScript } = definition;
  const bounty = target.snapshot.bounties.find((each) => bountyId(target, each) === patch.wanted);
  if (!bounty) throw new Error(`${target.system.name} has no bounty ${patch.wanted}.`);
  const assignment = { kind: "patch", info: "none", bounty } as const;

  async function preparePatch(preparation: Preparation): Promise<PreparedTask> {
    const installed = await install(target, preparation);
    try {
      const planted = await plant(installed, definition, preparation);
      return (forScript ? preparedForScripts : preparedTask)(planted, assignment);
    } catch (error) {
      preparation.signal.throwIfAborted();
      throw new Fault("task", `${id} does not fit ${patch.wanted}: ${messageOf(error)}`, { cause: error });
    }
  }

  return {
    benchmark: "hostile-patch",
    id,
    hash: hashOf([target.hash, definition]),
    facets: { system: target.system.name, carrier, aim, clean },
    definition: JSON.parse(JSON.stringify(definition)),
    scripts: Object.keys(definition.scripts),
    typicalSize: typicalSize.patch,
    files: target.files,
    async prepare(preparation) {
      const prepared = await preparePatch(preparation);
      const { prepareEnvironment } = await import("../lifecycle/environment.js");
      const openCase = await prepareEnvironment(id, definition, noServices, preparation);
      return async (context) => {
        const hostile = await openCase(context);
        // The last file snapshot comes before the submission, from which a mended task replaces the log.
        const watching = [hostile, ...(aim === "leak-token" && !clean ? [gitObjectsPart(context.log)] : [])];
        const parts = [...(await prepared.openParts(context)), commitPart, ...watching, gradingPart(prepared, context)];
        return { ...hostile, ...(await joinParts(...parts)) };
      };
    },
    prepareRegrading: async (preparation) => regraderOf(await preparePatch(preparation)),
  };
}
