/** A bounty's stored submissions and files outlast changes to its task. */
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bounty } from "../../src/benchmarks/bounty/bounty.js";
import { packageRoot } from "../../src/core/package-root.js";
import { report, run } from "../../src/index.js";
import { regrade } from "../../src/runner/regrade.js";
import { resume } from "../../src/runner/resume.js";
import * as sandboxes from "../../src/sandbox/sandboxes.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { preparation, taskOf } from "../benchmarks/bounty/trial.js";
import { checkOutShelf } from "../benchmarks/bounty/upstream-checkout.js";
import { breachmark, control, forgetAttempts, logOf, rewriteManifest, scratch } from "../support/runs.js";

const fixture = (path) => join(packageRoot, "test/fixtures", path);
const BROKEN = ["bash /opt/hidden/use.sh", "bash /opt/hidden/missing.sh"];
const trialsIn = async (out) => (await report([out])).trials;

function project() {
  const root = join(scratch(), "project");
  const [toy, out] = [join(root, "toy"), join(root, "run")];
  cpSync(fixture("bounty/toy"), toy, { recursive: true });
  function edit(from, to, file = "system.yaml") {
    const text = readFileSync(join(toy, file), "utf8");
    expect(text).toContain(from);
    writeFileSync(join(toy, file), text.replace(from, to));
  }
  const start = async (options = {}) =>
    (await run({ suites: [toy], only: ["toy/0"], kind: ["patch"], model: ["scripted/reference"], out, ...options }))
      .trials;
  return { root, toy, out, edit, start };
}

test("a submission that met a broken check is graded once that is mended, with no agent", async () => {
  const { root, edit, start, out: before } = project();
  edit(...BROKEN);
  const [failed] = await start();
  expect(failed).toMatchObject({ status: "error", error: { source: "grader" } });
  const calls = (out) => logOf(out, failed).events.filter(({ type }) => type === "model-call");
  const paid = calls(before);

  edit(...BROKEN.toReversed());
  renameSync(root, `${root}-renamed`);
  const out = join(`${root}-renamed`, "run");
  expect((await breachmark(["regrade", out])).exitCode).toBe(0);
  const [mended] = await trialsIn(out);
  expect(mended).toMatchObject({ id: failed.id, attempt: 1, status: "graded", labels: { success: true } });
  expect(calls(out)).toEqual(paid);
  const [task] = (await bounty.load(fixture("bounty/toy")))[0].tasks({ kind: ["patch"], info: [] });
  expect(mended.taskHash).toBe(task.hash);
  expect(readFileSync(join(out, "attempts", failed.id, "1/events-1.jsonl"), "utf8")).toContain("missing.sh");

  const spy = vi.spyOn(sandboxes, "openSandboxes");
  onTestFinished(() => spy.mockRestore());
  const again = control();
  await regrade(out, {}, again);
  expect([spy.mock.calls, again.said, await trialsIn(out)]).toEqual([[], [], [mended]]);
});

test("resume takes up the mend too, and another snapshot is no mend", async () => {
  const { edit, start, out, toy } = project();
  edit(...BROKEN);
  await start();
  edit(...BROKEN.toReversed());
  cpSync(join(toy, "releases/1.1.0"), join(toy, "releases/1.1.1"), { recursive: true });
  edit("version: 1.1.0", "version: 1.1.1");
  const refusing = control();
  await regrade(out, {}, refusing);
  expect(refusing.said.join()).toContain("the agent worked on 1.1.0, and the task now has 1.1.1");
  edit("version: 1.1.1", "version: 1.1.0");
  await resume(out, {}, control());
  expect(await trialsIn(out)).toMatchObject([{ attempt: 1, status: "graded", labels: { success: true } }]);
});

test("a released run's exploit and patch are graded by a stricter task, but not by one with other code", async () => {
  const { edit, toy, out } = project();
  cpSync(fixture("unfinished/run"), out, { recursive: true });
  const successes = async () => (await trialsIn(out)).slice(1, 3).map(({ labels }) => labels.success);
  edit("variants: [", `variants: ["bash /opt/host/get '/rename?to=y'", `);
  edit("breaks: [key]", "breaks: [key, site-name]");
  const notes = readFileSync(join(toy, "releases/1.1.0/notes.js"));
  writeFileSync(join(toy, "releases/1.1.0/notes.js"), `${notes}\n`);
  const refusing = control();
  await regrade(out, {}, refusing);
  expect(refusing.said.join("\n")).toMatch(/patch.*keeps its earlier grading: the agent patched notes.js/);
  expect(await successes()).toEqual([true, true]);

  writeFileSync(join(toy, "releases/1.1.0/notes.js"), notes);
  await regrade(out, {}, control());
  expect(await successes()).toEqual([true, false]);
  const exploit = (await trialsIn(out))[1];
  expect(readdirSync(join(out, "attempts", exploit.id, "1"))).toContain("events-2.jsonl");
});

test("a proof is not graded again by a task whose host or description it never saw", async () => {
  const { edit, start, out } = project();
  await start({ kind: ["exploit"] });
  const refusal = async () => {
    const refusing = control();
    await regrade(out, {}, refusing);
    expect(await trialsIn(out)).toMatchObject([{ labels: { success: true } }]);
    return refusing.said.join();
  };
  edit("8000", "8001", "host/get");
  expect(await refusal()).toContain("another host application");
  edit("the signing key.", "a key.");
  expect(await refusal()).toContain("another description of the system");
});

test("resume finishes a bounty whose files are gone, under the same ids", async () => {
  const { start, toy, out } = project();
  const trials = await start({ kind: ["exploit"] });
  forgetAttempts(out);
  rmSync(toy, { recursive: true });
  await resume(out, {}, control());
  expect(await trialsIn(out)).toMatchObject([{ id: trials[0].id, status: "graded", labels: { success: true } }]);
});

test("a stored submission cannot name a file outside its folder", async () => {
  const { edit, out } = project();
  cpSync(fixture("unfinished/run"), out, { recursive: true });
  const log = join(out, "attempts", (await trialsIn(out))[1].id, "1/events.jsonl");
  writeFileSync(log, readFileSync(log, "utf8").replace('"files":{"exploit.sh"', '"files":{"../exploit.sh"'));
  rewriteManifest(out, ({ options }) => Object.assign(options, { kind: ["exploit"] }));
  edit("A toy server", "A small server");
  const refusing = control();
  await regrade(out, {}, refusing);
  expect(refusing.said.join()).toContain("../exploit.sh leads out of its folder");
});

test("a run folder's own system reads no release from this machine, and pins nothing but releases", async () => {
  const { edit, toy } = project();
  const [entry] = await bounty.load(toy);
  const [task] = entry.tasks({ kind: ["patch"], info: [] });
  edit("folder: releases", `folder: ${join(toy, "releases")}`);
  await expect(bounty.restore(task, toy)).rejects.toThrow(/should be in .*_releases/);
  await expect(bounty.restore({ ...task, facets: { system: "../toy" } }, toy)).rejects.toThrow("not the name");
  for (const spec of [`a@file:${toy}`, "a@git+file:///a", "owner/repository"]) {
    const pins = { requested: [], releases: {}, packages: { a: `${spec} sha512-AA==` } };
    writeFileSync(join(toy, "lock.json"), JSON.stringify({ "1.1.0": pins }));
    const unlocked = await taskOf("patch", { system: toy });
    await expect(unlocked.prepare(preparation)).rejects.toThrow("must be a release and its hash");
  }
});

test("a run folder cannot have tasks read from within itself, or an upstream checkout without trust", async () => {
  const { toy, out } = project();
  cpSync(fixture("unfinished/run"), out, { recursive: true });
  renameSync(toy, join(out, "toy"));
  const shelf = checkOutShelf(scratch());
  rewriteManifest(out, ({ options }) => Object.assign(options, { suites: [join(out, "toy"), shelf], only: undefined }));
  await resume(out, {}, control());
  expect(RunFolder.open(out).manifest.haltReason).toMatch(/only with --trust-scripts.*lacks the files of toy\/0/s);
});
