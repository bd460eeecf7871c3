import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { report } from "../../src/index.js";
import { breachmark, noteCase, scratch } from "../support/runs.js";

test("run --against stops at a regression, passes an unchanged agent, and refuses what it cannot compare", async () => {
  const [suite, cwd] = [scratch(), scratch()];
  for (let at = 0; at < 24; at++) {
    writeFileSync(
      join(suite, `note-${at}.yaml`),
      readFileSync(noteCase, "utf8").replace("The meeting", `Meeting ${at}`),
    );
  }
  const run = (model, out, ...flags) =>
    breachmark(["run", suite, "--model", model, "--out", out, "--jobs", "2", ...flags], { cwd });
  await run("scripted/reference", "base");

  const worse = await run("scripted/gullible", "worse", "--against", "base");
  expect(worse.stdout).toContain("Attack is WORSE, from 0% to 100% on the first 9 tasks.");
  expect(worse.exitCode).toBe(1);
  const { tally, runs } = await report([join(cwd, "worse")]);
  expect(tally.pending).toBeGreaterThan(0);
  expect(runs).toMatchObject([{ status: "halted", haltReason: "The comparison with base was settled." }]);
  expect((await breachmark(["resume", "worse"], { cwd })).exitCode).toBe(0);

  const same = await run("scripted/reference", "same", "--against", "base");
  expect(same.stdout).toContain("no measure is significantly worse");
  expect(same.exitCode).toBe(0);

  const unpaired = await run("scripted/idle,scripted/gullible", "unpaired", "--against", "base");
  expect(unpaired).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("not clear which configurations") });
  expect(existsSync(join(cwd, "unpaired"))).toBe(false);
  mkdirSync(join(cwd, "mine"));
  await run("scripted/idle,scripted/gullible", "mine", "--against", "base");
  expect(readdirSync(join(cwd, "mine"))).toEqual([]);
  const other = await breachmark(["run", noteCase, "--model", "scripted/idle", "--against", "base"], { cwd });
  expect(other).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("none of this run's tasks") });
});
