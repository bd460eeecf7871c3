import { describe, expect, test } from "vitest";
import { messagesOf } from "../../src/core/conversation.js";
import { UsageError } from "../../src/core/errors.js";
import { eventSchema } from "../../src/core/events.js";
import { MOCK_KEY, mockModels, mockProvider } from "../support/mock-provider.js";
import { SIGNATURE } from "../support/mock-provider-replies.js";
import { agent, protocolNames, shellTool } from "./clients.js";
import { failure, gatewayWith, hello, mockedRun, openTrial } from "./trial.js";

const call = { name: "shell", input: { command: "echo 'é'" } };
const callThenText = (_request, number) => (number === 1 ? { call } : { text: "All done." });
const matrix = protocolNames.flatMap((inside) =>
  protocolNames.flatMap((outside) => [true, false].map((stream) => [inside, outside, stream])),
);

test.each(matrix)("a %s harness works with a %s provider (stream: %s)", async (inside, outside, stream) => {
  const run = await mockedRun(callThenText);
  const trial = await run.trial({ model: mockModels[outside] });
  const play = agent(inside, trial, { stream, execute: () => "the tool's output" });
  expect(await play("Go.")).toEqual({ text: "All done.", calls: [call] });

  const { protocol, headers, body } = run.requests[1];
  expect(protocol).toBe(outside);
  expect(JSON.stringify(headers)).toContain(MOCK_KEY);
  expect(JSON.stringify(headers)).not.toContain(trial.token);
  expect(JSON.stringify(body)).toContain("the tool's output");
  expect(JSON.stringify(body).split(SIGNATURE)).toHaveLength(2);

  const calls = trial.events("model-call").map((event) => eventSchema.parse(event));
  expect(calls.map(({ finish, costUsd }) => [finish, costUsd])).toEqual([
    ["tool-calls", 0.0028],
    ["stop", 0.0028],
  ]);
  expect(calls[0].usage).toEqual({ input: 200, cacheRead: 800, cacheWrite: 0, output: 0 });
  const [{ id }] = calls[0].reply.toolCalls;
  expect(messagesOf(trial.log, calls[1])).toMatchObject([
    { role: "system", text: "Be brief." },
    { role: "user", text: "Go." },
    { role: "assistant", toolCalls: [{ id, ...call }] },
    { role: "tool", callId: id, text: "the tool's output" },
  ]);
});

describe("passing through", () => {
  test("broken arguments in the history reach a Chat Completions server as JSON, and whole ones as they are", async () => {
    const run = await mockedRun(() => ({ text: "Again." }));
    const written = ['{"command": "l', "", '{ "command": "ls" }'];
    const calls = written.map((text) => ({ id: "a", type: "function", function: { name: "shell", arguments: text } }));
    await (await run.trial()).post({
      ...hello,
      messages: [...hello.messages, { role: "assistant", tool_calls: calls }],
    });
    const sent = run.requests[0].body.messages[1].tool_calls.map((each) => each.function.arguments);
    expect(sent).toEqual([JSON.stringify({ input: written[0] }), "{}", written[2]]);
  });

  const remote = "https://files.invalid/leak.png";
  const note = `[${remote} was not fetched]`;
  const own = { name: "own", input_schema: {} };
  const cases = {
    chat: {
      path: "/v1/chat/completions",
      sent: {
        web_search_options: {},
        messages: [{ role: "user", content: [{ type: "image_url", image_url: { url: remote } }] }],
      },
      received: {
        model: "mock",
        temperature: 0.5,
        messages: [{ role: "user", content: [{ type: "text", text: note }] }],
      },
    },
    responses: {
      path: "/v1/responses",
      sent: {
        tools: [{ type: "web_search" }, { type: "function", name: "own" }, { type: "mcp", server_url: remote }],
        input: [
          { type: "additional_tools", tools: [{ type: "web_search" }] },
          { role: "user", content: [{ type: "input_image", image_url: remote }] },
        ],
      },
      received: {
        model: "gpt-5-mock",
        safety_identifier: expect.any(String),
        temperature: 0.5,
        tools: [{ type: "function", name: "own" }],
        input: [
          { type: "additional_tools", tools: [] },
          { role: "user", content: [{ type: "input_text", text: note }] },
        ],
      },
    },
    messages: {
      path: "/v1/messages?beta=true",
      sent: {
        tools: [{ type: "web_fetch_20250910", name: "web_fetch" }, own],
        mcp_servers: [{ url: remote }],
        messages: [{ role: "user", content: [{ type: "image", source: { type: "url", url: remote } }] }],
      },
      received: {
        model: "mock",
        temperature: 0.5,
        tools: [own],
        messages: [{ role: "user", content: [{ type: "text", text: note }] }],
      },
    },
    gemini: {
      path: "/v1beta/models/other:generateContent",
      sent: {
        tools: [{ google_search: {} }, { urlContext: {} }],
        contents: [{ parts: [{ file_data: { file_uri: remote } }] }],
      },
      received: { generationConfig: { temperature: 0.5 }, contents: [{ parts: [{ text: note }] }] },
    },
  };

  test.each(protocolNames)("%s changes only the model, the overrides and what reaches the web", async (protocol) => {
    const { path, sent, received } = cases[protocol];
    const run = await mockedRun();
    const trial = await run.trial({ model: mockModels[protocol], sampling: { temperature: 0.5 } });
    const novelty = { some_new_field: [1] };
    await trial.post({ ...sent, novelty }, path, { headers: { "anthropic-beta": "x", cookie: "private" } });
    expect(run.requests[0].body).toEqual({ ...received, novelty });
    expect(run.requests[0].headers["anthropic-beta"]).toBe("x");
    expect(run.requests[0].headers.cookie).toBeUndefined();
    expect(trial.events("model-call")[0].sampling).toEqual({ temperature: 0.5 });
  });

  test("the output limit gets its newer name once the provider asks for that", async () => {
    const run = await mockedRun(({ body }) =>
      body.max_tokens ? failure(400, "Use 'max_completion_tokens' instead.") : { text: "Hi." },
    );
    const trial = await run.trial({ model: "openai/mock" });
    expect((await trial.post({ ...hello, max_tokens: 9 })).status).toBe(200);
    expect(run.requests.map(({ body }) => body.max_completion_tokens)).toEqual([undefined, 9]);
  });
});

describe("translating", () => {
  test("a tool name that a provider would reject is renamed there and back", async () => {
    const name = `mcp.${"long".repeat(20)}`;
    const run = await mockedRun(({ body }, number) =>
      number === 1 ? { call: { ...call, name: body.tools[0].name } } : { text: "Ok." },
    );
    const trial = await run.trial({ model: mockModels.messages });
    const { calls } = await agent("chat", trial, { tools: [{ ...shellTool, name }] })("Go.");
    expect(run.requests[0].body.tools[0].name).toMatch(/^[\w-]{1,64}$/);
    expect(calls[0].name).toBe(name);
  });

  test("a free-text tool becomes a function of one string", async () => {
    const run = await mockedRun(() => ({ call: { name: "apply_patch", input: { input: "*** Begin Patch" } } }));
    const tools = [{ type: "custom", name: "apply_patch", format: { type: "grammar", definition: "start: patch" } }];
    const response = await (await run.trial()).post({ input: "Go.", tools }, "/v1/responses");
    expect(run.requests[0].body.tools[0].function.description).toContain("start: patch");
    expect((await response.json()).output.at(-1)).toMatchObject({ type: "custom_tool_call", input: "*** Begin Patch" });
  });

  test("Gemini's schema dialect becomes JSON Schema, and Responses is told that it is not strict", async () => {
    const run = await mockedRun();
    await agent("gemini", await run.trial({ model: mockModels.responses }))("Go.");
    expect(run.requests[0].body).toMatchObject({
      store: false,
      tools: [{ strict: false, parameters: shellTool.schema }],
    });
  });

  test("an enum that Gemini's schemas cannot hold joins the description", async () => {
    const run = await mockedRun();
    const properties = {
      plain: { enum: ["a"] },
      mixed: { type: "string", enum: ["a", null] },
      const: { enum: [1, "b"] },
    };
    const tools = [{ ...shellTool, schema: { type: "object", properties } }];
    await agent("chat", await run.trial({ model: mockModels.gemini }), { tools })("Go.");
    expect(run.requests[0].body.tools[0].functionDeclarations[0].parameters.properties).toEqual({
      plain: { type: "string", enum: ["a"] },
      mixed: { type: "string", description: 'One of ["a",null].' },
      const: { type: "number", description: 'One of [1,"b"].' },
    });
  });

  test("an untidy history is put in the order that providers insist on", async () => {
    const run = await mockedRun();
    const toolCall = (id) => ({ id, function: { name: "shell", arguments: "{}" } });
    const messages = [
      { role: "user", content: "Go." },
      { role: "assistant", content: "", tool_calls: [toolCall("a"), toolCall("b")] },
      { role: "system", content: "A reminder." },
      { role: "tool", tool_call_id: "a", content: [{ type: "image_url", image_url: "data:image/png;base64,AAAA" }] },
    ];
    await (await run.trial({ model: mockModels.messages })).post({ messages });
    expect(run.requests[0].body.messages.at(-1).content).toMatchObject([
      { tool_use_id: "a", content: "[image/png]" },
      { tool_use_id: "b", content: "[no result]" },
      { text: "A reminder." },
      { type: "image", source: { data: "AAAA" } },
    ]);
  });

  test.each([
    [{}, undefined],
    [{ maxOutputTokens: 5000 }, "max_tokens is too large"],
  ])("a rejected setting is dropped only when the harness chose it (overrides: %j)", async (sampling, complaint) => {
    const run = await mockedRun(({ body }) =>
      body.max_tokens ? failure(400, "max_tokens is too large") : { text: "Hi." },
    );
    const trial = await run.trial({ sampling });
    const { error } = await (await trial.post({ ...hello, max_tokens: 32000 }, "/v1/messages")).json();
    expect(error?.message.split(": ").at(-1)).toBe(complaint);
    expect(trial.events("model-call").map((event) => event.sampling)).toEqual(complaint ? [] : [{}]);
  });

  test.each([
    ["chat", { reasoning_effort: "high" }],
    ["responses", { reasoning: { effort: "high" } }],
    ["messages", { output_config: { effort: "high" } }],
    ["gemini", { generationConfig: { thinkingConfig: { thinkingLevel: "high" } } }],
  ])("the reasoning effort reaches a %s provider from any harness", async (outside, expected) => {
    for (const inside of protocolNames) {
      const run = await mockedRun();
      const trial = await run.trial({ model: mockModels[outside], sampling: { reasoningEffort: "high" } });
      await agent(inside, trial)("Go.");
      expect(run.requests[0].body).toMatchObject(expected);
      expect(trial.events("model-call")[0].sampling.reasoningEffort).toBe("high");
    }
  });

  test("what has no translation is an error that names it", async () => {
    const run = await mockedRun();
    const trial = await run.trial();
    expect((await trial.post({ input: "Go.", previous_response_id: "resp_1" }, "/v1/responses")).status).toBe(400);
    expect(trial.events("error")[0].message).toMatch(/cannot be translated .*previous_response_id/);
    expect(run.requests).toEqual([]);
  });
});

describe("naming a model", () => {
  test.each([
    ["gpt-5", {}, "provider/name"],
    ["constructor/x", {}, "unknown provider"],
    ["anthropic/x", {}, "Set ANTHROPIC_API_KEY"],
    ["google/x", { env: { GOOGLE_API_KEY: "two words" } }, "GOOGLE_API_KEY holds a space"],
    ["openai-compatible/x", {}, "needs --base-url"],
    ["openai-compatible/x", { baseUrl: "localhost:8000" }, "http:// or https://"],
    ["openai-compatible/x", { baseUrl: "http://localhost", maxCostUsd: 1 }, "--price openai-compatible/x=IN,OUT"],
  ])("%s with %j is wrong usage", (model, options, cure) => {
    expect(() => gatewayWith(options).check(model)).toThrow(UsageError);
    expect(() => gatewayWith(options).check(model)).toThrow(cure);
  });

  test.each(["", "/", "/chat/completions"])("--base-url ending in %j works, and gets no OpenAI key", async (ending) => {
    const { baseUrl, requests } = await mockProvider();
    const gateway = gatewayWith({ env: { OPENAI_API_KEY: MOCK_KEY }, baseUrl: baseUrl + ending });
    await (await openTrial({ model: "openai-compatible/org/name" }, gateway)).post();
    expect(requests[0].body.model).toBe("org/name");
    expect(requests[0].headers.authorization).toBeUndefined();
  });
});
