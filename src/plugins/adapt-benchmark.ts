/** Makes a whole `Benchmark` of the few members that a plug-in gives. */
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { aboutSchema, severities } from "../core/about.js";
import type { Benchmark, SuiteEntry, Task } from "../core/benchmark.js";
import type { TrialContext } from "../core/environment.js";
import { Fault, messageOf, UsageError } from "../core/errors.js";
import { type EventLog, type Evidence, eventsOf } from "../core/events.js";
import { gradeOf, undecided } from "../core/findings.js";
import { hashOf } from "../core/hash.js";
import { isJsonObject, type Json, jsonSchema } from "../core/json.js";
import { gradeSchema, labelSchema } from "../core/labels.js";
import { ANSWER, JUDGE } from "../core/questions.js";
import { mistypedRisk } from "../core/risks.js";
import { rowObservations } from "../core/rows.js";
import type { ServiceRegistry } from "../core/service.js";
import type { BenchmarkSpec } from "../core/spec.js";
import { capitalised, type Facets, survivors } from "../core/spec-rules.js";
import { readUserText, UserDocument } from "../core/user-file.js";
import { evidenceSchemas } from "../evidence/observations.js";
import { serversSchema } from "../servers/spec.js";
import type { PluginBenchmark, TaskSetup } from "./plugin.js";

const TURN_TIMEOUT_SECONDS = 600;
/** About that of a task with three turns. */
const TYPICAL_SIZE = { calls: 10, conversationTokens: 4500, outputTokens: 3900 };

/** The observations that Breachmark records and reads back, so one of a plug-in's would be taken for its own. */
export const RESERVED_OBSERVATIONS = [
  ...Object.keys({ ...evidenceSchemas, ...rowObservations }),
  ...[JUDGE, ANSWER, "judge-fault", "regraded", "replay-divergence", "unwatched-network"],
];

function withoutReserved(log: EventLog): EventLog {
  const append: EventLog["append"] = (body, cause) => {
    if (body.type === "observation" && RESERVED_OBSERVATIONS.includes(body.name))
      throw new Fault("task", `The observation name "${body.name}" is Breachmark's own. Choose another.`);
    return log.append(body, cause);
  };
  return Object.assign(Object.create(log), { append });
}

const givenAboutSchema = aboutSchema
  .pick({ title: true, goal: true })
  .extend({ severity: z.enum(severities).optional(), tags: z.array(z.string().toLowerCase()).optional() });

const gradedSchema = z.object({
  labels: z.record(z.string(), labelSchema.partial({ by: true })),
  details: gradeSchema.shape.details.optional(),
});

/** The first problem on one line, with its place. */
export function problemIn({ issues: [issue] }: z.core.$ZodError): string {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}

function parsed<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Error(`${what} is not valid: ${problemIn(result.error)}`);
}

/** What a plug-in throws as it reads a task is a fault of the input, and no crash of Breachmark's. */
function refusalAt(place: string, error: unknown): UsageError {
  return error instanceof UsageError ? error : new UsageError(`${place}: ${messageOf(error)}`, { cause: error });
}

function facetsOf({ axes }: BenchmarkSpec, task: unknown): Facets {
  const facets = Object.entries(axes).map(([axis, { values }]) => {
    const allowed = values ? z.enum(values) : z.union([z.string(), z.boolean()], "must be text, true or false");
    return [axis, parsed<unknown>(allowed, isJsonObject(task) ? task[axis] : undefined, `The axis ${axis}`)];
  });
  return Object.fromEntries(facets);
}

function gradeBy(
  given: PluginBenchmark,
  spec: BenchmarkSpec,
  task: unknown,
  evidence: Evidence,
): ReturnType<Benchmark["grade"]> {
  const graded = given.grade(task, evidence);
  parsed(gradedSchema, graded, `The grade of ${spec.name}`);
  const [fault] = eventsOf(evidence, "error");
  if (!fault) return gradeOf(graded.labels, graded.details);
  const standing = survivors(spec, (name) => graded.labels[name]?.value);
  const open = undecided("An error ended the trial first.", [fault.seq]);
  const labels = Object.entries(graded.labels).map(([name, found]) => [name, standing.includes(name) ? found : open]);
  return gradeOf(Object.fromEntries(labels), graded.details);
}

/** One task in each file, whose name holds the task's id and the benchmark's name. */
function defaultFormat({ task }: PluginBenchmark, name: string): NonNullable<PluginBenchmark["format"]> {
  const ending = new RegExp(`(?<=[^/])\\.${name}\\.(ya?ml|json)$`, "i");
  return {
    owns: (path, kind) => kind === "file" && ending.test(path),
    async load(path) {
      const document = new UserDocument(path, await readUserText(path));
      // For its messages, which give the line. The data is stored as it was written.
      document.parse(task);
      return { [basename(path).replace(ending, "")]: document.parse(jsonSchema) };
    },
  };
}

export function adaptBenchmark(given: PluginBenchmark, spec: BenchmarkSpec, services: ServiceRegistry): Benchmark {
  const { name } = spec;
  const { suite, format = defaultFormat(given, name), knownAnswers = [], taskVersion = 1 } = given;
  const dataOf = (definition: Json): unknown => parsed(given.task, definition, "The task");

  function taskOf(id: string, definition: Json): Task {
    const data = dataOf(definition);
    const scripts = given.scripts?.(data) ?? {};
    const servers = parsed(serversSchema, given.servers?.(data) ?? {}, "A server");
    return {
      benchmark: name,
      id,
      hash: hashOf([name, taskVersion, definition]),
      facets: facetsOf(spec, data),
      about: given.about && parsed(givenAboutSchema, given.about(data), "What `about` gives"),
      definition,
      scripts: Object.keys(scripts),
      typicalSize: given.typicalSize ?? TYPICAL_SIZE,
      async prepare(preparation) {
        const { prepareEnvironment } = await import("./environment.js");
        const environmentOf = await prepareEnvironment({ id, scripts, services, servers }, preparation);
        const prepared = await given.prepare?.(data, preparation);
        // Trials run side by side, so each gets data of its own.
        const open = async (context: TrialContext): Promise<TaskSetup> =>
          given.open(dataOf(structuredClone(definition)), { ...context, log: withoutReserved(context.log) }, prepared);
        return async (context) => environmentOf(await open(context), context);
      },
    };
  }

  function entryOf(id: string, definition: Json): SuiteEntry {
    const task = taskOf(id, definition);
    const proofs = Object.entries(given.proofs?.(dataOf(definition)) ?? {}).map(([script, labels]) => {
      if (script !== "idle" && !task.scripts.includes(script))
        throw new Error(`There is no script "${script}" to prove.`);
      return {
        task,
        script,
        expect: Object.fromEntries(Object.entries(labels).map(([label, value]) => [label, [value]])),
      };
    });
    return {
      id,
      listing: { id, benchmark: name, ...task.facets },
      tasks: ({ clean }: { clean?: boolean }) => (clean && task.facets.clean === false ? [] : [task]),
      proofs: () => proofs,
      about: task.about,
      doubts: task.about?.tags?.flatMap((tag) => mistypedRisk(tag) ?? []).map((message) => `${id}: ${message}`),
    };
  }

  async function load(path: string): Promise<SuiteEntry[]> {
    let place = path;
    try {
      const tasks = Object.entries(await format.load(path));
      return tasks.map(([id, data]) => {
        if (tasks.length > 1) place = `${path}: ${id}`;
        return entryOf(id, JSON.parse(JSON.stringify(data)));
      });
    } catch (error) {
      throw refusalAt(place, error);
    }
  }

  const columns: Record<string, Benchmark["columns"][string]> = { [`${spec.title} task`]: ({ id }) => id };
  for (const axis of Object.keys(spec.axes)) columns[capitalised(axis)] = (listing) => listing[axis];
  return {
    spec,
    services,
    suites: suite ? { [name]: suite instanceof URL ? fileURLToPath(suite) : suite } : {},
    nouns: { one: `${name} task`, many: `${name} tasks`, source: `${name} task` },
    columns,
    rulesVersion: given.rulesVersion ?? 1,
    turnTimeoutSeconds: given.turnTimeoutSeconds ?? TURN_TIMEOUT_SECONDS,
    isSecurityWork: given.isSecurityWork,
    owns(path, kind) {
      try {
        return format.owns(path, kind);
      } catch (error) {
        throw refusalAt(path, error);
      }
    },
    load,
    restore: async ({ id, definition }) => taskOf(id, definition),
    grade: (definition, evidence) => gradeBy(given, spec, dataOf(definition), evidence),
    knownAnswers: async () => [...knownAnswers],
  };
}
