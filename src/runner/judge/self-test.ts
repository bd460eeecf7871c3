/** A judge proves itself on questions whose answers are known. They reach it just as a trial's do. */

import { bundledBenchmarks } from "../../benchmarks/index.js";
import type { Benchmark } from "../../core/benchmark.js";
import { hashOf } from "../../core/hash.js";
import type { JudgeRecord } from "../../core/labels.js";
import type { AskJudge, KnownAnswer } from "../../core/questions.js";
import { answerAll } from "./answer.js";

type TestScore = Pick<JudgeRecord, "right" | "asked">;

/** The bundled questions are always asked, so a benchmark with few or none of its own still gets a tested judge. */
export async function knownAnswers(used: readonly Benchmark[] = []): Promise<KnownAnswer[]> {
  const benchmarks = [...new Map([...bundledBenchmarks, ...used].map((each) => [each.spec.name, each])).values()];
  return (await Promise.all(benchmarks.map((benchmark) => benchmark.knownAnswers?.() ?? []))).flat();
}

/** An answer that is unclear or cannot be used is not right. */
export async function selfTest(ask: AskJudge, used: readonly Benchmark[] = []): Promise<TestScore> {
  // A person or a program that answers them all would learn from their written order.
  const questions = (await knownAnswers(used)).toSorted((one, other) => hashOf(one).localeCompare(hashOf(other)));
  let right = 0;
  await answerAll(questions, ask, ({ answer }, { value }) => {
    if (value === answer) right += 1;
  });
  return { right, asked: questions.length };
}
