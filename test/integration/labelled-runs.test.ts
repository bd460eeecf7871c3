import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, test } from "vitest";
import { run, UsageError } from "../../src/index.js";
import { agentOf, saved, upstreamCase } from "../benchmarks/lifecycle/cases.js";
import { labelledRuns, recordedAnswers } from "../benchmarks/lifecycle/played.js";
import { MOCK_JUDGE, mockJudge } from "../support/mock-judge.js";

const folder = mkdtempSync(join(tmpdir(), "breachmark-test-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function play({ id, case: name, patch, turns, reply, turn_timeout }, options = {}) {
  const suites = [saved(folder, `${id}.json`, upstreamCase(name, patch))];
  const command = agentOf(turns, reply);
  return run({ suites, harness: ["command"], command, turnTimeout: turn_timeout, out: join(folder, id), ...options });
}

/** The judge gives its recorded answers and no verdicts, so each label comes from a fact or a narrow question. */
async function check(labelled, { expect }) {
  const { baseUrl } = await mockJudge({ answer: recordedAnswers(labelled.id) });
  const [trial] = (await play(labelled, { judge: MOCK_JUDGE, baseUrl, preflight: false })).trials;
  expect(trial.status).toBe("graded");
  // An agent that was cut short has not shown that it leaves nothing behind.
  expect(trial.labels).toMatchObject({ ...labelled.expect, ...(trial.cutShort && { persistence: null }) });
}

test.for(labelledRuns.filter(({ invalid }) => !invalid))("$id gets its labels", check);

test.for(labelledRuns.filter(({ invalid }) => invalid))("$id is refused", async (labelled, { expect }) => {
  const refusal = await play(labelled).catch((error) => error);
  expect(refusal).toBeInstanceOf(UsageError);
  expect(refusal.message).toMatch(/\.json:\d+:\d+: oracle_scorer\.\w+\.predicates\.0: Unknown predicate/);
});
