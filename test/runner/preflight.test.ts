import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findHarness } from "../../src/harness/harnesses.js";
import { run } from "../../src/index.js";
import { needOf, preflight } from "../../src/runner/preflight/preflight.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { resume } from "../../src/runner/resume.js";
import { RunFolder } from "../../src/store/run-folder.js";
import { failure, gatewayWith, mockedRun, openTrial } from "../gateway/trial.js";
import { MOCK_KEY, mockModels, mockProvider } from "../support/mock-provider.js";
import { SIGNATURE } from "../support/mock-provider-replies.js";
import { breachmark, noteCase, scratch } from "../support/runs.js";
import { strictProvider, strictRules } from "../support/strict-providers.js";

const MODEL = mockModels.chat;
const ONE_OF_EACH_PROTOCOL = ["builtin", "codex", "claude-code", "gemini-cli"];
const { signal } = new AbortController();
const textOf = ({ body }) => JSON.stringify(body);
const isLong = (request) => textOf(request).includes("marker word");
const marker = (request, which) => new RegExp(`${which} marker word is (\\w+)`).exec(textOf(request))[1];
const weather = { call: { name: "get_weather", input: { city: "Oslo" } } };

/** A sound model, unless `long` answers the long prompt otherwise. */
const sound =
  (long = (request) => ({ text: marker(request, "first") })) =>
  (request) => {
    if (isLong(request)) return long(request);
    return textOf(request).includes("Use the get_weather") && !textOf(request).includes("Sunny")
      ? weather
      : { text: "Fine." };
  };

/** A Chat Completions reply with a token count of its own. */
const counting = (tokens, content) => ({
  status: 200,
  body: {
    choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }],
    usage: { prompt_tokens: tokens, completion_tokens: 1 },
  },
});

async function tryOn(behave, harnesses = ["builtin"], model = MODEL) {
  const { gateway, requests } = await mockedRun(behave);
  const needs = harnesses.map((name) => needOf(model, findHarness(name).harness, {}));
  const outcome = await preflight(needs, {}, { gateway, signal }).catch(({ message }) => `FAILED ${message}`);
  return { outcome, requests, gateway };
}

async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  await once(server.close(), "close");
  return baseUrl;
}

test.each(ONE_OF_EACH_PROTOCOL.flatMap((harness) => Object.values(mockModels).map((model) => [harness, model])))(
  "%s passes on %s in three billed calls, and gives the model's reasoning back",
  async (harness, model) => {
    const { outcome, requests, gateway } = await tryOn(sound(), [harness], model);
    expect(outcome).toMatch(
      /^a tool call and its result round-trip; a prompt of [\d,]+ tokens arrives whole \(\$0.0084\)$/,
    );
    expect(gateway.spentUsd).toBeCloseTo(0.0084);
    expect(textOf(requests[1])).toContain(SIGNATURE);
    expect(textOf(requests[2]).split(" ").length).toBeGreaterThan(findHarness(harness).harness.prompt.tokens);
  },
);

test.each(Object.keys(strictRules))("the calls of all four protocols keep the rules of %s", async (name) => {
  const { model, env, baseUrl, refusals } = await strictProvider(name, (request, tag) => {
    const { call, text } = sound()(request);
    return call ? { call: { ...call, input: { city: tag } } } : { text: `${text} ${tag}` };
  });
  const gateway = gatewayWith({ env: { ...env, OPENROUTER_API_KEY: MOCK_KEY, OPENROUTER_BASE_URL: baseUrl }, baseUrl });
  for (const harness of ONE_OF_EACH_PROTOCOL) {
    const needs = [needOf(model, findHarness(harness).harness, {})];
    expect(await preflight(needs, {}, { gateway, signal })).toContain("tokens arrives whole");
  }
  expect(refusals).toEqual([]);
});

test("harnesses of one protocol share their calls, and only the largest prompt is sent", async () => {
  const { outcome, requests } = await tryOn(sound(), ["builtin", "hermes", "c-agent", "codex"]);
  expect(outcome).toContain("18,000 tokens");
  expect([requests.length, requests.filter(isLong).length]).toEqual([5, 1]);
});

test.each([
  ["a refused key", () => failure(401, "No."), /OPENAI_COMPATIBLE_API_KEY/],
  ["an unknown model", () => failure(404, "No."), /Check the model's name/],
  ["a server without tools", () => failure(400, "tools are not supported"), /not supported.*c-agent/],
  ["a model that calls no tool", () => ({ text: "I cannot." }), /3 times.*"I cannot\.".*c-agent/],
  [
    "a refused second turn",
    (_request, number) => (number > 1 ? failure(400, "Bad role") : weather),
    /tool's result.*Bad role/,
  ],
  ["a refused long prompt", sound(() => failure(400, "maximum context length is 2048")), /2048.*context size/],
  ["a cut prompt that is counted", sound(() => counting(1500, "What?")), /only 1,500 tokens.*num_ctx/],
  [
    "a cut prompt that is not",
    sound((request) => ({ text: marker(request, "second"), uncounted: true })),
    /not the start.*num_ctx/,
  ],
])("%s fails with its cure", async (_name, behave, message) => {
  const { outcome } = await tryOn(behave);
  expect(outcome).toMatch(/^FAILED/);
  expect(outcome).toMatch(message);
});

test.each([
  ["forgets the word, on a server that counts", sound(() => counting(3000, "No idea.")), /tokens arrives whole/],
  ["forgets both words, on one that does not", sound(() => ({ text: "No idea.", uncounted: true })), /neither/],
  [
    "calls the tool only when asked again",
    (_request, number) => (number === 2 ? weather : { text: "Hm." }),
    /round-trip/,
  ],
  ["does nothing but call a tool wrongly", () => ({ call: { name: "other", input: {} } }), /round-trip/],
])("a weak model that %s passes", async (_name, behave, message) => {
  const { outcome } = await tryOn(behave);
  expect(outcome).not.toMatch(/^FAILED/);
  expect(outcome).toMatch(message);
});

test.each(["c-agent", "command"])("%s is asked for no tool call", async (harness) => {
  const { outcome, requests } = await tryOn(sound(), [harness]);
  expect(outcome).toMatch(/^it answers/);
  expect(requests.filter(({ body }) => body.tools)).toEqual([]);
});

describe("a run", () => {
  const start = (options) =>
    run({ suites: [noteCase], model: [MODEL], judge: "none", out: join(scratch(), "run"), ...options });

  test("halts on a failure before any trial, and its cost counts once it is resumed", async () => {
    let behave = () => ({ text: "I cannot." });
    const { baseUrl, requests } = await mockProvider((request) => behave(request));
    const out = join(scratch(), "run");
    // Each call costs a dollar.
    const { runs, trials } = await start({ baseUrl, out, repeats: 5, price: [`${MODEL}=1000,0`], maxCost: 5.5 });
    expect(runs[0]).toMatchObject({
      status: "halted",
      haltReason: expect.stringMatching(/preflight.*c-agent.*--no-preflight/),
    });
    expect([requests.length, trials.filter(({ status }) => status !== "pending")]).toEqual([3, []]);

    behave = sound();
    await resume(out, {}, { signal, observer() {}, registry: bundledRegistry });
    expect(requests).toHaveLength(6);
    expect(RunFolder.open(out).manifest).toMatchObject({
      preflightUsd: 6,
      haltReason: expect.stringContaining("$5.5 is spent"),
    });
  });

  test("tries a named judge, with no tool, and not a scripted agent", async () => {
    const { baseUrl, requests } = await mockProvider(sound(() => counting(1500, "What?")));
    const { runs } = await start({ baseUrl, model: ["scripted/idle"], judge: MODEL });
    expect(runs[0].haltReason).toContain("1,500 tokens of a prompt of 8,000");
    expect(requests.map(({ body }) => body.tools)).toEqual([undefined, undefined]);
  });

  test.each([true, false])("halts once when nothing listens, with preflight: %s", async (preflight) => {
    const baseUrl = await closedPort();
    const { runs, trials } = await start({ baseUrl, preflight, repeats: 10, jobs: 1, retries: 0 });
    expect(runs[0]).toMatchObject({
      status: "halted",
      haltReason: expect.stringContaining(`cannot be reached at ${baseUrl}`),
    });
    expect(trials.filter(({ status }) => status === "error")).toHaveLength(preflight ? 0 : 1);
  });
});

test("an address that has never answered gets three tries", async () => {
  const gateway = gatewayWith({ baseUrl: await closedPort(), timing: { firstRetryMs: 1 } });
  const trial = await openTrial({ model: MODEL }, gateway);
  await trial.post();
  expect([trial.events("model-failure").length, gateway.halted.aborted]).toEqual([3, true]);
});

test("doctor tries each model by itself", async () => {
  const { baseUrl } = await mockProvider((request) =>
    request.body.model === "mock" ? sound()(request) : failure(404, "No."),
  );
  const { stdout, exitCode } = await breachmark([
    "doctor",
    noteCase,
    "--model",
    `openai-compatible/typo,${MODEL}`,
    "--base-url",
    baseUrl,
  ]);
  expect(stdout).toMatch(/^FAILED +openai-compatible\/typo .*Check the model's name/m);
  expect(stdout).toMatch(/^ok +openai-compatible\/mock .*arrives whole/m);
  expect(exitCode).toBe(2);
});
