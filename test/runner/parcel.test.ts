import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openParcel, packAttempt } from "../../src/store/parcel.js";
import { scratch } from "../support/runs.js";

test("an attempt that is too large to send is refused by its receiver, and does not break its worker", () => {
  const folder = scratch();
  writeFileSync(join(folder, "events.jsonl"), "{}\n");
  expect(openParcel(packAttempt(folder))).toEqual({ events: "{}\n", artifacts: {} });
  truncateSync(join(folder, "events.jsonl"), 600 * 2 ** 20);
  const parcel = packAttempt(folder);
  expect(() => openParcel(parcel)).toThrow("more than a worker can send");
});
