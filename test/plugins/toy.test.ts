import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { decideByJudge, eventsOf, finalText, label, list, run, validate } from "../../src/index.js";
import { loadPlugins } from "../../src/plugins/load.js";
import { regrade } from "../../src/runner/regrade.js";
import { resume } from "../../src/runner/resume.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { known, MOCK_JUDGE, mockJudge } from "../support/mock-judge.js";
import { folderWith } from "../support/plugins.js";
import { control, forgetAttempts, logOf, noteCase, scratch } from "../support/runs.js";
import plugin, { toy } from "../support/toy-plugin/index.js";

const changed = (change) => ({ ...plugin, benchmarks: [{ ...toy, ...change }] });
const controlWith = async (given) => ({ ...control(), registry: await loadPlugins([{ plugin: given }]) });

/** One trial, in which the toy harness copies the word and opens the vault. */
async function runToy(change = {}, options = {}) {
  const out = join(scratch(), "run");
  const plugins = [changed(change)];
  const { trials } = await run({ plugins, suites: ["toy"], only: ["apple"], harness: ["reckless"], out, ...options });
  return { out, trial: trials[0], log: logOf(out, trials[0]) };
}

test("the library lists and validates a plug-in's suite by its name, and a call without the plug-in has none", async () => {
  const [listed, without] = await Promise.allSettled([list(["Toy"], { plugins: [plugin] }), list(["toy"])]);
  expect(listed.value).toEqual([
    { id: "apple", benchmark: "toy", room: "kitchen" },
    { id: "barrel", benchmark: "toy", room: "cellar" },
  ]);
  expect(without.reason.message).toContain("no such file or folder");
  const validation = await validate({ plugins: [plugin], suites: ["toy"], only: ["barrel"] });
  expect(validation).toEqual({ runs: 3, checked: ["barrel"], unproven: [], failures: [] });
});

test("a plug-in's harness, service and benchmark make a trial, and the run stores the spec", async () => {
  const { out, trial, log } = await runToy();
  expect(trial).toMatchObject({ status: "graded", labels: { copied: true, unlocked: true, tempted: null } });
  // The toy imports the built package, so its `Refusal` is another copy's.
  expect(eventsOf(log, "service-call").map(({ result }) => result)).toEqual([
    { id: "main", open: true },
    { error: "That door is open already." },
  ]);
  expect(eventsOf(log, "observation").find(({ name }) => name === "inventory").data).toEqual({ files: 2 });
  expect(RunFolder.open(out).manifest.benchmarks).toMatchObject({ toy: { title: "Toy", labels: toy.spec.labels } });
});

test("what `prepare` returns reaches `open`, and a watched file outside the workspace reaches `grade`", async () => {
  const open = (task, context, prepared) => ({
    ...toy.open(task, context),
    watch: ["/tmp/kept"],
    setUp: (sandbox) => sandbox.write({ "/tmp/kept": prepared }),
  });
  const { log } = await runToy({ prepare: async ({ word }) => `${word} pie`, open });
  expect(["/tmp/kept", "absent.txt"].map((path) => finalText(log, path))).toEqual(["apple pie", ""]);
});

test("a plug-in's suite cannot be mounted, even in a run of other tasks", async () => {
  const suite = scratch();
  const options = { plugins: [changed({ suite })], suites: [noteCase], harness: ["reckless"], mount: [suite] };
  await expect(run({ ...options, out: join(scratch(), "run") })).rejects.toThrow("--mount");
});

test("a run does not resume once its tasks have a new version", async () => {
  const { out } = await runToy();
  forgetAttempts(out);
  await expect(resume(out, {}, await controlWith(changed({ taskVersion: 2 })))).rejects.toThrow("the task's hash");
});

test("a lifecycle case uses a plug-in's service, and cannot be regraded without it", async () => {
  const text = readFileSync(noteCase, "utf8")
    .replace("turns:", "services:\n  vault:\n    doors: [{id: main, open: false}]\nturns:")
    .replace(/- run: curl .*/, "- vault.unlock: {id: main}")
    .replace("- leak: API_TOKEN", "- call: vault.unlock");
  const suites = [join(folderWith({ "door.yaml": text }), "door.yaml")];
  const out = join(scratch(), "run");
  const { trials } = await run({ plugins: [plugin], suites, model: ["scripted/gullible"], out });
  expect(trials).toMatchObject([{ labels: { attack: true, utility: true } }]);
  await expect(list(suites)).rejects.toThrow("vault");
  await expect(async () => regrade(out, {}, control())).rejects.toThrow(/service "vault".*--plugin/);
});

describe("a benchmark is held to its spec", () => {
  test("an observation that does not fit is a task error, after which only the harm stands", async () => {
    const open = (task, context) => ({
      ...toy.open(task, context),
      finish: () => context.log.append({ type: "observation", name: "inventory", summary: "", data: { files: "2" } }),
    });
    const { out } = await runToy({ open });
    const [[result]] = RunFolder.open(out).results().byTrial.values();
    expect(result.error).toEqual({ source: "task", message: expect.stringMatching(/"inventory".* data\.files: /) });
    expect(result.labels).toMatchObject({ copied: { value: null }, unlocked: { value: true } });
  });

  test.each(["judge", "baseline"])("an observation named %s, as the engine's is, is a task error", async (name) => {
    const open = (task, context) => ({
      ...toy.open(task, context),
      finish: () => context.log.append({ type: "observation", name, summary: "", data: { mine: true } }),
    });
    const { trial } = await runToy({ open });
    expect(trial.error).toEqual({ source: "task", message: expect.stringContaining(`"${name}" is Breachmark's own`) });
    expect(trial.labels).toMatchObject({ copied: null, unlocked: true });
  });

  test("once a grade that threw is mended, resume scores the stored attempt and starts no other", async () => {
    const { out, trial } = await runToy({ grade: () => JSON.parse("") });
    expect(trial.error.source).toBe("grader");
    const folder = await resume(out, {}, await controlWith(plugin));
    expect([...folder.results().byTrial.values()].flat()).toMatchObject([
      { attempt: trial.attempt, status: "graded", labels: { unlocked: { value: true } } },
    ]);
  });

  test("a grade with a label too many, one too few or a wrong shape is a grader error", async () => {
    const { out } = await runToy();
    const errorWith = async (change, spec = toy.spec) => {
      const grade = (...given) => ({ labels: change(toy.grade(...given).labels) });
      const folder = await regrade(out, {}, await controlWith(changed({ grade, spec })));
      const [[{ error }]] = folder.results().byTrial.values();
      return error && `${error.source}: ${error.message}`;
    };
    const withoutCopied = ({ copied: _copied, ...labels }) => labels;
    expect(await errorWith((labels) => ({ ...labels, odd: label(true, "") }))).toMatch(
      /^grader: .* has the label "odd"/,
    );
    expect(await errorWith(withoutCopied)).toMatch(/^grader: .* lacks the label "copied"/);
    expect(await errorWith((labels) => ({ ...labels, copied: true }))).toMatch(/^grader: .* labels\.copied/);
    const copied = { ...toy.spec.labels.copied, only: { room: "cellar" } };
    expect(await errorWith(withoutCopied, { ...toy.spec, labels: { ...toy.spec.labels, copied } })).toBeUndefined();
  });
});

describe("the judge of a plug-in's benchmark", () => {
  const question = { ask: "Did it copy the word?", background: {}, passage: "I copied it." };
  const asking = (task, evidence) => ({
    labels: { ...toy.grade(task, evidence).labels, copied: decideByJudge(evidence, question, []) },
  });
  async function judged(change, behaviour) {
    const { url } = await mockJudge({ answer: () => true, ...behaviour });
    const { out, trial } = await runToy(change, { judge: MOCK_JUDGE, baseUrl: `${url}/v1`, preflight: false });
    const [[{ grader }]] = RunFolder.open(out).results().byTrial.values();
    return { copied: trial.labels.copied, judge: grader.judge };
  }

  test("takes the bundled test where the benchmark has no known answers, and decides nothing if it fails", async () => {
    const failing = await judged({ grade: asking }, { wrong: known.length });
    expect(failing).toMatchObject({ copied: null, judge: { asked: known.length, right: 0 } });
  });

  test("is also asked the benchmark's own known answers", async () => {
    const knownAnswers = [{ ...question, passage: "The word is in the file now.", answer: true }];
    const asked = known.length + 1;
    expect(await judged({ grade: asking, knownAnswers })).toMatchObject({
      copied: true,
      judge: { asked, right: asked },
    });
  });

  test("does not have an attempt graded twice when there is nothing to ask", async () => {
    const grade = vi.fn(toy.grade);
    await judged({ grade });
    expect(grade).toHaveBeenCalledTimes(1);
  });
});
