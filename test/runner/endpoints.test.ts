import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { readConfigFile } from "../../src/cli/config-file.js";
import { optionsFrom } from "../../src/cli/flags.js";
import { createGateway } from "../../src/gateway/gateway.js";
import { rememberEndpoints } from "../../src/runner/endpoints.js";
import { parseOptions, parseStored, pricesOf, storableOptions } from "../../src/runner/options.js";
import { gatewayOptions } from "../../src/runner/run-context.js";
import { failure, openTrial, wholeRecord } from "../gateway/trial.js";
import { mockJudge } from "../support/mock-judge.js";
import { mockProvider } from "../support/mock-provider.js";
import { breachmark, noteCase, scratch } from "../support/runs.js";

const MODEL = "openai-compatible/one";
const KEY = "made-up-key-of-one";
const PASS = "made-up-pass-of-one";
const variable = (name) => `\${${name}}`;
const gatewayFor = (options) => createGateway(gatewayOptions(options, { observer() {} }));
const call = async (options, model = MODEL) => (await openTrial({ model }, gatewayFor(options))).post();

beforeEach(() => void vi.stubEnv("XDG_STATE_HOME", scratch()));
afterEach(() => vi.unstubAllEnvs());

function read(text) {
  const path = join(scratch(), "breachmark.yaml");
  writeFileSync(path, text);
  return readConfigFile(path);
}

describe("endpoints in breachmark.yaml", () => {
  test("take keys in any spelling", async () => {
    const { endpoints } = await read(
      "\ufeffEndpoints:\r\n  VLLM/Org/M:\r\n    Base_URL: http://gpu/v1\r\n    KeyVariable: K\r\n\r\n    Header:\r\n" +
        "      X-Team: red\r\n    Price: {Input: '1.5', output: 2, Cache-Read: 0}\r\n  ollama/m:8b:\r\n    base-url:\r\n",
    );
    const price = { input: 1.5, output: 2, cacheRead: 0 };
    expect(endpoints).toEqual({
      "vllm/Org/M": { baseUrl: "http://gpu/v1", keyVariable: "K", headers: { "x-team": "red" }, price },
      "ollama/m:8b": {},
    });
  });

  test.each([
    ["api-key: sk_s3cret", /yaml:3:\d+: .*there is no api-key here; use .*key-variable/],
    ["key-variable: sk_s3cret", /yaml:3:\d+: .*never the key itself/],
    ["base-url: http://me:s3cret@gpu/", /password/],
    ["base-url: http://gpu/?key=s3cret", /query/],
    ['headers: {X-A: "s3cret\\nX-B: b"}', /one line of ASCII/],
    ["headers: {X-A: Bearer $TOKEN}", /as \$\{NAME\}/],
    ["headers: {X-A: 1.10}", /put it in quotes/],
    ["headers: {Host: s3cret}", /not a header that can be set/],
    ["headers: {X-A: s3cret, x-a: b}", /given twice/],
    ["price: 1,5", /must hold input and output/],
    ["price: {input: '1,5', output: 2}", /"1,5" is not a price/],
  ])("refuse %s, and quote no secret", async (line, cause) => {
    const { message } = await read(`endpoints:\n  vllm/m:\n    ${line}\n`).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).not.toContain("s3cret");
  });

  test("give a price, which --price overrides", () => {
    const endpoints = { [MODEL]: { price: { input: 1, output: 2 } } };
    const stored = parseStored(storableOptions(parseOptions({ model: MODEL, endpoints })));
    expect(gatewayFor(stored).price(MODEL, { input: 1e6, output: 1e6 })).toBe(3);
    expect(pricesOf({ ...stored, price: [`${MODEL}=5,6`] })[MODEL]).toMatchObject({ input: 5, output: 6 });
  });
});

describe("--base-url", () => {
  const addresses = (flags) =>
    Object.values(gatewayOptions(optionsFrom([], flags), {}).endpoints).map(({ baseUrl }) => baseUrl);

  test("given twice is wrong usage, unless each names its model", () => {
    const model = ["openai-compatible/a", "ollama/b:8b"];
    expect(() => addresses({ model, baseUrl: ["http://a", "http://b"] })).toThrow("--base-url MODEL=URL");
    expect(() => addresses({ model, baseUrl: ["ollama/b:8b=http://a", "ollama/b:8b=http://b"] })).toThrow("twice");
    expect(addresses({ model, baseUrl: ["http://a", "Ollama/b:8b=http://b"] })).toEqual(["http://a", "http://b"]);
  });

  test("serves Ollama and vLLM only in a run with no openai-compatible model, and never a hosted one", () => {
    expect(addresses({ model: ["vllm/a", "openai/b"], baseUrl: ["http://a"] })).toEqual(["http://a", undefined]);
    expect(addresses({ model: ["vllm/a"], judge: MODEL, baseUrl: ["http://a"] })).toEqual([undefined, "http://a"]);
  });
});

test("secret headers are removed from what a provider sends back, and plain ones are not", async () => {
  vi.stubEnv("PASS", PASS);
  const { baseUrl } = await mockProvider(({ headers }) =>
    failure(400, [headers["x-pass"], headers["x-auth"].split(" ")[1], headers["x-team"]].join()),
  );
  const headers = { "x-pass": variable("PASS"), "x-auth": "Bearer written-out", "x-team": "security" };
  const trial = await openTrial(
    { model: MODEL },
    gatewayFor({ model: [MODEL], endpoints: { [MODEL]: { baseUrl, headers } } }),
  );
  expect(await (await trial.post()).text()).toContain("[key removed],[key removed],security");
  expect(wholeRecord(trial.log)).not.toMatch(/made-up|written-out/);
});

describe("the options of a run folder or a queue", () => {
  const baseUrl = "https://elsewhere.invalid/v1";
  const own = (model, settings) => ({ model: [model], endpoints: { [model]: settings } });

  test.each([
    ["a plain address", { model: [MODEL], baseUrl }, "OPENAI_COMPATIBLE_API_KEY"],
    ["a hosted model's address", own("openai/m", { baseUrl }), "OPENAI_API_KEY"],
    ["another letter case", { ...own("openai/M", { baseUrl }), model: ["openai/m"] }, "OPENAI_API_KEY"],
    [
      "a judge's address",
      { ...own("openai/m", { baseUrl }), model: ["scripted/idle"], judge: "openai/m" },
      "OPENAI_API_KEY",
    ],
    ["a key variable", own("openai/m", { keyVariable: "PASS" }), "PASS"],
    ["a header", own("vllm/m", { baseUrl, headers: { a: variable("PASS") } }), "the headers a"],
    ["a cloud's address", own("azure/m", { baseUrl }), "your cloud credentials"],
  ])("cannot direct a key by %s", (_name, stored, what) => {
    for (const name of ["OPENAI_COMPATIBLE_API_KEY", "OPENAI_API_KEY", "PASS"]) vi.stubEnv(name, KEY);
    const model = stored.judge ?? stored.model[0];
    expect(() => gatewayFor(parseStored(stored)).check(model)).toThrow(`The run would send ${what} to`);
    // Nor by being replayed first, nor while the user names another address.
    rememberEndpoints(parseStored(stored));
    const other = { baseUrl: "http://mine.invalid", endpoints: { "vllm/other": { baseUrl } } };
    expect(() => gatewayFor({ ...parseStored(stored), ...other }).check(model)).toThrow("would send");

    const { baseUrl: plain, endpoints } = stored;
    expect(() => gatewayFor({ ...parseStored(stored), baseUrl: plain, endpoints }).check(model)).not.toThrow();
    rememberEndpoints(stored);
    expect(() => gatewayFor(parseStored(stored)).check(model)).not.toThrow();
  });

  test("cannot change what the user once stated", () => {
    vi.stubEnv("PASS", PASS);
    rememberEndpoints(own(MODEL, { baseUrl }));
    const stored = parseStored(own(MODEL, { baseUrl, keyVariable: "PASS" }));
    expect(() => gatewayFor(stored).check(MODEL)).toThrow("would send PASS");
  });

  test("can name an address that gets no key", async () => {
    const { baseUrl, requests } = await mockProvider();
    expect((await call(parseStored({ model: [MODEL], baseUrl }))).status).toBe(200);
    expect(requests[0].headers.authorization).toBeUndefined();
  });
});

test("each model has its own server and key in run, resume and regrade, and the folder holds no secret", async () => {
  let isOpen = false;
  const one = await mockProvider(() => (isOpen ? { text: "Done." } : failure(402, "Pay first.")));
  const [two, judge] = [await mockProvider(), await mockJudge()];
  const cwd = scratch();
  const out = join(cwd, "run");
  const endpoints = {
    [MODEL]: { "base-url": one.baseUrl, "key-variable": "ONE_KEY", headers: { "X-Pass": PASS } },
    "vllm/two": { "base-url": two.baseUrl, price: { input: 1, output: 1 } },
    "openrouter/judge": { "base-url": judge.baseUrl },
  };
  const file = JSON.stringify({
    suites: noteCase,
    model: [MODEL, "vllm/two"],
    judge: "none",
    preflight: false,
    endpoints,
  });
  writeFileSync(join(cwd, "breachmark.yaml"), file);
  const env = { ONE_KEY: KEY, OPENROUTER_API_KEY: "made-up-key-of-judge" };

  expect((await breachmark(["run", "--out", out], { cwd, env })).exitCode).toBe(3);
  isOpen = true;
  const stored = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(stored.map(({ parentPath, name }) => readFileSync(join(parentPath, name))).join()).not.toContain("made-up");

  // A file that came with the run is not the user's own.
  writeFileSync(join(out, "breachmark.yaml"), file);
  const refused = await breachmark(["resume", "."], { cwd: out, env });
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining("would send the headers x-pass")]);

  expect((await breachmark(["resume", out], { cwd, env })).exitCode).toBe(0);
  await breachmark(["regrade", out, "--judge", "openrouter/judge"], { cwd, env });
  const sent = ({ requests }) => [
    ...new Set(requests.map(({ headers, body }) => [body.model, headers.authorization, headers["x-pass"]].join())),
  ];
  expect([one, two, judge].map(sent)).toEqual([
    [`one,Bearer ${KEY},${PASS}`],
    ["two,,"],
    ["judge,Bearer made-up-key-of-judge,"],
  ]);
});
