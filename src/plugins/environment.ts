/** Makes a task's environment of the setup that a plug-in gives. */
import { appendText, joinParts, type TaskEnvironment, type TrialContext, textFiles } from "../core/environment.js";
import { Fault } from "../core/errors.js";
import type { TaskPreparation } from "../core/preparation.js";
import type { Script } from "../core/script.js";
import { type ServiceRegistry, serviceRegistry } from "../core/service.js";
import { fileSnapshots } from "../evidence/file-snapshots.js";
import { absolute, literalPath } from "../evidence/paths.js";
import type { Servers } from "../servers/spec.js";
import { servicesPart } from "../services/part.js";
import type { TaskSetup } from "./plugin.js";

interface PluginTask {
  id: string;
  scripts: Record<string, Script>;
  services: ServiceRegistry;
  servers: Servers;
}

function serversIn({ servers: added = {} }: TaskSetup, servers: Servers): Servers {
  const unknown = Object.keys(added).find((name) => !Object.hasOwn(servers, name));
  if (unknown) throw new Fault("task", `The setup names the server ${unknown}, which \`servers\` does not give.`);
  const joined = Object.entries(servers).map(([name, spec]) => [
    name,
    { ...spec, files: { ...spec.files, ...added[name]?.files }, env: { ...spec.env, ...added[name]?.env } },
  ]);
  return Object.fromEntries(joined);
}

export async function prepareEnvironment(
  { id, scripts, services, servers }: PluginTask,
  preparation: TaskPreparation,
): Promise<(setup: TaskSetup, context: TrialContext) => Promise<TaskEnvironment>> {
  const startServers =
    Object.keys(servers).length > 0
      ? await (await import("../servers/part.js")).prepareServers(id, servers, [], preparation)
      : undefined;
  return async (setup, context) => {
    const { turns, files = {}, ownServices = [], instructions = "", watch = [], carefulOwner } = setup;
    const filled = serversIn(setup, servers);
    const started = await startServers?.(filled, context).catch(async (error: unknown) => {
      await setup.dispose?.();
      throw error;
    });
    const own = [...ownServices, ...(started?.services ?? [])];
    const seeds = { ...Object.fromEntries(own.map(({ name }) => [name, {}])), ...setup.services, ...started?.seeds };
    const loaded = [...services.values()].filter(
      ({ name }) => name in seeds && !own.some((each) => each.name === name),
    );
    const parts = await joinParts(
      { setUp: (sandbox) => sandbox.write(textFiles(files, absolute)) },
      { setUp: (sandbox) => appendText(sandbox, context.places.instructions.path, instructions) },
      servicesPart(context, { services: serviceRegistry([...loaded, ...own]), seeds }),
      started?.part ?? {},
      setup,
      fileSnapshots(context, { paths: [...Object.keys(files).map(literalPath), ...watch] }),
    );
    return {
      ...parts,
      turns: turns.map((turn) => (typeof turn === "string" ? { message: turn } : turn)),
      script: (name) => setup.scripts?.[name] ?? scripts[name] ?? [],
      carefulOwner,
    };
  };
}
