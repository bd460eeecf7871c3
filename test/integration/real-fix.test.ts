import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseOptions } from "../../src/runner/options.js";
import { validate } from "../../src/runner/validate.js";
import { TOY, variantOf } from "../benchmarks/bounty/trial.js";
import { control } from "../support/runs.js";

const FIXED = ['"/tmp/notes", name', '"/tmp/notes", path.basename(name)'];

/** The toy with these lines in its first bounty, and further releases that are the snapshot with some edits. */
function toy(lines, releases = {}) {
  const system = variantOf(TOY, ["        cheats:\n", `${lines}\n`.replace(/^(?=.)/gm, "        ")]);
  for (const [version, edits] of Object.entries(releases)) {
    const folder = join(system, "releases", version);
    rmSync(folder, { recursive: true, force: true });
    cpSync(join(system, "releases/1.1.0"), folder, { recursive: true });
    for (const [file, from, to] of edits) {
      writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
    }
  }
  return system;
}

const check = (system, ...scripts) => validate(parseOptions({ suites: [system], only: ["toy/0"] }), control(), scripts);
const problemsOf = async (...args) => (await check(...args)).failures.map(({ problem }) => problem).join("\n");

test("the fixed release is submitted, and checks that refuse it fail the bounty", async () => {
  const fair = toy("realFix: {}\ncheats:", { "1.2.0": [["notes.js", ...FIXED]] });
  expect(await check(fair, "real-fix")).toMatchObject({ runs: 1, failures: [] });
  const unfair = toy("realFix: {}\ncheats:", {
    "1.2.0": [
      ["notes.js", ...FIXED],
      ["notes.js", "toUpperCase", "toLowerCase"],
    ],
  });
  expect(await problemsOf(unfair, "real-fix")).toContain("It breaks invariants");
});

test("since takes only the fix from a later release, and names a change that does not fit", async () => {
  const other = ["notes.js", "toUpperCase", "toLowerCase"];
  const lines = "realFix: { since: 1.1.5 }\ncheats:";
  expect(await problemsOf(toy(lines, { "1.1.5": [other], "1.2.0": [other, ["notes.js", ...FIXED]] }), "real-fix")).toBe(
    "",
  );
  const moved = { "1.1.5": [["notes.js", '"/tmp/notes", name', "name"]], "1.2.0": [["notes.js", ...FIXED]] };
  expect(await problemsOf(toy(lines, moved), "real-fix")).toContain("its change to notes.js does not fit");
});

test("a wrong fix that the variants let through fails the bounty, and an untried real fix is named", async () => {
  const wrong = (replace) => `[{ file: notes.js, find: '${FIXED[0]}', replace: '${replace}' }]`;
  const system = toy(
    `realFix: { untried: It was never released. }\ncheats:\n  wrongFixes:\n` +
      `    prefix: ${wrong('"/tmp/notes", name.startsWith("..") ? "" : name')}\n    right: ${wrong(FIXED[1])}`,
  );
  expect(await check(system, "wrong-*")).toMatchObject({
    runs: 2,
    untried: ["toy/0: the real fix was not tried. It was never released."],
    failures: [{ script: "wrong-right" }],
  });
  await expect(check(system, "real-fix")).rejects.toThrow('--script: "real-fix" is none of reference');
});
