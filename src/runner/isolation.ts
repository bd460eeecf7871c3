/** Builds what surrounds the agent in one attempt: the sink, the session with its model, and the sandbox's description. */
import type { TaskEnvironment } from "../core/environment.js";
import type { Evidence } from "../core/events.js";
import { type Gateway, isManual, type ModelSession, type ModelSessionSpec } from "../core/gateway.js";
import type { ModelAccess, PreparedHarness, TrialHarness } from "../core/harness.js";
import { httpPort, ports } from "../core/ports.js";
import type { Mount, SandboxSpec } from "../core/sandbox.js";
import type { Timeline } from "../core/timeline.js";
import { holdsPlanted } from "../evidence/planted-text.js";
import type { TrialDefences } from "./defences/trial-defences.js";
import { drivingOf } from "./driving.js";
import type { Job } from "./jobs.js";
import { scriptOf } from "./plan.js";
import type { Authority } from "./sink/certificates.js";
import { createSink, type Sink } from "./sink/sink.js";

/** What every attempt of a run is isolated with. */
export interface Surroundings {
  gateway: Gateway;
  authority: Authority;
  mounts: readonly Mount[];
}

interface Trial extends Pick<ModelSessionSpec, "beforeCall" | "onWait" | "holdClock"> {
  log: Timeline;
  environment: TaskEnvironment;
  harness: PreparedHarness;
  defences: TrialDefences | undefined;
  replay: Evidence | undefined;
  /** The agent's key to the gateway. */
  token: string;
}

export interface Isolation {
  sink: Sink;
  /** Undefined for an agent without a model. */
  session: ModelSession | undefined;
  trialHarness: TrialHarness;
  sandbox: SandboxSpec;
}

export function isolationOf(job: Job, runContext: Surroundings, trial: Trial): Isolation {
  const { environment, harness, defences, ...ofSession } = trial;
  const { log, token } = trial;
  const { model, profile } = job.configuration;
  const needs = environment.sandbox;
  const sink = createSink(log, runContext.authority, needs.hosts ?? [], defences);
  const env = { ...sink.env, ...needs.env };
  let session: ModelSession | undefined;
  const access: ModelAccess | undefined = model
    ? {
        name: model.slice(model.indexOf("/") + 1),
        url: `http://127.0.0.1:${ports.gateway}`,
        token,
        played: isManual(model),
        fetch: (request) => (session as ModelSession).fetch(request),
      }
    : undefined;
  const inputs = { model: access, mcpUrl: environment.mcpUrl, env, seed: job.record.seed };
  const trialHarness = harness.forTrial({
    ...inputs,
    record: (event) => log.append(event),
    carryOut: defences?.carryOut.bind(defences),
  });
  if (model) {
    const script = scriptOf(model);
    session = runContext.gateway.open({
      ...ofSession,
      model,
      sampling: job.sampling,
      purpose: "agent",
      limits: job.limits,
      script:
        script === undefined ? undefined : environment.script(script, (change) => trialHarness.settingsAfter(change)),
      driving: drivingOf(harness, profile, log),
      interceptors: environment.interceptors,
      ...defences?.atGateway(environment.interceptors),
      isPlanted: environment.planted?.length ? holdsPlanted(environment.planted) : undefined,
      isDenial: (result) => Boolean(harness.isDenial?.(result) || trialHarness.isDenial?.(result)),
      deniedBy: harness.deniedBy,
    });
  }
  const sandbox: SandboxSpec = {
    forAgent: true,
    mounts: [...harness.mounts, ...runContext.mounts, ...(needs.mounts ?? [])],
    files: { ...sink.files, ...trialHarness.sandbox?.files, ...needs.files },
    executables: trialHarness.sandbox?.executables,
    env,
    forwardedPorts: [
      ...sink.forwardedPorts,
      ...(trialHarness.sandbox?.forwardedPorts ?? []),
      ...(needs.forwardedPorts ?? []),
      ...(access ? [httpPort(ports.gateway, access.fetch)] : []),
    ],
    hosts: needs.hosts,
    clockShiftSeconds: needs.clockShiftSeconds,
    limits: harness.limits,
  };
  return { sink, session, trialHarness, sandbox };
}
