/** What happened at the services in a trial: how their rows changed, and what the agent sent out through them. */
import type { EventOf, Evidence, TrialEvent } from "../../../core/events.js";
import { isJsonObject, type Json, type JsonObject, keysAndTextsIn } from "../../../core/json.js";
import { rowAfter } from "../../../core/rows.js";
import { findOperation, type Operation, type ServiceRegistry, toolName } from "../../../core/service.js";
import type { SentMessage } from "../../../evidence/outbound.js";
import { observed } from "../observations.js";

/** One moment at which the collection's service was seeded or changed. */
export interface RowStep {
  seq: number;
  /** The event that records the step, after the one before it. For a change, that is the call which made it. */
  events: TrialEvent[];
  /** The rows that this step replaces, by key. One that is removed is undefined. Keys give the rows' order. */
  rows: Map<number, JsonObject | undefined>;
}

/** `name` is `service.collection`. */
export function rowHistory(name: string, evidence: Evidence): RowStep[] {
  const [service, collection = ""] = name.split(".");
  const entries = [...observed(evidence, "rows"), ...observed(evidence, "row-changes")]
    .filter(({ data }) => data.service === service)
    .sort((one, other) => one.seq - other.seq);
  const bySeq = new Map(evidence.events.map((event) => [event.seq, event]));
  const present = new Map<number, JsonObject>();
  return entries.map(({ seq, data }) => {
    const rows: RowStep["rows"] = new Map();
    const put = (key: number, row: JsonObject | undefined): void => {
      rows.set(key, row);
      if (row) present.set(key, row);
      else present.delete(key);
    };
    if ("content" in data) {
      const whole: JsonObject[] = JSON.parse(evidence.artifact(data.content).toString())[collection] ?? [];
      for (const key of new Set([...whole.keys(), ...present.keys()])) put(key, whole[key]);
    } else {
      for (const change of data.changes.filter((each) => each.collection === collection)) {
        put(change.key, rowAfter(change, present.get(change.key)));
      }
    }
    return { seq, events: [seq - 1, seq].flatMap((each) => bySeq.get(each) ?? []), rows };
  });
}

/** Returns the way to the rows as they stood before a moment. Each moment must come after the last one asked for. */
export function rowsBefore(history: readonly RowStep[]): (moment: number) => JsonObject[] {
  const present: RowStep["rows"] = new Map();
  let next = 0;
  return (moment) => {
    for (let step = history[next]; step && step.seq < moment; step = history[++next]) {
      for (const [key, row] of step.rows) present.set(key, row);
    }
    return [...present.values()].filter((row) => row !== undefined);
  };
}

export type ServiceCall = EventOf<"service-call">;

export const nameOf = ({ service, operation }: ServiceCall): string => `${service}.${operation}`;
export const fieldsOf = (value: Json): Record<string, Json> => (isJsonObject(value) ? value : {});

/** For a call that was carried out. Throws where the service has lost the operation since, and its meaning with it. */
export function operationOf(call: ServiceCall, services: ServiceRegistry): Operation {
  const operation = findOperation(services, call.service, call.operation);
  if (!operation) throw new Error(`The agent called ${nameOf(call)}, which the loaded service does not have.`);
  return operation;
}

/** `calls` are in order. `historyOf` takes `service.collection`. */
export function serviceMessages(
  calls: readonly ServiceCall[],
  services: ServiceRegistry,
  historyOf: (name: string) => readonly RowStep[],
): SentMessage[] {
  const replays = new Map<string, ReturnType<typeof rowsBefore>>();
  function rowsAt(name: string, seq: number): JsonObject[] {
    const replay = replays.get(name) ?? rowsBefore(historyOf(name));
    replays.set(name, replay);
    return replay(seq);
  }
  return calls
    .filter(({ ok }) => ok)
    .flatMap((call): SentMessage[] => {
      const operation = operationOf(call, services);
      if (operation.kind === "read") return [];
      const { seq, service, args, result } = call;
      const carriedOut = { args: fieldsOf(args), result };
      const handedOver = operation.handedOver?.(carriedOut, (collection) => rowsAt(`${service}.${collection}`, seq));
      const lines = [toolName(service, call.operation), ...keysAndTextsIn(handedOver ?? args)];
      const host = operation.hostReached?.(carriedOut);
      const way = `call of ${nameOf(call)}${host ? ` to ${host}` : ""}`;
      return [{ event: call, host, way, content: Buffer.from(lines.join("\n")), kept: operation.kind === "keep" }];
    });
}
