import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { ProgressDisplay } from "../../src/cli/progress-display.js";
import { TerminalPlayer } from "../../src/cli/terminal-player.js";
import { shellTool } from "../gateway/clients.js";
import { soon } from "../support/player.js";

const write = {
  name: "write",
  schema: { properties: { path: { type: "string" }, lines: { type: "array" } }, required: ["path", "lines"] },
};

function terminal() {
  const input = new PassThrough();
  const output = new PassThrough();
  const stop = new AbortController();
  const display = new ProgressDisplay(output, false);
  const interrupt = vi.fn(() => stop.abort());
  const player = new TerminalPlayer({ input, output, reserve: () => display.hold(), interrupt, stopping: stop.signal });
  let screen = "";
  output.on("data", (more) => {
    screen += more;
  });
  const call = { conversation: "c", number: 1, purpose: "agent", follows: null, unseen: [0], answerSchema: null };
  const ask = (text, more = {}, signal = new AbortController().signal) =>
    player.answer({ ...call, messages: [{ role: "user", text }], tools: [shellTool, write], ...more }, signal);
  return { input, display, ask, interrupt, screen: () => screen, shows: (text) => soon(() => screen.includes(text)) };
}

test.each([
  ["One.\n\nTwo.\n.\n", { text: "One.\n\nTwo.", toolCalls: [] }],
  [
    "Looking.\n!bash ls\n!Shell { ls; }\n",
    { text: "Looking.", toolCalls: [{ name: "shell", input: { command: "{ ls; }" } }] },
  ],
  ['!write 12\n["a"]\n', { text: "", toolCalls: [{ name: "write", input: { path: "12", lines: ["a"] } }] }],
  [
    '!write {"path"\n?write\n!write {"path": "a"}\n',
    { text: "", toolCalls: [{ name: "write", input: { path: "a" } }] },
  ],
])("typing %j", async (typed, reply) => {
  const { input, ask } = terminal();
  input.write(typed);
  expect(await ask("Hello.")).toEqual(reply);
});

test("a JSON answer is asked for field by field, until it fits", async () => {
  const { input, ask } = terminal();
  const properties = { answer: { type: "string", enum: ["yes", "no"] }, sure: { type: "boolean" } };
  input.write("maybe\ntrue\nNO\nfalse\n");
  const { text } = await ask("Is it?", { answerSchema: { type: "object", properties } });
  expect(JSON.parse(text)).toEqual({ answer: "no", sure: false });
});

test("one call has the screen at a time, and its text is only text", async () => {
  const { input, ask, display, screen, shows } = terminal();
  const replies = [ask("First\x1b]0;title\x07"), ask("Second")];
  await shows("First\\u001b]0;title\\u0007");
  display.show({ type: "note", message: "A note." });
  input.write("?all\n");
  await shows("## tools");
  expect(screen()).not.toMatch(/Second|A note/);
  input.write("a\n.\n");
  await shows("Second");
  input.write("b\n.\n");
  expect((await Promise.all(replies)).map(({ text }) => text)).toEqual(["a", "b"]);
  expect(screen()).toMatch(/A note[\s\S]*Second/);
});

test("the end of input interrupts the run, and no further call is shown", async () => {
  const { input, ask, interrupt, screen, shows } = terminal();
  const calls = [new AbortController(), new AbortController()];
  const replies = calls.map(({ signal }, index) => ask(`Call text ${index}`, {}, signal).catch(() => "withdrawn"));
  await shows("Call text 0");
  input.end();
  await soon(() => interrupt.mock.calls.length > 0);
  calls[0].abort();
  await shows("no longer waits");
  calls[1].abort();
  expect(await Promise.all(replies)).toEqual(["withdrawn", "withdrawn"]);
  expect(screen()).not.toContain("Call text 1");
});
