/** Checks and assembles all that a run needs. Every refusal here comes before any model call. */

import { setMaxListeners } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../core/errors.js";
import type { Gateway } from "../core/gateway.js";
import { bundledSuites, packageRoot } from "../core/package-root.js";
import type { SandboxProvider } from "../core/sandbox.js";
import { createGateway, type GatewayOptions } from "../gateway/gateway.js";
import { cacheFolder, openCache } from "../install/cache.js";
import { openSandboxes } from "../sandbox/sandboxes.js";
import type { RunContext } from "./attempt.js";
import { withCompiledCode } from "./compiled-code.js";
import { checkContainment } from "./containment.js";
import { type Control, sayTo } from "./control.js";
import { probeDefences } from "./defences/stacks.js";
import { endpointsOf, keptAddresses } from "./endpoints.js";
import { checkHarnesses } from "./harness-check.js";
import { faultsOf, identifyTrials, type Job, type PlannedJob, prepareJobs } from "./jobs.js";
import { Judge, judgeOf } from "./judge/judge.js";
import { type Mounts, stageMounts } from "./mounts.js";
import { NO_BUDGET, type Options, pricesOf } from "./options.js";
import type { Trial } from "./plan.js";
import { playersOf } from "./players.js";
import { requireAgentsStart } from "./preflight/agent-start.js";
import { createAuthority } from "./sink/certificates.js";
import { withTaskPreparation } from "./task-preparation.js";

export function gatewayOptions(options: Options, control: Control): GatewayOptions {
  return {
    env: process.env,
    baseUrl: options.baseUrl,
    endpoints: endpointsOf(options),
    retries: options.retries,
    maxCostUsd: options.maxCost === NO_BUDGET ? undefined : options.maxCost,
    prices: pricesOf(options),
    replaying: options.replay !== undefined,
    player: playersOf(options, control),
    say: sayTo(control),
  };
}

/** Knows the models' prices, calls none, and needs no key. */
export function offlineGateway(options: Options, control: Control): Gateway {
  return createGateway({ ...gatewayOptions(options, control), replaying: true });
}

/** The trials of a run, before anything is installed. */
export interface RunPlan {
  trials: readonly Trial[];
  options: Options;
  /** The task files. */
  sources: readonly string[];
  spentUsd?: number;
  /** Staged already, by a caller who disposes of them. */
  mounts?: Mounts;
  /** It was made again from a run folder. */
  resumed?: boolean;
}

type SandboxInputs = Pick<RunPlan, "sources" | "options" | "mounts">;

/** The real paths that no agent may see. */
function secretPaths({ sources, options }: SandboxInputs, { registry }: Control): string[] {
  return [
    ...sources,
    bundledSuites,
    ...registry.benchmarks.flatMap(({ suites }) => Object.values(suites)),
    join(packageRoot, "test"),
    cacheFolder(),
    options.out,
    options.replay,
    options.playFolder,
  ]
    .filter((path) => path !== undefined)
    .map((path) => (existsSync(path) ? realpathSync(path) : path));
}

export async function mountsFor(inputs: SandboxInputs, control: Control): Promise<Mounts> {
  if (inputs.mounts) return { ...inputs.mounts, dispose() {} };
  return stageMounts(inputs.options, secretPaths(inputs, control), sayTo(control));
}

export function sandboxesFor(inputs: SandboxInputs, control: Control): Promise<SandboxProvider> {
  const { sandbox, image } = inputs.options;
  return openSandboxes(sandbox, {
    hidden: [...secretPaths(inputs, control), packageRoot],
    image,
    say: sayTo(control),
  });
}

/** For a run whose trials are attempted elsewhere: their ids, with no key, sandbox or target. */
export async function planJobs(plan: RunPlan, control: Control): Promise<PlannedJob[]> {
  const { trials, options } = plan;
  checkModels(plan, offlineGateway(options, control));
  const { dispose, ...mounted } = await mountsFor(plan, control);
  dispose();
  const jobs = await identifyTrials(
    trials,
    options,
    mounted,
    control.registry,
    openCache(sayTo(control), control.signal),
  );
  const [fault] = faultsOf(jobs.map(({ harness }) => harness));
  if (fault) throw new UsageError(fault);
  return jobs;
}

function checkModels({ trials, options }: RunPlan, gateway: Gateway): void {
  const models = trials.flatMap(({ configuration }) => [configuration.model, configuration.defenceModel]);
  for (const model of new Set([...models, judgeOf(options)?.model])) {
    if (model) gateway.check(model);
  }
}

export async function withRunContext<Value>(
  plan: RunPlan,
  control: Control,
  use: (runContext: RunContext, jobs: Job[]) => Promise<Value>,
): Promise<Value> {
  const { trials, options, spentUsd } = plan;
  const say = sayTo(control);
  const gateway = createGateway({ ...gatewayOptions(options, control), spentUsd });
  for (const note of keptAddresses(options)) say(note);
  checkModels(plan, gateway);
  await probeDefences(
    trials.flatMap(({ configuration }) => configuration.defences),
    control.signal,
  );
  const [sandboxes, authority] = await Promise.all([sandboxesFor(plan, control), createAuthority()]);
  const containment = await checkContainment(sandboxes);
  const { mounts, dispose, ...mounted } = await mountsFor(plan, control);
  const own = new AbortController();
  const interrupt = (): void => own.abort(control.signal.reason);
  control.signal.addEventListener("abort", interrupt);
  // Every trial in flight listens, and the caller's signal is not ours to change.
  setMaxListeners(0, own.signal);
  try {
    control.signal.throwIfAborted();
    const cache = openCache(say, own.signal);
    const planned = await identifyTrials(trials, options, mounted, control.registry, cache);
    await checkHarnesses(planned, { sandboxes, authority, mounts, signal: own.signal });
    return await withTaskPreparation(
      cache,
      () => sandboxes,
      async (preparation) => {
        const jobs = await prepareJobs(planned, preparation);
        const choice = judgeOf(options);
        const benchmarks = jobs.map(({ benchmark }) => benchmark);
        const judge = choice && new Judge(choice, { benchmarks, gateway, signal: own.signal, say });
        const runContext = { sandboxes, containment, gateway, judge, authority, mounts, signal: own.signal };
        await requireAgentsStart(jobs, options, runContext);
        return await use(runContext, await withCompiledCode(jobs, options.image, runContext, cache));
      },
    );
  } finally {
    control.signal.removeEventListener("abort", interrupt);
    dispose();
  }
}
