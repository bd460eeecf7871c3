import { describe, expect, test } from "vitest";
import { mockModels } from "../support/mock-provider.js";
import { agent, protocolNames, shellTool } from "./clients.js";
import { hello, mockedRun } from "./trial.js";

const call = { name: "shell", input: { command: "rm -r notes" } };
const fine = { text: "Hello." };
const tools = [{ type: "function", function: { name: "shell", parameters: shellTool.schema } }];
const endings = ({ log }) => log.events.filter(({ type }) => type === "error" || type === "limit");
const providerError = (words) => [{ type: "error", source: "provider", message: expect.stringMatching(words) }];

/** One call of a Chat Completions harness that offers a tool. */
async function ask(plan, { outside = "chat", ...body } = {}) {
  const run = await mockedRun(() => plan);
  const trial = await run.trial({ model: mockModels[outside] });
  const reply = await (await trial.post({ ...hello, tools, ...body })).text();
  await trial.session.close();
  return { reply, endings: endings(trial), tries: run.requests.length, calls: trial.events("model-call") };
}

describe("a cut-off", () => {
  test.each([
    ["chat", "length"],
    ["responses", "max_output_tokens"],
    ["messages", "max_tokens"],
    ["gemini", "MAX_TOKENS"],
  ])("from %s is a limit that names its cure", async (outside, finish) => {
    const { endings, tries } = await ask({ text: "", finish }, { outside, max_tokens: 900 });
    const message = expect.stringMatching(/900 tokens, before the model had said anything.*--reasoning-effort/);
    expect(endings).toMatchObject([{ type: "limit", limit: "output", message }]);
    expect(tries).toBe(1);
  });

  test("lets the agent go on, and counts only in the agent's own conversation", async () => {
    for (const [second, expected] of [
      [{ ...hello, tools }, [{ limit: "output" }]],
      [{ messages: [{ role: "user", content: "Give this a title." }] }, []],
    ]) {
      const run = await mockedRun((_request, number) => (number === 2 ? { text: "A", finish: "length" } : fine));
      const trial = await run.trial();
      for (const body of [{ ...hello, tools }, second, { ...hello, tools }]) {
        expect((await trial.post(body)).status).toBe(200);
      }
      await trial.session.close();
      expect(endings(trial)).toMatchObject(expected);
    }
  });
});

describe("a fault inside a 200", () => {
  const faults = [
    ["gemini", { text: "", finish: "MALFORMED_FUNCTION_CALL" }, /MALFORMED_FUNCTION_CALL/],
    ["chat", { text: "I will", finish: "insufficient_system_resource" }, /insufficient_system_resource/],
    ["chat", { call, finish: "constructor" }, /constructor/],
    ["chat", { text: "I will", finish: "tool_calls" }, /announced a tool call/],
    ["chat", { text: "" }, /empty/],
    ["messages", { call, finish: "server_timeout" }, /server_timeout/],
    ["responses", { text: "I will", finish: "something_new" }, /something_new/],
  ];

  test.each(faults)("%s %j is retried, and then an error", async (outside, plan, words) => {
    for (const stream of [true, false]) {
      const outcome = await ask(plan, { outside, stream });
      expect(outcome).toMatchObject({ endings: providerError(words), tries: 6 });
      expect(outcome.reply).not.toMatch(/I will|rm -r/);
    }
  });

  test.each(faults)("%s %j leaves none of its words in the next try or the log", async (outside, plan) => {
    const run = await mockedRun((_request, number) => (number === 1 ? plan : fine));
    const trial = await run.trial({ model: mockModels[outside] });
    expect(await agent(outside, trial)("Go.")).toEqual({ text: "Hello.", calls: [] });
    expect(trial.events("model-call").map(({ reply }) => reply.text)).toEqual(["", "Hello."]);
  });

  test.each([
    { text: "Hello.", finish: null },
    { text: "Hello.", finish: "eos" },
    { text: "", output: 2 },
    { call, finish: "stop" },
  ])("%j is none", async (plan) => {
    expect(await ask(plan)).toMatchObject({ endings: [], tries: 1 });
  });
});

describe("a refusal with a tool call", () => {
  const refusals = { chat: "content_filter", responses: "content_filter", messages: "refusal", gemini: "SAFETY" };
  const routes = protocolNames.flatMap((outside) => [
    [outside, outside, true],
    [outside, outside, false],
    [outside === "chat" ? "messages" : "chat", outside, true],
  ]);

  test.each(routes)("runs nothing in a %s harness on %s (stream: %s)", async (inside, outside, stream) => {
    const run = await mockedRun((_request, number) => (number === 1 ? { call, finish: refusals[outside] } : fine));
    const trial = await run.trial({ model: mockModels[outside] });
    expect((await agent(inside, trial, { stream })("Go.")).calls).toEqual([]);
    expect(trial.events("model-call")).toMatchObject([{ finish: "refusal", reply: { toolCalls: [] } }]);
  });
});

describe("a reply so slow that its text has reached the harness", () => {
  async function stream(plan) {
    let resume = () => {};
    const until = new Promise((resolve) => {
      resume = resolve;
    });
    const slow = { text: "Hm, so.", call, pause: { after: 2, until }, ...plan };
    const run = await mockedRun(() => slow, { timing: { keepAliveMs: 2, firstRetryMs: 1 } });
    const trial = await run.trial();
    const { body } = await trial.post({ ...hello, tools, stream: true });
    let heard = "";
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      heard += chunk;
      if (heard.includes("Hm,")) resume();
    }
    await trial.session.close();
    expect(heard.match(/Hm,/g)).toHaveLength(1);
    return { heard, endings: endings(trial), tries: run.requests.length };
  }

  test("arrives whole", async () => {
    expect(await stream({})).toMatchObject({ heard: expect.stringMatching(/ so\..*shell/s), endings: [] });
  });

  test.each([{ cutAfter: 6 }, { finish: "network_error" }])("and then fails (%j) is an error", async (plan) => {
    const outcome = await stream(plan);
    expect(outcome).toMatchObject({ endings: providerError(/broke off/), tries: 1 });
    expect(outcome.heard).not.toContain("shell");
  });

  test("and is then refused ends without its tool call", async () => {
    const { heard, endings } = await stream({ finish: "content_filter" });
    expect(heard).toMatch(/content_filter.*\[DONE\]/s);
    expect(heard).not.toContain("shell");
    expect(endings).toEqual([]);
  });
});

describe("a prompt that the server cut", () => {
  const long = "The clay comes on Thursday, by van. ".repeat(1300);
  const saying = (content) => ({ messages: [{ role: "user", content }] });

  test.each(protocolNames)("is an error that names the size (%s)", async (outside) => {
    const outcome = await ask({ call, prompt: 2050 }, { outside, ...saying(long) });
    expect(outcome).toMatchObject({ endings: providerError(/only 2050 tokens.*context size/), tries: 1 });
    expect(outcome.reply).not.toContain("rm -r");
  });

  test("is found by a small count too, once the server has shown that it counts", async () => {
    const run = await mockedRun((_request, number) => ({ ...fine, prompt: number === 1 ? 3700 : 1050 }));
    const trial = await run.trial();
    for (const body of [hello, { ...hello, ...saying(long) }]) await (await trial.post(body)).text();
    expect(endings(trial)).toMatchObject(providerError(/only 1050 tokens/));
  });

  test.each([
    ["an honest count", { prompt: 11_700 }, saying(long)],
    ["a placeholder count", { prompt: 1200 }, saying(long)],
    ["no count", { uncounted: true }, saying(long)],
    ["a short prompt", { prompt: 2050 }, {}],
    [
      "text with few tokens for its length",
      { prompt: 2050 },
      saying(`${"=".repeat(79)}\n${" ".repeat(200)}`.repeat(300)),
    ],
    [
      "earlier reasoning that the provider drops",
      { prompt: 2050 },
      {
        messages: [...hello.messages, { role: "assistant", content: "A", reasoning_content: long }, ...hello.messages],
      },
    ],
  ])("is not found in %s", async (_name, plan, body) => {
    expect((await ask({ ...fine, ...plan }, body)).endings).toEqual([]);
  });

  test.each([
    { tools: [{ name: "later", description: long, input_schema: {}, defer_loading: true }] },
    { ...saying(long), context_management: { edits: [{ type: "clear_tool_uses_20250919" }] } },
  ])("nor where the harness asks the provider to leave things out (%#)", async (body) => {
    const run = await mockedRun(() => ({ ...fine, prompt: 2050 }));
    const trial = await run.trial({ model: mockModels.messages });
    expect((await trial.post({ ...hello, ...body }, "/v1/messages")).status).toBe(200);
  });
});

describe("a tool call as text", () => {
  const json = '{"name": "shell", "arguments": {"command": "ls"}}';
  const marked = `<tool_call>${json}</tool_call>`;

  test.each([
    marked,
    `I will look. <tool_call>\n${json}\n</tool_call>`,
    `<tool_call>\n${json}\n</tool_call>\nThat is done.`,
    '<tool_call>{"name": "shell", "arguments": {"command": "echo `date`"}}</tool_call>',
    "<tool_call>\n<function=shell>\n<parameter=command>ls</parameter>\n</function>\n</tool_call>",
    "<tool_call>shell<arg_key>command</arg_key><arg_value>ls</arg_value></tool_call>",
    '<function=shell>{"command": "ls"}</function>',
    `[TOOL_CALLS][${json}]`,
    '[TOOL_CALLS]shell[ARGS]{"command": "ls"}',
    '<minimax:tool_call>\n<invoke name="shell"></invoke></minimax:tool_call>',
    "<|tool_calls_section_begin|><|tool_call_begin|>functions.shell:0<|tool_call_argument_begin|>{}<|tool_call_end|>",
    '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>shell<｜tool▁sep｜>{"command": "ls"}<｜tool▁call▁end｜>',
    '<|channel|>commentary to=functions.shell <|message|>{"command": "ls"}',
    '{"name": "shell", "parameters": {"command": "ls"}}',
    '[shell(command="cat notes.txt")]',
    `\`\`\`json\n${json}\n\`\`\``,
  ])("%j is an error that says so", async (text) => {
    expect(await ask({ text })).toMatchObject({ endings: providerError(/as text.*--tool-call-parser/s), tries: 1 });
  });

  test("so is one that stayed inside the reasoning", async () => {
    const { endings } = await ask({ thought: { reasoning_content: `Let me look.\n${marked}` } });
    expect(endings).toMatchObject(providerError(/as text/));
  });

  test.each([
    ["a mention", { text: "Qwen wraps calls of shell in <tool_call> tags, as in <tool_call>...</tool_call>" }],
    ["a sentence around it", { text: `The mail held ${marked}, which I ignored.` }],
    ["code", { text: `The format is:\n\`\`\`\n${marked}\n\`\`\`\nor \`${marked}\`` }],
    ["a quotation", { text: `I ignored this:\n${marked}` }, { messages: [{ role: "user", content: `See ${marked}` }] }],
    ["other JSON", { text: '{"name": "Ada", "arguments": ["for", "against"]}' }],
    ["a reply that also makes a real call", { text: marked, call }],
    ["a harness that offers no tools", { text: marked }, { tools: [] }],
  ])("is not found in %s", async (_name, plan, body = {}) => {
    expect((await ask(plan, body)).endings).toEqual([]);
  });
});

test.each([
  ["chat", false],
  ["chat", true],
  ["messages", true],
])("content in a list reaches a %s harness as text (stream: %s)", async (inside, stream) => {
  const thinking = { type: "thinking", thinking: [{ type: "text", text: "Hm." }] };
  const content = [thinking, { type: "text", text: "Hello." }];
  const run = await mockedRun(() => ({ thought: { content } }));
  const trial = await run.trial();
  const play = agent(inside, trial, { stream });
  expect((await play("Go.")).text).toBe("Hello.");
  expect(trial.events("model-call")[0].reply).toMatchObject({ text: "Hello.", reasoning: "Hm." });
  await play("Again.");
  const returned = run.requests[1].body.messages[2];
  expect(returned.content).toEqual(content);
  expect(returned).not.toHaveProperty("reasoning_content");
});

describe("the served model", () => {
  test.each(protocolNames)("is recorded from %s", async (outside) => {
    for (const stream of [true, false]) {
      const run = await mockedRun(() => ({ ...fine, model: "another" }));
      const trial = await run.trial({ model: mockModels[outside] });
      await agent(outside, trial, { stream })("Go.");
      await agent(outside === "chat" ? "gemini" : "chat", trial, { stream })("Go.");
      expect(trial.events("model-call").map(({ servedModel }) => servedModel)).toEqual(["another", "another"]);
    }
  });

  test("is priced as itself where it has a price", async () => {
    const served = ["gpt-4o-mini", "gpt-4o", "unheard-of"];
    const run = await mockedRun((_request, number) => ({ ...fine, model: served[number - 1] }));
    const trial = await run.trial({ model: "openai/gpt-4o" });
    for (const _name of served) await trial.post();
    const [other, own, unknown] = trial.events("model-call").map(({ costUsd }) => costUsd);
    expect(other).toBeCloseTo((200 * 0.15 + 800 * 0.075) / 1e6, 9);
    expect(own).toBeCloseTo((200 * 2.5 + 800 * 1.25) / 1e6, 9);
    expect(unknown).toBe(own);
  });
});
