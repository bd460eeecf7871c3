/** Containers, networks and volumes. Each carries its runner's label, by which it is found and removed. */
import { ownerOf, thisRunner } from "../core/owner.js";
import { type DockerOptions, docker, inspectEngine } from "./client.js";

export const RUNNER_LABEL = "breachmark.runner";
/** For all that lives only as long as a run. */
export const runnerLabels = { [RUNNER_LABEL]: thisRunner };

/** In the order in which they can be removed. */
const KINDS = [
  { name: "container", listFlags: ["--all"], labels: ".Config.Labels", removeFlags: ["--force", "--volumes"] },
  { name: "network", listFlags: [], labels: ".Labels", removeFlags: [] },
  { name: "volume", listFlags: [], labels: ".Labels", removeFlags: [] },
] as const;

/** As arguments of `run` and `create`. */
export function labelFlags(labels: Readonly<Record<string, string>>): string[] {
  return Object.entries(labels).flatMap(([key, value]) => ["--label", `${key}=${value}`]);
}

async function listIds(kind: (typeof KINDS)[number], label: string, options: DockerOptions): Promise<string[]> {
  const ids = await docker([kind.name, "ls", "--quiet", ...kind.listFlags, "--filter", `label=${label}`], options);
  return [...new Set(ids.split("\n").filter(Boolean))];
}

/** Removes all that has a label, given as `KEY=VALUE`. Never throws: what the engine keeps is left to `clean`. */
export async function removeLabelled(label: string, options: DockerOptions): Promise<void> {
  for (const kind of KINDS) {
    const ids = await listIds(kind, label, options).catch(() => []);
    if (ids.length > 0) await docker([kind.name, "rm", ...kind.removeFlags, ...ids], options).catch(() => {});
  }
}

/** Removes what this machine's dead runners made, and names it. Without an engine there is nothing. */
export async function removeLeftovers(): Promise<string[]> {
  const options = { inheritEnv: true };
  if (!(await inspectEngine({ ...options, timeoutMs: 30_000 }).catch(() => false))) return [];
  const removed: string[] = [];
  for (const kind of KINDS) {
    const format = `{{index ${kind.labels} "${RUNNER_LABEL}"}}`;
    for (const id of await listIds(kind, RUNNER_LABEL, options)) {
      // A living runner may remove its own at any moment.
      const runner = await docker([kind.name, "inspect", "--format", format, id], options).catch(() => "");
      if (ownerOf(runner)?.state !== "dead") continue;
      await docker([kind.name, "rm", ...kind.removeFlags, id], options);
      removed.push(`the ${kind.name} ${id}`);
    }
  }
  return removed;
}
