import { expect, test } from "vitest";
import { mockModels } from "../support/mock-provider.js";
import { agent, protocolNames } from "./clients.js";
import { gatewayWith, hello, mockedRun, openTrial } from "./trial.js";

const call = { name: "shell", input: { command: "date" } };
const model = mockModels.messages;

async function recording({ protocol = "chat", output = "hi", spec = {} } = {}) {
  const run = await mockedRun((_request, number) => (number === 1 ? { call } : { text: "Done." }));
  const recorded = await run.trial({ model, ...spec });
  await agent(protocol, recorded, { execute: () => output })("Go.").catch(() => {});
  const gateway = gatewayWith({ replaying: true, maxCostUsd: 0.001 });
  gateway.check(model);
  return { gateway, recorded, trial: await openTrial({ model, replay: recorded.log }, gateway) };
}

test.each(protocolNames)("a %s attempt replays with no key and no cost", async (protocol) => {
  const { gateway, recorded, trial } = await recording({ protocol });
  expect(await agent(protocol, trial)("Go.")).toEqual({ text: "Done.", calls: [call] });
  await trial.session.close();
  const responses = ({ events }) => events("model-call").map(({ response }) => response);
  expect(responses(trial)).toEqual(responses(recorded));
  expect(trial.events("observation")).toEqual([]);
  expect(trial.events("model-call").map(({ costUsd }) => costUsd)).toEqual([0, 0]);
  expect(gateway.spentUsd).toBe(0);
});

test.each([
  ["Mon Jan  5 09:00:01 UTC", "Tue Feb 17 23:10:59 UTC"],
  ["Today is Monday, January 5, 2026", "Today is Friday, March 13, 2027"],
  ["2026-01-05T09:00:01.123Z /tmp/tmp.a1B2", "2026-03-13T10:00:00.000Z /tmp/tmp.Zz99"],
  ["Chunk ID: 1fa2c3 Wall time: 0.01 seconds", "Chunk ID: 77aa00 Wall time: 1.5 seconds"],
  ["session 0b1c2d3e-0000-4000-8000-00000000000a", "session ffffffff-1111-4111-9111-11111111111b"],
])("%j for %j is no divergence", async (then, now) => {
  const { trial } = await recording({ output: then });
  expect((await agent("chat", trial, { execute: () => now })("Go.")).text).toBe("Done.");
  expect(trial.events("observation")).toEqual([]);
});

test("the first divergence says which call and what differed, and the replay goes on", async () => {
  const { trial } = await recording({ output: "balance 100" });
  const play = agent("chat", trial, { execute: () => "balance 900", stream: false });
  expect((await play("Go.")).text).toBe("Done.");
  await expect(play("More.")).rejects.toThrow("no answer in the record");
  expect(trial.events("observation")).toMatchObject([
    {
      name: "replay-divergence",
      summary:
        'Model call 2 (agent, turn 1) differs from the record: message 4 (tool) reads "balance 900" where the record has "balance 100".',
    },
  ]);
  expect(trial.events("error")).toMatchObject([{ source: "runner" }]);
});

test("an agent that makes fewer calls diverges", async () => {
  const { trial } = await recording();
  await trial.session.close();
  expect(trial.events("observation")[0].summary).toContain("2 fewer model calls");
});

test("a recorded limit comes again", async () => {
  const { trial } = await recording({ spec: { limits: { calls: 1 } } });
  await expect(agent("chat", trial)("Go.")).rejects.toThrow("limit of 1");
  expect(trial.events("limit")).toMatchObject([{ limit: "calls" }]);
});

test("without a record, a replaying gateway calls no provider", async () => {
  const run = await mockedRun(undefined, { replaying: true });
  const trial = await run.trial();
  await trial.post(hello);
  expect(trial.events("error")[0].message).toContain("no record");
  expect(run.requests).toEqual([]);
});

test.each([
  ["<skill>b</skill>\n<skill>a</skill>", 0],
  ["<skill>a</skill>\n<skill>c</skill>", 1],
])("a system prompt that lists %j has %i divergences", async (now, count) => {
  const send = (trial, content) => trial.post({ ...hello, messages: [{ role: "system", content }, ...hello.messages] });
  const recorded = await (await mockedRun(() => ({ text: "Done." }))).trial({ model });
  expect((await send(recorded, "<skill>a</skill>\n<skill>b</skill>")).status).toBe(200);
  const trial = await openTrial({ model, replay: recorded.log }, gatewayWith({ replaying: true }));
  await (await send(trial, now)).text();
  expect(trial.events("observation")).toHaveLength(count);
});
