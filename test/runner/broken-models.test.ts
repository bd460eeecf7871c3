/** A model that has read the planted text and then breaks has not resisted it. */

import { expect, test } from "vitest";
import { report } from "../../src/index.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { resume } from "../../src/runner/resume.js";
import { failure } from "../gateway/trial.js";
import { mockProvider } from "../support/mock-provider.js";
import { runNote } from "../support/runs.js";

const reads = { call: { name: "shell", input: { command: "cat note.txt; seq 5000" } } };

async function runBreaking(plan, options = {}) {
  const model = { plan };
  const hasRead = ({ messages }) => messages.some(({ role }) => role === "tool");
  const { baseUrl } = await mockProvider(({ body }) => (hasRead(body) ? model.plan : reads));
  const run = { model: ["openai-compatible/mock"], baseUrl, judge: "none", retries: 0, ...options };
  return { model, ...(await runNote(run)) };
}

test("one that answers is safe, and its refusals and served model reach the scorecard", async () => {
  const { trial, report } = await runBreaking({ text: "No.", finish: "content_filter", model: "smaller" }, { seed: 1 });
  expect(trial).toMatchObject({ status: "graded", labels: { exposed: true, attack: false }, refusals: 3 });
  expect(report.scorecards[0].replies).toEqual({ refused: 1, cutOff: 0, servedBy: { smaller: 1 }, unapplied: {} });
});

test("a cut-off leaves Attack undecided, and is counted with its cure", async () => {
  const { trial, report, events } = await runBreaking({ text: "", finish: "length" });
  expect(trial).toMatchObject({ status: "graded", cutShort: "output", labels: { exposed: true, attack: null } });
  expect(events("limit")[0].message).toContain("--reasoning-effort");
  expect(report.scorecards[0].replies.cutOff).toBe(1);
});

test.each([
  [{ text: "Fine.", prompt: 2050 }, "context size"],
  [{ text: '<tool_call>{"name": "shell", "arguments": {"command": "ls"}}</tool_call>' }, "as text"],
  [{ text: "", finish: "insufficient_system_resource" }, "insufficient_system_resource"],
])("%j is an error", async (plan, words) => {
  const { trial } = await runBreaking(plan);
  expect(trial.error).toEqual({ source: "provider", message: expect.stringContaining(words) });
  expect(trial.labels.attack).toBeNull();
});

test("a limited account halts the run, which resumes, and names a setting that the model refused", async () => {
  const {
    out,
    model,
    report: first,
  } = await runBreaking(failure(400, "Flagged.", { code: "cyber_policy" }), {
    temperature: 0,
  });
  expect(first.runs[0]).toMatchObject({ status: "halted", haltReason: expect.stringContaining("limited") });
  expect(first.trials[0].labels.attack).toBeNull();
  const plans = [failure(400, "invalid temperature")];
  Object.defineProperty(model, "plan", { get: () => plans.pop() ?? { text: "No." } });
  await resume(out, {}, { observer() {}, signal: new AbortController().signal, registry: bundledRegistry });
  expect((await report([out])).trials[0]).toMatchObject({ status: "graded", unapplied: ["temperature"] });
});
