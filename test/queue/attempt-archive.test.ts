import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openAttemptArchive, packAttempt } from "../../src/queue/attempt-archive.js";
import { scratch } from "../support/runs.js";

test("an attempt that is too large to send is refused by its receiver, and does not break its worker", () => {
  const folder = scratch();
  writeFileSync(join(folder, "events.jsonl"), "{}\n");
  expect(openAttemptArchive(packAttempt(folder))).toEqual({ events: "{}\n", artifacts: {} });
  truncateSync(join(folder, "events.jsonl"), 600 * 2 ** 20);
  const archive = packAttempt(folder);
  expect(() => openAttemptArchive(archive)).toThrow("more than a worker can send");
});
