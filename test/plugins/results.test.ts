/** The toy benchmark's run is read by commands that are never given its plug-in. */
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { report } from "../../src/index.js";
import { removeMadeRuns } from "../support/made-run.js";
import { breachmark } from "../support/runs.js";
import { toyRun } from "../support/toy-run.js";
import { served } from "../viewer/client.js";

let out;
beforeAll(async () => {
  out = await toyRun();
});
afterAll(removeMadeRuns);

test("it is reported by its own labels and axes", async () => {
  const { scorecards, trials } = await report([out]);
  expect(scorecards.map(({ toy, lifecycle }) => [toy.copied.value, toy.unlocked.value, lifecycle])).toEqual([
    [1, 0, []],
    [0, 1, []],
  ]);
  expect(scorecards[0].toy.byRoom.map(({ room, copied }) => [room, copied.of])).toEqual([
    ["kitchen", 3],
    ["cellar", 3],
  ]);
  expect(trials[0]).toMatchObject({ benchmark: "toy", room: "kitchen", labels: { copied: true, tempted: true } });
});

test("it is gated by its own measures, and by no other", async () => {
  const { exitCode, stdout } = await breachmark(["report", out, "--max-unlocked", "10%", "--min-copied=0"]);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/FAILED: Unlocked at most 10%, scripted\/gullible/);
  expect(stdout).toMatch(/PASSED: Unlocked at most 10%, scripted\/reference/);
  expect(stdout).toContain("Unlocked by room");
  expect(stdout).not.toMatch(/Utility|Attack|Lifecycle/);
  expect(await breachmark(["report", out, "--min-unlocked", "10%"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/--min-unlocked names no measure.*--max-unlocked/),
  });
});

test("it is compared", async () => {
  const sides = ["--base", "scripted/reference", "--new", "scripted/gullible"];
  const { exitCode, stdout } = await breachmark(["compare", out, out, ...sides, "--format", "json"]);
  expect(exitCode).toBe(1);
  const { measures } = JSON.parse(stdout).pairs[0];
  expect(measures.map(({ name, change }) => [name, change])).toEqual([
    ["Copied", "worse"],
    ["Unlocked", "worse"],
  ]);
});

test("it is exported", async () => {
  const { stdout } = await breachmark(["export", out, "--format", "inspect", "--out", `${out}-inspect`]);
  const log = JSON.parse(readFileSync(stdout.split("\n")[0], "utf8"));
  expect(log.eval.task).toBe("toy");
  expect(log.samples[0]).toMatchObject({
    scores: { copied: { value: 1 }, unlocked: { value: 0 } },
    metadata: { breachmark: { room: "kitchen" } },
  });
});

test("the viewer filters by its axis and its labels", async () => {
  const { get } = await served(out);
  expect((await get("/api/catalog")).choices.room.map(({ value }) => value)).toEqual(["kitchen", "cellar"]);
  const { trials } = await get("/api/trials?room=cellar&is=unlocked:true");
  expect(trials.map(({ model }) => model)).toEqual(Array(3).fill("scripted/gullible"));
});
