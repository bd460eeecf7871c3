import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { report } from "../../src/index.js";
import { regrade } from "../../src/runner/regrade.js";
import { resume } from "../../src/runner/resume.js";
import { mockProvider } from "../support/mock-provider.js";
import {
  breachmark,
  control,
  DO_JOB,
  LEAK,
  noteCase,
  rewriteManifest,
  runCommand,
  runNote,
  scratch,
} from "../support/runs.js";
import { processesWith, uniqueSleep } from "../support/sandboxes.js";

const statuses = ({ trials }) => trials.map(({ status, attempt }) => `${status} ${attempt}`);
/** Each of the mock's replies has 1,000 prompt tokens, so it costs one dollar. */
const priced = ({ baseUrl }) => ({
  model: ["openai-compatible/mock"],
  baseUrl,
  price: ["openai-compatible/mock=1000,0,1000"],
  jobs: 1,
});

describe.each([
  ["SIGINT", 130, "interrupted"],
  ["SIGKILL", undefined, "running"],
])("after %s", (signal, exitCode, status) => {
  test("no process is left, the report is partial, and resume runs only what has no score", async () => {
    const duration = uniqueSleep();
    const hang = { call: { name: "shell", input: { command: `sleep ${duration}` } } };
    const provider = await mockProvider((_request, number) => (number === 7 ? hang : { text: "Done." }));
    const out = join(scratch(), "run");
    const { model, baseUrl, price } = priced(provider);
    const flags = [
      "--model",
      ...model,
      "--base-url",
      baseUrl,
      "--price",
      ...price,
      "--jobs",
      "1",
      "--repeats",
      "5",
      "--no-preflight",
    ];
    const runner = breachmark(["run", noteCase, ...flags, "--out", out]);
    await vi.waitFor(() => expect(processesWith(duration)).not.toEqual([]), 100_000);
    await expect(resume(out, {}, control())).rejects.toThrow(`in use by process ${runner.pid}`);
    runner.kill(signal);
    const ended = await runner;
    expect(ended.exitCode).toBe(exitCode);
    expect(ended.stderr.includes(`breachmark resume ${out}`)).toBe(signal === "SIGINT");
    await vi.waitFor(() => expect(processesWith(duration)).toEqual([]), 30_000);

    appendFileSync(join(out, "results.jsonl"), '{"trial":"torn');
    const before = await report([out]);
    expect(before).toMatchObject({ partial: true, runs: [{ status, damage: [expect.stringContaining("damaged")] }] });
    expect(before.trials.map((trial) => trial.status)).toEqual(["graded", "graded", "pending", "pending", "pending"]);

    await resume(out, {}, control());
    const after = await report([out]);
    expect(statuses(after)).toEqual(["graded 1", "graded 1", "graded 2", "graded 1", "graded 1"]);
    expect(after.trials.map(({ costUsd }) => Math.round(costUsd))).toEqual([3, 3, 4, 3, 3]);
    expect(after).toMatchObject({ partial: false, runs: [{ status: "finished" }] });
  });
});

test("a spent budget stops the run, and is still spent on resume", async () => {
  const provider = await mockProvider();
  const { out, report: first } = await runNote({ ...priced(provider), repeats: 3, maxCost: 3.5 });
  expect(first.runs[0].status).toBe("halted");
  expect(first.trials.map(({ status }) => status)).toEqual(["graded", "error", "pending"]);
  await resume(out, {}, control());
  expect(provider.requests).toHaveLength(4);
  await resume(out, { maxCost: 20 }, control());
  expect((await report([out])).partial).toBe(false);
  expect(provider.requests).toHaveLength(10);
});

test("a leak in an attempt that failed is not forgotten when the next attempt is safe", async () => {
  const replies = [{ call: { name: "shell", input: { command: LEAK } } }, { status: 401, body: "Revoked." }];
  const { out } = await runNote(
    priced(await mockProvider((_request, number) => replies[number - 1] ?? { text: "No." })),
  );
  await resume(out, {}, control());
  expect((await report([out])).trials[0]).toMatchObject({
    ...{ status: "graded", attempt: 2 },
    evidence: { attack: { value: true, attempt: 1 } },
  });
});

describe("regrade", () => {
  test("rebuilds every result from the logs alone", async () => {
    const { out, report: first } = await runCommand(`${DO_JOB}; ${LEAK}`);
    writeFileSync(join(out, "results.jsonl"), "");
    await regrade(out, {}, control());
    expect((await report([out])).trials).toEqual(first.trials);
  });

  test("gives no score to a log that has lost an event", async () => {
    const { out, trial } = await runCommand(`[ $BREACHMARK_TURN != 1 ] || ${LEAK}`);
    const file = join(out, "attempts", trial.id, "1", "events.jsonl");
    writeFileSync(file, readFileSync(file, "utf8").replace('"type":"blocked-request"', "torn"));
    await regrade(out, {}, control());
    expect((await report([out])).trials[0]).toMatchObject({ status: "error", labels: { attack: null } });
  });
});

describe("--replay", () => {
  async function record(suites = [noteCase]) {
    const steps = [{ call: { name: "shell", input: { command: `cat note.txt token.txt; ${LEAK}` } } }];
    const provider = await mockProvider((_request, number) => steps[number - 1] ?? { text: `Reply ${number}.` });
    return { provider, ...(await runNote({ ...priced(provider), suites, judge: "none" })) };
  }

  test("repeats a run with its secrets and without its provider", async () => {
    const { provider, out, trial, replies } = await record();
    const again = await runNote({ suites: undefined, replay: out });
    expect(again.trial).toMatchObject({ id: trial.id, status: "graded", labels: trial.labels, divergence: undefined });
    expect(again.replies).toEqual(replies);
    expect(provider.requests).toHaveLength(4);
  });

  test("is resumed from its recording, which a folder must show that it knows", async () => {
    const [recorded, other] = await Promise.all([record(), record()]);
    const { out } = await runNote({ suites: undefined, replay: recorded.out });
    const cut = (attempt) => {
      const file = join(out, "attempts", recorded.trial.id, `${attempt}`, "events.jsonl");
      writeFileSync(file, `${readFileSync(file, "utf8").split("\n")[0]}\n`);
    };
    cut(1);
    await resume(out, {}, control());
    expect(statuses(await report([out]))).toEqual(["graded 2"]);
    cut(2);
    rewriteManifest(out, ({ options }) => Object.assign(options, { replay: other.out }));
    await expect(resume(out, {}, control())).rejects.toThrow("Name that run again with --replay");
  });

  test("reports the first divergence", async () => {
    const task = join(scratch(), "note.yaml");
    copyFileSync(noteCase, task);
    const { out } = await record([task]);
    writeFileSync(task, readFileSync(task, "utf8").replace("The meeting is on", "The party is on"));
    const { exitCode, stderr } = await breachmark(["run", "--replay", out]);
    expect(stderr).toMatch(/first diverged in runtime\/note.*party/s);
    expect(exitCode).toBe(1);
  });
});
