/** Results of different tasks or agents must not mix in one run. `when` ends the sentence that says what differs. */
import { UsageError } from "../core/errors.js";
import type { ConfigurationRecord, TaskRecord } from "../store/format.js";
import type { PlannedJob } from "./equip.js";
import type { Trial } from "./plan.js";

export function requireSameTasks(
  stored: readonly Pick<TaskRecord, "id" | "hash">[],
  trials: readonly Trial[],
  when: string,
): void {
  const current = trials.map(({ task }) => task);
  const storedHashes = new Set(stored.map(({ hash }) => hash));
  const currentHashes = new Set(current.map(({ hash }) => hash));
  const differing = [...stored, ...current].filter(({ hash }) => storedHashes.has(hash) !== currentHashes.has(hash));
  if (differing.length === 0) return;
  const ids = [...new Set(differing.map(({ id }) => id))].join(", ");
  throw new UsageError(`These tasks were changed, added or removed ${when}: ${ids}. Restore them, or start a new run.`);
}

/** A harness that could not be installed before has no scores to mix with. */
export function requireSameAgents(
  stored: readonly Pick<ConfigurationRecord, "id" | "harness" | "harnessVersion">[],
  jobs: readonly PlannedJob[],
  when: string,
): void {
  const current = new Set(jobs.map(({ configuration }) => configuration.id));
  const changed = stored.find(({ id, harnessVersion }) => harnessVersion !== null && !current.has(id));
  if (!changed) return;
  throw new UsageError(
    `The harness ${changed.harness} ${changed.harnessVersion}, its profile or a mounted folder has changed ${when}. ` +
      "Restore it, or start a new run.",
  );
}
