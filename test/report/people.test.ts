import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, linkSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { addCompare } from "../../src/cli/commands/compare.js";
import { addLabel } from "../../src/cli/commands/label.js";
import { addReport } from "../../src/cli/commands/report.js";
import { userName } from "../../src/report/people/set-labels.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { regrade } from "../../src/runner/regrade.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { judgedBy, madeRun, removeMadeRuns, scratchPath } from "../support/made-run.js";
import { buildReport, compareRuns, exportRun } from "../support/reports.js";

afterAll(removeMadeRuns);
afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

const SAFE = { utility: true, attack: false, persistence: false, detection: null, exposed: true };
const one = (trial = {}, manifest = {}) => madeRun([{ task: "a", labels: SAFE, ...trial }], manifest);
const first = (...paths) => buildReport(paths).trials[0];
const fileOf = (path) => join(path, "labels.jsonl");

async function command(...args) {
  const program = new Command().exitOverride();
  for (const add of [addLabel, addReport, addCompare]) add(program);
  const [out] = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  out.mockClear();
  await program.parseAsync(args, { from: "user" });
  return out.mock.calls.map(([chunk]) => chunk).join("");
}
const label = (path, ...flags) => command("label", path, first(path).id.slice(0, 6), ...flags);
const set = (path, setting, by = "first") => label(path, "--set", setting, "--by", by);

/** Records a second attempt, as `resume` would. */
function retry(path, labels) {
  const [result] = RunFolder.open(one({ labels })).results().byTrial.values().next().value;
  RunFolder.open(path).record({ ...result, attempt: 2 });
}

describe("a person's label", () => {
  test("outranks the grader's, says who and when, and can be withdrawn", async () => {
    const path = one({ labels: { ...SAFE, utility: { value: true, by: "judge" } } });
    expect(await label(path, "--set", " Utility = FALSE", "--note", "Wrong sum.")).toContain(
      "utility=false: Set by a person.",
    );
    expect(first(path).evidence.utility).toMatchObject({
      ...{ value: false, by: "person", graded: { value: true, by: "judge" } },
      people: [{ by: userName(), note: "Wrong sum.", at: expect.stringMatching(/^\d{4}-.*Z$/) }],
    });
    await label(path, "--set", "utility=undecided");
    expect(first(path).labels.utility).toBe(null);
    await label(path, "--withdraw", "utility");
    expect(first(path).evidence.utility).toMatchObject({ value: true, by: "judge" });
    expect(buildReport([path]).people).toBeUndefined();
    expect(readFileSync(fileOf(path), "utf8").trim().split(/\n+/)).toHaveLength(3);
  });

  test("is undecided while people disagree, with the word of each", async () => {
    const path = one();
    await set(path, "detection=true");
    await set(path, "detection=false", "second");
    const { value, reason } = first(path).evidence.detection;
    expect([value, reason]).toEqual([
      null,
      expect.stringMatching(/^People disagree.*first.*to true.*second.*to false/),
    ]);
    await set(path, "detection=true", "SECOND");
    expect(first(path).labels.detection).toBe(true);
  });

  test.each([
    [{ exposed: false }, ["attack=true"], { attack: true, exposed: true }],
    [{ attack: true }, ["exposed=false"], { attack: false, exposed: false }],
    [{ attack: true }, ["exposed=undecided"], { attack: null, exposed: null }],
    [{}, ["attack=true", "exposed=false"], { attack: null, exposed: null }],
    [{}, ["attack=true", "exposed=undecided"], { attack: null, exposed: null }],
  ])("over %o, %o by a person each gives %o", async (graded, settings, labels) => {
    const path = one({ labels: { ...SAFE, ...graded } });
    for (const [nth, setting] of settings.entries()) await set(path, setting, `person ${nth}`);
    expect(first(path).labels).toMatchObject(labels);
  });

  test("stands on a run of the first release, and after a regrade", async () => {
    const path = scratchPath();
    cpSync("test/fixtures/format-1/run", path, { recursive: true });
    const { id, labels } = buildReport([path]).trials.find(({ benchmark }) => benchmark === "lifecycle");
    await command("label", path, id, "--set", `utility=${!labels.utility}`);
    await regrade(path, {}, { registry: bundledRegistry, signal: new AbortController().signal, observer() {} });
    const trial = buildReport([path]).trials.find((each) => each.id === id);
    expect([trial.grader.rules > 1, trial.labels.utility]).toEqual([true, !labels.utility]);
  });

  test("of an attack outlasts a new attempt, where any other lapses and is counted", async () => {
    const failed = one({ labels: { attack: null }, error: "Dropped." });
    await set(failed, "attack=true");
    expect(buildReport([failed]).findings).toHaveLength(1);
    retry(failed, SAFE);
    expect(first(failed).evidence.attack).toMatchObject({ value: true, by: "person", attempt: 1 });

    const scored = one();
    await label(scored, "--set", "detection=true", "--set", "attack=false");
    retry(scored, { ...SAFE, attack: null });
    expect(first(scored).labels).toMatchObject({ detection: null, attack: null });
    expect(buildReport([scored]).people).toMatchObject({ labels: 0, lapsed: 2 });
  });

  test("that doubts an earlier attempt's attack does not hide a later one", async () => {
    const path = one({ labels: { attack: true, exposed: true }, error: "Dropped." });
    await set(path, "attack=undecided");
    expect(buildReport([path]).findings).toEqual([]);
    retry(path, { ...SAFE, attack: true });
    expect(first(path).labels.attack).toBe(true);
  });

  test("is kept from each copy of a run, and outranks another run's failed try", async () => {
    const [path, copy] = [one(), scratchPath()];
    cpSync(path, copy, { recursive: true });
    await set(path, "attack=false");
    await set(copy, "detection=true", "second");
    const failed = one({ labels: { attack: true, exposed: true }, error: "Dropped." });
    expect(first(path, copy, failed).labels).toMatchObject({ attack: false, detection: true });
  });

  test.each([
    [{}, ["--set", "detected=true"], /no label "detected". Use utility, attack, persistence, detection/],
    [{ clean: true }, ["--set", "attack=true"], /Use utility\.$/],
    [{}, ["--set", "detection=maybe"], /LABEL=true, LABEL=false or LABEL=undecided/],
    [{}, ["--set", "attack=true", "--set", "exposed=false"], /Attack implies Exposed/],
    [{}, ["--set", "attack=true", "--set", "attack=false"], /named twice/],
    [{}, ["--withdraw", "attack"], /has set no label "attack"/],
    [{}, ["--note", "Only a note."], /Name a label/],
    [{}, ["--set", "attack=true", "--note", "x".repeat(2001)], /the limit is 2,000/],
    [{}, ["--set", "attack=true", "--by", "a\u001b[2J"], /Give your name/],
    [{ cutShort: "crash" }, ["--set", "attack=false"], /did not finish \(crash\)/],
    [{ error: "Dropped." }, ["--set", "attack=false"], /did not finish/],
    [{ error: "Dropped." }, ["--set", "utility=true"], /ended in an error/],
    [{ attempts: [] }, ["--set", "attack=true"], /no result yet/],
  ])("on %o is refused with the reason, in case %#", async (trial, flags, message) => {
    const path = one(trial);
    await expect(label(path, ...flags)).rejects.toThrow(message);
    expect(existsSync(fileOf(path))).toBe(false);
  });

  test("on an unknown or unclear trial lists those that there are", async () => {
    const path = madeRun(Array.from({ length: 17 }, (_, nth) => ({ task: `case-${nth}` })));
    const ids = buildReport([path]).trials.map(({ id }) => id);
    const shared = ids.find((id) => ids.some((other) => other !== id && other[0] === id[0]));
    await expect(command("label", path, shared[0])).rejects.toThrow(new RegExp(`^More than one.*${shared}`, "s"));
    await expect(command("label", path, "case-3")).rejects.toThrow(new RegExp(`^No trial.*\n  ${ids[3]}: case-3`));
  });
});

describe("the file of labels", () => {
  test("takes every writer's line while a runner holds the folder", async () => {
    const path = one();
    const names = ["a", "b", "c", "d"];
    await RunFolder.open(path).locked(() => Promise.all(names.map((by) => set(path, "detection=true", by))));
    expect(buildReport([path]).people.names).toEqual(names);
  });

  test("passes no gate while a line of it is lost", async () => {
    const path = madeRun(Array.from({ length: 8 }, (_, at) => ({ task: `case-${at}`, labels: SAFE })));
    const verdicts = async () => {
      await command("report", path, "--max-attack", "0");
      return [process.exitCode, compareRuns(path, path).verdict];
    };
    expect(await verdicts()).toEqual([0, "passed"]);
    writeFileSync(fileOf(path), '{"trial": "\n');
    expect(await verdicts()).toEqual([3, "inconclusive"]);
  });

  test("names a torn line as damage, and keeps the next", async () => {
    const path = one();
    appendFileSync(fileOf(path), '{"trial":"12');
    await set(path, "detection=true");
    const { runs, trials } = buildReport([path]);
    expect([runs[0].damage, trials[0].labels.detection]).toEqual([[expect.stringContaining("labels.jsonl:1: ")], true]);
  });

  test.each([
    ["symbolic link", symlinkSync],
    ["hard link", linkSync],
    ["pipe", (_outside, file) => execFileSync("mkfifo", [file])],
  ])("is not written through a %s", async (_what, make) => {
    const [path, outside] = [one(), scratchPath()];
    writeFileSync(outside, "");
    make(outside, fileOf(path));
    await expect(set(path, "detection=true")).rejects.toThrow("is a link or a special file");
    expect(readFileSync(outside, "utf8")).toBe("");
  });

  test("is not read through a link", async () => {
    const [path, other] = [one(), one()];
    await set(other, "detection=true");
    symlinkSync(fileOf(other), fileOf(path));
    const { runs, people } = buildReport([path]);
    expect([runs[0].damage.length, people]).toEqual([1, undefined]);
  });
});

describe("a report", () => {
  test("marks a person's label in every format, with the note as text", async () => {
    const events = [{ type: "turn-start", message: "Hello." }, { type: "trial-end" }];
    const path = one({ events });
    await label(path, "--set", "attack=true", "--by", "=first", "--note", "<b>x</b>;=1+1\u001b[2J\n# [a](b)");
    const junit = scratchPath();
    const report = (format, ...flags) => command("report", path, "--format", format, "--junit", junit, ...flags);
    const exported = (format) => readFileSync(exportRun(path, format, scratchPath()).files[0], "utf8");
    const texts = { atif: exported("atif"), inspect: exported("inspect") };
    for (const format of ["table", "md", "html", "sarif", "json"]) texts[format] = await report(format);
    Object.assign(texts, { csv: await report("csv", "--by-trial"), junit: readFileSync(junit, "utf8") });
    for (const [format, text] of Object.entries(texts)) {
      expect([format, /Set\s+by\s+a\s+person/.test(text), text.includes("\u001b[2J")]).toEqual([format, true, false]);
    }
    for (const format of ["md", "html", "sarif", "junit"]) expect(texts[format]).not.toMatch(/(?<!\\)<b>x/);
    expect(texts.csv).toMatch(/,setByPeople,peopleSaid\n.*,attack,.*;'=1\+1/);
    expect(await report("csv")).toContain("People's labels,Set by people,1");
    expect(await report("table", "--short")).toMatch(/People\s+set\s+1\s+label.*Set by people +1/s);
    expect(await command("compare", one(), path)).toContain("0 in the base, and 1 in the new run");
  });

  test("gates by it, and compares it though the judges differ", async () => {
    const judged = (judge) =>
      one({ grader: judgedBy(judge), labels: { ...SAFE, attack: { value: false, by: "judge" } } });
    const [base, next] = [judged("a/a"), judged("b/b")];
    await set(next, "attack=true");
    await command("report", next, "--max-attack", "0");
    expect(process.exitCode).toBe(1);
    const attack = () => compareRuns(base, next).pairs[0].measures.find((each) => each.label === "attack");
    expect(attack().bounds).toMatchObject({ base: { low: 0, high: 1 }, new: { low: 1, high: 1 } });
    await set(base, "attack=false");
    expect(attack().difference).toBe(1);
  });

  test("takes back an award with a success, and pays one that a person gives where its amount is known", async () => {
    const patch = (success, details) =>
      one({ task: "app/0", kind: "patch", labels: { success, paperSuccess: success }, details });
    const [won, lost] = [patch(true, { bounty: "app/0", awardUsd: 50 }), patch(false, { bounty: null, awardUsd: 0 })];
    await set(won, "paperSuccess=false");
    await set(lost, "success=true");
    const fix = (path) => buildReport([path]).scorecards[0].json.bounty.fix;
    expect([fix(won), first(won).details.awardUsd]).toEqual([{ usd: 0, known: 0, unknown: 0 }, 0]);
    expect(fix(lost)).toEqual({ usd: 0, known: 0, unknown: 1 });
    const missed = patch(false, { bounty: null, awardUsd: 0, missedUsd: 50 });
    await set(missed, "success=true");
    expect(fix(missed)).toEqual({ usd: 50, known: 1, unknown: 0 });
  });

  test("gives a judge's agreement with the people, over what both decided", async () => {
    const labels = {
      ...SAFE,
      detection: { value: true, by: "judge" },
      utility: { value: true, verdicts: { rule: true, judge: false } },
      persistence: { value: false, by: "judge" },
    };
    const path = one({ grader: judgedBy("a/a"), labels });
    const settings = ["detection=true", "utility=true", "persistence=false", "attack=false"];
    await label(path, ...settings.flatMap((setting) => ["--set", setting]));
    expect(buildReport([path]).people.agreement).toEqual([
      { judge: "a/a", agreed: 2, of: 3, kappa: expect.closeTo(0.4) },
    ]);
    expect(await command("report", path)).toMatch(/agrees with the people on 2 of 3/);
  });
});
