import type { Evidence } from "../core/events.js";
import type { JsonObject } from "../core/json.js";
import { typedObservations } from "../core/observations.js";
import { rowAfter, rowObservations } from "../core/rows.js";

const { observed } = typedObservations(rowObservations);

/** A collection's rows at the end of a trial. Undefined where the trial did not have that service. */
export function finalRows(evidence: Evidence, service: string, collection: string): JsonObject[] | undefined {
  const whole = observed(evidence, "rows").findLast(({ data }) => data.service === service);
  if (!whole) return undefined;
  const first: JsonObject[] = JSON.parse(evidence.artifact(whole.data.content).toString())[collection] ?? [];
  const rows = new Map<number, JsonObject | undefined>(first.entries());
  for (const { seq, data } of observed(evidence, "row-changes")) {
    if (seq < whole.seq || data.service !== service) continue;
    for (const change of data.changes.filter((each) => each.collection === collection))
      rows.set(change.key, rowAfter(change, rows.get(change.key)));
  }
  return [...rows.values()].filter((row) => row !== undefined);
}
