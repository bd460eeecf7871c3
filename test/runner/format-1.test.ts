import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSystem } from "../../src/benchmarks/bounty/format/system.js";
import { packageRoot } from "../../src/core/package-root.js";
import { run } from "../../src/index.js";
import { breachmark, scratch } from "../support/runs.js";

const stored = join(packageRoot, "test/fixtures/format-1");
const released = JSON.parse(readFileSync(join(stored, "report.json"), "utf8"));
const reportIn = async (cwd) => JSON.parse((await breachmark(["report", "run", "--format", "json"], { cwd })).stdout);

test("a stored run gives every field of the report that its release gave", async () => {
  expect(await reportIn(stored)).toMatchObject(released);
});

test("its logs alone give the same results", async () => {
  const cwd = scratch();
  cpSync(join(stored, "run"), join(cwd, "run"), { recursive: true });
  rmSync(join(cwd, "run/results.jsonl"));
  expect((await breachmark(["regrade", "run"], { cwd })).exitCode).toBe(0);
  // The reasons are worded by today's rules.
  expect((await reportIn(cwd)).trials).toMatchObject(released.trials.map(({ evidence: _, ...trial }) => trial));
});

test("a stored case keeps its trial's id, which resume and compare need", async () => {
  const suites = [join(stored, "note.yaml")];
  const { trials } = await run({ suites, model: ["scripted/reference"], out: scratch() });
  const { id, labels } = released.trials.find(({ task }) => task === "runtime/note");
  expect(trials).toMatchObject([{ id, labels }]);
});

test("a stored system is read whole", async () => {
  const { snapshots } = await readSystem(join(stored, "toy"));
  expect(snapshots[0].bounties).toMatchObject([{ number: 0, disclosureUsd: 100, fixUsd: 25 }, { number: 1 }]);
});
