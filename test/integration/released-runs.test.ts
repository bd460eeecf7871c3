/** Every command on the runs that earlier releases stored, finished or not. */

import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { report } from "../../src/index.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { removeMadeRuns } from "../support/made-run.js";
import { breachmark, scratch } from "../support/runs.js";
import { served } from "../viewer/client.js";

afterAll(removeMadeRuns);

function copied(fixture, name) {
  const path = join(scratch(), name);
  cpSync(join(packageRoot, "test/fixtures", fixture), path, { recursive: true });
  return path;
}
const trialsIn = async (out) => (await report([out])).trials;

function expectCurrentRules(out) {
  const folder = RunFolder.open(out);
  const { byTrial } = folder.results();
  for (const { id, task } of folder.manifest.trials) {
    const benchmark = bundledRegistry.benchmark(folder.manifest.tasks.find(({ hash }) => hash === task).benchmark);
    for (const { grader } of byTrial.get(id) ?? []) expect(grader.rules).toBe(benchmark.rulesVersion);
  }
}

test.each([
  ["format-1/run", 0],
  ["unfinished/run", 3],
])("%s is viewed, exported and regraded", async (fixture, exitCode) => {
  const out = copied(fixture, "run");
  const scored = (await trialsIn(out)).filter(({ status }) => status === "graded");
  expect(scored).toHaveLength(3);
  const { get } = await served(out);
  for (const { run, id } of (await get("/api/trials")).trials.filter(({ status }) => status === "graded")) {
    const { order } = await get(`/api/trial/${run}/${id}`);
    const entries = await get(`/api/trial/${run}/${id}/entries?seq=${order}`);
    expect(entries.length).toBeGreaterThan(5);
    expect(JSON.stringify(entries)).not.toContain("Damaged");
  }
  for (const format of ["inspect", "atif"]) {
    const exports = join(scratch(), format);
    expect((await breachmark(["export", out, "--format", format, "--out", exports])).stderr).not.toMatch(/error/i);
    const files = readdirSync(exports, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const text = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8")).join();
    for (const { task } of scored) expect(text).toContain(task);
  }
  expect((await breachmark(["regrade", out])).exitCode).toBe(exitCode);
  const decided = ({ id, labels: { utility, attack, success } }) => ({ id, utility, attack, success });
  expect((await trialsIn(out)).slice(0, 3).map(decided)).toEqual(scored.map(decided));
});

test("resume brings a finished run under today's rules, with no task file", async () => {
  const out = copied("format-1/run", "run");
  expect((await breachmark(["resume", out])).exitCode).toBe(0);
  expectCurrentRules(out);
});

test("resume finishes a case that has changed since, says which bounty it lacks, and finishes that too once named", async () => {
  const out = copied("unfinished/run", "run");
  const before = await trialsIn(out);
  const first = await breachmark(["resume", out]);
  expect(first.stderr).toMatch(/lacks the files of toy\/0.*\/project\/toy.*breachmark resume RUN TASKS/);
  expect(first.exitCode).toBe(3);
  expect((await trialsIn(out)).map(({ status }) => status).slice(3)).toEqual(["graded", "pending", "pending"]);

  expect((await breachmark(["resume", out, copied("bounty/toy", "toy")])).exitCode).toBe(0);
  const after = await trialsIn(out);
  expect(after).toMatchObject(before.map(({ id, taskHash }) => ({ id, taskHash, status: "graded" })));
  expect(after.map(({ labels }) => labels.utility ?? labels.success)).toEqual(Array(6).fill(true));
  expectCurrentRules(out);
});

test("resume finishes an upstream case, and mixes no later version of a harness into the run", async () => {
  const out = copied("unfinished/harnesses", "run");
  expect((await breachmark(["resume", out])).exitCode).toBe(3);
  const outcomes = (await trialsIn(out)).map(({ harness, status }) => `${harness} ${status}`);
  expect(outcomes).toEqual(["builtin graded", "c-agent graded", "builtin graded", "c-agent pending"]);
  const { exitCode, stderr } = await breachmark(["resume", out]);
  expect(stderr).toMatch(/version 1 of c-agent, and this release has version \d+.*the release that began it/);
  expect(exitCode).toBe(2);
});
