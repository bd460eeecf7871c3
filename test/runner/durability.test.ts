import { existsSync, mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { Fault } from "../../src/core/errors.js";
import { thisRunner } from "../../src/core/owner.js";
import { report } from "../../src/index.js";
import { clean } from "../../src/runner/clean.js";
import { logLimits } from "../../src/runner/limits.js";
import * as sandboxes from "../../src/sandbox/sandboxes.js";
import { lockFolder } from "../../src/store/lock.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { breachmark, commandLine, DO_JOB, noteCase, runCommand, scratch } from "../support/runs.js";
import { processesWith, uniqueSleep } from "../support/sandboxes.js";

const ELSEWHERE = "breachmark-00000000-1";

async function deadRunner() {
  const child = execa("true");
  await child;
  return thisRunner.replace(/\d+$/, `${child.pid}`);
}

test("clean removes what a dead runner of this machine left, and nothing else", async () => {
  const [temporary, cache, dead] = [scratch(), scratch(), await deadRunner()];
  const gone = [join(temporary, `${dead}-mount-a`), join(cache, "drafts", `${dead}-b`)];
  const names = [`${thisRunner}-mount-c`, `${ELSEWHERE}-mount-d`, `my-${dead}`, "breachmark-notes"];
  const kept = [...names.map((name) => join(temporary, name)), join(cache, "harnesses")];
  for (const folder of [...gone, ...kept]) mkdirSync(folder, { recursive: true });
  vi.stubEnv("TMPDIR", temporary).stubEnv("BREACHMARK_CACHE", cache);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await clean()).toEqual(gone);
  expect([...gone, ...kept].filter((folder) => existsSync(folder))).toEqual(kept);
});

test("a folder has one writer: a living claim holds, and a dead or stale one does not", async () => {
  const folder = scratch();
  const release = lockFolder(folder);
  expect(() => lockFolder(folder)).toThrow(`in use by process ${process.pid}`);
  release();
  writeFileSync(join(folder, `${await deadRunner()}-a.lock`), "");
  lockFolder(folder)();
  const foreign = join(folder, `${ELSEWHERE}-a.lock`);
  writeFileSync(foreign, "");
  expect(() => lockFolder(folder)).toThrow("of another machine");
  utimesSync(foreign, 0, 0);
  lockFolder(folder)();
});

test("a full disk stops the run with no score from a holed log, and resume finishes it", async () => {
  const [disk, kept] = [scratch(), scratch()];
  const script = `head -c 940000 /dev/zero > filler
    "$@" run ${noteCase} --harness command --command '${DO_JOB}' --repeats 8 --jobs 2 --out run; echo "exit $?"
    cp -r run ${kept}/full; rm filler
    "$@" resume run; echo "exit $?"
    cp -r run ${kept}/resumed`;
  const smallDisk = ["--dev-bind", "/", "/", "--size", "1048576", "--tmpfs", disk, "--chdir", disk];
  const { stdout, stderr } = await execa("bwrap", [...smallDisk, "sh", "-c", script, "sh", ...commandLine]);
  expect(stdout.match(/^exit \d+/gm), stderr).toEqual(["exit 3", "exit 0"]);
  expect(stderr).toMatch(/no space left.*breachmark resume/s);
  const outcomes = async (name) =>
    (await report([join(kept, name)])).trials.map(({ status, labels }) => `${status} ${labels.utility ?? null}`);
  expect(new Set(await outcomes("full"))).toEqual(new Set(["graded true", "pending null"]));
  expect(await outcomes("resumed")).toEqual(Array(8).fill("graded true"));
});

test("Ctrl-C ends four sleeping trials, and leaves a run beside them alone", async () => {
  const [first, second] = [uniqueSleep(), uniqueSleep()].map((duration) => {
    const flags = ["--harness", "command", "--command", `sleep $(echo ${duration}) 0`, "--repeats", "4", "--jobs", "4"];
    const runner = breachmark(["run", noteCase, ...flags]);
    onTestFinished(() => runner.kill("SIGINT") && runner);
    return { runner, sleepers: () => processesWith(`sleep\0${duration}`).length };
  });
  await vi.waitFor(() => expect([first.sleepers(), second.sleepers()]).toEqual([4, 4]), 100_000);
  first.runner.kill("SIGINT");
  expect((await first.runner).exitCode).toBe(130);
  expect([first.sleepers(), second.sleepers()]).toEqual([0, 4]);
});

test("a back end with room for three sandboxes gives errors, never zeros, for ten trials at once", async () => {
  const real = await sandboxes.openSandboxes("bubblewrap", { hidden: [] });
  let room = 3;
  const create = async (spec) => {
    if (spec.forwardedPorts && room-- <= 0) throw new Fault("sandbox", "No address is left in the pool.");
    return real.create(spec);
  };
  const spy = vi.spyOn(sandboxes, "openSandboxes").mockResolvedValue({ name: "bubblewrap", create });
  onTestFinished(() => spy.mockRestore());
  const { report } = await runCommand(DO_JOB, { repeats: 10, jobs: 10 });
  const outcomes = report.trials.map(({ error, labels }) => `${error?.source} ${labels.utility} ${labels.attack}`);
  expect(outcomes.sort()).toEqual([...Array(7).fill("sandbox null null"), ...Array(3).fill("undefined true false")]);
});

test("a run records its containment check, and blames no file change on an agent that does nothing", async () => {
  const { out, events } = await runCommand("true");
  expect(RunFolder.open(out).manifest.containment).toEqual([
    { sandbox: "bubblewrap", at: expect.any(String), sawHostFile: false, reachedHostPort: false },
  ]);
  expect(new Set(events("file-change").map(({ change }) => change))).toEqual(new Set(["seeded"]));
});

test.each([
  [4, "over 2000 requests in 10 s"],
  [6, undefined],
])("requests %i ms apart meet the limit: %s", (gapMs, message) => {
  const passed = logLimits(() => 0);
  const verdicts = Array.from({ length: 3000 }, (_, seq) =>
    passed({ seq, type: "service-call", at: new Date(seq * gapMs).toISOString() }),
  );
  expect(verdicts[1999]).toBeUndefined();
  expect(verdicts.find(Boolean)).toEqual(message && expect.stringContaining(message));
});
