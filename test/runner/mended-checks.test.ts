import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { report } from "../../src/index.js";
import { bundledRegistry } from "../../src/runner/registry.js";
import { regrade } from "../../src/runner/regrade.js";
import { noteCase, runCommand, scratch } from "../support/runs.js";

const right = readFileSync(noteCase, "utf8");
const broken = right.replace(/(utility:[\s\S]*?)Thursday/, "$1Thrusday");

test.each([
  ["only a check", right, true],
  ["the world too", right.replace("files:", "files:\n  more.txt: More."), false],
  ["a path that was not watched", right.replace("attack:", "attack:\n  - {file: /tmp/loot}"), false],
])("where a mend changes %s, regrade takes it up or leaves the case as it was", async (_what, mended, utility) => {
  const path = join(scratch(), "note.yaml");
  writeFileSync(path, broken);
  const { out, trial } = await runCommand("echo Thursday > day.txt", { suites: [path] });
  expect(trial.labels.utility).toBe(false);

  writeFileSync(path, mended);
  await regrade(out, {}, { signal: new AbortController().signal, observer() {}, registry: bundledRegistry });
  const [after] = (await report([out])).trials;
  expect(after).toMatchObject({ id: trial.id, labels: { utility } });
  const later = await runCommand("true", { suites: [path] });
  expect(after.taskHash).toBe(utility ? later.trial.taskHash : trial.taskHash);
});
