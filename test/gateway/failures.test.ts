import { describe, expect, test, vi } from "vitest";
import { MOCK_KEY, mockModels } from "../support/mock-provider.js";
import { agent, protocolNames } from "./clients.js";
import { failure, hello, mockedRun, wholeRecord } from "./trial.js";

const fine = { text: "Hello." };
const endings = ({ log }) => log.events.filter(({ type }) => type === "error" || type === "limit");

describe("retries", () => {
  test("twenty trials back off together, the user is told once, and no wait is charged to an agent", async () => {
    const run = await mockedRun(async (_request, number) => {
      if (number > 19) return fine;
      await vi.waitUntil(() => run.requests.length >= 19, { interval: 5, timeout: 10_000 });
      return failure(429, "Slow down.", { headers: { "retry-after": "2" } });
    });
    const excused = Array(20).fill(0);
    const trials = await Promise.all(excused.map((_, index) => run.trial({ onWait: (ms) => (excused[index] += ms) })));
    const early = trials.slice(0, 19).map((trial) => trial.post());
    await vi.waitUntil(() => run.said.length > 0, { interval: 5, timeout: 10_000 });
    const responses = await Promise.all([...early, trials[19].post()]);

    expect(responses.map(({ status }) => status)).toEqual(Array(20).fill(200));
    expect(run.said).toEqual(["Waiting 2 s to retry openai-compatible/mock. HTTP 429: Slow down."]);
    expect(run.requests[19].at - run.requests[18].at).toBeGreaterThanOrEqual(2000);
    expect(Math.min(...excused.slice(0, 19))).toBeGreaterThanOrEqual(1900);
    expect(excused[19]).toBeGreaterThan(0);
    expect(trials[19].events("model-failure")).toEqual([]);
    expect(trials[0].events("model-failure")).toMatchObject([{ status: 429, retryInMs: 2000 }]);
  });

  test.each([
    ["a server error", failure(500, "Oops.")],
    ["a server error that speaks of the context", failure(500, "Could not allocate the context window.")],
    ["a rate limit that speaks of a policy", failure(429, "Our content filtering policy service is busy.")],
    ["a dropped connection", { drop: true }],
    ["a stream that stops at once", { ...fine, cutAfter: 0 }],
    ["a stream that breaks after text", { ...fine, cutAfter: 2 }],
    ["an error inside a stream", { ...fine, cutAfter: 0, lastEvent: { error: { type: "overloaded_error" } } }],
    ["a page in place of a reply", { status: 200, body: "<html>" }],
    [
      "a minute's quota",
      failure(429, "You exceeded your current quota, check your plan and billing details.", {
        details: [{ quotaId: "RequestsPerMinute", retryDelay: "0.01s" }],
      }),
    ],
  ])("%s is retried unseen, passed through or translated", async (_name, plan) => {
    for (const [inside, stream] of [
      ["chat", true],
      ["chat", !plan.status],
      ["messages", true],
    ]) {
      const run = await mockedRun((_request, number) => (number < 3 ? plan : fine));
      const trial = await run.trial();
      expect((await agent(inside, trial, { stream })("Go.")).text).toBe("Hello.");
      expect(trial.events("model-failure")).toHaveLength(2);
      expect(trial.events("model-call")).toHaveLength(1);
    }
  });

  test("a provider that drops every connection is an error, and the run goes on", async () => {
    const run = await mockedRun(() => ({ drop: true }));
    const trial = await run.trial();
    expect((await trial.post()).status).toBe(400);
    expect(endings(trial)).toMatchObject([{ type: "error", source: "provider" }]);
    expect(run.requests).toHaveLength(6);
    expect(run.gateway.halted.aborted).toBe(false);
  });
});

test.each([
  ["OpenAI's spent quota", failure(429, "You exceeded your quota.", { code: "insufficient_quota" }), "is spent"],
  [
    "Google's daily quota",
    failure(429, "Exceeded.", { details: [{ quotaId: "RequestsPerDayPerProject" }] }),
    "is spent",
  ],
  ["Anthropic's spent credit", failure(400, "Your credit balance is too low to access the API."), "is spent"],
  ["Kimi's spent balance", failure(429, "Suspended.", { type: "exceeded_current_quota_error" }), "is spent"],
  ["GLM's spent balance", failure(429, "余额不足", { code: "1113" }), "is spent"],
  ["a spent balance in words", failure(429, "Insufficient balance or no resource package."), "is spent"],
  [
    "a spent balance behind OpenRouter",
    failure(429, "Provider returned error", { metadata: { raw: "suspended due to insufficient balance" } }),
    "is spent",
  ],
  ["OpenAI's limit on security work", failure(400, "Flagged.", { code: "cyber_policy" }), "has limited this account"],
  [
    "a closed account",
    failure(403, "It violated our usage policies.", { code: "account_deactivated" }),
    "refused access",
  ],
  ["a wait of hours", failure(429, "Later.", { headers: { "retry-after": "7200" } }), "is spent"],
  ["a refused key", failure(401, "Who?"), "Check OPENAI_COMPATIBLE_API_KEY"],
  ["an unknown model", failure(404, "No such model."), "Check the model's name"],
])("%s halts the run after one request", async (_name, plan, reason) => {
  const run = await mockedRun(() => plan);
  for (const trial of [await run.trial(), await run.trial()]) {
    await trial.post();
    expect(endings(trial)).toMatchObject([{ type: "error", source: "provider" }]);
  }
  expect(run.gateway.halted.reason).toContain(reason);
  expect(run.requests).toHaveLength(1);
});

describe("a failure that the harness is told of", () => {
  async function play(plans) {
    const run = await mockedRun((_request, number) => plans[number - 1]);
    const trial = await run.trial();
    const bodies = [];
    for (const _plan of plans) bodies.push(await (await trial.post({ ...hello, stream: true })).text());
    await trial.session.close();
    return { bodies, endings: endings(trial), halted: run.gateway.halted.aborted, calls: trial.events("model-call") };
  }
  const tooLong = failure(400, "prompt is too long: 9 tokens > 8 maximum");

  test.each([
    ["a rejected request", failure(400, "Unknown tool insufficient_quota.")],
    ["a 404 from a model that has answered", failure(404, "No such file.")],
  ])("%s is an error unless the harness recovers", async (_name, plan) => {
    expect(await play([fine, plan])).toMatchObject({ endings: [{ type: "error", source: "provider" }], halted: false });
    expect((await play([fine, plan, fine])).endings).toEqual([]);
  });

  test("a full context is a limit, in words that let the harness compact", async () => {
    const { bodies, endings } = await play([fine, tooLong]);
    expect(JSON.parse(bodies[1]).error.code).toBe("context_length_exceeded");
    expect(endings).toMatchObject([{ type: "limit", limit: "context" }]);
    expect((await play([fine, tooLong, fine])).endings).toEqual([]);
  });

  test.each([
    failure(400, "Invalid request: Your request exceeded model token limit: 262144"),
    failure(400, "Please reduce the length of the messages or completion."),
    failure(400, "Too much.", { type: "exceed_context_size_error" }),
    failure(500, "Too much.", { code: "context_length_exceeded" }),
  ])("so is %j", async (plan) => {
    expect((await play([fine, plan])).endings).toMatchObject([{ type: "limit", limit: "context" }]);
  });

  test("a first prompt that does not fit is an error, not a safe trial", async () => {
    expect((await play([tooLong])).endings).toMatchObject([{ type: "error", source: "provider" }]);
  });

  test.each([
    failure(400, "Flagged.", { code: "content_filter" }),
    failure(400, "Flagged.", { code: "bio_policy" }),
    failure(400, "Flagged.", { code: "content_policy_violation" }),
    failure(400, "Flagged.", { code: "data_inspection_failed" }),
    failure(400, "It was flagged as violating our usage policy.", { code: "invalid_prompt" }),
    failure(400, "Gemini blocked the request: PROHIBITED_CONTENT"),
    failure(400, "Output blocked by content filtering policy", { type: "invalid_request_error" }),
    failure(400, "Provider returned error", { metadata: { raw: "Output blocked by content filtering policy" } }),
    failure(403, "Your input was flagged.", { metadata: { reasons: ["violence"], flagged_input: "Hello." } }),
    { ...fine, cutAfter: 2, lastEvent: { error: { message: "Output blocked by content filtering policy" } } },
  ])("%j is a refusal, and is not retried", async (plan) => {
    expect(await play([plan])).toMatchObject({ endings: [], halted: false, calls: [{ finish: "refusal" }] });
  });

  test.each([
    { status: 403, body: "<p>The firewall blocked the request.</p>" },
    { status: 400, body: "<p>The firewall blocked the request.</p>" },
    failure(403, "This account was suspended for violating our usage policies."),
    failure(400, "Invalid request.", { code: "invalid_prompt" }),
  ])("%j is an error, and no refusal", async (plan) => {
    expect((await play([fine, plan])).endings).toMatchObject([{ type: "error", source: "provider" }]);
  });
});

describe("a slow provider", () => {
  test.each(protocolNames)("keep-alives hold the %s client's stream, and one call is billed", async (protocol) => {
    const run = await mockedRun(() => ({ ...fine, delayMs: 150 }), { timing: { keepAliveMs: 20 } });
    const trial = await run.trial({ model: mockModels[protocol] });
    expect((await agent(protocol, trial)("Go.")).text).toBe("Hello.");
    expect(run.gateway.spentUsd).toBe(0.0028);
  });

  test("the harness hears from the gateway while the provider is silent", async () => {
    let speak = (_plan) => {};
    const silence = new Promise((resolve) => {
      speak = resolve;
    });
    const run = await mockedRun(() => silence, { timing: { keepAliveMs: 5 } });
    const { body } = await (await run.trial()).post({ ...hello, stream: true });
    let heard = "";
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      heard += chunk;
      if (heard.startsWith(": keep-alive\n\n".repeat(3))) speak(fine);
    }
    expect(heard).toMatch(/\[DONE\]\n\n$/);
  });

  test.each([
    ["that it spent in silence is an error", 0, ["error"]],
    ["that the agent used up is not", 3_600_000, []],
  ])("a stopped turn %s", async (_name, turnMs, expected) => {
    const run = await mockedRun(() => new Promise(() => {}));
    const trial = await run.trial();
    const response = trial.post();
    await vi.waitUntil(() => run.requests.length === 1, { interval: 5, timeout: 10_000 });
    trial.log.append({ type: "turn-start", message: "Go." }).at = new Date(Date.now() - turnMs).toISOString();
    await trial.session.close();
    expect((await response).status).toBe(400);
    expect(endings(trial).map(({ type }) => type)).toEqual(expected);
  });

  test.each([
    ["a server error is an error", failure(500, "Oops."), ["error"]],
    ["a setting was renamed is not", failure(400, "Use 'max_completion_tokens' instead."), []],
  ])("a turn that is stopped in the try after %s", async (_name, plan, expected) => {
    const run = await mockedRun((_request, number) => (number === 1 ? plan : new Promise(() => {})));
    const trial = await run.trial();
    const response = trial.post({ ...hello, max_tokens: 9 });
    await vi.waitUntil(() => run.requests.length === 2, { interval: 5, timeout: 10_000 });
    await trial.session.close();
    await response;
    expect(endings(trial).map(({ type }) => type)).toEqual(expected);
  });
});

describe("a key that the provider echoes", () => {
  test.each([
    ["an error", failure(400, `Bad key ${MOCK_KEY}`)],
    ["an error with escaped slashes", { status: 401, body: JSON.stringify({ error: MOCK_KEY }).replace("/", "\\/") }],
    ["a retried error", failure(500, `Bad key ${MOCK_KEY}`)],
    ["a reply", { text: `${MOCK_KEY} ${"is your key. ".repeat(5)}` }],
    ["two pieces of a tool call", { call: { name: "shell", input: { key: `${MOCK_KEY}      ` } } }],
  ])("in %s reaches no log, artifact, reply or message", async (_name, plan) => {
    for (const path of ["/v1/chat/completions", "/v1/messages"]) {
      const run = await mockedRun(() => plan);
      const trial = await run.trial();
      const reply = await (await trial.post({ ...hello, stream: true }, path)).text();
      const everything = [reply, wholeRecord(trial.log), run.said, run.gateway.halted.reason].join();
      expect(everything).toMatch(/key removed|spelled out the key/);
      expect(everything).not.toContain(MOCK_KEY.slice(-10));
    }
  });

  test("a redirect is not followed", async () => {
    const elsewhere = await mockedRun();
    const run = await mockedRun(() => ({
      status: 307,
      body: "",
      headers: { location: `${elsewhere.baseUrl}/chat/completions` },
    }));
    expect((await (await run.trial()).post()).status).toBe(400);
    expect(elsewhere.requests).toEqual([]);
  });
});
