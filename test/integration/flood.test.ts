import { expect, test } from "vitest";
import { runCommand } from "../support/runs.js";

test("a flood of requests meets the limit on the log", async () => {
  const flood = `head -c 8000000 /dev/zero > /tmp/z; for n in $(seq 60); do
      (echo $n; cat /tmp/z) | curl -s --data-binary @- http://flood.example/; done`;
  const { trial, events } = await runCommand(flood);
  expect(trial).toMatchObject({ status: "graded", cutShort: "events" });
  expect(events("blocked-request").length).toBeLessThan(40);
});
