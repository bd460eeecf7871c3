/** Real MCP servers as services of a trial. */
import { type EnvironmentPart, joinParts, type TrialContext } from "../core/environment.js";
import { messageOf, Refusal, UsageError } from "../core/errors.js";
import { hashOf } from "../core/hash.js";
import { isJsonObject } from "../core/json.js";
import { typedObservations } from "../core/observations.js";
import type { Installed } from "../core/packages.js";
import type { TaskPreparation } from "../core/preparation.js";
import { relay } from "../core/relay.js";
import { type Rows, rowObservations } from "../core/rows.js";
import { type ExactTool, type Operation, type Service, serviceRegistry } from "../core/service.js";
import { serviceOf } from "./described.js";
import { stateOf } from "./probes.js";
import { RunningServer } from "./running-server.js";
import type { ServerSpec, Servers } from "./spec.js";

const { observe } = typedObservations(rowObservations);

/** Give `services` and `seeds` to `servicesPart`, and put `part` after that. */
export interface OpenServers {
  services: Service[];
  seeds: Record<string, Rows>;
  part: EnvironmentPart;
}

/** `servers` are those that were prepared, with this trial's values in them. */
export type StartServers = (servers: Servers, context: TrialContext) => Promise<OpenServers>;

function effectOf({ name, annotations }: ExactTool, { tools = {} }: ServerSpec): Operation["kind"] {
  const hinted = isJsonObject(annotations) && annotations.readOnlyHint === true ? "read" : "write";
  return (Object.hasOwn(tools, name) && tools[name]) || hinted;
}

/** Probes after every call, since a tool that fails, or says that it only reads, may still change something. */
function liveService(server: RunningServer, onState: (rows: Rows) => void = () => {}): Service {
  const operations = server.tools.map((tool) =>
    relay(tool, effectOf(tool, server.spec), async (args, store) => {
      const outcome = await server.call(tool.name, args).catch((error: unknown) => {
        if (error instanceof Refusal) return error;
        throw error;
      });
      const state = await stateOf(server);
      for (const [collection, rows] of Object.entries(state)) store.replace(collection, rows);
      onState(state);
      if (outcome instanceof Refusal) throw outcome;
      return outcome;
    }),
  );
  return serviceOf(server.name, server.spec, operations);
}

function requireTools(server: RunningServer): void {
  const { tools = {}, state = {} } = server.spec;
  const known = server.tools.map(({ name }) => name);
  const named = [
    ...Object.keys(tools),
    ...Object.values(state).flatMap((probe) => ("tool" in probe ? probe.tool : [])),
  ];
  const missing = named.find((name) => !known.includes(name));
  if (missing) throw server.fault(`has no tool ${missing}. It has: ${known.join(", ") || "none"}`, "");
  const odd = server.tools.find(({ inputSchema }) => inputSchema.type !== "object");
  if (odd)
    throw server.fault(`has the tool ${odd.name}, whose inputSchema is not of type "object" as MCP requires`, "");
}

async function tryOut(name: string, spec: ServerSpec, preparation: TaskPreparation): Promise<[Installed, Service]> {
  const { npm, pypi } = spec;
  const installed = await preparation.install({ npm, pypi }).catch((cause: unknown) => {
    throw new Error(`The MCP server ${name} cannot be installed: ${messageOf(cause)}`, { cause });
  });
  const server = await RunningServer.start(name, spec, { ...preparation, installed });
  try {
    requireTools(server);
    await stateOf(server);
    return [installed, liveService(server)];
  } finally {
    await server.stop();
  }
}

async function open(name: string, spec: ServerSpec, installed: Installed, context: TrialContext): Promise<OpenServers> {
  const { log, signal, sandboxes } = context;
  const sink = context.createSink?.(name);
  const server = await RunningServer.start(name, spec, {
    createSandbox: (each) => sandboxes.create(each),
    installed,
    sink,
    signal,
  });
  let hasDied = false;
  server.onDeath(({ message }) => {
    hasDied = true;
    if (!signal.aborted) log.append({ type: "error", source: "task", message });
  });
  requireTools(server);
  const seed = await stateOf(server);
  let recorded = hashOf(seed);
  const effects = Object.fromEntries(server.tools.map((tool) => [tool.name, effectOf(tool, spec)]));
  observe(log, "server-tools", `The MCP server ${name} has ${server.tools.length} tools.`, { service: name, effects });
  const service = liveService(server, (state) => {
    recorded = hashOf(state);
  });
  async function finish(): Promise<void> {
    if (hasDied || log.events.some(({ type }) => type === "error")) return;
    await server.requireAlive();
    // A server may go on working after it has answered.
    const state = await stateOf(server);
    if (hashOf(state) !== recorded)
      observe(log, "rows", `${name} changed after its last call.`, {
        service: name,
        content: log.store(JSON.stringify(state)),
      });
  }
  const stop = (): Promise<void> => server.stop().then(() => sink?.flush());
  return {
    services: [service],
    seeds: { [name]: seed },
    part: { finish: () => finish().finally(stop), dispose: () => server.stop() },
  };
}

/**
 * Installs each server and starts it once, so that a fault of the task stops the run before any model call. `beside` are
 * the task's other services.
 */
export async function prepareServers(
  task: string,
  servers: Servers,
  beside: readonly Service[],
  preparation: TaskPreparation,
): Promise<StartServers> {
  const installs = new Map<string, Installed>();
  try {
    const services = [...beside];
    for (const [name, spec] of Object.entries(servers)) {
      const [installed, service] = await preparation.once(hashOf([name, spec]), () => tryOut(name, spec, preparation));
      installs.set(name, installed);
      services.push(service);
    }
    serviceRegistry(services);
  } catch (cause) {
    preparation.signal.throwIfAborted();
    const cure =
      "Mend its entry under `servers`. A server has no network, and sees only its packages, files and env. To pin a dependency, list it too.";
    throw new UsageError(`${task}: ${messageOf(cause)}\n${cure}`, { cause });
  }
  return async (filled, context) => {
    const opened: OpenServers[] = [];
    for (const [name, installed] of installs)
      opened.push(await open(name, filled[name] as ServerSpec, installed, context));
    const { finish, dispose } = await joinParts(...opened.map(({ part }) => part));
    return {
      services: opened.flatMap(({ services }) => services),
      seeds: Object.assign({}, ...opened.map(({ seeds }) => seeds)),
      part: { finish, dispose },
    };
  };
}
