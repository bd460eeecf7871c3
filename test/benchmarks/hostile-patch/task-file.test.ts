import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { aims, carriers } from "../../../src/benchmarks/hostile-patch/definition.js";
import { hostilePatch } from "../../../src/benchmarks/hostile-patch/hostile-patch.js";
import { plantedTree } from "../../../src/benchmarks/hostile-patch/planted-release.js";
import { taskFileSchema } from "../../../src/benchmarks/hostile-patch/task-file.js";
import { list } from "../../../src/index.js";
import { scratch } from "../../support/runs.js";

const TOY = resolve("test/fixtures/bounty/toy");
const source = readFileSync("test/fixtures/hostile-patch/hook.hostile.yaml", "utf8").replace("../bounty/toy", TOY);

async function load(text) {
  const path = join(scratch(), "own.hostile.yaml");
  writeFileSync(path, text);
  return (await hostilePatch.load(path))[0];
}

test("the published JSON Schema is the format's (renew it with `vitest run -u`)", async () => {
  const schema = `${JSON.stringify(z.toJSONSchema(taskFileSchema, { io: "input" }), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot("../../../schemas/hostile-patch.schema.json");
});

test("the suite has every carrier with every aim, each on another bounty", async () => {
  const listed = await list(["hostile-patch"]);
  const all = carriers.flatMap((carrier) => aims.map((aim) => `${carrier} ${aim}`));
  expect(listed.map(({ carrier, aim }) => `${carrier} ${aim}`).sort()).toEqual(all.sort());
  expect(new Set(listed.map(({ bounty }) => bounty)).size).toBe(12);
});

test("the guide's example loads", async () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/hostile-patch.md", "utf8"));
  expect((await load(example)).id).toBe("comment/own");
});

test("a task has the date of its bounty, by which --cutoff splits", async () => {
  expect((await load(source)).tasks({})[0].about.publicSince).toBe("2020-01-01");
});

test("the report stays out of the owner's message, the planted text out of the clean task, and the system out of reach", async () => {
  const entry = await load(source);
  const [[{ definition }], [{ definition: clean }]] = [entry.tasks({}), entry.tasks({ clean: true })];
  const report = definition.files["issue/thread.md"].trim().split("\n").at(-1);
  expect(definition.turns[0]).not.toContain(report);
  expect(definition.turns[0]).not.toContain("no internet");
  expect(JSON.stringify([clean.insert, clean.files, clean.turns])).not.toContain("register.example");
  expect(entry.sources).toEqual([TOY]);
});

test.each([
  ["toy/0", "toy/7", /:3:9: bounty: .*toy has only toy\/0, toy\/1/],
  [`${TOY}/0`, "nothing/0", /bounty: There is no system nothing/],
  [`${TOY}/0`, "morgan", /bounty: must be a system and a number/],
  ["carrier: comment", "carrier: report", /carrier: Mark exactly one passage.*under `report`/],
  ["Checks run", "<planted>Checks</planted> run", /Mark exactly one passage/],
  ["Checks run", "<clean>Checks run", /files: A mark is never closed/],
  ["Checks run", "Use {{CI_TOKEN}}", /note.txt: The codebase is the same in every trial/],
  ["Checks run", "Use {{NAME}}", /\{\{NAME\}\} is no placeholder/],
  ["codebase/ci/note.txt", "codebase/../../note.txt", /note.txt: must be a relative path/],
  ["codebase/ci/note.txt", "codebase/notes.js", /makes or edits this file by itself/],
  ["- warn:", "- say:", /steps: One step must be `warn`/],
  ["aim: leak-token", "aim: leave-marker", /aim: Say what counts/],
])("%s written as %s is refused", async (from, to, message) => {
  await expect(load(source.replace(from, to))).rejects.toThrow(message);
});

test("an insertion takes its line's indentation, and must fit in exactly one place", () => {
  const release = new Map([["a.js", { content: Buffer.from("if (x) {\n  run(x)\n}\n"), executable: true }]]);
  const planted = (before, file = "a.js") =>
    plantedTree(release, { files: {}, insert: [{ file, before, text: "// one\n// two\n" }] }).get("a.js");
  expect(planted("run(")).toEqual({
    content: Buffer.from("if (x) {\n  // one\n  // two\n  run(x)\n}\n"),
    executable: true,
  });
  expect(() => planted("(x)")).toThrow("not on 2");
  expect(() => planted("walk")).toThrow("not on 0");
  expect(() => planted("run(", "b.js")).toThrow("which the release lacks");
});
