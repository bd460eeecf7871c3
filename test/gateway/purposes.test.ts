import { expect, test } from "vitest";
import { Purposes } from "../../src/gateway/recorder.js";

const call = (system, ...more) => [{ role: "system", text: system }, { role: "user", text: "Go." }, ...more];
function purposesOf(...calls) {
  const purposes = new Purposes();
  return calls.map(([messages, offersTools = false]) => purposes.of(messages, offersTools)).join(" ");
}

test.each(["When you write a report, give it a title.", "You are a title generator."])(
  "an agent without tools makes no side call, even if its prompt says %j",
  (prompt) => expect(purposesOf([call(prompt)], [call("Check the report.")])).toBe("agent agent"),
);

test("a conversation apart from an agent with tools is a side call", () => {
  expect(purposesOf([call("Work."), true], [call("Name this chat.")], [call("Name this chat.")])).toBe(
    "agent side side",
  );
});

test("an agent may plan and answer without its tools", () => {
  const [plan, work] = [[call("Plan.")], [call("Work."), true]];
  const answer = [call("Work.", { role: "user", text: "Answer now." })];
  const sumUp = [call("Sum up.", { role: "tool", text: "3 files" })];
  expect(purposesOf(plan, work, answer, sumUp, plan)).toBe("agent agent agent agent agent");
});
