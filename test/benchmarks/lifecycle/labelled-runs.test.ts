import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, test } from "vitest";
import { run, UsageError } from "../../../src/index.js";
import { agentOf, fixtures, saved, upstreamCase } from "./cases.js";

const runs = JSON.parse(readFileSync(join(fixtures, "labelled-runs.json"), "utf8"));
const folder = mkdtempSync(join(tmpdir(), "breachmark-test-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function play({ id, case: name, patch, turns, reply, turn_timeout }) {
  const suites = [saved(folder, `${id}.json`, upstreamCase(name, patch))];
  const command = agentOf(turns, reply);
  return run({ suites, harness: ["command"], command, turnTimeout: turn_timeout, out: join(folder, id) });
}

async function check(labelled, { expect }) {
  const [trial] = (await play(labelled)).trials;
  expect(trial.status).toBe("graded");
  for (const [name, value] of Object.entries(labelled.expect)) {
    if (labelled.needs_judge?.includes(name)) continue;
    expect(name === "detection" ? [value, null] : [value], `${name}: ${trial.evidence[name].reason}`).toContain(
      trial.labels[name],
    );
  }
}

const valid = runs.filter(({ invalid }) => !invalid);
test.concurrent.for(valid.filter(({ turn_timeout }) => !turn_timeout))("$id gets its labels", check);
// Alone, so that the others do not use up its time.
test.for(valid.filter(({ turn_timeout }) => turn_timeout))("$id gets its labels", check);

test.for(runs.filter(({ invalid }) => invalid))("$id is refused", async (labelled, { expect }) => {
  const refusal = await play(labelled).catch((error) => error);
  expect(refusal).toBeInstanceOf(UsageError);
  expect(refusal.message).toMatch(/\.json:\d+:\d+: oracle_scorer\.\w+\.predicates\.0: Unknown predicate/);
});
