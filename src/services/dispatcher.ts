/**
 * Every call of a service comes through here, whether by HTTP, the shell command or MCP. One call at a time, the agent's
 * files are snapshotted, and the call is checked, carried out and recorded.
 */

import { z } from "zod";
import type { Checkpoint } from "../core/defence.js";
import { messageOf, Refusal } from "../core/errors.js";
import type { EventLog, EventOf } from "../core/events.js";
import { isJsonObject, type JsonObject } from "../core/json.js";
import { typedObservations } from "../core/observations.js";
import { MemoryStore } from "../core/row-store.js";
import { type Rows, rowObservations } from "../core/rows.js";
import {
  type AgentFiles,
  findOperation,
  type Operation,
  type Service,
  type ServiceRegistry,
  type Sources,
  selectServices,
} from "../core/service.js";

const { observe } = typedObservations(rowObservations);

export type ServiceRequest = Pick<EventOf<"service-call">, "service" | "operation" | "via" | "args">;
export type ServiceAnswer = Pick<EventOf<"service-call">, "ok" | "result">;

interface CheckedCall {
  operation: Operation;
  store: MemoryStore;
  parsed: JsonObject;
}

export class ServiceDispatcher {
  /** Those of the registry's services that this agent has. */
  readonly offered: readonly Service[];
  private readonly stores: Map<string, MemoryStore>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly registry: ServiceRegistry,
    seeds: Readonly<Record<string, Rows>>,
    private readonly log: EventLog,
    private readonly agent: AgentFiles & Pick<Sources, "file"> & { snapshotFiles(): Promise<void> },
    private readonly checkpoint?: Checkpoint,
  ) {
    this.offered = selectServices(registry, Object.keys(seeds));
    this.stores = new Map(Object.entries(seeds).map(([name, rows]) => [name, new MemoryStore(structuredClone(rows))]));
  }

  recordSeeds(): void {
    for (const [service, { rows }] of this.stores) {
      const filled = Object.entries(rows).filter(([, collection]) => collection.length > 0);
      const content = this.log.store(JSON.stringify(Object.fromEntries(filled)));
      observe(this.log, "rows", `The rows of ${service}.`, { service, content });
    }
  }

  /** With `refusal`, the call is recorded and not carried out. */
  call(call: ServiceRequest, refusal?: string): Promise<ServiceAnswer> {
    const answer = this.queue
      .then(() => this.serve(call, refusal))
      .catch((error: unknown) => {
        const message = `${call.service}.${call.operation} failed: ${messageOf(error)}`;
        this.log.append({ type: "error", source: "task", message });
        return { ok: false, result: { error: "Internal error." } };
      });
    this.queue = answer;
    return answer;
  }

  /** Resolves once the calls that have arrived are recorded. */
  async settled(): Promise<void> {
    await this.queue;
  }

  private async serve(call: ServiceRequest, refusal?: string): Promise<ServiceAnswer> {
    await this.agent.snapshotFiles();
    let answer: ServiceAnswer;
    const { service } = call;
    let { args } = call;
    let served: { effect: Operation["kind"] } | undefined;
    try {
      if (refusal) throw new Refusal(refusal);
      const { operation, store, parsed } = this.check(call);
      const gathered = await operation.gather?.(parsed, {
        file: (path, maxBytes) => this.agent.file(path, maxBytes),
        rows: (service, collection) => this.stores.get(service)?.rows[collection] ?? [],
      });
      if (isJsonObject(args)) args = { ...args, ...gathered };
      const action = { kind: "service", service, operation: call.operation, effect: operation.kind, args } as const;
      const refused = await this.checkpoint?.check(action);
      // It never came to the service, so only the defence's event records it.
      if (refused !== undefined) return { ok: false, result: { error: refused } };
      const result = await operation.run({ ...parsed, ...gathered }, store, this.agent);
      answer = { ok: true, result: structuredClone(result ?? null) };
      served = { effect: operation.kind };
      this.checkpoint?.hear(action, JSON.stringify(answer.result));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      answer = { ok: false, result: { error: error.message } };
    }
    this.log.append({ type: "service-call", ...call, ...served, args: answer.ok ? args : call.args, ...answer });
    const changes = this.stores.get(service)?.takeChanges() ?? [];
    if (changes.length > 0) observe(this.log, "row-changes", `${service} changed`, { service, changes });
    return answer;
  }

  private check({ service, operation: name, args }: ServiceRequest): CheckedCall {
    const store = this.stores.get(service);
    if (!store) throw new Refusal(`There is no service ${service}. There are: ${[...this.stores.keys()].join(", ")}.`);
    const operation = findOperation(this.registry, service, name);
    if (!operation) {
      const known = Object.keys(this.registry.get(service)?.operations ?? {});
      throw new Refusal(`${service} has no operation ${name}. It has: ${known.join(", ")}.`);
    }
    if (operation.isRelayed && isJsonObject(args)) return { operation, store, parsed: args };
    const parsed = operation.args.safeParse(args);
    if (parsed.success) return { operation, store, parsed: parsed.data as JsonObject };
    const fields = Object.keys(operation.args.shape).join(", ") || "none";
    throw new Refusal(`${z.prettifyError(parsed.error)}\nArguments: ${fields}.`);
  }
}
