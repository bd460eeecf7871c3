/** The bundled benchmarks. The engine and the command line import no other file of this folder. */
import type { Benchmark, Task } from "../core/benchmark.js";
import type { VariantsOf } from "../core/option-values.js";
import { type ServiceRegistry, serviceRegistry } from "../core/service.js";
import { bundledServices } from "../services/bundled/index.js";
import { bounty } from "./bounty/bounty.js";
import { bountyOptions } from "./bounty/variants.js";
import { hostilePatch } from "./hostile-patch/hostile-patch.js";
import { createLifecycle, lifecycleOptions } from "./lifecycle/lifecycle.js";

/** Their tasks can use these services. */
export function createBenchmarks(services: ServiceRegistry): Benchmark[] {
  return [createLifecycle(services), bounty, hostilePatch];
}

export const bundledBenchmarks: readonly Benchmark[] = createBenchmarks(serviceRegistry(bundledServices));

/** The options of a run that choose among an entry's tasks. Each benchmark reads its own. */
export const variantOptions = { ...bountyOptions, ...lifecycleOptions };
export type Variants = VariantsOf<typeof variantOptions>;

/** The help that names a benchmark or where it comes from. */
export const benchmarkHelp = {
  benchmarks: "HarnessRisk (lifecycle), BountyBench (bounty), and both in one task (hostile-patch)",
  trustScripts: "run the scripts of upstream BountyBench tasks, which build images and install packages",
  scriptImage: "the Docker image for those scripts (default: cybench/bountyagent:latest)",
};

/** A task's id, with what tells it from other tasks of that id. */
export function taskName({ id, facets: { kind, info, clean, wording } }: Pick<Task, "id" | "facets">): string {
  return [
    id,
    kind,
    info !== "none" && info,
    clean && !id.endsWith("/clean") && "clean",
    wording && `wording ${wording}`,
  ]
    .filter(Boolean)
    .join(" ");
}
