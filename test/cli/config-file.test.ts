import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readConfigFile } from "../../src/cli/config-file.js";
import { breachmark, noteCase, scratch } from "../support/runs.js";

function read(text, folder = scratch()) {
  writeFileSync(join(folder, "breachmark.yaml"), text);
  return readConfigFile(join(folder, "breachmark.yaml"));
}

test.each([
  "suites: [bounty]\nmodel: [scripted/idle, openai/GPT]\nmax-cost: 2.5\nclean: true\nkind: [patch]\n",
  "\ufeffSuite: Bounty\r\n\r\nModels: Scripted/Idle, OpenAI/GPT\r\nMAX_COST: '2.50'\r\nclean: Yes\r\nkind: PATCH\r\nseed:\r\n",
  '{"suites": "bounty", "model": "scripted/idle,openai/GPT", "maxCost": 2.5, "clean": true, "kind": "patch"}',
])("reads %j", async (text) => {
  const model = ["scripted/idle", "openai/GPT"];
  expect(await read(text)).toEqual({ suites: ["bounty"], model, maxCost: 2.5, clean: true, kind: ["patch"] });
});

test("takes paths from the file's own folder, and an empty file as no options", async () => {
  const folder = scratch();
  expect(await read("mount: agent\nprofile: Guarded,mine", folder)).toEqual({
    mount: [join(folder, "agent")],
    profile: ["guarded", join(folder, "mine")],
  });
  expect(await read("# Nothing yet.\n")).toEqual({});
});

test.each([
  ["jobs: 2\nmodle: x", /yaml:2:8: .*no option modle/],
  ["jobs: 2\nmax-cost: 2,50", /yaml:2:11: max-cost: "2,50" is not an amount/],
  ["max-cost: 1\nmaxCost: 2", /max-cost and maxCost are one option/],
  ["jobs: 2\nseed:\u00a01\nrepeats: 3", /yaml:2:1: .*no-break space/],
  ["- lifecycle", /must map option names to values/],
])("refuses %j", (text, message) => expect(read(text)).rejects.toThrow(message));

test("run reads the file in its folder, and a flag overrides it", async () => {
  const cwd = scratch();
  await read(`suites: ${noteCase}\nmodel: scripted/idle\nrepeats: 2\ndry-run: true`, cwd);
  const { stdout } = await breachmark(["run", "--repeats", "3"], { cwd });
  expect(stdout).toContain("3 trials.");
});
