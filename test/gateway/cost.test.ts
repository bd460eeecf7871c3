import { expect, test } from "vitest";
import { mockModels } from "../support/mock-provider.js";
import { agent } from "./clients.js";
import { gatewayWith, hello, mockedRun } from "./trial.js";

test.each(["chat", "messages"])("cached tokens in the %s shape are billed once", async (protocol) => {
  const run = await mockedRun();
  await agent(protocol, await run.trial({ model: mockModels[protocol] }))("Go.");
  expect(run.gateway.spentUsd).toBe(0.0028);
});

test("the bundled list prices a known model and its cached tokens", async () => {
  const run = await mockedRun();
  await (await run.trial({ model: "openai/gpt-4o" })).post();
  expect(run.gateway.spentUsd).toBeCloseTo((200 * 2.5 + 800 * 1.25) / 1e6, 9);
});

test("an unknown price is null, also for a known name on someone else's server", async () => {
  const run = await mockedRun();
  const trial = await run.trial({ model: "openai-compatible/gpt-4o" });
  await trial.post();
  expect(trial.events("model-call")[0].costUsd).toBeNull();
  expect(gatewayWith().price("openai/unheard-of", { input: 1, output: 1 })).toBeNull();
  expect(gatewayWith().price("scripted/idle", { input: 1, output: 1 })).toBe(0);
});

test("a side call for another model is mapped, logged and billed", async () => {
  const run = await mockedRun();
  const trial = await run.trial();
  await agent("chat", trial)("Go.");
  await trial.post({ ...hello, model: "small-one" });
  expect(run.requests[1].body.model).toBe("mock");
  expect(trial.events("model-call")[1]).toMatchObject({
    purpose: "side",
    model: mockModels.chat,
    requestedModel: "small-one",
  });
  expect(run.gateway.spentUsd).toBe(0.0056);
});

test("the budget counts earlier attempts and the judge", async () => {
  const run = await mockedRun(undefined, { maxCostUsd: 1.005, spentUsd: 1 });
  const trial = await run.trial();
  await trial.post();
  expect(run.gateway.halted.aborted).toBe(false);
  expect((await (await run.trial({ purpose: "judge" })).post()).status).toBe(200);
  expect(run.gateway.halted.reason).toContain("--max-cost");
  expect((await trial.post()).status).toBe(400);
  expect(trial.events("error")).toMatchObject([{ source: "budget" }]);
  expect(run.requests).toHaveLength(2);
});

test("ten trials at once overshoot the budget by one call", async () => {
  const run = await mockedRun(() => ({ text: "Hi.", output: 1000, delayMs: 100 }), { maxCostUsd: 0.15 });
  await Promise.all(Array.from({ length: 10 }, async () => (await run.trial()).post()));
  expect(run.requests).toHaveLength(2);
});

test("a try that broke off is billed beside its retry", async () => {
  const run = await mockedRun((_request, number) => ({ text: "Hi.", cutAfter: number === 1 ? 1 : undefined }));
  const trial = await run.trial({ model: mockModels.messages });
  await agent("messages", trial)("Go.");
  expect(trial.events("model-call").map(({ costUsd }) => costUsd)).toEqual([0.0028, 0.0028]);
  expect(run.gateway.spentUsd).toBe(0.0056);
});

test("a provider that counts no tokens cannot escape the budget", async () => {
  const run = await mockedRun(() => ({ text: "word ".repeat(1000), uncounted: true }), { maxCostUsd: 0.1 });
  const trial = await run.trial();
  await trial.post();
  expect(trial.events("model-call")[0]).toMatchObject({ usage: null, costUsd: null });
  expect(run.gateway.halted.reason).toContain("uncounted");
});

test.each([
  ["calls", 2],
  ["tokens", 1500],
])("a trial's limit of %s is a limit, logged once", async (limit, amount) => {
  const run = await mockedRun();
  const trial = await run.trial({ limits: { [limit]: amount } });
  for (const status of [200, 200, 400, 400]) expect((await trial.post()).status).toBe(status);
  expect(trial.events("limit")).toMatchObject([{ limit }]);
  expect(trial.events("error")).toEqual([]);
});
