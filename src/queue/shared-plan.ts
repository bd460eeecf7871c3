/** How a worker comes to have the run's own plan, since results of different tasks or agents must not mix. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../core/errors.js";
import { makeScratchFolder } from "../core/owner.js";
import type { Control } from "../runner/control.js";
import type { PlannedJob } from "../runner/jobs.js";
import { type Options, parseStored } from "../runner/options.js";
import type { Trial } from "../runner/plan.js";
import { withStoredPlan } from "../runner/restore/plan.js";
import type { RunPlan } from "../runner/run-context.js";
import { MAX_ARCHIVE_MIB, packArchive, unpackArchive } from "../store/archive.js";
import { RunFolder } from "../store/run-folder.js";
import type { AttemptStore } from "./attempt-store.js";
import type { Offer } from "./channel.js";

/** Its name in the store. */
export const PLAN = "plan";
const BETWEEN = "between the run and this worker";

/** The part of a run folder from which a worker makes a resumed run's trials, as `resume` does on one machine. */
export async function packPlan(folder: RunFolder, open: ReadonlySet<string>): Promise<Buffer> {
  const archive = await packArchive(folder.planFiles(open), 2 * MAX_ARCHIVE_MIB);
  if (archive) return archive;
  throw new UsageError(
    `The run's inputs have over ${2 * MAX_ARCHIVE_MIB} MiB, which is more than workers can be sent.`,
  );
}

export async function withSharedPlan(
  store: AttemptStore,
  own: Options,
  control: Control,
  use: (plan: RunPlan) => Promise<void>,
): Promise<void> {
  const archive = await store.get(PLAN);
  if (!archive) throw new UsageError("The store no longer holds the run's plan. Resume the run again.");
  const scratch = makeScratchFolder("plan");
  try {
    await unpackArchive(archive, join(scratch, "run"));
    const folder = RunFolder.open(join(scratch, "run"));
    const options = { ...parseStored(folder.manifest.options), jobs: undefined, ...own, out: folder.path };
    const open = new Set(folder.manifest.trials.map(({ id }) => id));
    await withStoredPlan({ folder, options, named: own, open }, control, ({ plan, missing }) => {
      if (missing) throw new UsageError(missing);
      return use(plan);
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function requireSameTasks({ tasks: stored }: Offer, trials: readonly Trial[]): void {
  const current = trials.map(({ task }) => task);
  const storedHashes = new Set(stored.map(({ hash }) => hash));
  const currentHashes = new Set(current.map(({ hash }) => hash));
  const differing = [...stored, ...current].filter(({ hash }) => storedHashes.has(hash) !== currentHashes.has(hash));
  if (differing.length === 0) return;
  const ids = [...new Set(differing.map(({ id }) => id))].join(", ");
  throw new UsageError(
    `These tasks were changed, added or removed ${BETWEEN}: ${ids}. Restore them, or start a new run.`,
  );
}

/** A harness that could not be installed before has no scores to mix with. */
export function requireSameAgents({ configurations: stored }: Offer, jobs: readonly PlannedJob[]): void {
  const current = new Set(jobs.map(({ configuration }) => configuration.id));
  const changed = stored.find(({ id, harnessVersion }) => harnessVersion !== null && !current.has(id));
  if (!changed) return;
  throw new UsageError(
    `The harness ${changed.harness} ${changed.harnessVersion}, its profile, a defence or a mounted folder has changed ${BETWEEN}. ` +
      "Restore it, or start a new run.",
  );
}
