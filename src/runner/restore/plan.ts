/** A run's trials, made again from its folder. Anyone may have written that: SECURITY.md says what is trusted. */

import { rmSync } from "node:fs";
import type { Task } from "../../core/benchmark.js";
import { UsageError } from "../../core/errors.js";
import { makeScratchFolder } from "../../core/owner.js";
import { openCache } from "../../install/cache.js";
import type { TrialRecord } from "../../store/format.js";
import type { RunFolder } from "../../store/run-folder.js";
import { type Control, sayTo } from "../control.js";
import { withStoredRules } from "../defences/stacks.js";
import type { Mounts } from "../mounts.js";
import type { Options } from "../options.js";
import type { UserPaths } from "../originals.js";
import type { Configuration, Trial } from "../plan.js";
import { mountsFor, type RunPlan } from "../run-context.js";
import { restoreAgent, restoreMounts } from "./agents.js";
import { restoreTasks } from "./tasks.js";

export interface StoredPlan {
  plan: RunPlan;
  /** The trials that the plan holds. */
  restored: TrialRecord[];
  /** What the other open trials lack, and the cure. */
  missing: string | undefined;
}

interface Request {
  folder: RunFolder;
  options: Options;
  named: UserPaths;
  /** The trials that still need work. */
  open: ReadonlySet<string>;
}

/** A task whose trials all have their scores is counted, and not installed. */
const finished = (task: Task): Task => ({
  ...task,
  prepare: async () => () => Promise.reject(new Error(`${task.id} has no trial left to attempt.`)),
});

export async function withStoredPlan<Value>(
  request: Request,
  control: Control,
  use: (stored: StoredPlan) => Promise<Value>,
): Promise<Value> {
  const { folder, options, named, open } = request;
  const { manifest } = folder;
  const scratch = makeScratchFolder("tasks");
  let mounts: Mounts | undefined;
  try {
    const { tasks, sources, explain } = await restoreTasks(folder, named, control.registry, scratch);
    const openTrials = manifest.trials.filter(({ id }) => open.has(id));
    const needed = new Set(openTrials.flatMap(({ task, configuration }) => [task, configuration]));
    for (const [hash, task] of tasks) if (!needed.has(hash)) tasks.set(hash, finished(task));
    const lacking = manifest.tasks.filter(({ hash }) => needed.has(hash) && !tasks.has(hash));
    const missing = new Set(lacking.length > 0 ? [explain(lacking)] : []);

    mounts = await restoreMounts(folder, options, named, (mount) =>
      mountsFor({ sources, options: { ...options, mount: [...mount] } }, control),
    );
    const agents = new Map<string, Configuration>();
    const cache = openCache(sayTo(control), control.signal);
    const { registry } = withStoredRules(control, manifest.configurations);
    for (const record of manifest.configurations) {
      const agent = await restoreAgent(record, { ...request, mounts, registry }, cache);
      if (typeof agent !== "string") agents.set(record.id, agent);
      else if (needed.has(record.id)) missing.add(agent);
    }

    const restored = manifest.trials.filter(({ task, configuration }) => tasks.has(task) && agents.has(configuration));
    const trials = restored.map(
      ({ task, configuration, repeat }) =>
        ({ task: tasks.get(task), configuration: agents.get(configuration), repeat }) as Trial,
    );
    const reason = [...missing].join("\n") || undefined;
    if (!restored.some(({ id }) => open.has(id)))
      throw new UsageError(reason ?? `${folder.path} is damaged: its trials have no task or agent.`);
    return await use({ plan: { trials, options, sources, mounts, resumed: true }, restored, missing: reason });
  } finally {
    mounts?.dispose();
    rmSync(scratch, { recursive: true, force: true });
  }
}
