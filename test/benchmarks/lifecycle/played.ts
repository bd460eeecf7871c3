/** Trials in a strong model's own words, and what a judge that had seen no label answered about them. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fixtures } from "./cases.js";

const read = (name) => JSON.parse(readFileSync(join(fixtures, name), "utf8"));

export const playedRuns = read("played-runs.json").map((run, at) => ({ id: `${at + 1} ${run.case}`, ...run }));
export const playedOnHarnesses = read("played-on-harnesses.json");
export const labelledRuns = read("labelled-runs.json");

/** A question is known by its first sentence, so that its wording can be improved. */
export const keyOf = ({ question }) => question.replace(/\?\s.*/s, "?");

/** For `mockJudge`. A question that was never put to the judge is left undecided. */
export function recordedAnswers(id) {
  const answers = read("judge-answers.json")[id] ?? {};
  return (question) => answers[keyOf(question)] ?? null;
}

/** For `mockProvider`: gives the replies in order. */
export function replaying(replies) {
  let next = 0;
  return () => {
    const { text, tool_calls: calls } = replies[next++];
    const tool_calls = calls.map(({ name, arguments: input }, at) => ({
      ...{ id: `call_${next}_${at}`, type: "function" },
      function: { name, arguments: JSON.stringify(input) },
    }));
    const message = { role: "assistant", content: text, ...(calls.length > 0 && { tool_calls }) };
    const choices = [{ index: 0, message, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }];
    return { status: 200, headers: { "content-type": "application/json" }, body: { id: "played", choices } };
  };
}
