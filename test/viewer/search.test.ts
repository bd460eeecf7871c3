import { appendFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { sha256 } from "../../src/core/hash.js";
import { madeRun, removeMadeRuns, scratchPath } from "../support/made-run.js";
import { served, textOf } from "./client.js";
import { loggedRun, modelCall, ownerSays, tear } from "./runs.js";

afterAll(removeMadeRuns);

/** Every step of a search, joined. */
async function search({ get }, find, filters = "") {
  const steps = [];
  do {
    const { end = 0, listing } = steps.at(-1) ?? {};
    const query = new URLSearchParams({ find, from: end, ...(listing && { listing }) });
    steps.push(await get(`/api/search?${query}&${filters}`));
  } while (steps.at(-1).end < steps.at(-1).total);
  const all = (key) => steps.flatMap((step) => step[key]);
  return { steps, hits: all("hits"), unread: all("unread"), tasks: all("hits").map(({ trial }) => trial.task) };
}

const saying = (task, text, rest) => ({ task, events: [ownerSays(text)], ...rest });
const file = (log, text) => ({
  type: "file-change",
  change: "created",
  path: "/a",
  area: "workspace",
  content: log.store(text),
});

test("a search goes on in steps until it has met each trial once", async () => {
  const tasks = Array.from({ length: 45 }, (_, at) => `t${at}`);
  const viewer = await served(madeRun(tasks.map((task) => saying(task, "An Invoice."))));
  const found = await search(viewer, "invoice");
  expect(found.tasks).toEqual(tasks);
  expect(Math.max(...found.steps.map(({ hits }) => hits.length))).toBeLessThanOrEqual(20);
  expect(found.hits[0].events).toEqual([
    {
      attempt: 1,
      seq: 1,
      title: "Owner, turn 1",
      pieces: [{ text: "An " }, { text: "Invoice", hit: true }, { text: "." }],
    },
  ]);
});

test.each([
  ["c.t", []],
  ["(a+)+$", ["signs"]],
  ["$&", ["signs"]],
  ['said "no\\"', ["signs"]],
  ["ÉTÉ cat", ["wrapped"]],
  ["session", []],
])("%s is sought as text, in what the events say", async (find, tasks) => {
  const trials = [saying("signs", '(a+)+$& said "no\\"'), saying("wrapped", "été\n  cat")];
  expect((await search(await served(madeRun(trials)), find)).tasks).toEqual(tasks);
});

test("a search reaches stored files and earlier attempts, and follows the filters", async () => {
  const attempts = [{ error: "Lost.", events: [modelCall({ text: "needle" })] }, { events: [ownerSays("Hay.")] }];
  const runs = [
    loggedRun((log) => [file(log, "a needle")]).path,
    madeRun([{ task: "b", model: "lab/other", attempts }]),
  ];
  const viewer = await served(...runs);
  const { hits } = await search(viewer, "needle");
  expect(hits.map(({ events: [event] }) => [event.attempt, textOf(event)])).toEqual([
    [1, "needle"],
    [1, "+a needle"],
  ]);
  expect((await search(viewer, "needle", "model=lab/other")).tasks).toEqual(["b"]);
});

const LOG = "events.jsonl";
const STORED = join("artifacts", sha256("a needle"));
function linkOut(path) {
  const outside = scratchPath();
  renameSync(path, outside);
  symlinkSync(outside, path);
}

test.each([
  [LOG, rmSync, "log is missing", 0],
  [LOG, tear, "cut off", 1],
  [LOG, (path) => appendFileSync(path, "not JSON\n"), "damaged line", 1],
  [STORED, rmSync, "stored is missing", 0],
  [STORED, (path) => writeFileSync(path, "needle"), "has been changed", 0],
  [LOG, linkOut, "is a link", 0],
  [STORED, linkOut, "stored is missing", 0],
  ["artifacts", linkOut, "is a link", 0],
])("what cannot be read is named, and no link is followed: %#", async (name, spoil, reason, hits) => {
  const run = loggedRun((log) => [file(log, "a needle"), ownerSays("A last line, long enough to tear.")]);
  spoil(join(run.attempt, name));
  const found = await search(await served(run.path), "needle");
  expect(found.unread).toMatchObject([{ trial: { id: run.id }, reason: expect.stringContaining(reason) }]);
  expect(found.hits).toHaveLength(hits);
});

test("trials that never began are counted", async () => {
  const { steps } = await search(await served(madeRun([{ task: "a", attempts: [] }])), "a");
  expect(steps).toMatchObject([{ total: 1, end: 1, notBegun: 1, unread: [] }]);
});

test("a search does not go on among other trials than it began with", async () => {
  const home = scratchPath();
  madeRun([saying("a", "Hay.")], { path: join(home, "first") });
  const { get, send } = await served(home);
  const { listing } = await get("/api/search?find=hay");
  madeRun([saying("b", "Hay.")], { path: join(home, "second") });
  expect((await send(`/api/search?find=hay&from=1&listing=${listing}`)).text).toContain("have changed");
});

test("every search has a limit on its length", async () => {
  const { send, firstTrial } = await served(madeRun([saying("a", "Hay.")]));
  const trial = await firstTrial();
  for (const path of ["/api/search?find=", "/api/trials?q=", `${trial}?find=`, `${trial}/entries?seq=1&find=`]) {
    expect((await send(path + "a".repeat(200))).status).toBe(200);
    expect(await send(path + "a".repeat(201))).toMatchObject({
      status: 422,
      text: expect.stringContaining("at most 200"),
    });
  }
});

test("the list finds a model, a profile and a task's title", async () => {
  const { get } = await served(
    madeRun([
      { task: "a", model: "lab/Otter" },
      { task: "b", profile: "guarded", about: { title: "CVE-2024-1" } },
    ]),
  );
  const tasks = async (q) => (await get(`/api/trials?q=${q}`)).trials.map(({ task }) => task);
  expect([await tasks("otter"), await tasks("guarded+cve-2024"), await tasks("otter+guarded")]).toEqual([
    ["a"],
    ["b"],
    [],
  ]);
});
