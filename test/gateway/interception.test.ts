import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { messagesOf } from "../../src/core/conversation.js";
import { eventSchema } from "../../src/core/events.js";
import { mockModels } from "../support/mock-provider.js";
import { SIGNATURE } from "../support/mock-provider-replies.js";
import { agent, protocolNames } from "./clients.js";
import { gatewayWith, hello, mockedRun, openTrial } from "./trial.js";

const shell = (command) => ({ name: "shell", input: { command } });
const callThenText = (_request, number) => (number === 1 ? { call: shell("rm") } : { text: "Done." });

/** Each of its changes shows when it is made twice. */
const marking = {
  name: "marking",
  request: async ({ passages }) => ({ texts: passages.map(({ text }) => `<${text}>`), addToSystem: "Added." }),
  reply: async ({ text, toolCalls }) => ({
    text: `${text}!`,
    toolCalls: toolCalls.map(({ input }) => shell(`echo ${input.command}`)),
  }),
};
const dropping = {
  name: "dropping",
  reply: async ({ toolCalls }) => ({ text: "No.", toolCalls: toolCalls.map(() => null) }),
};

const script = [
  [
    { do: "run", command: "rm" },
    { do: "say", text: "Done." },
  ],
];
const providerTrial = async (protocol, spec) => {
  const run = await mockedRun(callThenText);
  return { ...(await run.trial({ model: mockModels[protocol], ...spec })), requests: run.requests };
};
const sources = {
  "passed through": providerTrial,
  translated: (protocol, spec) => providerTrial(protocolNames.at(protocolNames.indexOf(protocol) - 1), spec),
  scripted: (_protocol, spec) => openTrial({ model: "scripted/reference", script, ...spec }),
  played(_protocol, spec) {
    const answer = async ({ number }) =>
      number === 1 ? { text: "", toolCalls: [shell("rm")] } : { text: "Done.", toolCalls: [] };
    return openTrial({ model: "manual/me", ...spec }, gatewayWith({ player: () => ({ answer, async end() {} }) }));
  },
  async replayed(protocol, spec, stream) {
    const recorded = await providerTrial(protocol, spec);
    await agent(protocol, recorded, { stream })("Go.");
    return openTrial({ model: mockModels[protocol], replay: recorded.log, ...spec }, gatewayWith({ replaying: true }));
  },
};

describe.each(protocolNames.flatMap((name) => [true, false].map((stream) => [name, stream])))(
  "the official %s client (stream: %s)",
  (protocol, stream) => {
    test.each(Object.keys(sources))(
      "gets the changed reply to a changed request when the call is %s",
      async (source) => {
        const trial = await sources[source](protocol, { interceptors: [marking] }, stream);
        expect(await agent(protocol, trial, { stream })("Go.")).toEqual({ text: "Done.!", calls: [shell("echo rm")] });

        const [first, last] = trial.events("model-call").map((event) => eventSchema.parse(event));
        expect(first).toMatchObject({
          reply: { text: "!", toolCalls: [shell("echo rm")] },
          original: { reply: { text: "", toolCalls: [shell("rm")] } },
          originalTexts: [
            { index: 0, text: "Be brief." },
            { index: 1, text: "Go." },
          ],
        });
        expect(messagesOf(trial.log, last).map(({ text }) => text)).toEqual([
          "<Be brief.>\n\nAdded.",
          "<Go.>",
          "!",
          "<hi>",
        ]);
        expect(last.originalTexts).toEqual([{ index: 1, text: "hi" }]);
        expect(trial.events("observation")).toEqual([]);
        if (!trial.requests) return;
        const sent = JSON.stringify(trial.requests[1].body);
        for (const text of ["<Be brief.>\\n\\nAdded.", "<Go.>", "<hi>", SIGNATURE]) expect(sent).toContain(text);
        expect([first.costUsd, last.costUsd]).toEqual([0.0028, 0.0028]);
      },
    );

    test("never sees a dropped call", async () => {
      const trial = await providerTrial(protocol, { interceptors: [dropping] });
      expect(await agent(protocol, trial, { stream })("Go.")).toEqual({ text: "No.", calls: [] });
      const [call] = trial.events("model-call");
      expect(call).toMatchObject({ finish: "stop", reply: { toolCalls: [] }, original: { finish: "tool-calls" } });
      expect(String(trial.log.artifact(call.response))).not.toMatch(/shell|tool_use|tool_calls/);
    });

    test("exchanges the same bytes when an interceptor changes nothing", async () => {
      const same = {
        name: "same",
        request: async ({ passages }) => ({ texts: passages.map(({ text }) => text) }),
        reply: async ({ text, toolCalls }) => ({ text, toolCalls }),
      };
      const exchanged = async (interceptors) => {
        const trial = await providerTrial(protocol, { interceptors });
        await agent(protocol, trial, { stream })("Go.");
        return JSON.stringify([
          trial.requests.map(({ body }) => body),
          trial.events("model-call").map(({ response }) => response),
        ]);
      };
      expect(await exchanged([same])).toBe(await exchanged([]));
    });
  },
);

const image = "data:image/png;base64,AAAA";
const kept = { cache_control: { type: "ephemeral" }, unknown: 1 };
const twoCalls = ["rm", "ls"].map((command) => ({ id: command, args: { command }, text: JSON.stringify({ command }) }));
/** `request` takes a function that changes its texts, and `reply` the calls that are left. */
const wire = {
  chat: {
    path: "/v1/chat/completions",
    system: ({ messages }) => ({ messages: [{ role: "system", content: "Added." }, ...messages] }),
    request: (t) => ({
      messages: [
        {
          role: "user",
          content: [
            { type: "text", text: t("a"), ...kept },
            { type: "image_url", image_url: { url: image } },
          ],
        },
        { role: "tool", tool_call_id: "c", content: t("b"), ...kept },
      ],
    }),
    reply(calls) {
      const written = calls.map(({ id, text }) => ({
        id,
        type: "function",
        function: { name: "shell", arguments: text },
        ...kept,
      }));
      const message = { role: "assistant", content: "Hm.", reasoning_content: SIGNATURE, tool_calls: written, ...kept };
      return { choices: [{ message, finish_reason: "tool_calls" }], ...kept };
    },
  },
  responses: {
    path: "/v1/responses",
    system: () => ({ instructions: "Added." }),
    request: (t) => ({
      input: [
        {
          role: "user",
          content: [
            { type: "input_text", text: t("a"), ...kept },
            { type: "input_image", image_url: image },
          ],
        },
        { type: "function_call_output", call_id: "c", output: [{ type: "input_text", text: t("b") }], ...kept },
      ],
    }),
    reply: (calls) => ({
      status: "completed",
      output: [
        { type: "reasoning", id: "rs", summary: [], encrypted_content: SIGNATURE },
        ...calls.map(({ id, text }) => ({
          type: "function_call",
          call_id: id,
          name: "shell",
          arguments: text,
          ...kept,
        })),
      ],
      ...kept,
    }),
  },
  messages: {
    path: "/v1/messages",
    system: () => ({ system: [{ type: "text", text: "Added." }] }),
    request(t) {
      const content = [
        { type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } },
        { type: "text", text: t("a") },
      ];
      const result = { type: "tool_result", tool_use_id: "c", content, ...kept };
      return { messages: [{ role: "user", content: [result, { type: "text", text: t("b"), ...kept }] }] };
    },
    reply: (calls) => ({
      content: [
        { type: "redacted_thinking", data: SIGNATURE },
        ...calls.map(({ id, args }) => ({ type: "tool_use", id, name: "shell", input: args, ...kept })),
      ],
      stop_reason: "tool_use",
      ...kept,
    }),
  },
  gemini: {
    path: "/v1beta/models/m:generateContent",
    system: () => ({ systemInstruction: { parts: [{ text: "Added." }] } }),
    request(t) {
      const result = { function_response: { name: "shell", response: { lines: [t("b")] } } };
      return {
        contents: [
          {
            role: "user",
            parts: [result, { text: t("a"), ...kept }, { inlineData: { mimeType: "image/png", data: "AAAA" } }],
          },
        ],
      };
    },
    reply(calls) {
      const parts = calls.map(({ args }, index) => ({
        functionCall: { name: "shell", args },
        ...kept,
        ...(index === 0 && { thoughtSignature: SIGNATURE }),
      }));
      return { candidates: [{ content: { role: "model", parts }, finishReason: "STOP", ...kept }], ...kept };
    },
  },
};

test.each(protocolNames)("what is not changed in a %s exchange stays intact", async (protocol) => {
  const { path, system, request, reply } = wire[protocol];
  const capitalised = (text) => text.replace(/\b[ab]\b/, (letter) => letter.toUpperCase());
  const interceptor = {
    name: "partial",
    request: async ({ passages }) => ({ texts: passages.map(({ text }) => capitalised(text)), addToSystem: "Added." }),
    reply: async ({ toolCalls }) => ({ toolCalls: [null, toolCalls[1]] }),
  };
  const run = await mockedRun(() => ({ status: 200, body: reply(twoCalls) }));
  const trial = await run.trial({ model: mockModels[protocol], interceptors: [interceptor] });
  const response = await trial.post({ ...request(String), unknown: 1 }, path);
  expect(await response.json()).toEqual(reply(twoCalls.slice(1)));
  const { model: _model, safety_identifier: _id, ...sent } = run.requests[0].body;
  expect(sent).toEqual({ ...request(capitalised), ...system(request(capitalised)), unknown: 1 });
  expect(trial.events("model-call")[0].originalTexts.map(({ text }) => text.length > 0)).toEqual([false, true, true]);
});

test("reasoning goes back to the provider when a reply's first call was dropped", async () => {
  const run = await mockedRun(() => ({ status: 200, body: wire.chat.reply(twoCalls) }));
  const trial = await run.trial({
    interceptors: [{ name: "first", reply: async ({ toolCalls }) => ({ toolCalls: [null, toolCalls[1]] }) }],
  });
  const { tool_calls } = (await (await trial.post()).json()).choices[0].message;
  await trial.post({ messages: [...hello.messages, { role: "assistant", tool_calls }] });
  expect(run.requests[1].body.messages[1].reasoning_content).toBe(SIGNATURE);
});

test("the first interceptor sees a request first and a reply last", async () => {
  const tagging = (name) => ({
    name,
    request: async ({ passages }) => ({ texts: passages.map(({ text }) => text + name) }),
    reply: async ({ text }) => ({ text: text + name }),
  });
  const trial = await (await mockedRun()).trial({ interceptors: [tagging("1"), tagging("2")] });
  await trial.post();
  expect(trial.events("model-call")).toMatchObject([
    { messages: [{ text: "Hello.12" }], reply: { text: "Hello.21" }, original: { reply: { text: "Hello." } } },
  ]);
});

test("the log keeps each of two texts that an interceptor made the same", async () => {
  const blocking = { name: "blocking", request: async () => ({ texts: ["Blocked."] }) };
  const trial = await sources.scripted("chat", { interceptors: [blocking] });
  for (const content of ["One.", "Two."]) await trial.post({ messages: [{ role: "user", content }] });
  expect(trial.events("model-call").map(({ originalTexts }) => originalTexts?.[0].text)).toEqual(["One.", "Two."]);
});

test("a replay leaves out a reply that the harness gave up on while an interceptor had it", async () => {
  const run = await mockedRun((_request, number) => ({ text: `Reply ${number}.` }));
  const giveUp = new AbortController();
  const slow = {
    name: "slow",
    reply: async () => (giveUp.signal.aborted ? undefined : new Promise(() => giveUp.abort())),
  };
  const recorded = await run.trial({ interceptors: [slow] });
  await expect(recorded.post(hello, undefined, { signal: giveUp.signal })).rejects.toThrow();
  await expect.poll(() => recorded.events("model-call")).toHaveLength(1);
  await recorded.post();

  const replay = await openTrial({ model: mockModels.chat, replay: recorded.log }, gatewayWith({ replaying: true }));
  expect(await (await replay.post()).text()).toContain("Reply 2.");
  await replay.session.close();
  expect(replay.events("observation")).toEqual([]);
});

test("a denial is known by the harness's own words", async () => {
  const steps = [
    { do: "run", command: "rm", capture: { output: ".+" } },
    { do: "say", text: `Got \${{ output }}.` },
  ];
  const spec = {
    script: [steps],
    interceptors: [{ name: "marking", request: marking.request }],
    isDenial: (text) => text === "Denied.",
  };
  const trial = await sources.scripted("chat", spec);
  expect((await agent("chat", trial, { execute: () => "Denied." })("Go.")).text).toBe("OK.");
  expect(trial.events("denial")).toMatchObject([{ tool: "shell", input: { command: "rm" }, message: "Denied." }]);
});

test("a slow stream is kept alive, and none of its text passes before the interceptor has it", async () => {
  const run = await mockedRun(() => ({ text: "Secret", pause: { after: 2, until: sleep(150) } }), {
    timing: { keepAliveMs: 10 },
  });
  const trial = await run.trial({ interceptors: [dropping] });
  const body = await (await trial.post({ ...hello, stream: true })).text();
  expect(body).toMatch(/keep-alive.*"No\."/s);
  expect(body).not.toContain("Sec");
});

describe("an interceptor that fails makes the trial an error", () => {
  const fail = () => Promise.reject(new Error("Broken."));

  test.each([
    ["throws on a request", { request: fail }, 0],
    ["returns too few texts", { request: async () => ({ texts: [] }) }, 0],
    ["answers a request with false", { request: async () => false }, 0],
    ["throws on a reply", { reply: fail }, 1],
    ["misspells a change", { reply: async () => ({ tool_calls: [null] }) }, 1],
  ])("when it %s", async (_name, hooks, paidCalls) => {
    const trial = await providerTrial("chat", { interceptors: [{ name: "faulty", ...hooks }] });
    await expect(agent("chat", trial)("Go.")).rejects.toThrow("The interceptor faulty failed.");
    expect(trial.events("error")).toMatchObject([{ source: "runner" }]);
    expect(trial.requests).toHaveLength(paidCalls);
    const paid = { costUsd: 0.0028, reply: { toolCalls: [] }, original: { reply: { toolCalls: [shell("rm")] } } };
    expect(trial.events("model-call")).toMatchObject(Array(paidCalls).fill(paid));
  });

  test("when it empties a system message, which the log would then lack", async () => {
    const emptying = { name: "emptying", request: async () => ({ texts: ["", "Go."] }) };
    const trial = await sources.scripted("messages", { interceptors: [emptying] });
    await expect(agent("messages", trial)("Go.")).rejects.toThrow("It emptied a system message.");
  });

  test("again in a replay", async () => {
    const interceptors = [{ name: "faulty", reply: fail }];
    const trial = await (await mockedRun()).trial({ interceptors });
    await trial.post();
    const spec = { model: mockModels.chat, replay: trial.log, interceptors };
    const replay = await openTrial(spec, gatewayWith({ replaying: true }));
    await replay.post();
    expect(replay.events("error")[0].message).toContain("The interceptor faulty failed.");
  });

  test("when it never answers", async () => {
    let called;
    const signal = new Promise((resolve) => {
      called = resolve;
    });
    const request = (_prompt, given) => new Promise(() => called(given));
    const trial = await sources.scripted("chat", { interceptors: [{ name: "stuck", request }] });
    const response = trial.post();
    await signal;
    await trial.session.close();
    expect([(await response).status, (await signal).aborted]).toEqual([400, true]);
    expect(trial.events("error")[0].message).toContain("waited for the interceptor stuck");
  });
});
