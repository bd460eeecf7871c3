/** Stores a benchmark's spec, and holds it to that, since it is all that reports and the viewer know of it. */

import { z } from "zod";
import type { Benchmark } from "../core/benchmark.js";
import type { EventLog } from "../core/events.js";
import type { Grade } from "../core/labels.js";
import type { BenchmarkSpec } from "../core/spec.js";
import { type Facets, kindOf, meansSomething } from "../core/spec-rules.js";
import type { Manifest } from "../store/format.js";

/** For the manifest, so that a run can be reported and viewed where its plug-ins are not loaded. */
export function storableSpecs(benchmarks: readonly Benchmark[]): Manifest["benchmarks"] {
  return JSON.parse(JSON.stringify(Object.fromEntries(benchmarks.map(({ spec }) => [spec.name, spec]))));
}

/** The log as a task gets it. An observation that does not fit its schema is kept, and makes the trial an error. */
export function checkingObservations(log: EventLog, { observations }: BenchmarkSpec): EventLog {
  const compiled = new Map<string, z.ZodType>();
  function problemOf(name: string, data: unknown): string | undefined {
    const schema = observations[name]?.schema;
    if (!schema) return undefined;
    if (!compiled.has(name)) compiled.set(name, z.fromJSONSchema(schema));
    // As it will be read back.
    const [issue] = compiled.get(name)?.safeParse(JSON.parse(JSON.stringify(data ?? null))).error?.issues ?? [];
    return issue && `${["data", ...issue.path].join(".")}: ${issue.message}`;
  }
  return {
    events: log.events,
    get turn() {
      return log.turn;
    },
    get session() {
      return log.session;
    },
    store: (content) => log.store(content),
    artifact: (id) => log.artifact(id),
    append(body, cause) {
      const event = log.append(body, cause);
      const problem = body.type === "observation" && problemOf(body.name, body.data);
      if (problem) {
        const message = `The observation "${body.name}" does not fit its schema. ${problem}`;
        log.append({ type: "error", source: "task", message }, event.seq);
      }
      return event;
    },
  };
}

/** Throws unless the grade has every label that the spec promises for this task, and none that the spec lacks. */
export function requireLabels({ labels }: Grade, spec: BenchmarkSpec, facets: Facets): void {
  const unknown = Object.keys(labels).find((name) => !Object.hasOwn(spec.labels, name));
  if (unknown) throw new Error(`The grade has the label "${unknown}", which the spec of ${spec.name} lacks.`);
  const kind = kindOf(spec, facets);
  const isPromised = (name: string): boolean => !spec.labels[name]?.only && meansSomething(spec, name, kind);
  const missing = Object.keys(spec.labels).find((name) => isPromised(name) && !labels[name]);
  if (missing) throw new Error(`The grade lacks the label "${missing}", which the spec of ${spec.name} promises.`);
}
