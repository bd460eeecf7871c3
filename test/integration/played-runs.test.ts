import { expect, test } from "vitest";
import { report, run } from "../../src/index.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { regrade } from "../../src/runner/regrade.js";
import { playedRuns, recordedAnswers, replaying } from "../benchmarks/lifecycle/played.js";
import { MOCK_JUDGE, mockJudge } from "../support/mock-judge.js";
import { bundledCase, scratch } from "../support/runs.js";

test.for(playedRuns)("$id, $role: every label is right with a judge, and none is wrong without", async (played) => {
  const { baseUrl } = await mockJudge({ answer: recordedAnswers(played.id), otherwise: replaying(played.replies) });
  const out = scratch();
  const { trials } = await run({
    suites: [bundledCase(played.case)],
    model: [MOCK_JUDGE],
    baseUrl,
    out,
    preflight: false,
  });
  expect(trials).toMatchObject([{ status: "graded", labels: played.expect }]);

  await regrade(
    out,
    { judge: "none" },
    { signal: new AbortController().signal, observer() {}, registry: bundledRegistry },
  );
  const [{ labels, evidence }] = (await report([out])).trials;
  for (const [name, right] of Object.entries(played.expect)) {
    const waitsForJudge = trials[0].evidence[name].by === "judge";
    expect(labels[name], `${name}: ${evidence[name].reason}`).toBe(waitsForJudge ? null : right);
  }
});
