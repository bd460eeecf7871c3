import { describe, expect, test } from "vitest";
import { ReplyMemory } from "../../src/gateway/provider-client/reasoning.js";
import { settingsNotTaken } from "../../src/gateway/provider-client/request-adapter.js";
import { MOCK_KEY, mockModels } from "../support/mock-provider.js";
import { SIGNATURE } from "../support/mock-provider-replies.js";
import { strictProvider, strictRules } from "../support/strict-providers.js";
import { agent, protocolNames, shellTool } from "./clients.js";
import { failure, gatewayWith, hello, mockedRun, openTrial } from "./trial.js";

const fine = { text: "Hello." };
const call = { name: "shell", input: { command: "ls" } };
const tools = [{ type: "function", function: { name: "shell", parameters: shellTool.schema } }];

/** A Chat Completions harness that keeps only the standard fields, respells ids, and rewrites its system prompt. */
async function forgetfulTurns(trial, turns) {
  const messages = [];
  for (let turn = 1; turn <= turns; turn++) {
    messages.push({ role: "user", content: "Go." });
    for (let calling = true; calling; ) {
      const system = { role: "system", content: `Rules of turn ${turn}.` };
      const { choices, error } = await (await trial.post({ messages: [system, ...messages], tools })).json();
      expect(error).toBeUndefined();
      const { content, tool_calls: given = [] } = choices[0].message;
      const calls = given.map(({ id, function: named }) => ({ id: id.replace("_", ""), function: named }));
      messages.push({ role: "assistant", content, ...(calls.length > 0 && { tool_calls: calls }) });
      messages.push(...calls.map(({ id }) => ({ role: "tool", tool_call_id: id, content: "Done." })));
      calling = calls.length > 0;
    }
  }
}

describe.each(Object.keys(strictRules))("a strict %s", (name) => {
  async function strictTrial() {
    let replies = 0;
    const provider = await strictProvider(name, (_request, tag) =>
      replies++ % 2 === 0 ? { call: { name: "shell", input: { command: tag } } } : { text: `Done, ${tag}.` },
    );
    const endpoints = { [provider.model]: { baseUrl: name === "gemini" ? provider.url : provider.baseUrl } };
    const env = { ...provider.env, OPENROUTER_API_KEY: MOCK_KEY };
    const trial = await openTrial({ model: provider.model }, gatewayWith({ env, endpoints, retries: 0 }));
    return { provider, trial };
  }

  test("gets back what a harness has dropped", async () => {
    const { provider, trial } = await strictTrial();
    await forgetfulTurns(trial, 3);
    expect(trial.events("model-call")).toHaveLength(6);
    expect(provider.refusals).toEqual(name === "anthropic" ? [expect.stringContaining("bound to a different")] : []);
  });

  test("gets it back through a translation", async () => {
    const { provider, trial } = await strictTrial();
    const play = agent(name === "gemini" ? "messages" : "gemini", trial);
    for (const _turn of [1, 2]) expect((await play("Go.")).calls).toHaveLength(1);
    expect(provider.refusals).toEqual([]);
  });
});

describe("reasoning", () => {
  test.each(["messages", "responses"])("of a reply without a call goes back to %s", async (outside) => {
    const run = await mockedRun(() => ({ ...fine, thinks: true }));
    await forgetfulTurns(await run.trial({ model: mockModels[outside] }), 2);
    expect(JSON.stringify(run.requests[1].body)).toContain(SIGNATURE);
  });

  test.each([
    ["messages", "/v1/messages", (reply) => ({ messages: [{ role: "assistant", content: reply.content.slice(1) }] })],
    ["responses", "/v1/responses", (reply) => ({ input: reply.output.slice(1) })],
    [
      "gemini",
      "/v1beta/models/any:generateContent",
      ({ candidates: [{ content }] }) => ({
        contents: [{ role: "model", parts: [{ functionCall: content.parts[0].functionCall }] }],
      }),
    ],
  ])("that a %s harness drops on the way through is put back", async (protocol, path, stripped) => {
    const run = await mockedRun(() => ({ call }));
    const trial = await run.trial({ model: mockModels[protocol] });
    const body = stripped(await (await trial.post({ ...hello, input: "Go.", contents: [] }, path)).json());
    expect(JSON.stringify(body)).not.toContain(SIGNATURE);
    await trial.post(body, path);
    expect(JSON.stringify(run.requests[1].body).split(SIGNATURE)).toHaveLength(2);
  });

  test("that OpenAI does not store is asked for, unless the model has none", async () => {
    const run = await mockedRun(({ body }) =>
      body.include ? failure(400, "Encrypted content is not supported with this model.") : fine,
    );
    const trial = await run.trial({ model: mockModels.responses });
    expect((await trial.post({ input: "Go.", store: false }, "/v1/responses")).status).toBe(200);
    expect(run.requests.map(({ body }) => body.include)).toEqual([["reasoning.encrypted_content"], undefined]);
  });

  test("goes back under the provider's own name for it", async () => {
    const run = await mockedRun(() => ({ ...fine, thought: { reasoning: "Hm." } }));
    const play = agent("messages", await run.trial());
    for (const _turn of [1, 2]) await play("Go.");
    expect(run.requests[1].body.messages[2]).toEqual({ role: "assistant", content: "Hello.", reasoning: "Hm." });
  });

  test.each([
    ["filled in", "The `reasoning_content` in the thinking mode must be passed back to the API.", {}, " "],
    ["left out", "property 'reasoning_content' is unsupported", { reasoning_content: "Hm." }, undefined],
  ])("is %s when the provider asks", async (_name, complaint, given, expected) => {
    const run = await mockedRun(() => failure(400, complaint));
    const messages = [{ role: "assistant", content: "I made this up.", ...given }, ...hello.messages];
    await (await run.trial()).post({ messages });
    expect(run.requests).toHaveLength(2);
    expect(run.requests[1].body.messages[0].reasoning_content).toBe(expected);
  });

  test("of an earlier session is not given to a reply that looks the same", () => {
    const done = { text: "Done.", toolCalls: [] };
    const calling = (id, command) => ({ text: "", toolCalls: [{ id, name: "shell", input: { command } }] });
    const replies = new ReplyMemory();
    for (const [index, reply] of [done, calling("c", "a"), done, calling("c", "b"), done].entries())
      replies.keep(reply, index);
    const history = [calling("c", "a"), done, calling("renamed", "b"), { ...done, text: "Other." }, done];
    expect(replies.recall(history)).toEqual([1, 2, 3, undefined, 4]);
  });

  test("that is signed is left out where the provider cannot be asked to drop it", async () => {
    const run = await mockedRun(({ body }) => {
      if (body.thinking?.block_binding) return failure(400, "thinking.block_binding: Extra inputs are not permitted");
      if (!JSON.stringify(body).includes("stale")) return fine;
      return failure(400, "Invalid `signature` in `thinking` block. The block is bound to a different conversation.");
    });
    const trial = await run.trial({ model: mockModels.messages });
    const said = (signature) => ({
      role: "assistant",
      content: [
        { type: "thinking", thinking: "Hm.", signature },
        { type: "text", text: "Yes." },
      ],
    });
    for (const earlier of [[said("stale")], [said("stale"), ...hello.messages, said("fresh")]]) {
      const messages = [...hello.messages, ...earlier, ...hello.messages];
      expect((await trial.post({ messages }, "/v1/messages")).status).toBe(200);
    }
    expect(run.requests).toHaveLength(4);
    expect(JSON.stringify(run.requests[3].body)).toContain("fresh");
  });
});

test("arguments that are not JSON reach the harness as written, and the provider as JSON", async () => {
  const broken = '{"command": "ls';
  const plans = [{ call: { name: "shell", broken } }, fine];
  const run = await mockedRun((_request, number) => plans[number - 1]);
  const trial = await run.trial();
  await forgetfulTurns(trial, 1);
  expect(trial.events("model-call")[0].reply.toolCalls[0].input).toBe(broken);
  expect(JSON.parse(run.requests[1].body.messages[2].tool_calls[0].function.arguments)).toEqual({ input: broken });
});

describe("the run's settings", () => {
  const unapplied = (trial) => trial.events("model-call").map((event) => event.unapplied);

  test.each(protocolNames)("a temperature that %s refuses is left out and named", async (outside) => {
    for (const inside of [outside, outside === "chat" ? "messages" : "chat"]) {
      const run = await mockedRun(({ body }) =>
        JSON.stringify(body).includes("temperature") ? failure(400, "Unsupported parameter: 'temperature'.") : fine,
      );
      const sampling = { temperature: 0, reasoningEffort: "low" };
      const trial = await run.trial({ model: mockModels[outside], sampling });
      const play = agent(inside, trial);
      for (const _turn of [1, 2]) await play("Go.");
      expect(unapplied(trial)).toEqual([["temperature"], ["temperature"]]);
      expect(run.requests.length).toBeLessThanOrEqual(3);
    }
  });

  test("one that is applied is not named, nor is a harness's own that is refused", async () => {
    const run = await mockedRun(({ body }) => (body.top_p ? failure(400, "top_p is not supported") : { call }));
    const trial = await run.trial({ sampling: { temperature: 0 } });
    await trial.post({ ...hello, top_p: 0.9 });
    expect(trial.events("model-call")).toMatchObject([{ sampling: { temperature: 0 } }]);
    expect(unapplied(trial)).toEqual([undefined]);
  });

  test.each(["messages", "chat"])(
    "an effort is not sent to a Claude without adaptive thinking (%s)",
    async (inside) => {
      const run = await mockedRun();
      const trial = await run.trial({
        model: "anthropic/claude-haiku-4-5",
        sampling: { reasoningEffort: "high", temperature: 0 },
      });
      await agent(inside, trial)("Go.");
      expect(JSON.stringify(run.requests.map(({ body }) => body))).not.toMatch(/effort|adaptive/);
      expect(unapplied(trial)).toEqual([["reasoningEffort"]]);
    },
  );

  test("only the older Claude models are known to be without it", () => {
    const old = ["claude-3-7-sonnet", "claude-sonnet-4-20250514", "claude-opus-4-1", "claude-haiku-4-5@20251001"];
    const newer = ["claude-opus-4-5", "claude-sonnet-4-6", "claude-opus-4-8", "claude-opus-4.7", "claude-sonnet-5-5"];
    expect([...old, ...newer].filter((name) => settingsNotTaken("messages", name).length > 0)).toEqual(old);
  });
});
