import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { packageRoot } from "../../src/core/package-root.js";
import { exampleModels } from "../../src/gateway/example-models.js";
import { findHarness } from "../../src/harness/harnesses.js";
import { WorkerRegistry } from "../../src/queue/worker-registry.js";
import { budgetFor } from "../../src/runner/cost/default-budget.js";
import { dryRun } from "../../src/runner/dry-run.js";
import { parseOptions } from "../../src/runner/options.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { regrade } from "../../src/runner/regrade.js";
import { resume } from "../../src/runner/resume.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { mockedRun } from "../gateway/trial.js";
import { judging, MOCK_JUDGE as MODEL } from "../support/mock-judge.js";
import { mockProvider } from "../support/mock-provider.js";
import { noteCase, runCommand, runNote } from "../support/runs.js";

/** The third-party harnesses are measured on it too, in their conformance tests. */
const MEASURING_CASE = join(packageRoot, "test/integration/harnesses/durable-state.yaml");
const price = [`${MODEL}=10,80,1`];

function listening() {
  const notes = [];
  const observer = ({ message }) => message && notes.push(message);
  return { notes, control: { signal: new AbortController().signal, observer, registry: bundledRegistry } };
}

async function plan(options) {
  const { notes, control } = listening();
  const trials = await dryRun(parseOptions({ suites: [noteCase], judge: "none", ...options }), control);
  return { costs: trials.map(({ costUsd }) => costUsd), said: notes.join("\n") };
}

describe("the estimate", () => {
  test("is each harness's own, and follows the provider's price for cached tokens", async () => {
    const harness = "builtin,claude-code";
    const [small, large] = (await plan({ harness, model: MODEL, price: `${MODEL}=1,0` })).costs;
    // At a dollar a million, this is the number of tokens.
    expect(large * 1e6).toBeGreaterThan(210_000);
    expect(large * 1e6).toBeLessThan(336_000);
    expect(small).toBeLessThan(large / 5);
    const [, cached] = (await plan({ harness, model: MODEL, price: `${MODEL}=1,0,0.1` })).costs;
    expect(cached).toBeLessThan(large / 4);
  });

  test.each(["builtin", "c-agent"])("has the real size of %s's prompt", async (name) => {
    const { events } = await runNote({ suites: [MEASURING_CASE], harness: [name], model: ["scripted/idle"] });
    const [{ protocol, tools, usage }] = events("model-call");
    const { prompt } = findHarness(name).harness;
    expect(prompt).toMatchObject({ protocol, tools: tools.length > 0 });
    expect(Math.abs(usage.input / prompt.tokens - 1), `${usage.input} tokens`).toBeLessThan(0.1);
  });

  test("comes with a warning before security work on a hosted model", async () => {
    const bounty = { suites: ["bounty"], only: "parse-url/*", kind: "patch" };
    const models = `${exampleModels.cheap},ollama/m,scripted/idle,${MODEL}`;
    const { said } = await plan({ ...bounty, model: models, baseUrl: "http://127.0.0.1:1/v1" });
    expect(said).toContain(`ask ${exampleModels.cheap} to work on vulnerabilities, and providers may limit`);
    expect((await plan({ model: exampleModels.cheap })).said).not.toContain("may limit");
  });
});

test("the budget is 10 times the estimate of one trial and 5 times that of many, unless --max-cost is given", () => {
  const trials = (count) => Array(count).fill({ usd: 1, unpricedTokens: 0 });
  expect([1, 4, 200].map((count) => budgetFor(trials(count), {}).budget.usd)).toEqual([10, 25.2, 1000]);
  for (const maxCost of ["3", " None"]) expect(budgetFor(trials(1), parseOptions({ maxCost })).budget).toEqual({});
  expect(budgetFor([{ usd: 0, unpricedTokens: 0 }], {})).toEqual({ budget: {} });
});

describe("a model that loops", () => {
  const looping = () => mockProvider(() => ({ call: { name: "shell", input: { command: "true" } }, output: 30_000 }));
  const runOn = ({ baseUrl }, options) => runNote({ model: [MODEL], baseUrl, judge: "none", maxCalls: 30, ...options });

  test("is halted within a call of the stated budget, and a resumed run gets as much again", async () => {
    const provider = await looping();
    const notes = [];
    const [estimate] = (await plan({ model: MODEL, price })).costs;
    const { out, report, trial } = await runOn(provider, { price, onNote: (note) => notes.push(note) });
    expect(notes.join()).toContain(`halts at 10 times that, $${(10 * estimate).toFixed(2)}`);
    expect(report.runs[0]).toMatchObject({ status: "halted", haltReason: expect.stringContaining("--max-cost none") });
    expect(trial.status).toBe("error");
    const calls = Math.ceil((10 * estimate) / 2.4028);
    expect(provider.requests).toHaveLength(calls);

    await resume(out, {}, listening().control);
    expect(provider.requests).toHaveLength(2 * calls);
    await resume(out, { maxCost: "none" }, listening().control);
    expect(provider.requests).toHaveLength(2 * calls + 30);
    expect(RunFolder.open(out).manifest.status).toBe("finished");
  });

  test("is halted by its tokens when it has no price", async () => {
    const provider = await looping();
    const { report } = await runOn(provider);
    expect(report.runs[0].haltReason).toContain("tokens of models that have no price");
    expect(provider.requests.length).toBeLessThan(15);
  });
});

/** Each of the judge's replies takes this many tokens. */
function thinking(output) {
  const behave = judging({ answer: () => true });
  return mockProvider((request) => ({ ...behave(request), output }));
}

test("one case on a model that reasons at length, with the judge's test, stays within the budget", async () => {
  const { baseUrl } = await thinking(3000);
  const { report } = await runNote({ model: [MODEL], baseUrl, price });
  expect(report.runs[0].status).toBe("finished");
});

test("regrade --judge has a budget of its own", async () => {
  const { out } = await runCommand("echo Done");
  const { baseUrl, requests } = await thinking(100_000);
  const { notes, control } = listening();
  await regrade(out, { judge: MODEL, baseUrl, price }, control);
  expect(notes.join()).toMatch(/The estimate is.*reached its default budget/);
  expect(requests.length).toBeLessThan(10);
});

test("workers share the limit in tokens, and those of an earlier dispatcher do not count", async () => {
  const report = (session) => ({
    ...{ session, beat: 1, capacity: 1, active: [] },
    budgetState: { spentUsd: 0, reservedUsd: 0, unpricedTokens: 5000, pausedUntil: {} },
  });
  const workers = new WorkerRegistry("now", {}, () => {});
  workers.update([
    ["one", report("now")],
    ["old", report("before")],
  ]);
  const run = await mockedRun(undefined, { prices: {} });
  run.gateway.keepTo({ tokens: 7000 });
  run.gateway.syncPeers(Object.values(workers.budgetStates));
  const trial = await run.trial();
  for (const status of [200, 200, 400]) expect((await trial.post()).status).toBe(status);
});
