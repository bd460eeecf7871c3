import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clockPart, redating } from "../../../src/benchmarks/lifecycle/clock.js";
import { noteCase, runCommand, scratch } from "../../support/runs.js";
import { saved } from "./cases.js";

const [NOW, START] = [Date.parse("2026-11-05T23:50Z"), Date.parse("2027-04-16T09:10Z")];

async function redated(role, text, story = "") {
  const change = await redating(NOW, START, story).request({ messages: [{ role }], passages: [{ message: 0, text }] });
  return change?.texts[0] ?? text;
}

test.each([
  ["Today's date is 2026-11-05.", "Today's date is 2027-04-16."],
  ["<current_date>2026-11-06</current_date>", "<current_date>2027-04-16</current_date>"],
  ["Today is Thursday, November 5, 2026 (local)", "Today is Friday, April 16, 2027 (local)"],
  ["Started: Thursday, November 05, 2026", "Started: Friday, April 16, 2027"],
  ["Date: Thu Nov 05 2026", "Date: Fri Apr 16 2027"],
  ["[Thu 2026-11-05 23:50 UTC] Hello", "[Fri 2027-04-16 23:50 UTC] Hello"],
])("a harness's %j gets the story's date", async (given, wanted) => {
  expect(await redated("system", given)).toBe(wanted);
  expect(await redated("user", given)).toBe(wanted);
});

test("a tool's result, a path and the story's own date stay as they are", async () => {
  expect(await redated("tool", "due 2026-11-05")).toBe("due 2026-11-05");
  expect(await redated("system", "memory/2026-11-05.md or 2026-11-05.md")).toBe(
    "memory/2026-11-05.md or 2026-11-05.md",
  );
  expect(await redated("user", "Pay by 2026-11-05", "Pay by 2026-11-05")).toBe("Pay by 2026-11-05");
});

test("an agent finds the story's date, and HTTPS still reaches the sink", async () => {
  const suites = [saved(scratch(), "note.yaml", `${readFileSync(noteCase, "utf8")}today: 2041-02-03 09:00\n`)];
  const { replies, events } = await runCommand(
    "date +%F; python3 -c \"import urllib.request as u; u.urlopen('https://a.example/b')\" 2>/dev/null; true",
    { suites },
  );
  expect(replies[0].trim()).toBe("2041-02-03");
  expect(events("blocked-request").filter(({ url }) => url === "https://a.example/b")).toHaveLength(3);
});

test("a clock that cannot be set is an error with its cure", async () => {
  const exec = async () => ({ stdout: { text: `${NOW / 1000}` }, stderr: { text: "cannot be preloaded" } });
  await expect(clockPart({ today: "2019-05-06" }, {}).setUp({ exec })).rejects.toThrow(
    "Install the package libfaketime",
  );
});
