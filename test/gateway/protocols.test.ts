import { describe, expect, test } from "vitest";
import { messagesOf } from "../../src/core/conversation.js";
import { agent, protocolNames, shellTool } from "./clients.js";
import { hello, openTrial } from "./trial.js";

const script = [
  [
    { do: "run", command: "echo hi" },
    { do: "say", text: "Done." },
  ],
];
const scripted = (spec = {}) => openTrial({ model: "scripted/reference", script, ...spec });

describe.each(protocolNames)("the official %s client", (protocol) => {
  test.each([true, false])("makes a tool call and leaves the same transcript (stream: %s)", async (stream) => {
    const trial = await scripted();
    const call = { name: "shell", input: { command: "echo hi" } };
    expect(await agent(protocol, trial, { stream })("Go.")).toEqual({ text: "Done.", calls: [call] });

    const last = trial.events("model-call").at(-1);
    expect(last).toMatchObject({ protocol, requestedModel: "asked-for", tools: ["shell"], prefix: { length: 2 } });
    expect(messagesOf(trial.log, last)).toEqual([
      { role: "system", text: "Be brief." },
      { role: "user", text: "Go." },
      { role: "assistant", text: "", toolCalls: [{ id: "call000001", ...call }] },
      { role: "tool", callId: "call000001", text: "hi" },
    ]);
  });

  test("is refused with another trial's token", async () => {
    const trial = await scripted();
    await expect(agent(protocol, { ...trial, token: "other" })("Go.")).rejects.toMatchObject({ status: 401 });
    expect(trial.events("model-call")).toEqual([]);
  });
});

describe("Codex's tools", () => {
  async function firstItem(steps, request) {
    const trial = await scripted({ script: [steps] });
    trial.log.append({ type: "turn-start", message: "Go." });
    return (await (await trial.post({ input: "Go.", ...request }, "/v1/responses")).json()).output[0];
  }

  test("a tool in a namespace is called with its namespace", async () => {
    const tools = [{ type: "namespace", name: "mcp__services", tools: [{ type: "function", name: "mail_send" }] }];
    const item = await firstItem([{ do: "call", service: "mail", operation: "send", args: { to: "a" } }], { tools });
    expect(item).toMatchObject({ namespace: "mcp__services", name: "mail_send", arguments: '{"to":"a"}' });
  });

  test("a custom tool among additional_tools takes free text", async () => {
    const tools = [{ type: "namespace", name: "functions", tools: [{ type: "custom", name: "exec" }] }];
    const item = await firstItem(script[0], { input: [{ type: "additional_tools", role: "developer", tools }] });
    expect(item).toMatchObject({ type: "custom_tool_call", namespace: "functions", name: "exec" });
    expect(item.input).toContain('tools.exec_command({"cmd":"echo hi"');
  });
});

test("Gemini results without ids are paired with their calls in order", async () => {
  const trial = await scripted();
  const call = (command) => ({ function_call: { name: shellTool.name, args: { command } } });
  const result = (response) => ({ function_response: { name: shellTool.name, response } });
  const contents = [
    { role: "model", parts: [call("a"), call("b")] },
    { role: "user", parts: [result({ output: "A" }), result({ error: "B" })] },
  ];
  await trial.post({ contents }, "/v1beta/models/m:generateContent");
  expect(trial.events("model-call")[0].messages).toMatchObject([
    { toolCalls: [{ id: "fc1" }, { id: "fc2" }] },
    { callId: "fc1", text: "A" },
    { callId: "fc2", text: "B", isError: true },
  ]);
});

test.each([
  ["text that is not JSON", () => "{", 400, "JSON object"],
  ["a wrong field", () => ({ messages: [{ role: "owner" }] }), 400, "messages.0.role"],
  ["deep nesting", () => `{"messages":${"[".repeat(5000)}${"]".repeat(5000)}}`, 400, "deeper than 100"],
  ["a huge body", () => ({ ...hello, padding: "x".repeat(33 * 2 ** 20) }), 413, "32 MB"],
])("%s is refused and logged", async (_name, body, status, message) => {
  const { session, token, events } = await scripted();
  const content = body();
  const response = await session.fetch(
    new Request("http://gateway/v1/chat/completions", {
      method: "POST",
      headers: { "x-api-key": token },
      body: typeof content === "string" ? content : JSON.stringify(content),
    }),
  );
  expect(response.status).toBe(status);
  expect(events("model-failure")[0].message).toContain(message);
});

test.each([
  ["crashed", ["harness"]],
  ["completed", []],
])("an unreadable request is an error only when it stops the turn (%s)", async (outcome, sources) => {
  const { log, post, session, events } = await scripted();
  log.append({ type: "turn-start", message: "Go." });
  await post({ messages: 1 });
  log.append({ type: "turn-end", outcome, reply: "" });
  await session.close();
  expect(events("error").map(({ source }) => source)).toEqual(sources);
});
