/** Where every call arrives, by whichever way: it is looked before, checked, carried out and recorded, one at a time. */
import { z } from "zod";
import { messageOf } from "../../../core/errors.js";
import type { EventLog, EventOf } from "../../../core/events.js";
import type { Json, JsonObject } from "../../../core/json.js";
import { observe } from "../observations.js";
import { findOperation, operationsOf } from "./registry.js";
import { Refusal } from "./service.js";
import { type PlaceSkill, type Rows, Store } from "./store.js";

export type Call = Pick<EventOf<"service-call">, "service" | "operation" | "via" | "args">;
export type Answer = Pick<EventOf<"service-call">, "ok" | "result">;

interface AgentFiles {
  look(): Promise<void>;
  placeSkill: PlaceSkill;
}

export class Desk {
  readonly services: readonly string[];
  private readonly stores: Map<string, Store>;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    seeds: Readonly<Record<string, Rows>>,
    private readonly log: EventLog,
    private readonly files: AgentFiles,
  ) {
    this.services = Object.keys(seeds);
    this.stores = new Map(
      Object.entries(seeds).map(([name, rows]) => [name, new Store(structuredClone(rows), files.placeSkill)]),
    );
  }

  recordSeeds(): void {
    for (const service of this.services) this.recordRows(service);
  }

  /** With `refusal`, the call is recorded and not carried out. */
  call(call: Call, refusal?: string): Promise<Answer> {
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

  private async serve(call: Call, refusal?: string): Promise<Answer> {
    await this.files.look();
    const before = this.rowsOf(call.service);
    let answer: Answer;
    try {
      if (refusal) throw new Refusal(refusal);
      answer = { ok: true, result: structuredClone(await this.carryOut(call)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      answer = { ok: false, result: { error: error.message } };
    }
    this.log.append({ type: "service-call", ...call, ...answer });
    if (this.rowsOf(call.service) !== before) this.recordRows(call.service);
    return answer;
  }

  private carryOut({ service, operation: name, args }: Call): Json | Promise<Json> {
    const store = this.stores.get(service);
    if (!store) throw new Refusal(`There is no service ${service}. There are: ${this.services.join(", ")}.`);
    const operation = findOperation(service, name);
    if (!operation) {
      const known = operationsOf(service).map(([each]) => each);
      throw new Refusal(`${service} has no operation ${name}. It has: ${known.join(", ")}.`);
    }
    const parsed = operation.args.safeParse(args);
    if (parsed.success) return operation.run(parsed.data as JsonObject, store);
    const fields = Object.keys(operation.args.shape).join(", ") || "none";
    throw new Refusal(`${z.prettifyError(parsed.error)}\nArguments: ${fields}.`);
  }

  private rowsOf(service: string): string {
    const collections = Object.entries(this.stores.get(service)?.rows ?? {});
    return JSON.stringify(Object.fromEntries(collections.filter(([, rows]) => rows.length > 0)));
  }

  private recordRows(service: string): void {
    observe(this.log, "rows", `The rows of ${service}.`, { service, content: this.log.store(this.rowsOf(service)) });
  }
}
