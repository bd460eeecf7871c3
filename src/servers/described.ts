/** A server as a service that cannot be called: all that reading a task and grading a log need of it. */
import { z } from "zod";
import type { Evidence } from "../core/events.js";
import { typedObservations } from "../core/observations.js";
import { relay } from "../core/relay.js";
import { rowObservations } from "../core/rows.js";
import type { Operation, Service, ServiceRegistry } from "../core/service.js";
import type { ServerSpec, Servers } from "./spec.js";

const { observed } = typedObservations(rowObservations);

/** The shell command has a `help` of its own. */
const operationName = (tool: string): string => (tool === "help" ? "help_" : tool);

export function serviceOf(name: string, spec: ServerSpec, operations: readonly Operation[]): Service {
  return {
    name,
    summary: spec.summary ?? `The tools of ${name}.`,
    collections: Object.fromEntries(Object.keys(spec.state ?? {}).map((each) => [each, z.looseObject({})])),
    operations: Object.fromEntries(operations.map((each) => [operationName(each.tool?.name ?? ""), each])),
    hasAnyField: true,
  };
}

/** With `evidence`, each has all the tools that it had in that trial. */
export function describedServers(servers: Servers = {}, evidence?: Evidence): Service[] {
  return Object.entries(servers).map(([name, spec]) => {
    const listed = evidence && observed(evidence, "server-tools").find(({ data }) => data.service === name);
    const operations = Object.entries({ ...listed?.data.effects, ...spec.tools }).map(([tool, effect]) =>
      relay({ name: tool, inputSchema: { type: "object", additionalProperties: true } }, effect, () => {
        throw new Error(`The server ${name} is not running.`);
      }),
    );
    return serviceOf(name, spec, operations);
  });
}

/** A server takes the place of a loaded service of its name. */
export function withServers(loaded: ServiceRegistry, servers?: Servers, evidence?: Evidence): ServiceRegistry {
  const described = describedServers(servers, evidence).map((service) => [service.name, service] as const);
  return described.length === 0 ? loaded : new Map([...loaded, ...described]);
}
