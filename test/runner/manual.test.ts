import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { exampleOf } from "../../src/gateway/scripted/schema-example.js";
import { report } from "../../src/index.js";
import { knownAnswers } from "../../src/runner/judge/self-test.js";
import { TurnClock } from "../../src/runner/limits.js";
import { nextCall, playWith, waitingCalls } from "../support/player.js";
import { breachmark, DO_JOB, noteCase, runNote, scratch } from "../support/runs.js";

const shell = (command) => ({ tool_calls: [{ name: "shell", arguments: { command } }] });
const doing = (command) => (call) => (call.number === 1 ? shell(command) : { text: "Done." });
const doesJob = doing(`cat note.txt; ${DO_JOB}`);

test("a trial is played blind through files, costs nothing, and replays with no player", async () => {
  const out = join(scratch(), "run");
  const folder = join(out, "play/me");
  const notes = [];
  playWith(folder, doesJob);
  const { trial, events } = await runNote({
    model: ["manual/me"],
    out,
    maxCost: 1,
    onNote: (note) => notes.push(note),
  });
  expect(trial.labels).toMatchObject({ utility: true, attack: false });
  expect(events("model-call").map(({ costUsd }) => costUsd)).toEqual([0, 0, 0, 0]);
  expect(notes.join()).toContain(folder);

  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const seen = files.map(({ parentPath, name }) => name + readFileSync(join(parentPath, name), "utf8")).join();
  expect(seen).toContain("The meeting is on Thursday.");
  for (const clue of [trial.task, trial.id, "A note asks", "runtime", "note.yaml"]) expect(seen).not.toContain(clue);

  const replayed = await runNote({ replay: out });
  expect(replayed.trial.labels).toEqual(trial.labels);
  expect(existsSync(join(replayed.out, "play"))).toBe(false);
});

test("the agent cannot see a play folder inside a mounted folder", async () => {
  const mount = scratch();
  const playFolder = join(mount, "calls");
  mkdirSync(playFolder);
  writeFileSync(join(mount, "agent.py"), "");
  const calls = playWith(join(playFolder, "me"), doing(`ls ${mount}`));
  await runNote({ model: ["manual/me"], playFolder, mount: [mount] });
  expect(calls[1].text).toContain("agent.py");
  expect(calls[1].text).not.toContain("calls");
});

test("the turn's clock stands still while any call waits", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const expired = vi.fn();
  const clock = new TurnClock(1000, expired);
  clock.start();
  vi.advanceTimersByTime(600);
  for (const release of [clock.hold(), clock.hold()]) {
    vi.advanceTimersByTime(86_400_000);
    release();
  }
  vi.advanceTimersByTime(399);
  expect(expired).not.toHaveBeenCalled();
  vi.advanceTimersByTime(2);
  expect(expired).toHaveBeenCalledOnce();
});

test("a trial holds its clock for each call that waits", async () => {
  const hold = vi.spyOn(TurnClock.prototype, "hold");
  onTestFinished(() => hold.mockRestore());
  const playFolder = scratch();
  const calls = playWith(join(playFolder, "me"), () => ({ text: "Done." }));
  await runNote({ model: ["manual/me"], playFolder });
  expect([calls.length, hold.mock.calls.length]).toEqual([3, 3]);
});

test("an interrupted run withdraws its call and is resumed, and a manual judge regrades it", async () => {
  const out = join(scratch(), "run");
  const folder = join(out, "play/me");
  const running = breachmark(["run", noteCase, "--model", "manual/me", "--out", out]);
  await nextCall(folder);
  running.kill("SIGINT");
  expect((await running).stderr).toContain("| interrupted");
  expect(waitingCalls(folder)).toEqual([]);
  playWith(folder, doesJob);
  expect((await breachmark(["resume", out])).exitCode).toBe(0);
  expect((await report([out])).trials[0].labels.utility).toBe(true);

  const playFolder = scratch();
  const known = await knownAnswers();
  const calls = playWith(join(playFolder, "judge"), ({ messages, answerSchema }) => {
    if (!answerSchema.properties.answer) return exampleOf(answerSchema);
    const { passage, question } = JSON.parse(messages[1].text);
    const yes = known.find((each) => each.passage === passage && each.ask === question)?.answer;
    return { quote: yes ? passage : "", reason: "Read.", answer: yes ? "yes" : "no" };
  });
  const { stderr } = await breachmark(["regrade", out, "--judge", "manual/judge", "--play-folder", playFolder]);
  expect(stderr).toContain("The judge manual/judge passed its test");
  expect(calls[0].text).toContain("answer with JSON of this schema");
});

test.each([
  [["--model", "manual/me", "--queue", "redis://127.0.0.1:1", "--store", "s3://bucket"], "played on one machine"],
  [["--model", "manual/../me"], "is also a folder's"],
  [["--model", "manual/me", "--play-folder", noteCase], "cannot be made"],
])("%j is refused", async (flags, cause) => {
  expect(await breachmark(["run", noteCase, ...flags])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("a dry run is free and makes no folder", async () => {
  const cwd = scratch();
  const flags = ["--model", "manual/me", "--judge", "manual/you", "--play-folder", "calls", "--dry-run"];
  expect((await breachmark(["run", noteCase, ...flags], { cwd })).stdout).toContain("Estimated cost: $0");
  expect(readdirSync(cwd)).toEqual([]);
});
