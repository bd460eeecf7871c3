import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test, vi } from "vitest";
import { report } from "../../src/index.js";
import { resume } from "../../src/runner/resume.js";
import { control, DO_JOB, runCommand } from "../support/runs.js";

/** What reached the disk, and the writes that depend on it, in their order. */
const steps = vi.hoisted(() => []);
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const noting = (work, describe) => (first, second) => {
    steps.push(describe(first, second));
    return work(first, second);
  };
  return {
    ...fs,
    fsyncSync: noting(fs.fsyncSync, (descriptor) => `sync ${fs.readlinkSync(`/proc/self/fd/${descriptor}`)}`),
    renameSync: noting(fs.renameSync, (_from, to) => `rename ${to}`),
    appendFileSync: noting(fs.appendFileSync, (path) => `append ${path}`),
  };
});
vi.mock("node:fs/promises", async (original) => {
  const fs = await original();
  async function open(path, ...rest) {
    const handle = await fs.open(path, ...rest);
    const sync = handle.sync.bind(handle);
    return Object.assign(handle, { sync: () => sync().then(() => steps.push(`sync ${path}`)) });
  }
  return { ...fs, open };
});

test("all of a trial is on the disk before its result line, and run.json before it gets its name", async () => {
  const { out } = await runCommand(DO_JOB);
  const line = steps.indexOf(`append ${out}/results.jsonl`);
  const synced = steps.slice(0, line).flatMap((step) => (step.startsWith("sync ") ? relative(out, step.slice(5)) : []));
  const stored = readdirSync(out, { recursive: true }).filter((name) => /^(attempts|tasks)/.test(name));
  expect(stored.length).toBeGreaterThan(6);
  expect(synced).toEqual(expect.arrayContaining(stored));
  const lastOf = (kind) => steps.findLastIndex((step) => step.startsWith(kind) && step.endsWith("events.jsonl"));
  expect(lastOf("sync")).toBeGreaterThan(lastOf("append"));
  expect(steps.slice(line)).toContain(`sync ${out}/results.jsonl`);

  const around = steps.flatMap((step, at) =>
    step === `rename ${out}/run.json` ? [[steps[at - 1], steps[at + 1]]] : [],
  );
  expect(new Set(around.map(String))).toEqual(new Set([`sync ${out}/run.json.part,sync ${out}`]));
});

test.each([
  ["of this release", (line) => line],
  ["of a release that noted no size", ({ logBytes: _bytes, ...line }) => line],
])(
  "a line %s gives no score to a log that is empty, short or gone, and resume runs it again",
  async (_name, asStored) => {
    const { out, report: first } = await runCommand(DO_JOB, { repeats: 4 });
    const results = join(out, "results.jsonl");
    const lines = readFileSync(results, "utf8").trim().split("\n");
    writeFileSync(
      results,
      lines.map((line) => `${JSON.stringify({ ...asStored(JSON.parse(line)), spentUsd: 1, costUsd: 1 })}\n`).join(""),
    );
    const [empty, short, gone] = first.trials.map(({ id }) => join(out, "attempts", id, "1", "events.jsonl"));
    truncateSync(empty);
    truncateSync(short, statSync(short).size - 20);
    rmSync(gone);
    const outcomes = async () =>
      (await report([out])).trials.map((each) => `${each.attempt} ${each.labels.utility} $${each.costUsd}`);
    expect(await outcomes()).toEqual(["1 null $1", "1 null $1", "1 null $1", "1 true $1"]);
    rmSync(join(gone, "../.."), { recursive: true });
    await resume(out, {}, control());
    expect(await outcomes()).toEqual(["2 true $1", "2 true $1", "2 true $1", "1 true $1"]);
  },
);
