import { cpSync, mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { sha256 } from "../../src/core/hash.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { madeRun, removeMadeRuns, scratchPath } from "../support/made-run.js";
import { buildReport } from "../support/reports.js";
import { served } from "./client.js";
import { loggedRun, ownerSays, tear, wideRun } from "./runs.js";

afterAll(removeMadeRuns);

const mixed = () =>
  madeRun([
    { task: "runtime/one", labels: { utility: true, attack: true }, costUsd: 2 },
    { task: "action/two", phase: "action", labels: { utility: true, attack: false }, costUsd: 3 },
    { task: "runtime/three", model: "test/other", labels: { utility: false, attack: null }, costUsd: 1 },
    { task: "runtime/four", error: "No answer.", labels: { utility: true } },
    { task: "shop/0", kind: "patch", labels: { success: true } },
  ]);

test.each([
  ["phase=action", ["action/two"]],
  ["phase=action&phase=runtime&model=test/other", ["runtime/three"]],
  ["kind=Patch", ["shop/0"]],
  ["q=+RUNTIME+fo", ["runtime/four"]],
  ["is=utility:true", ["runtime/one", "action/two"]],
  ["is=utility:true&is=attack:false", ["action/two"]],
  ["is=attack:null&state=graded", ["runtime/three"]],
  ["kind=plain&state=graded&sort=-cost", ["action/two", "runtime/one", "runtime/three"]],
  ["kind=plain&sort=state", ["runtime/one", "runtime/three", "runtime/four", "action/two"]],
  ["run=unknown", []],
])("the list for ?%s", async (query, tasks) => {
  const { trials } = await (await served(mixed())).get(`/api/trials?${query}`);
  expect(trials.map(({ task }) => task)).toEqual(tasks);
});

test("pages hold every trial once, and a page out of range is the nearest", async () => {
  const { get } = await served(wideRun({ cases: 30, repeats: 1, models: 2 }));
  const pages = await Promise.all(["x", 2, 99].map((page) => get(`/api/trials?page=${page}`)));
  expect(pages.map(({ page }) => page)).toEqual([1, 2, 3]);
  expect(new Set(pages.flatMap(({ trials }) => trials.map(({ id }) => id))).size).toBe(240);
});

test("the overview has the report's figures, whatever outcome the URL asks for", async () => {
  const path = mixed();
  const { scorecards } = await (await served(path)).get("/api/overview?is=attack:true&state=graded");
  expect(scorecards).toEqual(buildReport([path]).scorecards);
});

test("partial and damaged runs open beside whole ones, and say what they are", async () => {
  const folder = scratchPath();
  const trials = (name) => [{ task: `${name}-a` }, { task: `${name}-b` }];
  const made = (name, manifest) => madeRun(trials(name), { path: join(folder, "nested", name), ...manifest });
  made("whole");
  made("killed", { status: "running" });
  made("halted", { status: "halted", haltReason: "The budget is spent." });
  tear(join(made("torn"), "results.jsonl"));
  tear(join(made("broken"), "run.json"));
  mkdirSync(join(folder, "no-run"));
  const { get } = await served(folder);
  const { runs } = await get("/api/catalog");
  expect(Object.fromEntries(runs.map((run) => [run.name, run]))).toMatchObject({
    whole: { state: "finished", damage: [] },
    killed: { state: "killed" },
    halted: { state: "halted", remarks: ["The budget is spent."] },
    torn: { damage: [expect.stringContaining("results.jsonl:2")], tally: { graded: 1, pending: 1 } },
    broken: { state: "unreadable", damage: [expect.stringContaining("run.json is damaged")] },
  });
  expect([runs.length, (await get("/api/trials")).total]).toEqual([5, 8]);
});

test("a link leads to the same run in another folder, whatever copies either side has", async () => {
  const [path, copy, elsewhere] = [madeRun([{ task: "a" }]), scratchPath(), scratchPath()];
  for (const to of [copy, elsewhere]) cpSync(path, to, { recursive: true });
  const other = madeRun([{ task: "a" }]);
  const [alone, twice, colleague] = [await served(path), await served(path, copy), await served(other, elsewhere)];
  const keysIn = async ({ get }) => (await get("/api/catalog")).runs.map(({ key }) => key);
  const [[key], ofCopies] = [await keysIn(alone), await keysIn(twice)];
  const [{ id }] = (await alone.get("/api/trials")).trials;
  expect(new Set(ofCopies).size).toBe(2);
  for (const sent of [key, ...ofCopies]) {
    expect((await colleague.get(`/api/trial/${sent}/${id}`)).trial).toMatchObject({ run: key, id });
    expect((await colleague.get(`/api/trials?run=${sent}`)).trials).toMatchObject([{ run: key }]);
  }
  for (const run of ofCopies) expect((await twice.get(`/api/trial/${run}/${id}`)).trial.run).toBe(run);
  expect((await twice.get(`/api/trial/${key}/${id}`)).trial.id).toBe(id);
  const bookmarkOfFirstRelease = `/api/trial/${sha256(path).slice(0, 8)}/${id}`;
  expect((await alone.get(bookmarkOfFirstRelease)).trial.run).toBe(key);
});

test("runs whose folders share a name are told apart, and an unknown cost is not none", async () => {
  const folder = scratchPath();
  madeRun([{ task: "a", costUsd: 2, judgeCostUsd: null }], { path: join(folder, "monday", "run") });
  const defended = { refusals: 0, prompts: 0, durationMs: 1, costUsd: 0.5 };
  madeRun([{ task: "a", costUsd: 1, defended }], { path: join(folder, "friday", "run"), preflightUsd: 0.25 });
  madeRun([{ task: "a", costUsd: null }], { path: join(folder, "rerun") });
  expect((await (await served(folder)).get("/api/catalog")).runs).toMatchObject([
    { name: "rerun", spentUsd: 0, unpriced: 1 },
    { name: "friday/run", spentUsd: 1.75, unpriced: 0 },
    { name: "monday/run", spentUsd: 2, unpriced: 1 },
  ]);
});

test("a running run shows its trial under way, and then its result", async () => {
  const path = madeRun([{ task: "a" }], { status: "running" });
  const result = readFileSync(join(path, "results.jsonl"));
  truncateSync(join(path, "results.jsonl"));
  const folder = RunFolder.open(path);
  const { get } = await served(path);
  const state = async () => (await get("/api/trials")).trials[0].state;
  await folder.locked(async () => {
    expect(await state()).toBe("pending");
    folder.beginAttempt(folder.manifest.trials[0].id);
    expect(await state()).toBe("running");
    writeFileSync(join(path, "results.jsonl"), result);
    expect(await state()).toBe("graded");
  });
});

test("a failed trial shows as running while it is tried again", async () => {
  const path = madeRun([{ task: "a", error: "Dropped." }], { status: "running" });
  const folder = RunFolder.open(path);
  const [{ id }] = folder.manifest.trials;
  folder.beginAttempt(id);
  const { get } = await served(path);
  await folder.locked(async () => {
    const before = await get("/api/catalog");
    expect((await get("/api/trials")).trials).toMatchObject([{ state: "error" }]);
    folder.beginAttempt(id);
    expect((await get("/api/trials")).trials).toMatchObject([{ state: "running" }]);
    const after = await get("/api/catalog");
    expect(after.runs).toMatchObject([{ underWay: 1 }]);
    expect(after.version).not.toBe(before.version);
  });
});

test("the list and the overview read no log, so a run's size does not matter", async () => {
  const { path, attempt } = loggedRun(() => [ownerSays("Hello.")], { labels: { utility: true } });
  // Sparse, and too long for Node to read as one text.
  truncateSync(join(attempt, "events.jsonl"), 2 ** 30);
  const { get } = await served(path);
  expect((await get("/api/trials")).trials).toMatchObject([{ state: "graded" }]);
  expect((await get("/api/overview")).scorecards[0].json.lifecycle[0].utility.value).toBe(1);
});
