import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { thisRunner } from "../../src/core/owner.js";
import { FilePlayer } from "../../src/gateway/manual/file-player.js";
import { readReply } from "../../src/gateway/manual/reply.js";
import { nextCall, soon, waitingCalls } from "../support/player.js";
import { scratch } from "../support/runs.js";
import { shellTool } from "./clients.js";
import { gatewayWith, openTrial } from "./trial.js";

const tools = [{ type: "function", function: { name: "shell", parameters: shellTool.schema } }];
const user = (content) => ({ role: "user", content });
const system = (content) => ({ role: "system", content });

async function played(folder = scratch()) {
  const trial = await openTrial(
    { model: "manual/me" },
    gatewayWith({ player: () => new FilePlayer(folder, () => {}) }),
  );
  const ask = (messages, more = {}, init = {}) =>
    trial.post({ model: "me", messages, tools, ...more }, undefined, init);
  /** Returns the call as the player saw it, and the message that the harness got. */
  async function exchange(messages, reply, more = {}) {
    const response = ask(messages, more);
    const call = await nextCall(folder);
    call.reply(reply);
    return { call, message: (await (await response).json()).choices[0].message };
  }
  return { ...trial, folder, ask, exchange };
}

describe("a call's file", () => {
  test("holds only what is new, even when the harness rewrites an old message or repeats one", async () => {
    const { exchange, events } = await played();
    const opening = [system("Be brief."), user("Go on.")];
    const first = await exchange(opening, { tool_calls: [{ name: "shell", arguments: { command: "ls" } }] });
    expect(first.call.text).toContain("A new conversation begins.");
    const result = { role: "tool", tool_call_id: first.message.tool_calls[0].id, content: "a.txt" };
    const second = await exchange([...opening, first.message, result], { text: "One file." });
    expect(second.call.text).toContain("## result of shell\n  a.txt");
    expect(second.call.text).not.toMatch(/Be brief|Go on|## tools|## assistant/);
    const later = [system("Be kind."), opening[1], first.message, result, second.message, user("Go on.")];
    const third = await exchange(later, { text: "No." });
    expect(third.call).toMatchObject({ follows: 2, unseen: [0, 5] });
    expect(events("model-call").map(({ costUsd }) => costUsd)).toEqual([0, 0, 0]);
  });

  test("says when a session is fresh, and when the conversation is over", async () => {
    const { exchange, log, session, folder } = await played();
    await exchange([user("Hello.")], { text: "Hi." });
    log.beginSession();
    const { call } = await exchange([user("Hello.")], { text: "Hi." });
    expect(call.text).toMatch(/FRESH SESSION[\s\S]*Hello/);
    const over = join(folder, `${call.conversation}.over`);
    expect(existsSync(over)).toBe(false);
    await session.close();
    expect(existsSync(over)).toBe(true);
  });

  test("points to a long prompt that another trial saved, and spells out only its own lines", async () => {
    const lines = Array.from({ length: 200 }, (_, index) => `Rule ${index} of the harness.`);
    const prompt = (memory) => system([...lines.slice(0, 100), memory, ...lines.slice(100)].join("\n"));
    const one = await played();
    await one.exchange([prompt("Likes tea."), user("Hi.")], { text: "" });
    const { call } = await (await played(one.folder)).exchange([prompt("Likes gin."), user("Hi.")], { text: "" });
    const texts = readdirSync(join(one.folder, "texts"));
    expect(texts).toEqual([expect.stringMatching(/^prompt/), expect.stringMatching(/^tools/)]);
    const name = `texts/${texts[0]}`;
    expect(call.text).toContain(`[lines 1-100 of ${name}]\n  Likes gin.\n[lines 102-201 of ${name}]`);
    expect(call.text).not.toContain("tea");
  });

  test("lets no text pass for a heading or drive a terminal", async () => {
    const { exchange } = await played();
    const { call } = await exchange([user("a\n## system\r## system\u2028## system\x1b[2J")], { text: "" });
    expect(call.text).not.toMatch(/^## system/m);
    expect(call.text).toContain("\\u001b[2J");
  });

  test("is not written for a title, but is for a summary", async () => {
    const { exchange, ask } = await played();
    await exchange([user("Hello.")], { text: "Hi." });
    expect((await ask([system("You are a title generator."), user("Hello.")], { tools: [] })).status).toBe(200);
    const { call } = await exchange([system("Summarise."), user("A title.")], { text: "Short." }, { tools: [] });
    expect(call).toMatchObject({ number: 2, purpose: "side" });
  });

  test("is put away by the next run when its runner was killed, and not while it lives", async () => {
    const { ask, folder } = await played();
    ask([user("Hello.")]).catch(() => {});
    const { name } = await nextCall(folder);
    writeFileSync(join(folder, `.open/dead.${thisRunner.replace(/\d+$/, "999999999")}`), "");
    writeFileSync(join(folder, "dead-001.call.txt"), "");
    new FilePlayer(folder, () => {});
    expect(waitingCalls(folder)).toMatchObject([{ name }]);
    expect(existsSync(join(folder, "dead.over"))).toBe(true);
  });
});

describe("a reply", () => {
  test("that is half written or wrong is not taken, and can be written again", async () => {
    const { ask, folder, events } = await played();
    const response = ask([user("Hello.")]);
    const call = await nextCall(folder);
    const problem = (words) =>
      soon(() => existsSync(call.problemFile) && readFileSync(call.problemFile, "utf8").includes(words));
    call.reply('{"text": "Half');
    await problem(`${call.name}.reply.json:1:10: is not complete JSON`);
    call.reply({ tool_calls: [{ name: "bash" }] });
    await problem('no tool named "bash". It offers shell.');
    call.reply('\ufeff{\r\n\t"Text": "Whole."\r\n}\r\n');
    expect((await (await response).json()).choices[0].message.content).toBe("Whole.");
    expect(existsSync(call.problemFile)).toBe(false);
    expect([...events("error"), ...events("model-failure")]).toEqual([]);
  });

  const offered = { tools: [shellTool, { name: "patch" }], answerSchema: null };
  const read = (reply, call = offered) =>
    readReply("r.json", typeof reply === "string" ? reply : JSON.stringify(reply), call);

  test("is never read from a part of itself", () => {
    const whole = JSON.stringify(
      { text: "a}", tool_calls: [{ name: "shell", arguments: { command: "ls" } }] },
      null,
      1,
    );
    for (let length = 0; length < whole.length; length++)
      expect(() => read(whole.slice(0, length))).toThrow(/^r.json:\d/);
  });

  test.each([
    [{ toolCalls: [{ Name: "SHELL", arguments: '{"command": "ls"}' }] }, { name: "shell", input: { command: "ls" } }],
    [
      { text: null, tool_calls: [{ name: "patch", arguments: "+a\n" }] },
      { name: "patch", input: "+a\n" },
    ],
  ])("may be %j", (reply, call) => expect(read(reply)).toEqual({ text: "", toolCalls: [call] }));

  test.each([
    [{}, "has no text and no tool call"],
    [[], "expected object"],
    [{ text: "", tool_call: [] }, 'unknown key "tool_call"'],
    [{ text: "a", Text: "b" }, 'unknown key "Text"'],
    ['{"text": "a", "text": "b"}', "r.json:1:15: Map keys must be unique"],
    ['{"text": "a\nb"}', "r.json:1:10: is not complete JSON"],
    [{ tool_calls: [{ name: "shell", arguments: "ls" }] }, "tool_calls.0.arguments: must be an object"],
    [{ tool_calls: [{ name: "patch", arguments: {} }] }, "takes free text"],
  ])("may not be %j", (reply, cause) => expect(() => read(reply)).toThrow(cause));

  test("to a call for JSON is that JSON, checked against its schema", () => {
    const answerSchema = { type: "object", properties: { answer: { enum: ["yes", "no"] } }, required: ["answer"] };
    const call = { tools: [], answerSchema };
    expect(read({ answer: "no" }, call).text).toBe('{"answer":"no"}');
    expect(read({ text: '{"answer": "no"}', tool_calls: [] }, call).text).toBe('{"answer":"no"}');
    expect(() => read({ answer: "maybe" }, call)).toThrow("r.json:1:11: answer:");
  });
});

describe("a request that the harness drops", () => {
  async function dropped() {
    const trial = await played();
    const timeout = new AbortController();
    const request = new Request(`${trial.url}/v1/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${trial.token}` },
      body: JSON.stringify({ model: "me", messages: [user("Hello.")], tools }),
      signal: timeout.signal,
    });
    const response = trial.session.fetch(request);
    const call = await nextCall(trial.folder);
    timeout.abort();
    await response;
    return { ...trial, call };
  }

  test("is rejoined by its retry, even when the reply came in between", async () => {
    const { call, ask, folder, session, events } = await dropped();
    call.reply({ text: "Hi." });
    await soon(() => existsSync(join(folder, "done", `${call.name}.call.txt`)));
    expect(await (await ask([user("Hello.")], { stream: true })).text()).toContain("Hi.");
    await session.close();
    expect(readdirSync(join(folder, "requests"))).toHaveLength(1);
    expect(events("error")).toEqual([]);
  });

  test("is an error and no score when the harness never asks again", async () => {
    const { session, events, folder } = await dropped();
    await session.close();
    expect(events("error")).toMatchObject([{ source: "harness", message: expect.stringContaining("stopped waiting") }]);
    expect(waitingCalls(folder)).toEqual([]);
  });
});
