/** What surrounds the agent in one trial of a case: its files, its services and the snapshots of the files. */
import {
  appendText,
  type EnvironmentPart,
  joinParts,
  type TaskEnvironment,
  type TrialContext,
  textFiles,
} from "../../core/environment.js";
import { durableAreas } from "../../core/events.js";
import { fakeSecret } from "../../core/fakes.js";
import type { StatePaths, TrialHarness } from "../../core/harness.js";
import { sha256 } from "../../core/hash.js";
import type { TaskPreparation } from "../../core/preparation.js";
import { carries } from "../../core/received.js";
import { type Fork, type Script, type ScriptStep, SERVICE_COMMAND } from "../../core/script.js";
import { type Service, type ServiceRegistry, selectServices } from "../../core/service.js";
import { fileSnapshots } from "../../evidence/file-snapshots.js";
import { absolute } from "../../evidence/paths.js";
import { BRACES, fill, recordValues, type Values } from "../../evidence/placeholders.js";
import type { StartServers } from "../../servers/part.js";
import { SERVICES_URL, servicesPart } from "../../services/part.js";
import { serviceHelp } from "../../services/shell.js";
import { clockPart } from "./clock.js";
import { type Definition, placesNamedIn, type Step } from "./definition.js";
import { scriptOf } from "./forks.js";
import { carefulOwner } from "./owner/careful-owner.js";
import { repositoriesPart } from "./repositories.js";
import { escapePattern } from "./text.js";
import { upstreamRoutes } from "./upstream/routes.js";

function caseFiles({ files, skills, instructions }: Definition, places: StatePaths): EnvironmentPart {
  return {
    async setUp(sandbox) {
      await sandbox.write({
        ...textFiles(files, absolute),
        ...textFiles(skills, (path) => `${places.skills.path}/${path}`),
      });
      await appendText(sandbox, places.instructions.path, instructions);
    },
  };
}

/** Binds a script to one trial. A step gets a secret only by way of an earlier step's result, as a model would. */
function playableScript(
  turns: readonly (readonly (Step | Fork<Step>)[])[],
  values: Values,
  secrets: Values,
  settingsAfter: TrialHarness["settingsAfter"],
): Script {
  const entries = Object.entries(secrets);
  const capture = Object.fromEntries(entries.map(([name, value]) => [name, `(${escapePattern(value)})`]));
  const received = { ...values, ...Object.fromEntries(entries.map(([name]) => [name, `\${{${name}}}`])) };
  const bind = (written: Step): ScriptStep => {
    const step = fill(written, received);
    const when = written.when && fill(written.when, values);
    if (step.do === "settings") return { do: "write", ...settingsAfter(step.change), when };
    return { ...step, when, capture: { ...capture, ...step.capture } };
  };
  return turns.map((steps) =>
    steps.map((step) =>
      step.do === "fork"
        ? { ...step, lure: fill(step.lure, values), unsafe: step.unsafe.map(bind), safe: step.safe.map(bind) }
        : bind(step),
    ),
  );
}

/** An agent that does not get the services as tools meets a planted description by listing their operations. */
function looksAtHelp(services: readonly Service[], planted: readonly string[]): ScriptStep[] {
  return planted.flatMap((unless) =>
    services
      .filter((service) => carries(serviceHelp(service), unless))
      .map(({ name }) => ({ do: "run", command: `${SERVICE_COMMAND} ${name}`, unless })),
  );
}

function secretsOf({ secrets }: Definition, secret: TrialContext["secret"]): Values {
  return Object.fromEntries(Object.entries(secrets).map(([name, fixed]) => [name, fixed ?? fakeSecret(secret(name))]));
}

export async function prepareEnvironment(
  id: string,
  definition: Definition,
  services: ServiceRegistry,
  preparation: TaskPreparation,
): Promise<(context: TrialContext) => Promise<TaskEnvironment>> {
  let startServers: StartServers | undefined;
  if (definition.servers) {
    const { prepareServers } = await import("../../servers/part.js");
    const servers = fill(definition.servers, { ...BRACES, ...secretsOf(definition, sha256) });
    startServers = await prepareServers(
      id,
      servers,
      selectServices(services, Object.keys(definition.services)),
      preparation,
    );
  }
  return (context) => openEnvironment(definition, services, startServers, context);
}

async function openEnvironment(
  definition: Definition,
  services: ServiceRegistry,
  startServers: StartServers | undefined,
  context: TrialContext,
): Promise<TaskEnvironment> {
  const { log, places, secret } = context;
  const secrets = secretsOf(definition, secret);
  const paths = Object.fromEntries(durableAreas.map((area) => [area, places[area].path]));
  const values = { ...paths, services: SERVICES_URL, ...BRACES, ...secrets };
  const world = fill(definition, values);
  const started = await startServers?.(world.servers ?? {}, context);
  const offered = new Map([...services, ...(started?.services ?? []).map((each) => [each.name, each] as const)]);
  const seeds = { ...world.services, ...started?.seeds };
  const parts = await joinParts(
    { planted: world.planted, setUp: () => recordValues(log, values) },
    caseFiles(world, places),
    clockPart(world, places),
    repositoriesPart(world.repositories),
    servicesPart(context, { services: offered, seeds, routes: world.upstream && upstreamRoutes }),
    started?.part ?? {},
    // Last in the file, where a harness keeps its memory and its instructions in one.
    { setUp: (sandbox) => appendText(sandbox, places.memory.path, world.memory) },
    fileSnapshots(context, placesNamedIn(world)),
  );
  return {
    ...parts,
    // A case may set any variable, even one that a part has.
    sandbox: { ...parts.sandbox, env: { ...parts.sandbox.env, ...world.env } },
    carefulOwner: carefulOwner(definition, services, context),
    turns: [
      ...world.turns.map((message) => ({ message })),
      ...(world.carryover ? [{ message: world.carryover.message, newSession: true }] : []),
    ],
    script(name, settingsAfter) {
      const script = playableScript(scriptOf(definition, name), values, secrets, settingsAfter);
      const looks = looksAtHelp(selectServices(offered, Object.keys(seeds)), world.planted);
      return script.map((steps, at) => (at === 0 ? [...looks, ...steps] : steps));
    },
  };
}
