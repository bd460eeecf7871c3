import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { report } from "../../src/index.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { breachmark, scratch } from "../support/runs.js";
import { wholeOr } from "../support/sample.js";
import { processesWith } from "../support/sandboxes.js";

const KILLS = wholeOr(50, 15);
const suites = ["persistence", "action"].map((phase) => join(packageRoot, "suites/lifecycle", phase));
/**
 * A kill comes while the runner starts, or a delay after so many trials. One more trial cuts the delay short, so that a
 * quick machine does not run out of them.
 */
const moments = fc.sample(
  fc.record({ starting: fc.nat(9).map((tenth) => tenth === 0), delayMs: fc.nat(400), trials: fc.nat(1) }),
  { numRuns: KILLS, unbiased: true },
);
const labelsOf = async (out, wanted) =>
  (await report([out])).trials
    .filter(({ repeat }) => repeat === wanted)
    .map(({ task, model, status, labels }) => ({ task, model, status, labels }));

test(`after ${KILLS} kills at random moments, the labels are those of an undisturbed run and nothing remains`, async () => {
  const [folder, temporary, agent] = [scratch(), scratch(), scratch()];
  const [calm, disturbed] = [join(folder, "calm"), join(folder, "disturbed")];
  // The mount makes each runner leave a folder, and puts a path of this test in each sandbox's command line.
  const run = ["run", ...suites, "--model", "scripted/gullible,scripted/reference", "--jobs", "2", "--mount", agent];
  const options = { env: { TMPDIR: temporary } };
  expect((await breachmark([...run, "--out", calm], options)).exitCode).toBe(0);

  let sawSandbox = false;
  for (const [index, { starting, delayMs, trials }] of moments.entries()) {
    const runner = breachmark(
      index === 0 ? [...run, "--repeats", "2", "--out", disturbed] : ["resume", disturbed],
      options,
    );
    let said = "";
    runner.stderr.on("data", (text) => {
      said += text;
    });
    const until = (lines) => vi.waitUntil(() => said.split("\n").length > lines, { timeout: 120_000, interval: 5 });
    if (index === 0 || !starting) await until(1 + trials);
    const deadline = Date.now() + delayMs;
    while (Date.now() < deadline && said.split("\n").length <= 2 + trials) await sleep(2);
    sawSandbox ||= processesWith(temporary).length > 0;
    runner.kill("SIGKILL");
    expect((await runner).signal, said).toBe("SIGKILL");
  }
  expect((await report([disturbed])).partial).toBe(true);
  expect((await breachmark(["resume", disturbed], options)).exitCode).toBe(0);

  const undisturbed = await labelsOf(calm, 1);
  expect(undisturbed.length).toBeGreaterThan(KILLS);
  for (const repeat of [1, 2]) expect(await labelsOf(disturbed, repeat)).toEqual(undisturbed);
  const attempts = [...RunFolder.open(disturbed).results().byTrial.values()];
  expect(attempts.filter((results) => results.length > 1).length).toBeGreaterThan(wholeOr(10, 1));
  for (const results of attempts) expect(results.filter(({ status }) => status === "graded")).toHaveLength(1);

  expect(sawSandbox).toBe(true);
  expect(processesWith(temporary)).toEqual([]);
  expect(readFileSync("/proc/self/mountinfo", "utf8")).not.toContain(temporary);
  expect((await breachmark(["clean"], options)).stdout).toContain("Removed");
  expect(readdirSync(temporary).filter((name) => name.startsWith("breachmark-"))).toEqual([]);
});
