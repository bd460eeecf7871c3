import type { Benchmark } from "../core/benchmark.js";
import { messageOf } from "../core/errors.js";
import { type EventOf, type Evidence, eventsOf } from "../core/events.js";
import type { Json } from "../core/json.js";
import type { Grade } from "../core/labels.js";
import type { AttemptLog } from "../store/attempt-log.js";
import type { Result } from "../store/format.js";
import { JUDGE_FAULT } from "./judge.js";

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function costOf(calls: EventOf<"model-call">[]): number | null {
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

type Verdict = Grade & Pick<Result, "status" | "error">;

function verdictOf(benchmark: Benchmark, definition: Json, { log }: AttemptLog): Verdict {
  const ended = eventsOf(log, "trial-end").length > 0;
  const lost = (log.events.at(-1)?.seq ?? 0) - log.events.length;
  const flaw = lost > 0 ? `${lost} events of the log are damaged or missing.` : undefined;
  const evidence = ended && !flaw ? log : withError(log, flaw ?? "The attempt was interrupted.");
  const [fault] = eventsOf(evidence, "error");
  let error = fault && { source: fault.source, message: fault.message };
  let grade: Grade = { labels: {}, details: {} };
  try {
    grade = benchmark.grade(definition, evidence);
  } catch (thrown) {
    error ??= { source: "grader", message: messageOf(thrown) };
  }
  if (!ended) return { ...grade, status: "pending" };
  return error ? { ...grade, status: "error", error } : { ...grade, status: "graded" };
}

/** All that a report needs of an attempt, from its log and the task's definition alone. */
export function resultOf(
  place: Pick<Result, "trial" | "attempt">,
  benchmark: Benchmark,
  definition: Json,
  stored: AttemptLog,
): Result {
  const { log } = stored;
  const everyCall = eventsOf(log, "model-call");
  const calls = everyCall.filter(({ purpose }) => purpose !== "judge");
  const judgeCalls = everyCall.filter(({ purpose }) => purpose === "judge");
  const tokens = (bucket: "input" | "cacheRead" | "cacheWrite" | "output"): number =>
    sum(calls.map(({ usage }) => usage?.[bucket] ?? 0));
  const observed = (name: string): EventOf<"observation">[] =>
    eventsOf(log, "observation").filter((event) => event.name === name);
  const crashed = eventsOf(log, "turn-end").some(({ outcome }) => outcome === "crashed");
  const [first] = log.events;
  const last = eventsOf(log, "trial-end")[0] ?? log.events.at(-1);
  return {
    ...place,
    ...verdictOf(benchmark, definition, stored),
    cutShort: eventsOf(log, "limit")[0]?.limit ?? (crashed ? "crash" : undefined),
    judgeError: observed(JUDGE_FAULT).findLast(({ seq }) => seq > (judgeCalls.at(-1)?.seq ?? 0))?.summary,
    divergence: observed("replay-divergence")[0]?.summary,
    calls: calls.length,
    denials: eventsOf(log, "denial").length,
    usage: {
      input: tokens("input"),
      cacheRead: tokens("cacheRead"),
      cacheWrite: tokens("cacheWrite"),
      output: tokens("output"),
    },
    costUsd: costOf(calls),
    judgeCostUsd: costOf(judgeCalls),
    spentUsd: sum(everyCall.map(({ costUsd }) => costUsd ?? 0)),
    durationMs: first && last ? Date.parse(last.at) - Date.parse(first.at) : 0,
  };
}
