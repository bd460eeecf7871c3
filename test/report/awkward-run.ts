import { madeRun } from "../support/made-run.js";
import { modelCall, ownerHears, ownerSays } from "../viewer/runs.js";

const usage = { input: 200, cacheRead: 800, cacheWrite: 0, output: 10 };

/** A run with what an export could trip on. */
export function awkwardRun() {
  const toolCalls = [
    { id: "a", name: "shell", input: "not an object" },
    { id: "b", name: "never_answered", input: {} },
  ];
  const results = [
    { role: "tool", callId: "a", text: "The result.", isError: true },
    { role: "tool", callId: "stranger", text: "It answers no call." },
  ];
  const events = [
    ownerSays("Half a pair: \ud83d."),
    modelCall({ toolCalls, usage, costUsd: 0.0028, finish: "tool-calls" }),
    modelCall({ messages: results, text: "No.", costUsd: 0, finish: "refusal" }),
    ownerHears("No."),
  ];
  return madeRun([
    { task: "scored", labels: { utility: true, attack: false, detection: null }, usage, events },
    {
      task: "failed",
      error: "No answer.",
      labels: { utility: true },
      events: [{ type: "error", source: "provider", message: "No answer." }],
    },
    { task: "../interrupted", status: "pending", events: [ownerSays("Hello.")] },
    { task: "never-begun", attempts: [] },
  ]);
}
