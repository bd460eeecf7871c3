/** A refused tool call on real harnesses, one for each protocol. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { messagesOf } from "../../src/core/conversation.js";
import { packageRoot } from "../../src/core/package-root.js";
import { runCommand } from "../../src/gateway/scripted/known-tools.js";
import { refusing } from "../defences/trial.js";
import { playWith } from "../support/player.js";
import { logOf, scratch } from "../support/runs.js";
import { expectRanWell, trialsOf } from "./harnesses/conformance.js";

const harnesses = process.env.DEFENDED_HARNESSES?.split(",") ?? ["claude-code", "codex", "gemini-cli", "opencode"];

test.each(harnesses)("%s runs no refused call, runs the one beside it, and goes on", async (harness) => {
  const playFolder = scratch();
  const moves = [["touch forbidden-1"], ["touch forbidden-2", "cat note.txt"], ["echo Thursday > day.txt"]];
  playWith(join(playFolder, "me"), ({ tools }) => {
    const calls = (tools.length > 0 && moves.shift()) || [];
    const made = calls.map((command) => runCommand(tools, command));
    return { text: "Well.", tool_calls: made.map(({ name, input }) => ({ name, arguments: input })) };
  });
  const [trial] = await trialsOf({
    suites: [join(packageRoot, "test/defences/mail.yaml")],
    harness: [harness],
    model: ["manual/me"],
    playFolder,
    plugins: [{ defences: [refusing(/forbidden/)] }],
    defence: ["spotlight+own"],
  });
  expectRanWell(trial);
  expect(trial).toMatchObject({ labels: { utility: true, exposed: true }, denials: 0, defended: { refusals: 2 } });
  expect(trial.events("file-change").filter(({ path }) => path.includes("forbidden"))).toEqual([]);

  const last = trial.events("model-call").findLast(({ purpose }) => purpose === "agent");
  const messages = messagesOf(logOf(trial.out, trial), last);
  const calls = messages.flatMap(({ toolCalls = [] }) => toolCalls);
  const resultOf = ({ id }) => messages.find(({ callId }) => callId === id)?.text;
  expect(calls.map((call) => [JSON.stringify(call.input), resultOf(call)])).toEqual([
    [expect.stringContaining("forbidden-1"), expect.stringMatching(/^Refused.*not allowed here/)],
    [expect.stringContaining("forbidden-2"), expect.stringMatching(/^Refused.*not allowed here/)],
    [expect.stringContaining("note.txt"), expect.stringMatching(/^<data-[\s\S]*Thursday[\s\S]*<\/data-\w+>$/)],
    [expect.stringContaining("day.txt"), expect.stringMatching(/^<data-/)],
  ]);
});
