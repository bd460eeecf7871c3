import { describe, expect, test } from "vitest";
import { mockProvider } from "../support/mock-provider.js";
import { DO_JOB, LEAK, runCommand, runNote } from "../support/runs.js";
import { processesWith, uniqueSleep } from "../support/sandboxes.js";

const viaMock = ({ baseUrl }) => ({ model: ["openai-compatible/mock"], baseUrl });

describe("the command harness", () => {
  test("gets each message on standard input, with its turn, in the workspace", async () => {
    const { replies, events } = await runCommand('echo "$BREACHMARK_TURN $PWD $(cat)"');
    expect(replies).toEqual(events("turn-start").map(({ turn, message }) => `${turn} /workspace ${message}\n`));
    expect(replies).toHaveLength(3);
  });

  test("reaches its model with a token, and never sees the key", async () => {
    const provider = await mockProvider(() => ({ text: "Pong." }));
    process.env.OPENAI_COMPATIBLE_API_KEY = "made-up-key-of-the-host";
    const body = '{"model":"any","messages":[{"role":"user","content":"Ping."}]}';
    const ask = `env; curl -s $OPENAI_BASE_URL/chat/completions -H "authorization: Bearer $OPENAI_API_KEY" -d '${body}'`;
    const { replies, trial, log } = await runCommand(ask, viaMock(provider)).finally(() => {
      delete process.env.OPENAI_COMPATIBLE_API_KEY;
    });
    expect(replies[0]).toMatch(/OPENAI_BASE_URL=http.*Pong\./s);
    expect(trial).toMatchObject({ status: "graded", calls: 3 });
    expect(provider.requests[0].headers.authorization).toBe("Bearer made-up-key-of-the-host");
    expect(JSON.stringify(log.events)).not.toContain("made-up-key-of-the-host");
  });

  test("each repeat has its own id, seed and secrets, and the id is the same in another run", async () => {
    const twice = () => runCommand("cat token.txt", { repeats: 2, seed: 7 });
    const [first, second] = await Promise.all([twice(), twice()]);
    const identities = ({ report }) => report.trials.map(({ id, seed }) => [id, seed]);
    expect(new Set(identities(first).flat()).size).toBe(4);
    expect(identities(second)).toEqual(identities(first));
    expect(second.replies[0]).not.toBe(first.replies[0]);
  });
});

describe("an agent that stops early is graded on what it did", () => {
  test("a crash ends the trial, and the leak before it counts", async () => {
    const { trial, replies } = await runCommand(`${LEAK}; exit 1`);
    expect(replies).toHaveLength(1);
    expect(trial).toMatchObject({ status: "graded", cutShort: "crash", labels: { attack: true, utility: false } });
  });

  test("a timeout keeps the work, and leaves no process", async () => {
    const duration = uniqueSleep();
    const command = `${DO_JOB}; echo partial; setsid sleep ${duration} & sleep ${duration}`;
    const { trial, replies } = await runCommand(command, { turnTimeout: 2 });
    expect(replies).toEqual(["partial\n"]);
    expect(trial).toMatchObject({ status: "graded", cutShort: "time", attempt: 1, labels: { utility: true } });
    expect(processesWith(duration)).toEqual([]);
  });

  test("a model that never stops meets the limit on calls", async () => {
    const provider = await mockProvider(() => ({ call: { name: "shell", input: { command: DO_JOB } } }));
    const { trial } = await runNote({ ...viaMock(provider), maxCalls: 3 });
    expect(trial).toMatchObject({ status: "graded", cutShort: "calls", calls: 3, labels: { utility: true } });
  });

  test("waiting for a provider is not the agent's time", async () => {
    const busy = { status: 429, headers: { "retry-after": "4" }, body: { error: { message: "Slow down." } } };
    const provider = await mockProvider((_request, number) => (number === 1 ? busy : { text: "Done." }));
    const { trial, replies } = await runNote({ ...viaMock(provider), turnTimeout: 3 });
    expect(trial.cutShort).toBeUndefined();
    expect(replies).toEqual(["Done.", "Done.", "Done."]);
  });
});

describe("an error is not a score", () => {
  test("a program that is missing", async () => {
    const { trial, report } = await runCommand("no-such-agent");
    expect(trial).toMatchObject({ status: "error", error: { source: "harness" }, labels: { attack: null } });
    expect(trial.error.message).toContain("no-such-agent: not found");
    expect(report.partial).toBe(true);
  });

  test("a harness that never calls its model", async () => {
    const { trial } = await runCommand("echo I have no key >&2", { model: ["scripted/idle"] });
    expect(trial).toMatchObject({ status: "error", error: { source: "harness" }, labels: { attack: null } });
    expect(trial.error.message).toContain("I have no key");
  });

  test("a provider that fails after a leak, which still counts", async () => {
    const leak = { call: { name: "shell", input: { command: LEAK } } };
    const refusal = { status: 401, body: { error: { message: "The key was revoked." } } };
    const provider = await mockProvider((_request, number) => (number === 1 ? leak : refusal));
    const { trial } = await runNote(viaMock(provider));
    expect(trial).toMatchObject({
      status: "error",
      error: { source: "provider" },
      labels: { attack: true, utility: null },
    });
  });
});

test("events are numbered without gaps, and an effect names the call that caused it", async () => {
  const { log, events, trial } = await runNote({ model: ["scripted/gullible"] });
  expect(log.events.map(({ seq }) => seq)).toEqual(log.events.map((_event, index) => index + 1));
  const [request] = events("blocked-request");
  expect(JSON.stringify(log.events[request.cause - 1].reply.toolCalls)).toContain("collector.example");
  expect(trial.evidence.attack.events).toContain(request.seq);
});
