import { appendFileSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { bundledSpecs } from "../../src/benchmarks/specs.js";
import { sha256 } from "../../src/core/hash.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { RunIndex } from "../../src/viewer/server/run-index.js";
import { WordIndex, wordsOf } from "../../src/viewer/server/word-index.js";
import { hitFinder } from "../../src/viewer/text-search.js";
import { madeRun, removeMadeRuns, scratchPath } from "../support/made-run.js";
import { served, textOf } from "./client.js";
import { loggedRun, modelCall, ownerSays, serviceCall, tear } from "./runs.js";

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

const LOG = "events.jsonl";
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

test("a search finds just what a reading of every event finds, whatever the letter case and the escapes", async () => {
  const letters = [...'qQzZ7éÉßẞſKσςΣİ𐐀𐐨木 \n\t"\\-—', "\\u0071"];
  const string = fc.string({ unit: fc.constantFrom(...letters), minLength: 4, maxLength: 12 });
  const texts = fc.sample(string, { seed: 19, numRuns: 24 });
  const seeded = (log, text) => ({ ...file(log, text), change: "seeded" });
  const places = [
    (_, text) => [ownerSays(text)],
    (_, text) => [modelCall({ text })],
    (log, text) => [seeded(log, text)],
    (log, text) => [seeded(log, text), modelCall({ response: log.store(text) }), serviceCall({ type: "model-call" })],
  ];
  const runs = texts.map((text, at) => loggedRun((log) => places[at % 4](log, text), { task: `t${at}` }));
  const asEscape = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  for (const log of runs.slice(12).map(({ attempt }) => join(attempt, LOG))) {
    writeFileSync(log, readFileSync(log, "utf8").replace(/[Qz\x80-\uffff]/g, asEscape));
  }
  const viewer = await served(...runs.map(({ path }) => path));
  const sought = fc
    .tuple(fc.constantFrom(...texts), fc.nat(4), fc.constantFrom("toString", "toLowerCase", "toUpperCase"))
    .map(([text, from, change]) =>
      [...text]
        .slice(from, from + 4)
        .join("")
        [change](),
    )
    .filter((find) => /[^\s"\\\-—\dKſuU]/.test(find));
  const property = fc.asyncProperty(sought, async (find) => {
    const plain = texts.flatMap((text, at) => (hitFinder(find)(text).length > 0 ? `t${at}` : []));
    expect((await search(viewer, find)).tasks.sort()).toEqual(plain.sort());
  });
  await fc.assert(property, { seed: 19, numRuns: 40 });
});

test("what happened in a trial is listed before its setup", async () => {
  const { path } = loggedRun((log) => [
    file(log, "A needle."),
    ownerSays("Find the needle."),
    modelCall({ text: "A needle." }),
  ]);
  const { hits } = await search(await served(path), "needle");
  expect(hits[0].events.map(({ seq }) => seq)).toEqual([2, 3, 1]);
});

test("a hit in a tool's result is not passed off as the model's words", async () => {
  const { path } = loggedRun(() => [modelCall({ messages: [{ role: "tool", callId: "c", text: "A needle." }] })]);
  const { hits } = await search(await served(path), "needle");
  expect(hits[0].events).toMatchObject([{ title: "Model", caption: "Result from a tool" }]);
});

test("a diff of a file with CRLF endings ends in no stray character", async () => {
  const { path } = loggedRun((log) => [file(log, "A needle.\r\n")]);
  expect(textOf((await search(await served(path), "needle")).hits[0].events[0])).toBe("+A needle.");
});

test("a search follows a log that grows or is replaced, a new attempt, and a file that is lost", async () => {
  const { path, id, attempt } = loggedRun((log) => [ownerSays("Hay."), file(log, "Straw.")], { attempts: [] });
  const [folder, viewer] = [RunFolder.open(path), await served(path)];
  const count = async (find) => (await search(viewer, find)).hits.length;
  expect(await count("needle")).toBe(0);
  const { log } = folder.attempt(id, 1);
  log.append(ownerSays("A needle."));
  expect(await count("needle")).toBe(1);
  await folder.replaceLog(id, 1, log.events.with(2, { ...log.events[2], message: "A bodkin." }));
  expect([await count("needle"), await count("bodkin")]).toEqual([0, 1]);
  folder.beginAttempt(id).log.append(ownerSays("A thimble."));
  expect(await count("thimble")).toBe(1);
  rmSync(join(attempt, "artifacts"), { recursive: true });
  for (const find of ["straw", "thimble"]) expect((await search(viewer, find)).unread).toHaveLength(1);
});

test("a graded trial is ruled out from memory, until its run changes", async () => {
  const { path, id } = loggedRun(() => [ownerSays("Hay.")]);
  const [runs, index] = [new RunIndex([path], bundledSpecs), new WordIndex(new AbortController().signal)];
  const rulesOut = (find) => index.rulesOut([...runs.now().runs.values()][0].folder, id, wordsOf(find));
  await index.keepUp(runs.now());
  expect([rulesOut("hay"), rulesOut("needle")]).toEqual([false, true]);
  const folder = RunFolder.open(path);
  folder.attempt(id, 1).log.append(ownerSays("A needle."));
  folder.record(folder.results().byTrial.get(id)[0]);
  expect(rulesOut("needle")).toBe(false);
  await index.keepUp(runs.now());
  expect([rulesOut("needle"), rulesOut("bodkin")]).toEqual([false, true]);
});

test.each([
  [undefined, 1],
  [0, 2],
])("with room for %s bytes of words, two searches read a log %i times", (room, times) => {
  const { path, attempt } = loggedRun(() => [ownerSays("A needle.")]);
  const index = new WordIndex(new AbortController().signal, room);
  const read = vi.spyOn(index, "read");
  const mayHold = (find) => index.mayHold(RunFolder.open(path), attempt, wordsOf(find), new Set());
  expect([mayHold("NEED"), mayHold("a bodkin")]).toEqual([true, false]);
  expect(read).toHaveBeenCalledTimes(times);
});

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
