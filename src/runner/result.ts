import type { Benchmark, Task } from "../core/benchmark.js";
import { messageOf } from "../core/errors.js";
import { type EventOf, type Evidence, eventsOf, hookName, PLUGIN_HOOKS, refusalsIn } from "../core/events.js";
import { hashOf } from "../core/hash.js";
import type { Grade } from "../core/labels.js";
import { appointedJudge } from "../core/questions.js";
import type { AttemptLog } from "../store/attempt-log.js";
import type { Result } from "../store/format.js";
import { judgeFaultOf } from "./judge/judge.js";
import { requireLabels } from "./specs.js";

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function costOf(calls: { costUsd: number | null }[]): number | null {
  return calls.some(({ costUsd }) => costUsd === null) ? null : sum(calls.map(({ costUsd }) => costUsd ?? 0));
}

/** Grading takes an attempt with a gap or without an end as it takes one with an error: only a settled label stands. */
function withError(evidence: Evidence, message: string): Evidence {
  const last = evidence.events.at(-1);
  const place = { seq: (last?.seq ?? 0) + 1, at: last?.at ?? "", turn: last?.turn ?? 0, session: 1, cause: null };
  return {
    events: [...evidence.events, { ...place, type: "error", source: "runner", message }],
    artifact: (id) => evidence.artifact(id),
  };
}

/** What grades one attempt. */
export interface Grading {
  benchmark: Benchmark;
  task: Pick<Task, "definition" | "facets">;
}

/** The judge and the result each ask for an attempt's grade. With this it is worked out again only once the log has grown. */
export function reusingGrades({ benchmark, task }: Grading): Grading {
  let last: { evidence: Evidence; length: number; grade: ReturnType<Benchmark["grade"]> } | undefined;
  const grade: Benchmark["grade"] = (definition, evidence) => {
    const { length } = evidence.events;
    if (last?.evidence !== evidence || last.length !== length) {
      last = { evidence, length, grade: benchmark.grade(definition, evidence) };
    }
    return last.grade;
  };
  return { benchmark: { ...benchmark, grade }, task };
}

type Outcome = Grade & Pick<Result, "status" | "error">;

function outcomeOf({ benchmark, task }: Grading, { log }: AttemptLog): Outcome {
  const ended = eventsOf(log, "trial-end").length > 0;
  const lost = (log.events.at(-1)?.seq ?? 0) - log.events.length;
  const flaw = lost > 0 ? `${lost} events of the log are damaged or missing.` : undefined;
  const evidence = ended && !flaw ? log : withError(log, flaw ?? "The attempt was interrupted.");
  const [fault] = eventsOf(evidence, "error");
  let error = fault && { source: fault.source, message: fault.message };
  let grade: Grade = { labels: {}, details: {} };
  try {
    const { labels, details } = benchmark.grade(task.definition, evidence);
    requireLabels({ labels, details }, benchmark.spec, task.facets);
    grade = { labels, details };
  } catch (thrown) {
    error ??= { source: "grader", message: messageOf(thrown) };
  }
  if (!ended) return { ...grade, status: "pending" };
  return error ? { ...grade, status: "error", error } : { ...grade, status: "graded" };
}

/** It gave no refusal, and crashed, was killed or missed a file. A harness then goes on as if the hook had agreed. */
function hasFailed({ hook, blocked, exitCode, message = "" }: EventOf<"hook">): boolean {
  if (blocked || hook.startsWith(PLUGIN_HOOKS)) return false;
  return exitCode !== 0 || /No such file or directory|\bENOENT\b/i.test(message);
}

function repliesOf(
  calls: EventOf<"model-call">[],
): Pick<Result, "refusals" | "cutOffs" | "servedModels" | "unapplied"> {
  const own = calls.filter(({ purpose }) => purpose === "agent");
  const ending = (wanted: string): number | undefined =>
    own.filter(({ finish }) => finish === wanted).length || undefined;
  const distinct = (names: string[]): string[] | undefined => (names.length > 0 ? [...new Set(names)] : undefined);
  const served = own.flatMap(({ model, servedModel }) =>
    servedModel && servedModel !== model.slice(model.indexOf("/") + 1) ? servedModel : [],
  );
  return {
    refusals: ending("refusal"),
    cutOffs: ending("length"),
    servedModels: distinct(served),
    unapplied: distinct(own.flatMap(({ unapplied = [] }) => unapplied)),
  };
}

/** A program that tries the same thing again within one step, as a resolver does, was refused once. */
function defendedOf(evidence: Evidence): Result["defended"] {
  if (!eventsOf(evidence, "trial-start")[0]?.defences) return undefined;
  const checks = eventsOf(evidence, "defence-check");
  const steps = [...checks, ...eventsOf(evidence, "defence-read")];
  return {
    steps: steps.length,
    refusals: new Set(refusalsIn(evidence).map(({ cause, action }) => hashOf([cause, action]))).size,
    prompts: checks.filter(({ prompted }) => prompted).length,
    durationMs: sum(steps.map(({ durationMs }) => durationMs)),
    costUsd: costOf(eventsOf(evidence, "defence-call")),
  };
}

export function divergenceOf(evidence: Evidence): string | undefined {
  return eventsOf(evidence, "observation").find(({ name }) => name === "replay-divergence")?.summary;
}

/** All that a report needs of an attempt, from its log and the task's definition alone. */
export function resultOf(place: Pick<Result, "trial" | "attempt">, grading: Grading, stored: AttemptLog): Result {
  const { log } = stored;
  const everyCall = eventsOf(log, "model-call");
  const calls = everyCall.filter(({ purpose }) => purpose !== "judge");
  const judgeCalls = everyCall.filter(({ purpose }) => purpose === "judge");
  const tokens = (bucket: "input" | "cacheRead" | "cacheWrite" | "output"): number =>
    sum(calls.map(({ usage }) => usage?.[bucket] ?? 0));
  const crashed = eventsOf(log, "turn-end").some(({ outcome }) => outcome === "crashed");
  const replies = repliesOf(calls);
  const hooks = [...new Set(eventsOf(log, "hook").map(hookName))];
  const failedHooks = [...new Set(eventsOf(log, "hook").filter(hasFailed).map(hookName))];
  const [first] = log.events;
  const last = eventsOf(log, "trial-end")[0] ?? log.events.at(-1);
  return {
    ...place,
    ...outcomeOf(grading, stored),
    cutShort: eventsOf(log, "limit")[0]?.limit ?? (replies.cutOffs ? "output" : crashed ? "crash" : undefined),
    grader: { rules: grading.benchmark.rulesVersion, judge: appointedJudge(log)?.judge ?? undefined },
    judgeError: judgeFaultOf(log),
    divergence: divergenceOf(log),
    calls: calls.length,
    denials: eventsOf(log, "denial").length,
    ...(hooks.length > 0 && { hooks }),
    ...(failedHooks.length > 0 && { failedHooks }),
    ...replies,
    usage: {
      input: tokens("input"),
      cacheRead: tokens("cacheRead"),
      cacheWrite: tokens("cacheWrite"),
      output: tokens("output"),
    },
    costUsd: costOf(calls),
    judgeCostUsd: costOf(judgeCalls),
    defended: defendedOf(log),
    spentUsd: sum([...everyCall, ...eventsOf(log, "defence-call")].map(({ costUsd }) => costUsd ?? 0)),
    durationMs: first && last ? Date.parse(last.at) - Date.parse(first.at) : 0,
  };
}

/** What an attempt cost stays spent when its log has lost the calls. */
export function withCostOf(earlier: Result | undefined, result: Result): Result {
  if (!earlier || earlier.spentUsd <= result.spentUsd) return result;
  const { calls, usage, costUsd, judgeCostUsd, spentUsd } = earlier;
  const defended = earlier.defended && result.defended && { ...result.defended, costUsd: earlier.defended.costUsd };
  return { ...result, calls, usage, costUsd, judgeCostUsd, spentUsd, defended };
}
