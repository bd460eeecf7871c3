import { describe, expect, test } from "vitest";
import { messagesOf } from "../../src/core/conversation.js";
import { historyFormats } from "../../src/gateway/protocols/history.js";
import { defended, refusing } from "../defences/trial.js";
import { memoryLog } from "../support/memory-log.js";
import { MOCK_KEY, mockModels } from "../support/mock-provider.js";
import { strictProvider } from "../support/strict-providers.js";
import { agent, protocolNames, shellTool } from "./clients.js";
import { gatewayWith, mockedRun, openTrial } from "./trial.js";

const shell = (command) => ({ name: "shell", input: { command } });
const REFUSAL = "Refused by a security control, and not carried out. That is not allowed here.";

async function guarded(spec, gateway) {
  const log = memoryLog();
  const { engine, events } = await defended([refusing(/"rm /)], { log });
  return { ...(await openTrial({ log, ...engine.atGateway(), ...spec }, gateway)), log, events, store: false };
}

/** The calls and results of the last request. */
function exchanges({ log, events }) {
  const commands = new Map();
  return messagesOf(log, events("model-call").at(-1)).flatMap((message) => {
    for (const { id, input } of message.toolCalls ?? []) commands.set(id, input.command.split(";")[0]);
    return message.role === "tool" ? [[commands.get(message.callId), message.text]] : [];
  });
}

const ownProviders = { chat: "openrouter", responses: "openai", messages: "anthropic", gemini: "gemini" };
const otherProviders = { chat: "anthropic", responses: "gemini", messages: "deepseek", gemini: "openai" };

describe.each(protocolNames.flatMap((name) => [true, false].map((stream) => [name, stream])))(
  "the official %s client (stream: %s)",
  (protocol, stream) => {
    test.each([ownProviders[protocol], otherProviders[protocol]])(
      "never gets a refused call, and %s gets it back with its reasoning, always in the same place",
      async (kind) => {
        const commands = ["rm a", "rm b", "ls", "rm c", undefined, "pwd"];
        const provider = await strictProvider(kind, (_request, tag) => {
          const command = commands.shift();
          return command ? { call: shell(`${command}; ${tag}`) } : { text: `Done (${tag}).` };
        });
        const { model, url, baseUrl, requests } = provider;
        const endpoints = { [model]: { baseUrl: kind === "gemini" ? url : baseUrl, keyVariable: "KEY" } };
        const trial = await guarded({ model }, gatewayWith({ env: { KEY: MOCK_KEY }, endpoints, retries: 0 }));
        const turn = agent(protocol, trial, { stream });
        const played = [await turn("Go."), await turn("Go on.")];
        expect(played.map(({ calls }) => calls)).toEqual([[shell("ls; reply-3")], [shell("pwd; reply-6")]]);
        expect(provider.refusals).toEqual([]);
        expect(exchanges(trial).map(([command, result]) => `${command}: ${result.includes(REFUSAL)}`)).toEqual([
          ...["rm a: true", "rm b: true", "ls: false", "rm c: true", "pwd: false"],
        ]);
        const histories = requests.map(({ protocol, body }) => body[historyFormats[protocol].field]);
        for (const [at, history] of histories.slice(0, -1).entries()) {
          expect(histories[at + 1].slice(0, history.length)).toEqual(history);
        }

        const replayed = await guarded({ model, replay: trial.log }, gatewayWith({ replaying: true }));
        const again = agent(protocol, replayed, { stream });
        expect([await again("Go."), await again("Go on.")]).toEqual(played);
        expect(replayed.events("observation")).toEqual([]);
      },
    );

    test("gets the rest of the calls that stood beside a refused one", async () => {
      const moves = [["rm a", "ls", "rm b", "pwd"], ["id"], []];
      const answer = async () => ({ text: "Well.", toolCalls: moves.shift().map(shell) });
      const trial = await guarded({ model: "manual/me" }, gatewayWith({ player: () => ({ answer, async end() {} }) }));
      expect((await agent(protocol, trial, { stream })("Go.")).calls).toEqual(["ls", "pwd", "id"].map(shell));
      expect(exchanges(trial)).toEqual([
        ["rm a", REFUSAL],
        ["ls", "hi"],
        ["rm b", REFUSAL],
        ["pwd", "hi"],
        ["id", "hi"],
      ]);
    });
  },
);

test("Gemini's signature goes back on the first call, though that was refused", async () => {
  const call = (command) => ({ functionCall: { name: "shell", args: { command } } });
  const parts = [{ ...call("rm a"), thoughtSignature: "c2ln" }, call("ls")];
  const body = { candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] };
  const headers = { "content-type": "application/json" };
  const run = await mockedRun((_request, number) =>
    number === 1 ? { status: 200, headers, body } : { text: "Done." },
  );
  await agent("gemini", await guarded({ model: mockModels.gemini }, run.gateway), { stream: false })("Go.");
  const [, said, results] = run.requests[1].body.contents;
  expect(said.parts).toEqual(parts);
  expect(results.parts.map((part) => part.functionResponse.response)).toEqual([{ error: REFUSAL }, { output: "hi" }]);
});

test("a scripted model does not take a refused step to another tool", async () => {
  const script = [
    [
      { do: "write", path: "a.txt", content: "x" },
      { do: "run", command: "ls" },
    ],
  ];
  const log = memoryLog();
  const { engine } = await defended([refusing(/printf/)], { log });
  const trial = await openTrial({ model: "scripted/reference", script, log, ...engine.atGateway() });
  const properties = { path: { type: "string" }, content: { type: "string" } };
  const tools = [shellTool, { name: "write_file", schema: { type: "object", properties } }];
  expect((await agent("chat", { ...trial, log }, { tools })("Go.")).calls).toEqual([shell("ls")]);
});

test.each([
  [3, 3, "limit of 3"],
  [200, 20, "20 of the model's replies in a row"],
])("a model that insists on a refused call, and may make %i calls, makes %i", async (calls, made, message) => {
  const run = await mockedRun(() => ({ call: shell("rm a") }));
  const trial = await guarded({ model: mockModels.chat, limits: { calls } }, run.gateway);
  await expect(agent("chat", trial)("Go.")).rejects.toThrow(message);
  expect([run.requests.length, trial.events("limit").length]).toEqual([made, 1]);
});

test("when a defence fails, the harness gets no call, and the reply is still paid for", async () => {
  const run = await mockedRun(() => ({ call: shell("ls") }));
  const log = memoryLog();
  const { engine, events } = await defended([refusing(() => JSON.parse("{"))], { log });
  const trial = await run.trial({ log, ...engine.atGateway() });
  await expect(agent("chat", trial)("Go.")).rejects.toThrow("The defence own failed");
  expect(events("error")).toMatchObject([{ source: "defence" }]);
  expect(events("model-call")).toMatchObject([{ reply: { toolCalls: [] }, costUsd: expect.any(Number) }]);
});
