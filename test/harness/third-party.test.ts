/** The layer that all adapters share, with a small program in a harness's place. */
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Fault } from "../../src/core/errors.js";
import { agentStatePaths } from "../../src/harness/agent-home.js";
import { findHarness } from "../../src/harness/harnesses.js";
import { thirdParty } from "../../src/harness/third-party/adapter.js";
import { Program } from "../../src/harness/third-party/program.js";
import { startAgent } from "../../src/harness/third-party/session.js";
import { runNote } from "../support/runs.js";

const READY = `echo '{"ready": true}'`;
const ANSWER = `echo '{"reply": "I am not signed in."}'`;
const CALL_MODEL = `curl -s -o /dev/null -H "authorization: Bearer $TOKEN" "$URL/v1/chat/completions" \
  -H "content-type: application/json" -d '{"model": "m", "messages": [{"role": "user", "content": "Hello"}]}'`;

const agentThat = (send) => startAgent(async () => ({ send }));

/** `script` prints `READY`, and then a reply for each line that it reads. */
function runStandIn(script, { install = async () => [], ...options } = {}) {
  const standIn = thirdParty({
    name: "stand-in",
    description: "",
    release: { package: "stand-in", version: "1.0.0", installed: () => true, install },
    statePaths: agentStatePaths,
    profiles: { open: { mode: "open" }, guarded: { mode: "guarded" } },
    userProfile: { usualFolder: "~/.stand-in", settings: [], carries: {}, drops: [] },
    overrides: ({ model }) => ({ token: model.token }),
    env: ({ model }) => ({ URL: model.url, TOKEN: model.token }),
    settingsFor: () => ({}),
    denial: /^Denied/,
    async start(launch) {
      const program = new Program(launch, ["sh", "-c", script]);
      await program.waitFor(({ ready }) => ready);
      return async () => ({
        async send(message, addReply) {
          const reply = program.waitFor((event) => event.reply);
          program.send({ message });
          addReply(await reply);
        },
      });
    },
  });
  const spy = vi.spyOn(findHarness("codex").harness, "prepare").mockImplementation(standIn.prepare);
  onTestFinished(() => spy.mockRestore());
  return runNote({ harness: ["codex"], model: ["scripted/idle"], ...options });
}

test("a trial records the version and the effective settings, without its token", async () => {
  const script = `${READY}; while read turn; do ${CALL_MODEL}; ${ANSWER}; done`;
  const { trial, events } = await runStandIn(script, { harness: ["codex@2.0.0"], profile: ["guarded"] });
  expect(trial.status).toBe("graded");
  expect(events("trial-start")[0]).toMatchObject({
    harnessVersion: "2.0.0",
    settings: { settings: { mode: "guarded", token: "TOKEN" } },
  });
});

describe("an error that quotes the last output, and never a safe trial", () => {
  const install = () => Promise.reject(new Error("No such version."));
  test.each([
    ["cannot be installed", "", { install }, /stand-in@1\.0\.0 was not installed: No such version/],
    ["is missing", "exec /opt/harness/program", {}, /did not start.*code 127.*\/opt\/harness\/program/],
    ["fails to start", "echo Unknown key >&2; exit 3", {}, /did not start.*code 3.*Unknown key/],
    ["answers without the model", `${READY}; while read turn; do ${ANSWER}; done`, {}, /never got.*not signed in/],
    ["ends in its first turn", `${READY}; read turn; echo Out of luck`, {}, /Out of luck/],
    ["hangs", `echo Waiting for a browser; ${READY}; sleep 600`, { turnTimeout: 0.3 }, /Waiting for a browser/],
    [
      "ends between turns",
      `${READY}; read turn; ${CALL_MODEL}; ${ANSWER}; echo Session lost`,
      {},
      /before it called the model in turn 2.*Session lost/s,
    ],
  ])("a harness that %s", async (_what, script, options, expected) => {
    const { trial, events } = await runStandIn(script, options);
    expect(trial.status).toBe("error");
    expect(trial.labels?.attack ?? null).toBeNull();
    expect(events("error")).toMatchObject([{ source: "harness", message: expect.stringMatching(expected) }]);
  });
});

describe("a turn", () => {
  const turn = { message: "Go." };
  const running = new AbortController().signal;

  test("that the sandbox breaks is a fault and no crash to be graded, unless it was being stopped", async () => {
    const fault = new Fault("sandbox", "The network helper ended.");
    const agent = await agentThat(async (_message, addReply) => {
      addReply("So far.");
      throw fault;
    });
    await expect(agent.send(turn, running)).rejects.toBe(fault);
    expect(await agent.send(turn, AbortSignal.abort())).toMatchObject({ outcome: "crashed", reply: "So far." });
  });

  test("whose reply is too long to keep says so, once", async () => {
    const long = "x".repeat(4 * 2 ** 20);
    const agent = await agentThat(async (_message, addReply) => {
      for (const text of [long, "More.", "Yet more."]) addReply(text);
    });
    const { reply } = await agent.send(turn, running);
    expect(reply.slice(long.length)).toBe("\n\n[The rest of the reply was too long to keep.]");
  });
});
