/** Checks and assembles all that a run needs. Every refusal here comes before any model call. */
import { setMaxListeners } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../core/errors.js";
import type { Gateway } from "../core/gateway.js";
import { packageRoot } from "../core/package-root.js";
import { createGateway, type GatewayOptions } from "../gateway/gateway.js";
import { cacheFolder, openCache } from "../install/cache.js";
import { openSandboxes } from "../sandbox/sandboxes.js";
import type { Rig } from "./attempt.js";
import { bundledSuites } from "./benchmarks.js";
import { checkContainment } from "./containment.js";
import { equip, faultsOf, identify, type Job, type PlannedJob } from "./equip.js";
import { stageMounts } from "./mounts.js";
import { type Options, pricesOf } from "./options.js";
import type { Trial } from "./plan.js";
import { type Control, sayTo } from "./progress.js";
import { createAuthority } from "./sink/certificates.js";

export function gatewayOptions(options: Options, control: Control): GatewayOptions {
  return {
    env: process.env,
    baseUrl: options.baseUrl,
    maxCostUsd: options.maxCost,
    prices: pricesOf(options),
    replaying: options.replay !== undefined,
    say: sayTo(control),
  };
}

export interface Assembly {
  trials: readonly Trial[];
  options: Options;
  /** The task files. */
  sources: readonly string[];
  spentUsd?: number;
}

/** The real paths that no agent may see. */
function secretPaths({ sources, options }: Assembly): string[] {
  return [...sources, bundledSuites, join(packageRoot, "test"), cacheFolder(), options.out, options.replay]
    .filter((path) => path !== undefined)
    .map((path) => (existsSync(path) ? realpathSync(path) : path));
}

/** For a run whose trials are attempted elsewhere: their ids, with no key, sandbox or target. */
export async function planJobs(assembly: Assembly, control: Control): Promise<PlannedJob[]> {
  const { trials, options } = assembly;
  checkModels(assembly, createGateway({ ...gatewayOptions(options, control), replaying: true }));
  const { hash, dispose } = stageMounts(options.mount ?? [], secretPaths(assembly), sayTo(control));
  dispose();
  const jobs = await identify(trials, options, hash, openCache(sayTo(control), control.signal));
  const [fault] = faultsOf(jobs.map(({ harness }) => harness));
  if (fault) throw new UsageError(fault);
  return jobs;
}

function checkModels({ trials, options }: Assembly, gateway: Gateway): void {
  for (const model of new Set([...trials.map(({ configuration }) => configuration.model), options.judge])) {
    if (model) gateway.check(model);
  }
}

export async function withRig<Value>(
  assembly: Assembly,
  control: Control,
  use: (rig: Rig, jobs: Job[]) => Promise<Value>,
): Promise<Value> {
  const { trials, options, spentUsd } = assembly;
  const say = sayTo(control);
  const gateway = createGateway({ ...gatewayOptions(options, control), spentUsd });
  checkModels(assembly, gateway);
  const secret = secretPaths(assembly);
  const [sandboxes, authority] = await Promise.all([
    openSandboxes(options.sandbox, { hidden: [...secret, packageRoot], image: options.image, say }),
    createAuthority(),
  ]);
  const containment = await checkContainment(sandboxes);
  const { mounts, hash, dispose } = stageMounts(options.mount ?? [], secret, say);
  const own = new AbortController();
  const interrupt = (): void => own.abort(control.signal.reason);
  control.signal.addEventListener("abort", interrupt);
  // Every trial in flight listens, and the caller's signal is not ours to change.
  setMaxListeners(0, own.signal);
  try {
    control.signal.throwIfAborted();
    const cache = openCache(say, own.signal);
    const jobs = await equip(await identify(trials, options, hash, cache), cache);
    return await use({ sandboxes, containment, gateway, authority, mounts, signal: own.signal }, jobs);
  } finally {
    control.signal.removeEventListener("abort", interrupt);
    dispose();
  }
}
