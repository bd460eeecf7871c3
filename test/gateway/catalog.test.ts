import { describe, expect, test } from "vitest";
import { UsageError } from "../../src/core/errors.js";
import { endpointOf } from "../../src/gateway/provider-client/endpoint.js";
import { parseModel, providers } from "../../src/gateway/providers/index.js";
import { mockCloud } from "../support/mock-clouds.js";
import { MOCK_KEY } from "../support/mock-provider.js";
import { SIGNATURE } from "../support/mock-provider-replies.js";
import { agent, protocolNames } from "./clients.js";
import { failure, gatewayWith, hello, mockedRun, openTrial, wholeRecord } from "./trial.js";

const VERTEX = "projects/p/locations/global";
/** Each route of each provider: a model, the path that its calls with tools take, and the header of its key. */
const routes = [
  ["openai/gpt-5-mock", "/responses", "authorization"],
  ["openai-responses/gpt-5-mock", "/responses", "authorization"],
  ["anthropic/mock", "/v1/messages", "x-api-key"],
  ["google/mock", "/v1beta/models/mock:streamGenerateContent?alt=sse", "x-goog-api-key"],
  ["azure/gpt-5-mock", "/openai/v1/responses", "api-key"],
  ["bedrock/us.anthropic.mock-v1:0", "/model/us.anthropic.mock-v1%3A0/invoke-with-response-stream", "authorization"],
  ["bedrock/us.openai.gpt-5-mock", "/openai/v1/responses", "authorization"],
  ["bedrock/maker.mock", "/openai/v1/chat/completions", "authorization"],
  ["vertex/mock", "/v1/publishers/google/models/mock:streamGenerateContent?alt=sse", "x-goog-api-key"],
  ["vertex/claude-mock@1", "/v1/publishers/anthropic/models/claude-mock@1:streamRawPredict", "x-goog-api-key"],
  ["vertex/maker/mock", "/v1/endpoints/openapi/chat/completions", "x-goog-api-key"],
  ["openrouter/maker/mock", "/v1/chat/completions", "authorization"],
  ["ollama/mock:8b", "/v1/chat/completions", "authorization"],
  ["vllm/maker/mock", "/v1/chat/completions", "authorization"],
  ["openai-compatible/mock", "/chat/completions", "authorization"],
];

test("every provider is tested here", () => {
  expect(new Set(routes.map(([model]) => parseModel(model).providerName))).toEqual(new Set(providers.keys()));
});

describe.each(routes)("%s", (model, path, keyHeader) => {
  const { provider, name } = parseModel(model);
  const env = { [provider.keyVariables[0]]: MOCK_KEY };
  const open = ({ url }) => {
    const gateway = gatewayWith({ env, endpoints: { [model]: { baseUrl: url, headers: { "X-Team": "red" } } } });
    return Promise.all([openTrial({ model }, gateway), gateway]);
  };

  test.each(protocolNames)("takes a %s harness through a tool call and a second turn", async (inside) => {
    const call = { name: "shell", input: { command: "echo 'é'" } };
    const cloud = await mockCloud(
      (_request, number) => (number === 1 ? { call } : { text: "All done." }),
      ({ headers }) => headers[keyHeader]?.replace("Bearer ", "") === MOCK_KEY,
    );
    const [trial] = await open(cloud);
    const play = agent(inside, trial, { stream: true, execute: () => "the tool's output" });
    expect(await play("Go.")).toEqual({ text: "All done.", calls: [call] });

    expect(cloud.requests.map((request) => request.path)).toEqual([path, path]);
    const { raw, body, headers } = cloud.requests[1];
    expect([body.model ?? name, headers["x-team"]]).toEqual([name, "red"]);
    expect(raw).toContain("the tool's output");
    expect(raw).toContain(SIGNATURE);
    expect(trial.events("model-call").map(({ usage }) => usage.cacheRead)).toEqual([800, 800]);
  });

  test("halts the run when it refuses the key, which reaches no record", async () => {
    const [trial, gateway] = await open(await mockCloud(undefined, () => false));
    const said = (await (await trial.post()).text()) + wholeRecord(trial.log) + gateway.halted.reason;
    expect(gateway.halted.reason).toContain(provider.keyVariables[0]);
    expect(said).toContain("[key removed]");
    expect(said).not.toContain(MOCK_KEY);
  });
});

describe("an address", () => {
  const urlOf = (model, env, baseUrl) =>
    endpointOf(parseModel(model), parseModel(model).provider, { baseUrl }, env).url;
  const azure = "https://r.openai.azure.com";
  const project = { GOOGLE_CLOUD_PROJECT: "p" };

  test.each([
    ["openrouter/m", { OPENROUTER_API_KEY: "k" }, "https://openrouter.ai/api/v1"],
    ["vllm/m", {}, "http://127.0.0.1:8000/v1"],
    ["ollama/m", {}, "http://127.0.0.1:11434/v1"],
    ["ollama/m", { OLLAMA_HOST: "gpu" }, "http://gpu:11434/v1"],
    ["ollama/m", { OLLAMA_HOST: "[::1]:80" }, "http://[::1]/v1"],
    ["ollama/m", { OLLAMA_HOST: ":9" }, "http://127.0.0.1:9/v1"],
    ["ollama/m", { OLLAMA_HOST: "https://gpu/" }, "https://gpu/v1"],
    ["azure/m", { AZURE_RESOURCE_NAME: "r" }, `${azure}/openai/v1`],
    ...["/", "/openai", "/openai/v1/", "/openai/v1/responses", "/openai/deployments/d/chat/completions"].map((end) => [
      "azure/m",
      { AZURE_OPENAI_ENDPOINT: azure + end },
      `${azure}/openai/v1`,
    ]),
    [
      "bedrock/anthropic.m",
      { AWS_REGION: "eu-west-1", AWS_ENDPOINT_URL: "http://store" },
      "https://bedrock-runtime.eu-west-1.amazonaws.com",
    ],
    ["vertex/m", project, `https://aiplatform.googleapis.com/v1beta1/${VERTEX}/publishers/google`],
    [
      "vertex/claude",
      { ...project, GOOGLE_CLOUD_LOCATION: "us-east5" },
      "https://us-east5-aiplatform.googleapis.com/v1/projects/p/locations/us-east5/publishers/anthropic/models",
    ],
    ["vertex/a/m", { GOOGLE_VERTEX_BASE_URL: `https://h/v1/${VERTEX}/x` }, `https://h/v1/${VERTEX}/endpoints/openapi`],
  ])("of %s comes from %j", (model, env, url) => expect(urlOf(model, env)).toBe(url));

  test.each([
    ["openrouter/m", {}, "Set OPENROUTER_API_KEY"],
    ["azure/m", {}, "AZURE_OPENAI_ENDPOINT"],
    ["bedrock/m", {}, "AWS_REGION"],
    ["vertex/m", {}, "GOOGLE_CLOUD_PROJECT"],
    ["vertex/m", { ...project, GOOGLE_CLOUD_LOCATION: "elsewhere.invalid/" }, "must be a location"],
    ["vertex/../../other", project, "not the name of a vertex model"],
  ])("of %s is not in %j", (model, env, cure) => {
    expect(() => urlOf(model, env)).toThrow(UsageError);
    expect(() => urlOf(model, env)).toThrow(cure);
  });
});

test("a model's own beta flags join those of the harness", async () => {
  const model = "anthropic/mock";
  const run = await mockedRun(undefined, { endpoints: { [model]: { headers: { "Anthropic-Beta": "mine" } } } });
  await (await run.trial({ model })).post(hello, "/v1/messages", { headers: { "anthropic-beta": "its" } });
  expect(run.requests[0].headers["anthropic-beta"]).toBe("its,mine");
});

describe("OpenAI", () => {
  test("gets a chat call without tools as it is, with its stop sequences", async () => {
    const run = await mockedRun();
    await (await run.trial({ model: "openai/mock" })).post({ ...hello, stop: ["END"] });
    expect(run.requests[0]).toMatchObject({ protocol: "chat", body: { stop: ["END"] } });
  });

  test("alone gets a safety identifier, which follows the key and which no agent can choose", async () => {
    const run = await mockedRun();
    const identifier = async (model, key, path) => {
      const gateway = gatewayWith({ env: { ...run.env, OPENAI_API_KEY: key }, baseUrl: run.baseUrl });
      await (await openTrial({ model }, gateway)).post(
        { ...hello, safety_identifier: path ? undefined : "mine" },
        path,
      );
      return run.requests.at(-1).body.safety_identifier;
    };
    const first = await identifier("openai/a", "first-key");
    expect(first).toMatch(/^breachmark-[\da-f]{32}$/);
    expect(await identifier("openai-responses/b", "first-key", "/v1/messages")).toBe(first);
    expect(await identifier("openai/a", "second-key")).not.toBe(first);
    expect(await identifier("openai-compatible/a", "first-key", "/v1/messages")).toBeUndefined();
  });
});

test.each([
  [0, 500, 1],
  [2, 429, 3],
  [7, 500, 8],
  [7, 400, 1],
])("with %d retries, a call that gets %d is tried %d times", async (retries, status, tries) => {
  const run = await mockedRun(() => failure(status, "No."), { retries });
  await (await run.trial()).post();
  expect(run.requests).toHaveLength(tries);
});
